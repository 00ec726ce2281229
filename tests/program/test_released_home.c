/* A data folder from version 0.1.0 carries on without loss. */
#include "support/mishap.h"
#include "support/visit.h"

#include "termtutor/store/sql.h"

#include <stdlib.h>

static void install(void)
{
    const char *home = SOURCE_ROOT "/tests/data/formats/home-0.1.0/.";
    output_of(run_program((const char *const[]){"cp", "-R", home, scratch_path(""), NULL}, NULL));
    setenv("TERMTUTOR_CONTENT", scratch_path("none"), 1);
    pin_clock(1);
}

static void assert_all_is_in_place(void)
{
    assert_int_equal(json_array_size(RUN_JSON("orphans")), 0);
    assert_int_equal(json_array_size(RUN_JSON("log")), 9);
    assert_contains(OUTPUT("log"), "os/latch");
}

TEST(it_opens_quietly_and_its_exam_follows_the_rewording)
{
    install();
    assert_string_equal(RUN("list").err, "");
    assert_lacks(RUN("due").err, "istory");
    assert_all_is_in_place();
    assert_int_equal(json_integer_value(json_object_get(RUN_JSON("exam", "show", "final"), "terms")), 2);
}

TEST(its_backup_is_restored_and_follows_the_rewording_that_was_remembered)
{
    install();
    OUTPUT("restore", scratch_path("backups/0002-2026-12-25-manual.db"));
    assert_all_is_in_place();
}

TEST(an_edit_made_before_the_first_start_is_matched_against_its_wordings)
{
    install();
    use_deck(
        "os",
        "- {name: Latch, definition: A lock that one thread holds at a time., misconceptions: [A waiting thread always spins.]}\n"
        "- {name: Semaphore, definition: A counter that threads wait on.,"
        " questions: [{question: Who invented the semafore?, answer: Dijkstra}]}\n"
        "- {name: Frames, definition: A block of physical memory.}\n");
    assert_contains(RUN("due").err, "os/frame → os/frames");
    assert_contains(OUTPUT("orphans", "--move"), "os/semafore → os/semaphore");
    assert_all_is_in_place();
}

TEST(its_imports_are_continued_and_nothing_is_pruned_on_a_guess)
{
    install();
    const char *file =
        scratch_file("a.csv", "term,definition\nQuercus,A tall tree.\nFern,A plant without flowers.\n");
    const char *report = OUTPUT("import", file, "--deck", "wood", "--prune"),
               *deck = read_whole_file(scratch_path("decks/wood.yaml"));
    assert_contains(report, "2 terms were imported before sources");
    assert_contains(
        deck,
        "id: oak\n    name: \"Quercus\"\n    definition: \"A tall tree.\"\n    example: \"An old oak.\"");
    assert_contains(deck, "My own words.");
    assert_all_is_in_place();
    OUTPUT("import", scratch_file("b.csv", "term,definition\nMoss,A soft green growth.\n"), "--deck", "wood");
    assert_contains(OUTPUT("import", file, "--deck", "wood", "--prune", "--replaces", "unknown"),
                    "is kept: Yew");
    assert_contains(read_whole_file(scratch_path("decks/wood.yaml")), "Moss");
}

TEST(a_term_that_it_imported_with_its_number_is_continued_without)
{
    install();
    static const char *const files[] = {"decks/wood.yaml", "imports/wood.yaml"};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        static const char plain[] = "id: yew\n    name: \"Yew\"";
        const char *text = read_whole_file(scratch_path(files[i])), *at = strstr(text, plain);
        assert_non_null(at);
        scratch_file(files[i], arena_printf(scratch, "%.*sid: 12-yew\n    name: \"12) Yew\"%s",
                                            (int)(at - text), text, at + strlen(plain)));
    }
    const char *file = scratch_file("wood.csv", "term,definition\nYew,A dark tree.\n");
    assert_contains(OUTPUT("import", file), "0 new, 1 updated");
}

TEST(another_file_does_not_overwrite_a_namesake_that_it_imported)
{
    install();
    assert_contains(OUTPUT("import", scratch_file("names.csv", "term,definition\nQuercus,A publisher.\n"),
                           "--deck", "wood"),
                    "both are kept");
    assert_contains(read_whole_file(scratch_path("decks/wood.yaml")), "acorns");
}

TEST(its_exam_is_resolved_at_the_first_start_and_then_warns)
{
    install();
    OUTPUT("due");
    use_deck("os", "- {name: Frame, definition: A block of physical memory.}\n");
    assert_contains(RUN("due").err, "The exam `final` has lost");
}

TEST(it_is_read_on_a_disk_that_fills_as_its_cards_are_derived_anew)
{
    install();
    Store *sitting =
        sql_connect(scratch_path("progress.db"), &(Connecting){0}); /* so that opening writes nothing */
    Outcome outcome =
        run_with_mishap(&(Mishap){MISHAP_FULL_DISK}, (const char *const[]){PROGRAM, "log", NULL});
    store_close(sitting);
    assert_contains(output_of(outcome), "os/latch");
}

