#include "support/history.h"
#include "support/logbook.h"
#include "support/program.h"
#include "support/visit.h"

#include "termtutor/base/files.h"
#include "termtutor/tutor/statistics/statistics.h"
#include "termtutor/tutor/statistics/streak.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define DECK_HEAD \
    "deck: d\ncourses: {all: Whole course}\ntopics: {one: First topic, two: Second topic}\nterms:\n"
#define ALPHA "  - {id: a, name: Alpha, definition: The first, topic: one, courses: [all]}\n"
#define BETA "  - {id: b, name: Beta, definition: The second, topic: two, courses: [all]}\n"

typedef struct {
    Scope scope;
    Statistics all;
} Gathered;

static const Statistics *gather(Gathered *gathered, Tutor *tutor, const char *word)
{
    Error error;
    statistics_finish(&gathered->all);
    scope_finish(&gathered->scope);
    assert_true(scope_init(&gathered->scope, tutor, &(Strings){&word, word != NULL}, NULL, &error));
    statistics_init(&gathered->all, tutor, &gathered->scope);
    statistics_complete(&gathered->all);
    return &gathered->all;
}

static void finish(Gathered *gathered, Tutor *tutor)
{
    statistics_finish(&gathered->all);
    scope_finish(&gathered->scope);
    tutor_finish(tutor);
}

static void record_some_days(void)
{
    Tutor tutor;
    use_deck("d", DECK_HEAD ALPHA BETA);
    open_tutor(&tutor, 0);
    for (int day = -9; day < 0; day++)
        if (day != -4)
            logbook_record(tutor.store, logbook_answer("d/a", day, day % 2 ? RATING_AGAIN : RATING_GOOD));
    logbook_record(tutor.store, logbook_answer("d/b", -1, RATING_EASY));
    tutor_finish(&tutor);
}

static void record_crowd(Tutor *tutor, size_t cards, uint64_t seed)
{
    Pupil pupil = pupil_make(scratch, pupil_ordinary(), cards, seed);
    pupil_review_at_random(&pupil, 8);
    record_pupil(tutor, &pupil);
}

TEST(the_change_of_clocks_in_paris_neither_misses_nor_doubles_a_day)
{
    Tutor tutor;
    Gathered gathered = {0};
    use_deck("d", DECK_HEAD ALPHA);
    setenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3", 1);
    tzset();
    int first = day_of_date(2026, 10, 11), last = day_of_date(2026, 11, 3);
    open_tutor(&tutor, last - day_of_date(2026, 12, 25));
    for (int day = first; day <= last; day++) {
        Event answer = logbook_answer("d/a", 0, RATING_GOOD);
        answer.at = clock_local(day, 9 * SECONDS_PER_HOUR / 2);
        logbook_record(tutor.store, answer);
    }
    const Statistics *all = gather(&gathered, &tutor, NULL);
    for (int day = first; day <= last; day++)
        assert_int_equal(diary_between(&all->diary, day, day).answers, 1);
    assert_int_equal(all->streaks.current, 24);
    assert_int_equal(tutor_streak(&tutor), 24);
    finish(&gathered, &tutor);
}

TEST(the_quick_streak_agrees_with_the_calendar_through_travel_and_undo)
{
    Tutor tutor;
    Gathered gathered = {0};
    Random random = {5};
    int longest = 0;
    use_deck("d", DECK_HEAD ALPHA);
    open_tutor(&tutor, 0);
    for (int i = 0; i < 60; i++) {
        Event answer = logbook_answer("d/a", 1 - 12 * random_unit(&random), RATING_GOOD);
        answer.at.utc_offset = ((int)random_below(&random, 27) - 12) * SECONDS_PER_HOUR;
        Step step = logbook_record(tutor.store, answer);
        if (i % 3 == 0)
            logbook_undo(tutor.store, step);
        assert_int_equal(tutor_streak(&tutor), gather(&gathered, &tutor, NULL)->streaks.current);
        longest = MAX(longest, tutor_streak(&tutor));
    }
    assert_true(longest > 5);
    finish(&gathered, &tutor);
}

TEST(a_streak_lasts_through_a_day_not_yet_studied_and_no_longer)
{
    record_some_days();
    for (int day = 0; day < 2; day++) {
        Tutor tutor;
        open_tutor(&tutor, day);
        assert_int_equal(tutor_streak(&tutor), day ? 0 : 3);
        tutor_finish(&tutor);
    }
}

