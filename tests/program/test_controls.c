/* Control characters that do not come from a deck: typed, in a file's name, or merged from another machine.
 */
#include "support/program.h"
#include "support/visit.h"

#include "termtutor/text/utf8.h"
#include "termtutor/tutor/exam/exam.h"

#include <stdlib.h>

/* CSI, DEL, and an override of the writing direction with its end. */
#define CONTROLS \
    "\xC2\x9B" \
    "31m\x7F\xE2\x80\xAE\xE2\x80\xAC"

static const char *harmless(const char *text)
{
    const char *at = text;
    for (uint32_t character; (character = utf8_next(&at));)
        if (is_control(character) && character != '\n' && character != '\t')
            fail_msg("U+%04X is printed", character);
    return text;
}

TEST(json_escapes_every_control_and_keeps_its_value)
{
    use_deck("d", "- {id: a, name: 线程, definition: d}");
    const char *typed = "线" CONTROLS "程";
    harmless(OUTPUT("answer", "a", "--typed", typed, "--json"));
    assert_contains(harmless(OUTPUT("log", "--json")), "线\\u009b31m\\u007f\\u202e\\u202c程");
    const char *path = scratch_path(CONTROLS ".db");
    assert_contains(harmless(OUTPUT("backup", path, "--json")), "\\u009b");
    scratch_file("decks/" CONTROLS ".yaml", "- {name: B, definition: d, k: 1}");
    assert_contains(harmless(RUN("check", "--json").out), "\\u009b");
}

TEST(the_name_of_a_merged_exam_is_neutralised_wherever_it_shows)
{
    static const char deck[] = "- {id: a, name: A, definition: d}";
    const char *name = "final\033]0;x\a" CONTROLS, *other = scratch_path("other.db");
    use_deck("d", deck);
    Tutor tutor;
    Error error;
    open_tutor(&tutor, 0);
    store_begin(tutor.store);
    exam_log(&tutor,
             &(Exam){.name = name, .day = (int)(FIRST_MORNING / 86400) + 5, .minutes = 10, .target = 0.9});
    assert_true(store_commit(tutor.store, NULL, NULL, &error));
    tutor_finish(&tutor);
    pin_clock(0);
    OUTPUT("backup", other);
    setenv("TERMTUTOR_HOME", scratch_path("here"), 1);
    scratch_file("here/decks/d.yaml", deck);
    harmless(OUTPUT("merge", other));
    assert_contains(harmless(OUTPUT("exam", "list")), "final\uFFFD]0;x");
    assert_contains(harmless(OUTPUT("exam", "show", name)), "final\uFFFD]0;x");
    assert_contains(harmless(OUTPUT("exam", "list", "--json")), "final\\u001B]0;x");
    harmless(OUTPUT("stats"));
    harmless(RUN("exam", "show", "other").err);
    static const char *const screens[] = {"home", "exams"};
    for (size_t i = 0; i < COUNT_OF(screens); i++) {
        Visit visit;
        visit_begin(&visit, 0, (Destination){screens[i]}, NULL);
        assert_contains(harmless(screen_text(&visit)), "final\uFFFD]0;x");
        visit_end(&visit);
    }
}

RUN_TESTS(CASE(json_escapes_every_control_and_keeps_its_value),
          CASE(the_name_of_a_merged_exam_is_neutralised_wherever_it_shows))
