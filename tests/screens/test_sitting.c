#include "support/learner.h"

#include "termtutor/store/answers.h"

#include <string.h>

static void visit_sitting(Visit *visit, double day, Mode mode, const char *scope)
{
    use_deck("mini", mini_deck);
    visit_begin(visit, day, (Destination){"sitting", .mode = mode}, scope);
}

/* Presses the digit beside that option. */
static void pick(Visit *visit, const char *option)
{
    const char *screen = screen_text(visit), *found = strstr(screen, arena_printf(scratch, "  %s\n", option));
    assert_contains(screen, arena_printf(scratch, "  %s\n", option));
    press(visit, arena_printf(scratch, "%c", found[-1]));
}

static void learn_by_choice(const char *scope, const char *name)
{
    Visit visit;
    visit_sitting(&visit, 0, MODE_STUDY, scope);
    pick(&visit, name);
    visit_end(&visit);
}

static Rating last_rating(Visit *visit, const char *card)
{
    return store_card(visit->tutor.store, card).last_rating;
}

TEST(a_first_visit_picks_a_course_is_asked_and_taught_and_comes_home)
{
    use_deck("mini", mini_deck);
    Visit visit;
    visit_begin(&visit, 0, (Destination){"home"}, NULL);
    assert_shows(&visit, "Welcome");
    assert_shows(&visit, "▸ Intro");
    press(&visit, "enter");
    assert_shows(&visit, "Intro › Execution");
    assert_shows(&visit, "   New · Which term is this?\n"
                         "\n"
                         "   One run of a kernel.\n");
    press(&visit, "0");
    assert_shows(&visit, "   → Here it is.\n"
                         "\n"
                         "   Thread  线程\n"
                         "   One run of a kernel.\n");
    press(&visit, "space");
    pick(&visit, "Thread block");
    assert_shows(&visit, "✓ Right.");
    assert_shows(&visit, "1 of 7");
    press(&visit, "q");
    assert_shows(&visit, "2 answers · 1 of 2 right at first try");
    assert_shows(&visit, "   Missed\n"
                         "   ◐ Thread\n");
    press(&visit, "enter");
    assert_shows(&visit, "Today · Intro");
    assert_shows(&visit, "5 new");
    visit_end(&visit);
    visit_begin(&visit, 1, (Destination){"home"}, NULL);
    assert_shows(&visit, "2 reviews · 5 new");
    visit_end(&visit);
}

TEST(an_exam_is_three_keys_from_a_question_and_then_heads_the_home_screen)
{
    use_deck("mini", mini_deck);
    Visit visit;
    visit_begin(&visit, 0, (Destination){"home"}, NULL);
    press(&visit, "3 9 enter");
    assert_shows(&visit, "Which term is this?");
    press(&visit, "0");
    visit_end(&visit);
    visit_begin(&visit, 1, (Destination){"home"}, NULL);
    assert_shows(&visit, "exam plan");
    assert_shows(&visit, "of 5     exam\n");
    assert_shows(&visit, "t mock");
    assert_hides(&visit, " due");
    assert_hides(&visit, "▸ Everything");
    visit_end(&visit);
}

TEST(the_bottom_line_counts_the_options)
{
    use_deck(
        "two",
        "- name: Barrier\n  questions:\n    - id: q\n      question: Who waits?\n      options: [{text: All, right: true}, {text: None}]\n");
    Visit visit;
    visit_sitting(&visit, 0, MODE_STUDY, "two");
    assert_shows(&visit, "Who waits?");
    assert_shows(&visit, "1-2 ");
    visit_end(&visit);
}

TEST(a_tall_home_screen_shows_the_topics_of_the_selected_course)
{
    use_deck("mini", mini_deck);
    Visit visit;
    visit_begin(&visit, 0, (Destination){"home"}, NULL);
    visit.height = 50;
    assert_shows(&visit, "Topics · Intro\n    Execution ");
    press(&visit, "down");
    assert_shows(&visit, "Topics · Old course\n    Tuning ");
    visit_end(&visit);
}