TEST(a_review_is_set_against_what_the_scheduler_predicted_before_it)
{
    Tutor tutor;
    Gathered gathered = {0};
    use_deck("d", DECK_HEAD ALPHA);
    open_tutor(&tutor, 0);
    logbook_record(tutor.store, logbook_answer("d/a", -9, RATING_AGAIN));
    logbook_record(tutor.store, logbook_answer("d/a", -8.99, RATING_GOOD));
    Event mock = logbook_answer("d/a", -5, RATING_GOOD), review = logbook_answer("d/a", -1, RATING_AGAIN);
    review.duration_ms = 8 * MS_PER_SECOND;
    mock.mode = MODE_MOCK;
    mock.duration_ms = 60 * MS_PER_MINUTE;
    logbook_record(tutor.store, mock);
    CardState state = tutor_card_state(&tutor, 0);
    double predicted = fsrs_recall(&store_rules(tutor.store)->parameters, state.memory,
                                   (double)(review.at.ms - state.last_ms) / MS_PER_DAY);
    logbook_record(tutor.store, review);
    Activity total = gather(&gathered, &tutor, NULL)->total;
    assert_true(total.answers == 4 && total.tested == 1 && total.recalled == 0);
    assert_near(activity_predicted_recall(&total), predicted, 1e-4);
    assert_near(activity_seconds(&total), 8 + 5 * 60, 0);
    finish(&gathered, &tutor);
}

TEST(a_learner_who_follows_the_model_shows_no_gap)
{
    Tutor tutor;
    Gathered gathered = {0};
    open_tutor(&tutor, 0);
    record_crowd(&tutor, 400, 1);
    const Statistics *all = gather(&gathered, &tutor, NULL);
    int banded = 0;
    for (int band = 0; band < RECALL_BAND_COUNT; band++)
        banded += all->diary.bands[band].tested;
    assert_true(banded > 1000 && banded == all->total.tested);
    assert_int_equal(activity_surprise(&all->total), 0);
    Activity forgetful = all->total;
    forgetful.recalled -= forgetful.tested / 10;
    assert_int_equal(activity_surprise(&forgetful), -1);
    finish(&gathered, &tutor);
}

TEST(the_cache_never_changes_what_is_printed)
{
    Tutor tutor;
    Buffer terms = {0};
    for (int i = 0; i < 250; i++)
        buffer_printf(&terms, "  - {id: t%d, name: T%d, definition: D%d, topic: %s}\n", i, i, i,
                      i % 2 ? "one" : "two");
    const char *rest = buffer_move(&terms, scratch), *cache = scratch_path("cache/answers");
    pin_clock(0);
    for (int change = 0; change < 7; change++) {
        use_deck("d", arena_printf(scratch, DECK_HEAD "%s%s", change >= 3 ? ALPHA : "", rest));
        if (change == 6)
            assert_int_equal(remove(scratch_path("progress.db")), 0);
        open_tutor(&tutor, 0);
        if (change == 0 || change == 6)
            record_crowd(&tutor, 250, (uint64_t)change);
        else if (change == 1)
            logbook_record(tutor.store, logbook_answer("d/t1", -400, RATING_AGAIN));
        else if (change == 2)
            logbook_undo(tutor.store, store_last_step(tutor.store, scratch, &(Event){0}));
        else if (change == 4)
            logbook_record(tutor.store, (Event){.kind = EVENT_RENAME,
                                                .at = clock_now(&tutor.clock),
                                                .subject = "d/t2",
                                                .other = "d/a"});
        else if (change == 5)
            scratch_file("config.yaml", "day_turns_at: 15\n");
        tutor_finish(&tutor);
        const char *cached = OUTPUT("stats", "one", "--json");
        assert_int_equal(remove(cache), 0);
        assert_string_equal(cached, OUTPUT("stats", "one", "--json"));
    }
}

static json_int_t number_in(const json_t *object, const char *key)
{
    assert_true(json_is_integer(json_object_get(object, key)));
    return json_integer_value(json_object_get(object, key));
}

TEST(json_has_the_sums_of_a_scope)
{
    record_some_days();
    pin_clock(0);
    json_t *all = RUN_JSON("stats"), *second = RUN_JSON("stats", "two");
    assert_true(number_in(all, "answers") == 9 && number_in(all, "streak") == 3 &&
                number_in(all, "longest_streak") == 5);
    assert_true(number_in(second, "answers") == 1 && number_in(second, "known") == 1);
    assert_int_equal(number_in(json_array_get(json_object_get(all, "load"), 0), "due"),
                     json_array_size(RUN_JSON("due")));
    assert_string_equal(json_member(json_array_get(json_object_get(all, "days"), 0), "date"), "2026-12-16");
    assert_string_equal(json_member(json_array_get(json_object_get(all, "hardest"), 0), "card"), "d/a");
    assert_int_equal(json_array_size(json_object_get(all, "groups")), 4);
    assert_int_equal(json_array_size(json_object_get(second, "groups")), 1);
}

TEST(time_spent_on_a_deleted_term_still_counts_in_the_whole)
{
    record_some_days();
    use_deck("d", DECK_HEAD BETA);
    pin_clock(0);
    assert_int_equal(number_in(RUN_JSON("stats"), "answers"), 9);
    assert_int_equal(number_in(RUN_JSON("stats", "d"), "answers"), 1);
    assert_contains(OUTPUT("stats"), "No card keeps being missed");
}

