#include "support/anki_package.h"
#include "support/testing.h"

#include "termtutor/base/files.h"
#include "termtutor/tutor/import/import.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    bool done;
    ImportChanges changes;
    size_t new_answers;
    const char *fault;
} Outcome;

static Tutor open_tutor(void)
{
    Tutor tutor;
    tutor_init(&tutor, "termtutor", (Clock){true, INT64_C(1800000000000)}, 1, NULL);
    return tutor;
}

static Outcome run(ImportRequest request)
{
    Tutor tutor = open_tutor();
    ImportResult result;
    Outcome outcome = {tutor_import(&tutor, &request, &result), .fault = ""};
    outcome.changes = result.changes;
    outcome.new_answers = result.new_answers;
    if (result.faults.count)
        outcome.fault = fault_describe(&result.faults.items[0], scratch);
    import_result_finish(&result);
    tutor_finish(&tutor);
    return outcome;
}

static Outcome import_csv(const char *text)
{
    return run((ImportRequest){{scratch_file("wood.csv", text)}});
}

static const char *deck_text(void)
{
    return read_whole_file(scratch_path("decks/wood.yaml"));
}

static void edit_deck(const char *from, const char *to)
{
    const char *text = deck_text(), *at = strstr(text, from);
    assert_non_null(at);
    scratch_file("decks/wood.yaml",
                 arena_printf(scratch, "%.*s%s%s", (int)(at - text), text, to, at + strlen(from)));
}

#define HEADER "term,definition,tags,topic\n"
#define WOOD HEADER "Oak,A tree that bears acorns.,big,Trees\nFern,A plant.,,Others\n"

TEST(importing_twice_changes_nothing)
{
    assert_int_equal(import_csv(WOOD).changes.added, 2);
    const char *first = deck_text();
    assert_true(starts_with(
        first,
        "format: 1\ndeck: wood\ntopics:\n  trees: \"Trees\"\n  others: \"Others\"\nterms:\n  - id: oak\n"));
    assert_int_equal(import_csv(WOOD).changes.unchanged, 2);
    assert_string_equal(deck_text(), first);
}

TEST(changes_in_the_file_and_edits_by_the_user_both_survive)
{
    import_csv(WOOD);
    edit_deck("terms:\n", "# Mine\nterms:\n  - {name: Yew, definition: Dark.}   # flow\n\n  # The king\n");
    edit_deck("name: \"Oak\"", "name:   Oak   # sic\n    example: |\n      # not a comment");
    edit_deck("tags: [big]", "tags: [big, mine]");
    edit_deck("  - id: fern", "\n  # Next\n  - id: fern");
    edit_deck("\"A plant.\"", "'My plant.'\n# The end");
    Outcome outcome =
        import_csv(HEADER "Moss,Soft.,,Damp\nOak,A tall tree.,old,Trees\nFern,Their plant.,,Others\n");
    assert_string_equal(
        deck_text(),
        "format: 1\ndeck: wood\ntopics:\n  trees: \"Trees\"\n  others: \"Others\"\n  damp: \"Damp\"\n"
        "# Mine\nterms:\n  - {name: Yew, definition: Dark.}   # flow\n\n  # The king\n"
        "  - id: oak\n    name:   Oak   # sic\n    example: |\n      # not a comment\n"
        "    topic: trees\n    tags: [mine, old]\n    definition: \"A tall tree.\"\n\n  # Next\n"
        "  - id: fern\n    name: \"Fern\"\n    topic: others\n    definition: 'My plant.'\n"
        "  - id: moss\n    name: \"Moss\"\n    topic: damp\n    definition: \"Soft.\"\n# The end\n");
    assert_true(outcome.changes.added == 1 && outcome.changes.updated == 1 &&
                outcome.changes.conflicts.count == 1);
}

TEST(a_term_keeps_its_id_when_it_is_renamed_on_either_side)
{
    import_csv(WOOD "__shared__,A keyword.\n");
    edit_deck("id: fern", "id: bracken\n    was: [fern]");
    Outcome outcome = import_csv(
        HEADER
        "shared,Common.\nOaks,A tree that bears acorns.,big,Trees\nFern,Green.,,Others\n__shared__,A qualifier.\n");
    assert_true(outcome.changes.added == 1 && outcome.changes.updated == 3);
    assert_contains(deck_text(), "id: oak\n    name: \"Oaks\"");
    assert_contains(
        deck_text(),
        "id: bracken\n    was: [fern]\n    name: \"Fern\"\n    topic: others\n    definition: \"Green.\"");
    assert_contains(deck_text(), "id: shared\n    name: \"__shared__\"");
}