TEST(typing_another_term_names_it_and_sets_the_two_side_by_side)
{
    learn_by_choice("term:warp", "Warp");
    Visit visit;
    visit_sitting(&visit, 1, MODE_STUDY, "term:warp");
    assert_shows(&visit, "A ____ is 32 lanes that issue together.");
    type_text(&visit, "线程块");
    press(&visit, "enter");
    assert_shows(&visit, "✗ 线程块 is Thread block, but this is Warp.");
    assert_shows(&visit, "Warp  线程束                        │ Thread block  线程块");
    assert_shows(&visit, "One issues, the other cooperates.");
    assert_shows(&visit, "Rests on  ○ Thread block\n");
    press(&visit, "5");
    assert_shows(&visit, "A group that shares memory.");
    visit_end(&visit);
}

TEST(of_several_prerequisites_the_weakest_is_marked)
{
    use_deck(
        "d",
        "- {name: A, definition: First.}\n- {name: B, definition: Second.}\n- {name: C, definition: Third., requires: [a, b]}\n");
    Visit visit;
    visit_begin(&visit, 0, (Destination){"sitting", .mode = MODE_STUDY}, NULL);
    press(&visit, "0 space");
    pick(&visit, "B");
    press(&visit, "space 0");
    assert_shows(&visit, "Rests on  ◐ B   ◐ A ← weakest");
    visit_end(&visit);
}

TEST(a_slip_is_shown_and_the_learner_decides)
{
    learn_by_choice("term:occupancy", "Occupancy");
    Visit visit;
    visit_sitting(&visit, 1, MODE_STUDY, "term:occupancy");
    type_text(&visit, "ocupancy");
    press(&visit, "enter");
    assert_shows(&visit, "   You       oc[]upancy\n"
                         "   Answer    Oc[c]upancy\n");
    assert_int_equal(last_rating(&visit, "mini/occupancy"), RATING_HARD);
    press(&visit, "2");
    assert_int_equal(last_rating(&visit, "mini/occupancy"), RATING_GOOD);
    visit_end(&visit);
}

TEST(explaining_shows_the_intervals_that_the_answer_then_gets)
{
    learn_by_choice("term:grid", "Grid");
    Visit visit;
    visit_sitting(&visit, 1, MODE_STUDY, "term:grid");
    type_text(&visit, "wangge");
    press(&visit, "enter");
    visit_end(&visit);
    visit_sitting(&visit, 10, MODE_STUDY, "term:grid");
    assert_hides(&visit, "All of one launch.");
    press(&visit, "space");
    const char *revealed = screen_text(&visit);
    assert_contains(revealed, "All of one launch.");
    press(&visit, "３");
    CardState state = store_card(visit.tutor.store, "mini/grid");
    assert_contains(revealed, arena_printf(scratch, "3 Good %d days", state.due_day - state.last_day));
    visit_end(&visit);
}

TEST(a_sure_error_brings_the_refutation_and_shows_on_the_misconceptions_screen)
{
    Visit visit;
    visit_sitting(&visit, 0, MODE_DRILL, "term:warp");
    bool claim = strstr(screen_text(&visit), "You choose");
    pick(&visit, claim ? "True, I'm sure" : "False, I'm sure");
    assert_shows(&visit, "you were sure");
    assert_shows(&visit, claim ? "   You choose its size.\n" : "   Hardware fixes its size.\n");
    assert_shows(&visit, claim ? "In fact   Hardware fixes its size.\n" : "The myth  You choose its size.\n");
    assert_shows(&visit, "Why       Launches name no warps.\n");
    visit_end(&visit);
    visit_begin(&visit, 0, (Destination){"misconceptions"}, NULL);
    assert_shows(&visit, "1 held · 0 shaky · 0 cleared · 0 right so far · 1 untested");
    assert_shows(&visit, "When sure you were right 0% of the time (0 of 1)");
    assert_shows(&visit, "▸ ✗ You choose its size.");
    press(&visit, "end enter down");
    assert_hides(&visit, "It tells how");
    press(&visit, "enter");
    assert_shows(&visit, "Residents may wait.");
    press(&visit, "q home d");
    assert_shows(&visit, "Drill · Warp");
    assert_shows(&visit, "True or false?");
    assert_shows(&visit, "1-4 ");
    visit_end(&visit);
}