TEST(a_hard_calculation_is_listed_with_numbers_in_place_of_its_placeholders)
{
    Tutor tutor;
    use_deck("d", DECK_HEAD
             "  - {id: a, name: Alpha, definition: The first, questions:\n"
             "      [{id: q, question: \"Double {{n}}.\", variables: {n: [21]}, formula: 2 * n}]}\n");
    open_tutor(&tutor, 0);
    for (int day = -4; day < 0; day++)
        logbook_record(tutor.store, logbook_answer("d/a#q", day, RATING_AGAIN));
    tutor_finish(&tutor);
    pin_clock(0);
    assert_contains(OUTPUT("stats"), "Double 21.");
}

TEST(in_ascii_a_light_day_still_differs_from_an_empty_one)
{
    record_some_days();
    scratch_file("config.yaml", "ascii: true\n");
    pin_clock(0);
    assert_contains(OUTPUT("stats"), "0 .-+*#");
    assert_contains(OUTPUT("stats", "--lang", "zh"), "连续 3 天");
}

TEST(the_pages_lead_to_a_topic_and_to_a_hard_term)
{
    Visit visit;
    record_some_days();
    visit_begin(&visit, 0, (Destination){"stats"}, NULL);
    assert_shows(&visit, "3-day streak");
    assert_shows(&visit, "Coming due");
    assert_hides(&visit, "more ↓");
    press(&visit, "right");
    assert_shows(&visit, "43% against");
    press(&visit, "3 end enter");
    assert_shows(&visit, "Statistics › Second topic");
    assert_shows(&visit, "1 answer ");
    press(&visit, "q");
    click_on(&visit, "Hardest");
    assert_shows(&visit, "5/8  Alpha");
    press(&visit, "enter");
    assert_shows(&visit, "The first");
    visit_end(&visit);
}

TEST(an_empty_screen_says_what_to_do_and_a_long_log_is_offered_a_fit)
{
    Visit visit;
    visit_begin(&visit, 0, (Destination){"stats"}, NULL);
    assert_shows(&visit, "Press s to study");
    record_crowd(&visit.tutor, 150, 1);
    press(&visit, "? q");
    assert_shows(&visit, "press f");
    assert_hides(&visit, "more ↓");
    press(&visit, "f");
    assert_shows(&visit, "held-out log loss");
    assert_hides(&visit, "press f");
    visit_end(&visit);
}

TEST(space_reads_on_where_a_page_does_not_fit)
{
    Visit visit;
    record_some_days();
    visit_begin(&visit, 0, (Destination){"stats"}, NULL);
    visit.width = 40;
    visit.height = 12;
    assert_shows(&visit, "longest");
    press(&visit, "space");
    assert_hides(&visit, "longest");
    visit_end(&visit);
}

TEST(every_page_draws_at_any_size)
{
    static const int sizes[][2] = {{1, 1},   {4, 3},   {10, 5},  {20, 40},
                                   {40, 12}, {66, 17}, {160, 4}, {300, 90}};
    Visit visit;
    record_some_days();
    visit_begin(&visit, 0, (Destination){"stats"}, NULL);
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        visit.width = sizes[i][0];
        visit.height = sizes[i][1];
        press(&visit, "end l end l end l end l end l tab");
    }
    assert_shows(&visit, "Second topic");
    visit_end(&visit);
}

TEST(a_backlog_does_not_flatten_the_coming_days)
{
    Visit visit;
    visit_begin(&visit, 0, (Destination){"stats"}, NULL);
    for (CardIndex card = 0; card < 20; card++)
        logbook_record(visit.tutor.store,
                       logbook_answer(glossary_card_id(visit.tutor.glossary, scratch, card), card ? -90 : 0,
                                      RATING_GOOD));
    press(&visit, "? q");
    assert_shows(&visit, "19 today (19 overdue)");
    assert_shows(&visit, "5 │▲");
    visit_end(&visit);
}

RUN_TESTS(CASE(the_change_of_clocks_in_paris_neither_misses_nor_doubles_a_day),
          CASE(the_quick_streak_agrees_with_the_calendar_through_travel_and_undo),
          CASE(a_streak_lasts_through_a_day_not_yet_studied_and_no_longer),
          CASE(a_review_is_set_against_what_the_scheduler_predicted_before_it),
          CASE(a_learner_who_follows_the_model_shows_no_gap), CASE(the_cache_never_changes_what_is_printed),
          CASE(json_has_the_sums_of_a_scope), CASE(time_spent_on_a_deleted_term_still_counts_in_the_whole),
          CASE(a_hard_calculation_is_listed_with_numbers_in_place_of_its_placeholders),
          CASE(in_ascii_a_light_day_still_differs_from_an_empty_one),
          CASE(the_pages_lead_to_a_topic_and_to_a_hard_term),
          CASE(an_empty_screen_says_what_to_do_and_a_long_log_is_offered_a_fit),
          CASE(space_reads_on_where_a_page_does_not_fit), CASE(every_page_draws_at_any_size),
          CASE(a_backlog_does_not_flatten_the_coming_days))
