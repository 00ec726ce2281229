/* A sitting whose store is restored from another terminal. */
#include "support/learner.h"
#include "support/logbook.h"

#include "termtutor/store/backups.h"

TEST(an_answer_from_before_a_restore_is_neither_called_undone_nor_logged_twice)
{
    scratch_file("config.yaml", "questions: [typed]\n");
    use_deck("mini", mini_deck);
    Visit visit;
    visit_begin(&visit, 0, (Destination){"sitting", .mode = MODE_STUDY}, "term:grid");
    type_text(&visit, "nonsense");
    press(&visit, "enter");
    Error error;
    Store *other = logbook_open("progress.db");
    assert_true(store_copy(other, scratch_path("copy.db"), &error));
    assert_int_equal(logbook_take_in(other, "copy.db", INTAKE_RESTORE).answers, 1);
    press(&visit, "u");
    assert_hides(&visit, "Undone");
    assert_shows(&visit, "cannot be taken back");
    assert_false(sitting_overrule(sitting_of(&visit), true, &error));
    assert_int_equal(logbook_answer_count(other), 1);
    store_close(other);
    visit_end(&visit);
}

RUN_TESTS(CASE(an_answer_from_before_a_restore_is_neither_called_undone_nor_logged_twice))
