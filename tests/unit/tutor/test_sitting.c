#include "support/learner.h"
#include "support/program.h"

#include "termtutor/store/answers.h"
#include "termtutor/tutor/mistakes.h"
#include "termtutor/tutor/sitting/answering.h"

#include <string.h>

typedef struct {
    Tutor tutor;
    Scope scope;
    Sitting *sitting;
} Day;

static Sitting *begin(Day *day, double when, Mode mode, const char *scope)
{
    Error error;
    open_tutor(&day->tutor, when);
    day->tutor.random.state += (uint64_t)(when * 1000);
    assert_true(scope_init(&day->scope, &day->tutor, &(Strings){&scope, scope != NULL}, NULL, &error));
    return day->sitting = sitting_create(&day->tutor, &day->scope, mode, 0, 0);
}

static void end(Day *day)
{
    sitting_destroy(day->sitting);
    scope_finish(&day->scope);
    tutor_finish(&day->tutor);
}

/* Answers to the end, missing the card `missed` that many times, and returns what was asked: "warp:choice …".
 */
static const char *sit(Sitting *sitting, const char *missed, int times)
{
    Buffer asked = {0};
    for (int turns = 0; sitting->phase != PHASE_OVER; turns++) {
        assert_true(turns < 500);
        const char *card = strchr(open_card(sitting), '/') + 1;
        buffer_printf(&asked, "%s:%s ", card,
                      sitting->exercise.reply == REPLY_JUDGE ? "statement"
                                                             : form_name(sitting->exercise.form));
        answer_with(sitting, same_text(card, missed) && times-- > 0
                                 ? wrong_reply(&sitting->exercise)
                                 : right_reply(sitting->tutor->glossary, &sitting->exercise));
        move_on(sitting);
    }
    return buffer_move(&asked, scratch);
}

static const char *whole_day(double when, Mode mode, const char *scope, const char *missed, int times)
{
    Day day;
    const char *asked = sit(begin(&day, when, mode, scope), missed, times);
    end(&day);
    return asked;
}

