/* Sittings in a real terminal that are killed, run out of room, or share the store with others. */
#include "support/logbook.h"
#include "support/mishap.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include <time.h>
#include <unistd.h>

enum { CARDS = 60 };

/* Cards that the learner grades, so Space and a digit answer each. */
static void write_deck(const char *id)
{
    Buffer deck = {0};
    buffer_printf(&deck, "deck: %s\nterms:\n", id);
    for (int i = 0; i < CARDS; i++)
        buffer_printf(
            &deck,
            "  - {id: t%d, name: %s%d, questions: [{id: q, question: \"Why %d?\", answer: \"For a long reason, which nobody would want to type in full.\"}]}\n",
            i, id, i, i);
    scratch_file(arena_printf(scratch, "content/%s.yaml", id), buffer_move(&deck, scratch));
    scratch_file("config.yaml", "new_per_day: 999\n");
    setenv("TERMTUTOR_CONTENT", scratch_path("content"), 1);
    pin_clock(0);
}

/* Sooner than terminal_expect, which waits for the screen to be still. */
static const char *await_either(Terminal *terminal, const char *text, const char *other)
{
    for (;;) {
        const char *screen = terminal_screen(terminal);
        if (strstr(screen, text) || strstr(screen, other))
            return screen;
        if (!terminal_pump(terminal, 30000))
            fail_msg("never saw \"%s\" in:\n%s", text, screen);
    }
}

static const char *count_words(int answers)
{
    return arena_printf(scratch, " %d of ", answers);
}

static void grade_card(Terminal *terminal, int answered)
{
    assert_lacks(await_either(terminal, count_words(answered), "not saved"), "not saved");
    terminal_send(terminal, " 4");
}

static int answers_in_sound_store(void)
{
    Store *store = logbook_open("progress.db");
    int answers = logbook_answer_count(store);
    store_close(store);
    assert_string_equal(logbook_sql("progress.db", "PRAGMA integrity_check"), "ok");
    return answers;
}

TEST(a_sitting_that_is_killed_keeps_every_answer_that_it_counted)
{
    write_deck("d");
    Random random = {1};
    for (int kills = 0, held = 0; kills < kills_wanted(0.15); kills++) {
        Arena mark = *scratch;
        Terminal terminal;
        if (held > CARDS / 2) {
            /* With its backups, or they would be offered. */
            output_of(run_program(
                (const char *const[]){"rm", "-r", scratch_path("progress.db"), scratch_path("backups"), NULL},
                NULL));
            held = 0;
        }
        TERMINAL_START(&terminal, "study", "d");
        int given = 1 + (int)random_below(&random, 3);
        for (int i = 0; i < given; i++)
            grade_card(&terminal, i);
        nanosleep(&(struct timespec){0, (long)random_below(&random, 4000000)}, NULL);
        kill(terminal.process, SIGKILL);
        while (terminal_pump(&terminal, 30000))
            continue;
        int counted = strstr(terminal_screen(&terminal), count_words(given)) ? given : given - 1;
        assert_int_equal(terminal_wait(&terminal), 128 + SIGKILL);
        int now = answers_in_sound_store();
        assert_in_range(now - held, counted, given);
        held = now;
        arena_rewind(scratch, mark);
    }
}

TEST(an_answer_that_finds_no_room_is_not_shown_as_saved)
{
    write_deck("d");
    OUTPUT("due");
    OUTPUT("due"); /* the caches and today's backup are made while there is room */
    Terminal terminal;
    terminal_start(&terminal, 160, 24,
                   (const char *const[]){"sh", "-c", "ulimit -f 300; exec \"$0\" study d", PROGRAM, NULL});
    int saved = 0;
    for (;; saved++) {
        assert_true(saved < CARDS - 1);
        grade_card(&terminal, saved);
        if (strstr(await_either(&terminal, count_words(saved + 1), "not saved"), "not saved"))
            break;
    }
    const char *screen = terminal_expect(&terminal, "File too large");
    assert_contains(screen, count_words(saved));
    assert_contains(screen, "4 Easy");
    kill(terminal.process, SIGKILL);
    terminal_wait(&terminal);
    assert_true(saved > 0);
    assert_int_equal(answers_in_sound_store(), saved);
}

TEST(two_sittings_and_a_script_at_once_keep_every_answer)
{
    enum { EACH = 25 };
    write_deck("one");
    write_deck("two");
    write_deck("three");
    const char *loop = arena_printf(
        scratch,
        "for i in $(seq %d); do \"$0\" answer three/t$i#q --rating 3 && \"$0\" backup \"$1\" || exit 1; done",
        EACH / 2);
    Terminal terminals[3];
    TERMINAL_START(&terminals[0], "study", "one");
    TERMINAL_START(&terminals[1], "study", "two");
    terminal_start(&terminals[2], 80, 24,
                   (const char *const[]){"sh", "-c", loop, PROGRAM, scratch_path("copy.db"), NULL});
    for (int i = 0; i < EACH; i++) {
        grade_card(&terminals[0], i);
        grade_card(&terminals[1], i);
        terminal_pump(&terminals[2], 10); /* keeps pace with the script */
    }
    for (int i = 0; i < 3; i++) {
        if (i < 2) {
            terminal_expect(&terminals[i], count_words(EACH));
            terminal_send(&terminals[i], "q");
            terminal_expect(&terminals[i], "every answer is saved");
            terminal_send(&terminals[i], "\r");
        }
        assert_int_equal(terminal_wait(&terminals[i]), 0);
        assert_lacks(terminals[i].received.bytes, "locked");
        assert_lacks(terminals[i].received.bytes, "termtutor:");
    }
    assert_int_equal(answers_in_sound_store(), 2 * EACH + EACH / 2);
}

TEST(many_first_runs_at_once_make_one_store)
{
    write_deck("d");
    const char *crowd = "for i in 1 2 3 4 5 6 7 8; do \"$0\" answer d/t$i#q --rating 3 & done; wait";
    Outcome outcome = run_program((const char *const[]){"sh", "-c", crowd, PROGRAM, NULL}, NULL);
    assert_string_equal(outcome.err, "");
    assert_int_equal(answers_in_sound_store(), 8);
}

RUN_TESTS(CASE(a_sitting_that_is_killed_keeps_every_answer_that_it_counted),
          CASE(an_answer_that_finds_no_room_is_not_shown_as_saved),
          CASE(two_sittings_and_a_script_at_once_keep_every_answer),
          CASE(many_first_runs_at_once_make_one_store))