static void upgrade_bundled_deck(void)
{
    install();
    setenv("TERMTUTOR_CONTENT", scratch_path("content"), 1);
    scratch_file(
        "content/b.yaml",
        "- id: lock\n  name: Lock\n  definition: d\n  aliases: [monitor]\n  misconceptions:\n"
        "    - {id: fair, claim: Locks are fair., truth: Locks may starve., why: No queue is kept.}\n"
        "    - {id: cheap, was: free, claim: c, truth: t}\n"
        "  questions: [{id: q, question: Who is next?, options: [{text: any, right: true}, {text: first, misconception: fair}]}]\n"
        "- id: semaphore\n  name: Semaphore\n  definition: bundled\n"
        "  misconceptions: [{id: busy, was: 'lock#spins', claim: c, truth: t, why: w}]\n"
        "  questions: [{id: q, question: q, options: [{text: a, right: true}, {text: b, misconception: 'lock#fair'}]}]\n"
        "- {id: frame, name: Frame, definition: bundled}\n");
}

TEST(its_overlay_follows_cards_that_an_upgrade_merged)
{
    upgrade_bundled_deck();
    scratch_file(
        "decks/b.edits.yaml",
        "extends: b\nterms:\n- {id: semaphore, misconceptions: [{id: busy, why: My newer reason.}]}\n"
        "- id: lock\n  misconceptions: [{id: spins, truth: My truth., why: My older reason.}, {id: free, truth: My price.}]\n"
        "  questions: [{id: mine, question: q, options: [{text: a, right: true}, {text: b, misconception: spins}]}]\n");
    Outcome heir = RUN("show", "b/semaphore");
    assert_string_equal(heir.err, "");
    assert_contains(heir.out, "My truth.");
    assert_contains(heir.out, "My newer reason.");
    assert_contains(OUTPUT("show", "b/lock"), "My price.");
    assert_contains(OUTPUT("export", "b", "--format", "yaml"), "semaphore#busy");
    setenv("VISUAL",
           arena_printf(
               scratch, "sh '%s'",
               scratch_file(
                   "editor",
                   "for f; do :; done; sed s/monitor/guard/ \"$f\" > \"$f.new\" && mv \"$f.new\" \"$f\"")),
           1);
    OUTPUT("edit", "b/lock");
    unsetenv("VISUAL");
    assert_contains(OUTPUT("show", "b/lock"), "guard");
    assert_contains(OUTPUT("show", "b/semaphore"), "My truth.");
}

TEST(a_script_that_names_a_merged_card_answers_its_heir)
{
    upgrade_bundled_deck();
    assert_contains(OUTPUT("answer", "b/lock#spins", "--rating", "3"), "b/semaphore#busy:");
    assert_contains(OUTPUT("answer", "Lock#free", "--rating", "3"), "b/lock#cheap:");
}

TEST(its_overlay_removes_what_an_upgrade_dropped_or_has_since_used)
{
    upgrade_bundled_deck();
    scratch_file("decks/b.edits.yaml",
                 "extends: b\nterms: [{id: lock, remove: [fair, spins, related, mutex]}]");
    Outcome cards = RUN("preview", "b");
    assert_string_equal(cards.err, "");
    assert_lacks(cards.out, "Locks may starve.");
    assert_contains(cards.out, "Who is next?");
    assert_contains(OUTPUT("export", "b", "--format", "yaml"), "No queue is kept.");
    scratch_file("decks/b.edits.yaml", "extends: b\nterms: [{id: lock, remove: [monitr]}]");
    assert_contains(RUN("check").err, "there is no `monitr` to remove");
}

TEST(a_term_that_an_upgrade_added_takes_no_word_from_its_decks)
{
    upgrade_bundled_deck();
    assert_contains(OUTPUT("answer", "frame", "--rating", "3"), "os/frame");
    assert_lacks(OUTPUT("list", "Frame"), "b/frame");
    assert_contains(OUTPUT("show", "b/frame"), "bundled");
}

RUN_TESTS(CASE(it_opens_quietly_and_its_exam_follows_the_rewording),
          CASE(its_backup_is_restored_and_follows_the_rewording_that_was_remembered),
          CASE(an_edit_made_before_the_first_start_is_matched_against_its_wordings),
          CASE(its_imports_are_continued_and_nothing_is_pruned_on_a_guess),
          CASE(a_term_that_it_imported_with_its_number_is_continued_without),
          CASE(another_file_does_not_overwrite_a_namesake_that_it_imported),
          CASE(its_exam_is_resolved_at_the_first_start_and_then_warns),
          CASE(it_is_read_on_a_disk_that_fills_as_its_cards_are_derived_anew),
          CASE(its_overlay_follows_cards_that_an_upgrade_merged),
          CASE(a_script_that_names_a_merged_card_answers_its_heir),
          CASE(its_overlay_removes_what_an_upgrade_dropped_or_has_since_used),
          CASE(a_term_that_an_upgrade_added_takes_no_word_from_its_decks))