static int count_of(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

static void assert_before(const char *text, const char *first, const char *second)
{
    assert_contains(text, first);
    assert_contains(strstr(text, first), second);
    assert_true(strstr(text, first) < strstr(text, second));
}

static void go_to(Sitting *sitting, const char *card)
{
    while (!same_text(open_card(sitting), card)) {
        answer_with(sitting, right_reply(sitting->tutor->glossary, &sitting->exercise));
        move_on(sitting);
    }
}

static Belief belief_of(Tutor *tutor, const char *card)
{
    return store_card(tutor->store, card).belief.belief;
}

TEST(prerequisites_come_first_and_a_misconception_never_straight_after_its_term)
{
    use_deck("mini", mini_deck);
    const char *asked = whole_day(0, MODE_STUDY, NULL, NULL, 0);
    assert_before(asked, "thread:choice", "block:choice");
    assert_before(asked, "block:choice", "warp:choice");
    assert_before(asked, "warp:choice", "occupancy:choice");
    assert_before(asked, "warp:choice", "warp#size");
    assert_lacks(asked, "warp:choice warp#size");
    assert_lacks(asked, "occupancy:choice occupancy#busy");
}

TEST(a_term_is_picked_then_typed_then_explained_on_later_days)
{
    use_deck("mini", mini_deck);
    assert_contains(whole_day(0, MODE_STUDY, "term:grid", NULL, 0), "grid:choice");
    assert_string_equal(whole_day(0.01, MODE_STUDY, "term:grid", NULL, 0), "");
    assert_string_equal(whole_day(1, MODE_STUDY, "term:grid", NULL, 0), "grid:typed ");
    assert_string_equal(whole_day(2, MODE_STUDY, "term:grid", NULL, 0), "");
    assert_string_equal(whole_day(20, MODE_STUDY, "term:grid", NULL, 0), "grid:explain ");
}

TEST(a_miss_returns_until_it_is_recalled_and_nobody_waits_for_it)
{
    use_deck("mini", mini_deck);
    assert_string_equal(whole_day(0, MODE_STUDY, "term:grid", "grid", 1),
                        "grid:choice grid:choice grid:typed ");
    assert_lacks(whole_day(0, MODE_STUDY, NULL, "thread", 1), "thread:choice thread:");
}

TEST(a_card_that_is_always_missed_does_not_keep_the_sitting_open)
{
    use_deck("mini", mini_deck);
    assert_int_equal(count_of(whole_day(0, MODE_STUDY, "term:grid", "grid", 100), "grid:choice"), 5);
}

TEST(the_daily_amount_holds_across_sittings_and_a_drill_does_not_use_it_up)
{
    scratch_file("config.yaml", "new_per_day: 6\n");
    whole_day(0, MODE_DRILL, "cuda-basics", NULL, 0);
    assert_int_equal(count_of(whole_day(0, MODE_STUDY, "cuda-basics", NULL, 0), " "), 6);
    Day day;
    Sitting *sitting = begin(&day, 0.1, MODE_STUDY, "cuda-basics");
    assert_int_equal(sitting->phase, PHASE_OVER);
    assert_true(sitting_go_on(sitting));
    assert_true(sitting->turn.item.is_new);
    end(&day);
}

TEST(a_cycle_of_prerequisites_is_still_studied)
{
    use_deck(
        "loop",
        "- {name: A, definition: First., requires: [b]}\n- {name: B, definition: Second., requires: [a]}\n");
    assert_string_equal(whole_day(0, MODE_STUDY, NULL, NULL, 0), "b:choice a:choice ");
}

TEST(notes_questions_and_clozes_are_asked_too)
{
    use_deck(
        "d",
        "- {name: A, definition: First., misconceptions: [{id: n, note: A note.}], questions: [{id: q, question: Why, answer: So}, {id: c, cloze: \"It is {{first}}.\"}]}\n- {name: B, definition: Second.}\n");
    const char *asked = whole_day(0, MODE_STUDY, NULL, NULL, 0);
    assert_contains(asked, "a#n:note");
    assert_contains(asked, "a#q:question");
    assert_contains(asked, "a#c:question");
}

static void count_answer(void *context, const Event *answer)
{
    (void)answer;
    ++*(int *)context;
}

static int answers_in_log(Tutor *tutor)
{
    int count = 0;
    store_each_answer(tutor->store, 0, count_answer, &count);
    return count;
}

TEST(undo_goes_back_every_step_to_the_very_questions_and_takes_no_other_answer)
{
    use_deck("mini", mini_deck);
    Day day;
    Error error;
    Sitting *sitting = begin(&day, 0, MODE_STUDY, NULL);
    Strings questions = {0};
    while (sitting->phase != PHASE_OVER) {
        ARENA_PUSH(scratch, &questions,
                   arena_printf(scratch, "%s %d %zu", open_card(sitting), sitting->exercise.form,
                                sitting->exercise.right));
        answer_with(sitting, questions.count == 2 ? wrong_reply(&sitting->exercise)
                                                  : right_reply(day.tutor.glossary, &sitting->exercise));
        move_on(sitting);
    }
    assert_true(store_record(day.tutor.store,
                             &(Event){.kind = EVENT_ANSWER,
                                      .at = clock_now(&day.tutor.clock),
                                      .subject = "other/card",
                                      .rating = RATING_GOOD,
                                      .mode = MODE_SCRIPT},
                             1, NULL, &error));
    while (questions.count--) {
        assert_true(sitting_undo(sitting, &error));
        assert_string_equal(arena_printf(scratch, "%s %d %zu", open_card(sitting), sitting->exercise.form,
                                         sitting->exercise.right),
                            questions.items[questions.count]);
    }
    assert_int_equal(answers_in_log(&day.tutor), 1);
    assert_int_equal(sitting_progress(sitting).done, 0);
    end(&day);
}

TEST(overruling_replaces_the_answer_and_what_followed_from_it)
{
    use_deck("mini", mini_deck);
    Day day;
    Error error;
    Sitting *sitting = begin(&day, 0, MODE_STUDY, "term:grid");
    answer_with(sitting, wrong_reply(&sitting->exercise));
    assert_true(sitting_overrule(sitting, true, &error));
    assert_int_equal(answers_in_log(&day.tutor), 1);
    assert_int_equal(store_card(day.tutor.store, "mini/grid").last_rating, RATING_HARD);
    sitting_next(sitting);
    assert_int_equal(sitting->phase, PHASE_OVER);
    end(&day);
}

TEST(a_topic_that_is_known_is_passed_over_and_spot_checked_later)
{
    use_deck("mini", mini_deck);
    Day day;
    Error error;
    int count;
    Sitting *sitting = begin(&day, 0, MODE_STUDY, NULL);
    assert_true(sitting_pass_over(sitting, true, &count, &error));
    assert_int_equal(count, 4);
    const char *asked = sit(sitting, NULL, 0);
    assert_int_equal(count_of(asked, ":choice"), 1);
    assert_contains(asked, "warp#size");
    end(&day);
    assert_lacks(whole_day(1, MODE_STUDY, "execution", NULL, 0), ":typed");
    assert_int_equal(count_of(whole_day(10, MODE_STUDY, "execution", NULL, 0), ":typed"), 4);
}

TEST(a_suspended_card_is_not_asked_again)
{
    use_deck("mini", mini_deck);
    Day day;
    Error error;
    assert_true(sitting_suspend(begin(&day, 0, MODE_STUDY, "term:grid"), &error));
    end(&day);
    assert_lacks(whole_day(5, MODE_CRAM, NULL, NULL, 0), "grid");
}

TEST(after_a_break_the_sitting_is_of_the_usual_length_and_says_when_the_backlog_ends)
{
    Day day;
    Error error;
    open_tutor(&day.tutor, -40);
    store_begin(day.tutor.store);
    for (CardIndex card = 0; card < 900; card++)
        store_add(day.tutor.store, (Event){.kind = EVENT_ANSWER,
                                           .at = clock_now(&day.tutor.clock),
                                           .subject = glossary_card_id(day.tutor.glossary, scratch, card),
                                           .rating = card % 2 ? RATING_GOOD : RATING_AGAIN,
                                           .mode = MODE_SCRIPT});
    assert_true(store_commit(day.tutor.store, NULL, NULL, &error));
    tutor_finish(&day.tutor);
    Sitting *sitting = begin(&day, 0, MODE_STUDY, NULL);
    assert_int_equal(sitting_progress(sitting).total, 100);
    assert_int_equal(sitting->backlog, 800);
    assert_in_range(sitting->backlog_days, 9, 14);
    assert_int_equal(sitting->turn.before.last_rating, RATING_GOOD);
    end(&day);
}

TEST(an_exams_minutes_are_kept_however_much_is_missed_and_further_cards_still_return)
{
    pin_clock(0);
    OUTPUT("exam", "add", "final", "--date", "+5d", "--minutes", "10", "cuda-basics");
    Day day;
    Sitting *sitting = begin(&day, 0, MODE_STUDY, "cuda-basics");
    for (; sitting->phase != PHASE_OVER; move_on(sitting))
        answer_with(sitting, wrong_reply(&sitting->exercise));
    assert_near(sitting_progress(sitting).seconds_spent, 600, 20);
    assert_true(sitting_go_on(sitting));
    const char *card = strchr(open_card(sitting), '/') + 1;
    assert_true(count_of(sit(sitting, card, 1), arena_printf(scratch, "%s:", card)) >= 2);
    end(&day);
}

TEST(cram_asks_the_weakest_first_when_nothing_is_due)
{
    use_deck("mini", mini_deck);
    whole_day(0, MODE_STUDY, "execution", "grid", 3);
    assert_true(starts_with(whole_day(0.002, MODE_CRAM, "execution", NULL, 0), "grid:"));
}

TEST(a_miss_offers_the_weakest_prerequisite_and_repeated_misses_reteach_from_it)
{
    use_deck("mini", mini_deck);
    Day day;
    Sitting *sitting = begin(&day, 0, MODE_STUDY, "term:warp");
    answer_with(sitting, (Reply){CONFIDENCE_NO_IDEA});
    assert_string_equal(glossary_term_id(day.tutor.glossary, sitting_root_cause(sitting)), "mini/block");
    sitting_take_root_cause(sitting);
    assert_string_equal(open_card(sitting), "mini/block");
    end(&day);
    const char *asked = whole_day(1, MODE_STUDY, NULL, "warp", 2);
    const char *second_miss = strstr(strstr(asked, "warp:") + 1, "warp:");
    assert_true(starts_with(strchr(second_miss, ' '), " block:"));
}

TEST(a_drill_asks_no_term_however_often_a_statement_is_missed)
{
    use_deck("mini", mini_deck);
    const char *asked = whole_day(0, MODE_DRILL, NULL, "warp#size", 100);
    assert_int_equal(count_of(asked, "warp#size"), 3);
    assert_lacks(asked, ":choice");
}

TEST(a_held_misconception_is_seen_through_until_it_is_cleared)
{
    use_deck("mini", mini_deck);
    assert_true(count_of(whole_day(0, MODE_DRILL, "execution", "warp#size", 1), "warp#size") >= 2);
    Belief belief = BELIEF_HELD;
    int days = 0, reasons = 0;
    while (belief == BELIEF_HELD) {
        assert_true(++days < 20);
        Day day;
        Sitting *sitting = begin(&day, days, MODE_STUDY, "term:warp");
        for (; sitting->phase != PHASE_OVER; move_on(sitting)) {
            answer_with(sitting, right_reply(day.tutor.glossary, &sitting->exercise));
            reasons += sitting->phase == PHASE_REASON;
        }
        belief = belief_of(&day.tutor, "mini/warp#size");
        end(&day);
    }
    assert_int_equal(belief, BELIEF_CLEARED);
    assert_true(days >= 2);
    assert_int_equal(reasons, 1);
}

TEST(someone_who_only_drills_is_retested_next_day_and_after_a_week)
{
    Day day;
    Sitting *sitting = begin(&day, 0, MODE_DRILL, NULL);
    const char *card = strchr(open_card(sitting), '/') + 1;
    sit(sitting, card, 1);
    end(&day);
    assert_contains(whole_day(1, MODE_DRILL, NULL, NULL, 0), card);
    for (int when = 2; when < LATE_RETEST_DAYS; when++)
        whole_day(when, MODE_DRILL, NULL, NULL, 0);
    assert_contains(whole_day(LATE_RETEST_DAYS, MODE_DRILL, NULL, NULL, 0), card);
}

TEST(agreeing_with_ones_own_course_is_not_held_against_one)
{
    use_deck("mini", mini_deck);
    static const struct {
        const char *course;
        Belief belief;
    } rows[] = {{"old", BELIEF_UNTESTED}, {"intro", BELIEF_HELD}};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        Day day;
        Sitting *sitting = begin(&day, (double)i, MODE_DRILL, rows[i].course);
        go_to(sitting, "mini/occupancy#busy");
        answer_with(sitting, wrong_reply(&sitting->exercise));
        assert_int_equal(belief_of(&day.tutor, "mini/occupancy#busy"), rows[i].belief);
        end(&day);
    }
}