TEST(the_reason_is_asked_for_before_it_is_shown)
{
    Visit visit;
    visit_sitting(&visit, 0, MODE_DRILL, "term:warp");
    answer_with(sitting_of(&visit), wrong_reply(&sitting_of(&visit)->exercise));
    visit_end(&visit);
    visit_sitting(&visit, 1, MODE_DRILL, "term:warp");
    for (int tries = 0; !strstr(screen_text(&visit), "You choose its size."); tries++) {
        assert_true(tries < 20);
        press(&visit, "1 space");
        if (sitting_of(&visit)->phase == PHASE_OVER)
            press(&visit, "1");
    }
    press(&visit, "4");
    press(&visit, "ctrl-g"); /* the graph would show it */
    assert_shows(&visit, "Now say why");
    assert_hides(&visit, "Launches name no warps.");
    type_text(&visit, "it is fixed");
    press(&visit, "enter");
    assert_shows(&visit, "Launches name no warps.");
    assert_shows(&visit, "You       it is fixed");
    click_on(&visit, "Yes");
    assert_true(store_card(visit.tutor.store, "mini/warp#size").belief.reason_given);
    visit_end(&visit);
}

TEST(a_cloze_that_is_studied_alone_is_not_given_away_by_the_title)
{
    use_deck(
        "d",
        "- {id: a, name: Paris is the capital, questions: [{id: c1, cloze: \"{{Paris}} is the capital\"}]}\n");
    Visit visit;
    visit_begin(&visit, 0, (Destination){"sitting", .mode = MODE_STUDY}, "term:a");
    assert_shows(&visit, "[...] is the capital");
    assert_hides(&visit, "Paris");
    visit_end(&visit);
}

TEST(a_drill_with_right_retests_says_that_nothing_was_missed_and_counts_no_reviews)
{
    Visit visit;
    visit_sitting(&visit, 0, MODE_DRILL, "term:warp");
    answer_with(sitting_of(&visit), wrong_reply(&sitting_of(&visit)->exercise));
    visit_end(&visit);
    visit_sitting(&visit, 0, MODE_DRILL, "term:warp");
    Sitting *sitting = sitting_of(&visit);
    for (; sitting->turns.count < 2; move_on(sitting)) {
        assert_true(sitting->phase != PHASE_OVER || sitting_go_on(sitting));
        answer_with(sitting, right_reply(visit.tutor.glossary, &sitting->exercise));
    }
    press(&visit, sitting->phase == PHASE_OVER ? "up" : "q");
    assert_shows(&visit, "Nothing missed.");
    assert_hides(&visit, "due by tomorrow");
    visit_end(&visit);
}

TEST(undo_works_from_the_summary)
{
    Visit visit;
    visit_sitting(&visit, 0, MODE_STUDY, "term:grid");
    const char *question = screen_text(&visit);
    pick(&visit, "Grid");
    press(&visit, "space");
    assert_shows(&visit, "Done for now");
    press(&visit, "u");
    assert_shows(&visit,
                 arena_strndup(scratch, question, (size_t)(strstr(question, "I don't know") - question)));
    assert_false(store_card(visit.tutor.store, "mini/grid").met);
    visit_end(&visit);
}

TEST(the_digit_for_undo_works_while_options_are_shown)
{
    Visit visit;
    visit_sitting(&visit, 0, MODE_STUDY, NULL);
    press(&visit, "0 space ７");
    assert_shows(&visit, "One run of a kernel.");
    assert_int_equal(sitting_of(&visit)->turns.count, 0);
    visit_end(&visit);
}

static void press_twice(Visit *visit, uint32_t code)
{
    for (int i = 0; i < 2; i++) {
        screen_text(visit);
        app_press(&visit->app, (Key){code, visit->ticks + 1000 + 80 * i});
    }
    visit->ticks += 2000;
}

TEST(a_doubled_key_never_answers_the_next_card)
{
    scratch_file("config.yaml", "questions: [typed]\n");
    Visit visit;
    visit_sitting(&visit, 0, MODE_STUDY, NULL);
    press_twice(&visit, INPUT_ENTER);
    assert_shows(&visit, "Here it is.");
    press_twice(&visit, INPUT_ENTER);
    assert_shows(&visit, "Type its name.");
    assert_int_equal(sitting_of(&visit)->turns.count, 1);
    visit_end(&visit);
}