TEST(deleted_terms_stay_deleted_and_vanished_ones_stay_until_pruned)
{
    import_csv(WOOD "Yew,Dark.\nElm,Rare.\n");
    edit_deck("  - id: yew\n    name: \"Yew\"\n    definition: \"Dark.\"\n", "");
    edit_deck("Rare.", "Rare now.");
    Outcome outcome = import_csv(HEADER "Yew,Darker.\nFern,A plant.,,Others\n");
    assert_true(outcome.changes.deleted == 1 && outcome.changes.vanished == 2);
    assert_lacks(deck_text(), "Yew");
    assert_contains(deck_text(), "trees: \"Trees\"");
    assert_int_equal(run((ImportRequest){{scratch_path("wood.csv")}, .prune = true}).changes.pruned, 1);
    assert_lacks(deck_text(), "Oak");
    assert_contains(deck_text(), "Rare now.");
}

/* The record borrows the entries that the deck has to the letter, and must not take a user's edit for one. */
TEST(the_record_keeps_what_was_imported_whatever_the_deck_has_become)
{
    import_csv(WOOD "Yew,Dark.\nElm,Rare.\nAsh,Pale.\nFir,Tall.\n");
    const char *before = read_whole_file(scratch_path("imports/wood.yaml"));
    edit_deck("Dark.", "Dusk.");
    edit_deck("\"Rare.\"\n", "\"Rare.\"\n    example: Mine.\n");
    edit_deck("    definition: \"Pale.\"\n", "");
    edit_deck("terms:\n", "terms:\n  - {name: Box, definition: Small.}\n");
    ImportRequest other = {{scratch_file("other.csv", "Moss,Soft.\nIvy,Climbs.\n")}, "wood"};
    assert_int_equal(run(other).changes.added, 2);
    const char *after = read_whole_file(scratch_path("imports/wood.yaml"));
    assert_true(starts_with(after, before));
    /* A deck that was restored from the record has the record's own keys. */
    scratch_file("decks/wood.yaml", after);
    run(other);
    assert_string_equal(read_whole_file(scratch_path("imports/wood.yaml")), after);
}

TEST(a_deck_that_the_user_wrote_gains_terms_and_loses_nothing)
{
    scratch_file("decks/mine.yaml", "terms:\n- name: Oak\n  definition: Mine.\ndeck: wood");
    assert_int_equal(import_csv("Oak,Theirs.\nFern,A plant.").changes.conflicts.count, 1);
    assert_contains(
        read_whole_file(scratch_path("decks/mine.yaml")),
        "- name: Oak\n  definition: Mine.\n  id: oak\n- id: fern\n  name: \"Fern\"\n  definition: \"A plant.\"\ndeck: wood\n");
    scratch_file("decks/mine.yaml", "deck: wood\nterms: []\n");
    assert_int_equal(import_csv("Yew,Dark.").changes.added, 1);
}

TEST(a_dry_run_or_a_failure_changes_nothing)
{
    assert_int_equal(run((ImportRequest){{scratch_file("wood.csv", WOOD)}, .dry_run = true}).changes.added,
                     2);
    assert_false(import_csv("nothing").done);
    assert_false(file_exists(scratch_path("decks")));
    scratch_file("imports", "a file where a folder is needed");
    assert_false(import_csv(WOOD).done);
    assert_false(file_exists(scratch_path("decks/wood.yaml")));
    static const char *const stubborn[] = {"terms: [{name: Yew, definition: Dark}]\n",
                                           "terms:\n- name: \"Yew\n", "deck: other\nterms:\n",
                                           "terms:\n- {name: Yew, definition: Dark}\n"};
    for (size_t i = 0; i < COUNT_OF(stubborn); i++) {
        scratch_file("decks/wood.yaml", stubborn[i]);
        assert_false(import_csv(WOOD).done);
        assert_string_equal(deck_text(), stubborn[i]);
    }
}