static size_t open_mixups(Day *day)
{
    return mistakes_gather(&day->tutor, scratch, &day->scope).mixups.count;
}

TEST(repeated_mixups_in_any_deck_are_drilled_until_they_stop_and_undo_takes_them_back)
{
    use_deck("d", "- {name: Latency, definition: Time.}\n- {name: Bandwidth, definition: Rate.}\n");
    scratch_file("config.yaml", "questions: [typed]\n");
    Day day;
    Error error;
    Sitting *sitting = begin(&day, 0, MODE_STUDY, NULL);
    answer_with(sitting, (Reply){.typed = "bandwidth"});
    assert_int_equal(open_mixups(&day), 0);
    move_on(sitting);
    answer_with(sitting, (Reply){.typed = "latency"});
    assert_int_equal(open_mixups(&day), 1);
    assert_true(sitting_undo(sitting, &error));
    assert_int_equal(open_mixups(&day), 0);
    answer_with(sitting, (Reply){.typed = "latency"});
    move_on(sitting);
    assert_int_equal(count_of(sit(sitting, NULL, 0), ":contrast"), 2);
    assert_int_equal(open_mixups(&day), 1);
    end(&day);
    assert_int_equal(count_of(sit(begin(&day, 1, MODE_DRILL, NULL), NULL, 0), ":contrast"), 2);
    assert_int_equal(open_mixups(&day), 0);
    end(&day);
    assert_lacks(whole_day(2, MODE_STUDY, NULL, NULL, 0), ":contrast");
}