TEST(the_line_editor_handles_wide_characters_and_pastes)
{
    scratch_file("config.yaml", "questions: [typed]\n");
    Visit visit;
    visit_sitting(&visit, 0, MODE_STUDY, NULL);
    screen_text(&visit);
    int start = visit.app.canvas.cursor_x;
    type_text(&visit, "线程");
    assert_shows(&visit, "› 线程");
    assert_int_equal(visit.app.canvas.cursor_x, start + 4);
    press(&visit, "left backspace q end");
    app_press(&visit.app, (Key){INPUT_PASTE, .text = "one\r\n1\n2\n"});
    assert_shows(&visit, "› q程one 1 2\n");
    press(&visit, "ctrl-w ctrl-a ctrl-d");
    assert_shows(&visit, "› 程one 1\n");
    assert_int_equal(sitting_of(&visit)->turns.count, 0);
    visit_end(&visit);
}

TEST(one_key_switches_the_language_and_help_lists_the_keys)
{
    Visit visit;
    visit_sitting(&visit, 0, MODE_STUDY, "term:block");
    press(&visit, "tab");
    assert_shows(&visit, "这是哪个术语？");
    assert_shows(&visit, "共享内存的一组。");
    assert_hides(&visit, "A group");
    press(&visit, "tab");
    assert_shows(&visit, "   A group that shares memory.\n"
                         "   共享内存的一组。\n");
    assert_shows(&visit, "Thread block 线程块");
    press(&visit, "？");
    assert_shows(&visit, "I know this whole topic");
    press(&visit, "esc");
    assert_shows(&visit, "Which term is this?");
    visit_end(&visit);
}

TEST(digits_space_and_enter_finish_a_sitting_on_a_small_screen)
{
    Visit visit;
    visit_begin(&visit, 0, (Destination){"sitting", .mode = MODE_STUDY, .cards = 5}, "cuda-basics");
    visit.width = 40;
    visit.height = 12;
    for (int keys = 0; sitting_of(&visit)->phase != PHASE_OVER; keys++) {
        assert_true(keys < 400);
        const Sitting *sitting = sitting_of(&visit);
        bool asking = sitting->phase == PHASE_ASKING;
        press(&visit,
              asking && exercise_takes_steps(&sitting->exercise) ? key_that_answers(&visit)
              : asking && sitting->exercise.reply == REPLY_TYPE  ? "enter"
              : (asking && sitting->exercise.reply != REPLY_REVEAL) || sitting->phase == PHASE_REVEALED
                  ? "2"
                  : "space");
    }
    assert_shows(&visit, "of 5 right");
    visit_end(&visit);
}

TEST(arrows_and_the_mouse_answer_too)
{
    Visit visit;
    visit_sitting(&visit, 0, MODE_STUDY, "term:grid");
    press(&visit, "enter");
    assert_int_equal(sitting_of(&visit)->turns.count, 0);
    press(&visit, "down j down down down enter");
    assert_shows(&visit, "Here it is.");
    press(&visit, "space");
    click_on(&visit, "  Grid\n");
    assert_shows(&visit, "✓ Right.");
    visit_end(&visit);
}

TEST(a_sitting_goes_on_after_its_deck_is_edited)
{
    Visit visit;
    visit_sitting(&visit, 0, MODE_STUDY, NULL);
    pick(&visit, "Thread");
    press(&visit, "space");
    const char *terms = strstr(mini_deck, "  - id: warp");
    use_deck("mini",
             arena_printf(scratch, "%.*s  - {name: Lane, topic: execution, definition: One slot.}\n%s",
                          (int)(terms - mini_deck), mini_deck, terms));
    app_reload_decks(&visit.app);
    press(&visit, "down");
    assert_shows(&visit, "A group that shares memory.");
    press(&visit, "u");
    assert_shows(&visit, "One run of a kernel.");
    visit_end(&visit);
}

TEST(an_empty_sitting_and_an_empty_home_say_what_to_do)
{
    learn_by_choice("term:grid", "Grid");
    Visit visit;
    visit_sitting(&visit, 0, MODE_STUDY, "term:grid");
    assert_shows(&visit, "Nothing is due here");
    press(&visit, "2");
    assert_shows(&visit, "Cram · Grid");
    visit_end(&visit);
    use_deck("mini", "");
    visit_begin(&visit, 0, (Destination){"home"}, NULL);
    assert_shows(&visit, "There are no decks yet.");
    visit_end(&visit);
}

TEST(a_missed_card_that_is_suspended_on_its_page_does_not_come_back)
{
    Visit visit;
    visit_sitting(&visit, 0, MODE_STUDY, "term:grid");
    press(&visit, "0 t ! q space");
    assert_shows(&visit, "Done for now");
    visit_end(&visit);
}