TEST(a_deck_name_cannot_leave_the_decks_folder)
{
    assert_true(run((ImportRequest){{scratch_file("a.csv", WOOD)}, "../../Wood"}).done);
    assert_contains(deck_text(), "deck: wood\n");
}

static Outcome import_anki(const char *word, int queue, const char *more_reviews)
{
    const char *sql = arena_printf(
        scratch,
        "INSERT INTO notes VALUES (1, 'g1', 1, '', '|%s||Tree');"
        "INSERT INTO cards VALUES (1, 1, 0, 10, 0, 2, 2, 0), (2, 1, 1, 10, 0, %d, 1, 1700000009 + %d);"
        "INSERT INTO revlog VALUES (1700000000000, 1, 3, 0, 0, 4000), (1700000001000, 2, 1, 0, 0, 4000)%s",
        word, queue, queue, more_reviews);
    return run((ImportRequest){{anki_package("wood.apkg", 3, 2, sql)}});
}

typedef struct {
    Events events;
    CardState state;
} Progress;

static Progress card_called(const char *id)
{
    Tutor tutor = open_tutor();
    Error error;
    assert_true(tutor_open_progress(&tutor, &error));
    Progress card = {store_history(tutor.store, scratch, id), store_card(tutor.store, id)};
    tutor_finish(&tutor);
    return card;
}

TEST(history_arrives_once_and_follows_later_exports)
{
    assert_int_equal(import_anki("Oak", -1, "").new_answers, 2);
    assert_true(card_called("wood/oak#reverse").state.suspended);
    assert_int_equal(import_anki("Oak", -1, "").new_answers, 0);
    assert_int_equal(import_anki("Oak tree", 0, ", (1700090000000, 1, 4, 1, 2500, 900)").new_answers, 1);
    assert_contains(deck_text(), "id: oak\n    name: \"Oak tree\"");
    assert_false(card_called("wood/oak#reverse").state.suspended);
    Events events = card_called("wood/oak").events;
    assert_int_equal(events.count, 2);
    assert_true(events.items[0].at.ms == INT64_C(1700000000000) && events.items[0].rating == 3 &&
                events.items[0].duration_ms == 4000 && events.items[0].mode == MODE_IMPORT);
}

TEST(another_note_with_the_same_front_is_another_term)
{
    import_anki("Oak", 0, "");
    assert_int_equal(
        import_anki("Oak", 0, "; UPDATE notes SET guid = 'g2', flds = '|Oak||Wood'").changes.added, 1);
    assert_contains(deck_text(), "id: oak\n    name: \"Oak\"\n    definition: \"Tree\"");
}

TEST(two_machines_give_an_imported_answer_one_id)
{
    import_anki("Oak", 0, "");
    int64_t id = card_called("wood/oak").events.items[0].id;
    assert_int_equal(remove(scratch_path("progress.db")), 0);
    assert_int_equal(import_anki("Oak", 0, "").new_answers, 2);
    assert_int_equal(card_called("wood/oak").events.items[0].id, id);
}

TEST(no_deck_is_written_if_its_history_cannot_be)
{
    scratch_file("progress.db", "This is no database, and it is long enough to be taken for a damaged one.");
    assert_false(import_anki("Oak", 0, "").done);
    assert_false(file_exists(scratch_path("decks/wood.yaml")));
}

RUN_TESTS(CASE(importing_twice_changes_nothing), CASE(changes_in_the_file_and_edits_by_the_user_both_survive),
          CASE(a_term_keeps_its_id_when_it_is_renamed_on_either_side),
          CASE(deleted_terms_stay_deleted_and_vanished_ones_stay_until_pruned),
          CASE(the_record_keeps_what_was_imported_whatever_the_deck_has_become),
          CASE(a_deck_that_the_user_wrote_gains_terms_and_loses_nothing),
          CASE(a_dry_run_or_a_failure_changes_nothing), CASE(a_deck_name_cannot_leave_the_decks_folder),
          CASE(history_arrives_once_and_follows_later_exports),
          CASE(another_note_with_the_same_front_is_another_term),
          CASE(two_machines_give_an_imported_answer_one_id),
          CASE(no_deck_is_written_if_its_history_cannot_be))