TEST(a_drill_works_on_the_first_day_and_climbs_and_roams_with_sure_right_answers)
{
    Day day;
    Sitting *sitting = begin(&day, 0, MODE_DRILL, NULL);
    assert_int_equal(sitting->exercise.misconception->level, 1);
    int level = 0;
    for (GroupIndex topic = NO_INDEX; sitting->phase != PHASE_OVER; move_on(sitting)) {
        assert_true(sitting->exercise.reply == REPLY_JUDGE || sitting->exercise.form == FORM_CONTRAST);
        assert_int_not_equal(glossary_topic_of(day.tutor.glossary, sitting->exercise.term), topic);
        topic = glossary_topic_of(day.tutor.glossary, sitting->exercise.term);
        level = sitting->exercise.misconception ? sitting->exercise.misconception->level : level;
        answer_with(sitting, right_reply(day.tutor.glossary, &sitting->exercise));
    }
    assert_int_equal(level, 3);
    end(&day);
}

typedef enum {
    ALWAYS_FALSE,
    ALTERNATE,
    AS_LAST_WAS,
    OPPOSITE_OF_THIS_CARDS_LAST,
    FALSE_WHEN_IT_RETURNS,
    SHORT_IS_FALSE,
    GUESSERS
} Guesser;

/* Every rule is scored on the same drill, so its opposite is tested too. */
TEST(no_guessing_rule_beats_chance)
{
    enum { STATEMENTS = 500, USUAL_LENGTH = 85 };
    Day day;
    Sitting *sitting = begin(&day, 0, MODE_DRILL, NULL);
    int right[GUESSERS] = {0};
    bool last = false;
    for (int asked = 0; asked < STATEMENTS; move_on(sitting)) {
        assert_true(sitting->phase != PHASE_OVER || sitting_go_on(sitting));
        const Exercise *exercise = &sitting->exercise;
        Reply reply = right_reply(day.tutor.glossary, exercise);
        if (exercise->reply == REPLY_JUDGE) {
            bool says[GUESSERS] = {false,
                                   asked % 2,
                                   last,
                                   sitting->turn.before.last_form != FORM_TRUTH,
                                   !sitting->turn.item.returns,
                                   strlen(exercise->prompt.en) > USUAL_LENGTH};
            last = exercise->form == FORM_TRUTH;
            for (Guesser guesser = 0; guesser < GUESSERS; guesser++)
                right[guesser] += says[guesser] == last;
            reply.says_true = says[asked++ % GUESSERS];
        }
        answer_with(sitting, reply);
    }
    for (Guesser guesser = 0; guesser < GUESSERS; guesser++)
        assert_near((double)right[guesser] / STATEMENTS, 0.5, 0.07); /* three standard errors */
    end(&day);
}