TEST(a_home_screen_left_open_overnight_shows_the_new_days_plan)
{
    learn_by_choice("term:grid", "Grid");
    Visit visit;
    visit_begin(&visit, 0, (Destination){"home"}, NULL);
    assert_hides(&visit, "1 review");
    visit.tutor.clock.pinned_ms += (int64_t)SECONDS_PER_DAY * MS_PER_SECOND;
    assert_shows(&visit, "1 review");
    visit_end(&visit);
}

TEST(home_announces_the_mixups_that_a_sitting_will_ask)
{
    use_deck("d", "- {name: Latency, definition: Time.}\n- {name: Bandwidth, definition: Rate.}\n");
    scratch_file("config.yaml", "questions: [typed]\n");
    Visit visit;
    visit_begin(&visit, 0, (Destination){"home"}, NULL);
    press(&visit, "enter");
    answer_with(sitting_of(&visit), (Reply){.typed = "bandwidth"});
    move_on(sitting_of(&visit));
    answer_with(sitting_of(&visit), (Reply){.typed = "latency"});
    press(&visit, "q enter");
    assert_shows(&visit, "1 mix-up");
    assert_hides(&visit, "All done");
    press(&visit, "enter");
    assert_int_equal(sitting_of(&visit)->exercise.form, FORM_CONTRAST);
    visit_end(&visit);
}

TEST(a_hint_shows_when_it_is_asked_for_and_keeps_what_was_typed)
{
    use_deck("d",
             "ask: forward\ntopics: {t: 'The $\\beta$ rays'}\nterms:\n"
             "- {name: Charge?, definition: negative, hint: An electron, topic: t}\n"
             "- {id: z, topic: t, questions: [{question: Why?, answer: 'One, or two.', hint: Count}]}\n");
    Visit visit;
    visit_begin(&visit, 0, (Destination){"sitting", .mode = MODE_STUDY}, "d");
    assert_shows(&visit, "The β rays");
    assert_shows(&visit, "^N hint");
    assert_hides(&visit, "An electron");
    type_text(&visit, "neg");
    press(&visit, "ctrl-n");
    assert_shows(&visit, "Hint: An electron");
    assert_hides(&visit, "^N hint");
    type_text(&visit, "ative");
    press(&visit, "enter");
    assert_shows(&visit, "✓ Right.");
    press(&visit, "enter");
    assert_shows(&visit, "6 hint");
    press(&visit, "space");
    assert_shows(&visit, "Hint: Count");
    visit_end(&visit);
}

RUN_TESTS(CASE(a_hint_shows_when_it_is_asked_for_and_keeps_what_was_typed),
          CASE(a_first_visit_picks_a_course_is_asked_and_taught_and_comes_home),
          CASE(an_exam_is_three_keys_from_a_question_and_then_heads_the_home_screen),
          CASE(the_bottom_line_counts_the_options),
          CASE(a_tall_home_screen_shows_the_topics_of_the_selected_course),
          CASE(typing_another_term_names_it_and_sets_the_two_side_by_side),
          CASE(of_several_prerequisites_the_weakest_is_marked), CASE(a_slip_is_shown_and_the_learner_decides),
          CASE(explaining_shows_the_intervals_that_the_answer_then_gets),
          CASE(a_sure_error_brings_the_refutation_and_shows_on_the_misconceptions_screen),
          CASE(the_reason_is_asked_for_before_it_is_shown),
          CASE(a_cloze_that_is_studied_alone_is_not_given_away_by_the_title),
          CASE(a_drill_with_right_retests_says_that_nothing_was_missed_and_counts_no_reviews),
          CASE(undo_works_from_the_summary), CASE(the_digit_for_undo_works_while_options_are_shown),
          CASE(a_doubled_key_never_answers_the_next_card),
          CASE(the_line_editor_handles_wide_characters_and_pastes),
          CASE(one_key_switches_the_language_and_help_lists_the_keys),
          CASE(digits_space_and_enter_finish_a_sitting_on_a_small_screen),
          CASE(arrows_and_the_mouse_answer_too), CASE(a_sitting_goes_on_after_its_deck_is_edited),
          CASE(an_empty_sitting_and_an_empty_home_say_what_to_do),
          CASE(a_missed_card_that_is_suspended_on_its_page_does_not_come_back),
          CASE(a_home_screen_left_open_overnight_shows_the_new_days_plan),
          CASE(home_announces_the_mixups_that_a_sitting_will_ask))
