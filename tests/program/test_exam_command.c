#include "support/program.h"
#include "support/testing.h"
#include "support/visit.h"

#define DECK \
    "- {id: a, name: Alpha, definition: The first.}\n- {id: b, name: Beta, definition: The second.}\n"

static void begin(void)
{
    use_deck("d", DECK);
    pin_clock(0);
}

static void check_refused(Outcome outcome, int status, const char *reason)
{
    assert_int_equal(outcome.status, status);
    assert_contains(outcome.err, reason);
}

TEST(an_exam_is_added_shown_changed_outlived_and_removed)
{
    begin();
    assert_contains(OUTPUT("exam", "add", "Mid term", "--date", "1月4日", "--minutes", "20", "--time", "2pm",
                           "--days-off", "sun", "--days-off", "Jan 1", "d", "--except", "b"),
                    "Mon 4 Jan 14:00");
    json_t *shown = RUN_JSON("exam", "show", "midterm"), *days = json_object_get(shown, "days");
    assert_string_equal(json_member(shown, "date"), "2027-01-04");
    assert_int_equal(json_integer_value(json_object_get(shown, "cards")), 1);
    assert_int_equal(json_array_size(json_object_get(shown, "days_off")), 2);
    assert_int_equal(json_array_size(days), 10);
    assert_int_equal(json_integer_value(json_object_get(json_array_get(days, 2), "seconds")), 0);
    assert_contains(OUTPUT("exam", "change", "Mid term", "--minutes", "1h", "--name", "期中", "--lang", "zh"),
                    "每天 60 分钟");
    json_t *listed = RUN_JSON("exam", "list");
    assert_int_equal(json_array_size(listed), 1);
    assert_string_equal(json_member(json_array_get(listed, 0), "time"), "14:00");
    pin_clock(11);
    assert_contains(OUTPUT("exam", "show", "期中"), "long-term schedule");
    assert_string_equal(json_member(RUN_JSON("exam", "remove", "期中"), "name"), "期中");
    assert_int_equal(json_array_size(RUN_JSON("exam", "list")), 0);
}

TEST(what_cannot_be_planned_gets_a_clear_message)
{
    begin();
    check_refused(RUN("exam", "add", "x", "--date", "2026-12-01", "--minutes", "5"), 1, "in the past");
    check_refused(RUN("exam", "add", "x", "--date", "today", "--minutes", "5"), 1, "later time");
    check_refused(RUN("exam", "add", "x", "--date", "3/4", "--minutes", "5"), 1, "ambiguous");
    check_refused(RUN("exam", "add", "x", "--date", "+3d", "--minutes", "0"), 1, "minutes a day");
    check_refused(RUN("exam", "add", "x", "--date", "+3d"), 2, "--minutes");
    check_refused(RUN("exam", "add", "x", "--date", "+3d", "--minutes", "5", "d", "--except", "d"), 1,
                  "empty");
    check_refused(RUN("exam", "add", "x", "--date", "+3d", "--minutes", "5", "--days-off", "fri-sun"), 1,
                  "day off");
    check_refused(RUN("exam", "add", "x", "--date", "+3d", "--minutes", "5", "--target", "100"), 1, "target");
    check_refused(RUN("exam", "add", "\033[2J", "--date", "+3d", "--minutes", "5"), 1, "name");
    check_refused(RUN("exam", "remove", "x"), 1, "no exam named");
    check_refused(RUN("exam", "plan"), 2, "add, change");
    assert_int_equal(json_array_size(RUN_JSON("exam", "list")), 0);
}

TEST(an_exam_on_a_deck_outside_the_library_is_found_again)
{
    begin();
    const char *path = scratch_file("elsewhere/notes.yaml", DECK);
    assert_contains(OUTPUT("exam", "add", "x", "--date", "+3d", "--minutes", "5", path),
                    "notes.yaml` now follows");
    assert_int_equal(json_integer_value(json_object_get(RUN_JSON("exam", "show", "x"), "cards")), 2);
}

TEST(only_its_very_name_replaces_an_exam)
{
    begin();
    OUTPUT("exam", "add", "Quiz 1-2", "--date", "+3d", "--minutes", "5");
    OUTPUT("exam", "add", "Quiz 12", "--date", "+4d", "--minutes", "5");
    check_refused(RUN("exam", "add", "quiz12", "--date", "+5d", "--minutes", "5"), 1, "`Quiz 12`");
    assert_contains(OUTPUT("exam", "add", "Quiz 12", "--date", "+5d", "--minutes", "5"), "Changed");
    assert_int_equal(json_array_size(RUN_JSON("exam", "list")), 2);
}

RUN_TESTS(CASE(an_exam_is_added_shown_changed_outlived_and_removed),
          CASE(what_cannot_be_planned_gets_a_clear_message),
          CASE(an_exam_on_a_deck_outside_the_library_is_found_again),
          CASE(only_its_very_name_replaces_an_exam))