TEST(a_course_counts_as_studied_though_its_first_card_was_passed_over)
{
    use_deck("mini", mini_deck);
    Day day;
    Error error;
    int count;
    Sitting *sitting = begin(&day, 0, MODE_STUDY, "intro");
    assert_true(sitting_pass_over(sitting, false, &count, &error));
    sit(sitting, NULL, 0);
    assert_int_equal(tutor_studied_groups(&day.tutor, scratch).count, 1);
    end(&day);
}

TEST(a_sitting_keeps_its_mixups_as_the_log_has_them)
{
    Day day;
    Random random = {5};
    Sitting *sitting = begin(&day, 0, MODE_DRILL, "cuda-basics");
    while (sitting->phase != PHASE_OVER) {
        answer_with(sitting, random_below(&random, 2) ? wrong_reply(&sitting->exercise)
                                                      : right_reply(day.tutor.glossary, &sitting->exercise));
        Mixups logged = tutor_mixups(&day.tutor, scratch);
        assert_int_equal(sitting->mixups.count, logged.count);
        assert_memory_equal(sitting->mixups.items, logged.items, logged.count * sizeof(Mixup));
        move_on(sitting);
    }
    assert_true(sitting->mixups.count > 1);
    end(&day);
}

TEST(a_mixup_is_not_asked_while_one_of_its_terms_is_suspended)
{
    use_deck("d", "- {name: Latency, definition: Time.}\n- {name: Bandwidth, definition: Rate.}\n");
    scratch_file("config.yaml", "questions: [typed]\n");
    Day day;
    Error error;
    Sitting *sitting = begin(&day, 0, MODE_STUDY, NULL);
    answer_with(sitting, (Reply){.typed = "bandwidth"});
    move_on(sitting);
    answer_with(sitting, (Reply){.typed = "latency"});
    end(&day);
    sitting = begin(&day, 1, MODE_DRILL, NULL);
    assert_int_equal(sitting->exercise.form, FORM_CONTRAST);
    assert_true(sitting_suspend(sitting, &error));
    end(&day);
    assert_lacks(whole_day(2, MODE_DRILL, NULL, NULL, 0), ":contrast");
    assert_lacks(whole_day(3, MODE_STUDY, NULL, NULL, 0), ":contrast");
}

TEST(a_verdict_overruled_twice_stands_as_it_was_given)
{
    use_deck("mini", mini_deck);
    Day day;
    Error error;
    Sitting *sitting = begin(&day, 0, MODE_DRILL, "term:warp");
    answer_with(sitting, wrong_reply(&sitting->exercise));
    assert_true(sitting_overrule(sitting, true, &error));
    assert_int_equal(belief_of(&day.tutor, "mini/warp#size"), BELIEF_SOUND);
    assert_true(sitting_overrule(sitting, false, &error));
    assert_int_equal(belief_of(&day.tutor, "mini/warp#size"), BELIEF_HELD);
    assert_int_equal(answers_in_log(&day.tutor), 1);
    end(&day);
}

RUN_TESTS(CASE(prerequisites_come_first_and_a_misconception_never_straight_after_its_term),
          CASE(a_term_is_picked_then_typed_then_explained_on_later_days),
          CASE(a_miss_returns_until_it_is_recalled_and_nobody_waits_for_it),
          CASE(a_card_that_is_always_missed_does_not_keep_the_sitting_open),
          CASE(the_daily_amount_holds_across_sittings_and_a_drill_does_not_use_it_up),
          CASE(a_cycle_of_prerequisites_is_still_studied), CASE(notes_questions_and_clozes_are_asked_too),
          CASE(undo_goes_back_every_step_to_the_very_questions_and_takes_no_other_answer),
          CASE(overruling_replaces_the_answer_and_what_followed_from_it),
          CASE(a_topic_that_is_known_is_passed_over_and_spot_checked_later),
          CASE(a_suspended_card_is_not_asked_again),
          CASE(after_a_break_the_sitting_is_of_the_usual_length_and_says_when_the_backlog_ends),
          CASE(an_exams_minutes_are_kept_however_much_is_missed_and_further_cards_still_return),
          CASE(cram_asks_the_weakest_first_when_nothing_is_due),
          CASE(a_miss_offers_the_weakest_prerequisite_and_repeated_misses_reteach_from_it),
          CASE(a_drill_asks_no_term_however_often_a_statement_is_missed),
          CASE(a_held_misconception_is_seen_through_until_it_is_cleared),
          CASE(someone_who_only_drills_is_retested_next_day_and_after_a_week),
          CASE(agreeing_with_ones_own_course_is_not_held_against_one),
          CASE(repeated_mixups_in_any_deck_are_drilled_until_they_stop_and_undo_takes_them_back),
          CASE(a_drill_works_on_the_first_day_and_climbs_and_roams_with_sure_right_answers),
          CASE(no_guessing_rule_beats_chance),
          CASE(a_course_counts_as_studied_though_its_first_card_was_passed_over),
          CASE(a_sitting_keeps_its_mixups_as_the_log_has_them),
          CASE(a_mixup_is_not_asked_while_one_of_its_terms_is_suspended),
          CASE(a_verdict_overruled_twice_stands_as_it_was_given))
