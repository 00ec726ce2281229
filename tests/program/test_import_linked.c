/* Folders of notes, and decks that follow them. */
#include "support/program.h"

#include "termtutor/base/files.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define CELLS \
    "#flashcards\n\nWhat is osmosis?::Water crossing a [[Membranes|membrane]].\n\nWhat is ATP?::Fuel.\n"

static const char *make_vault(void)
{
    scratch_file("vault/.obsidian/app.json", "{}");
    scratch_file("vault/Biology/Cells.md", CELLS);
    scratch_file("vault/Biology/Membranes.md", "#flashcards/lipids\nWhat is a bilayer?::Two sheets.\n");
    scratch_file("vault/Diary.md", "## Monday\n\nIt rained all day.\n\n## Tuesday\n\nmood:: fine\n");
    scratch_file("vault/photo.png", "\x89PNG");
    return scratch_path("vault");
}

static size_t count_in(const char *scope)
{
    return json_array_size(RUN_JSON("list", scope));
}

static const char *deck_text(void)
{
    return read_whole_file(scratch_path("decks/vault.yaml"));
}

TEST(a_vault_is_one_deck_with_its_folders_files_and_links)
{
    assert_contains(OUTPUT("import", make_vault()), "1 file without cards or terms");
    assert_int_equal(count_in("vault"), 3);
    assert_int_equal(count_in("biology"), 3);
    assert_int_equal(count_in("cells"), 2);
    assert_int_equal(count_in("lipids"), 1);
    assert_contains(deck_text(),
                    "definition: \"Water crossing a membrane.\"\n    related: [what-is-a-bilayer]");
    OUTPUT("check");
    scratch_file("vault/Biology/Cells.md", CELLS "\nWhat is RNA?::A copy.\n");
    assert_int_equal(count_in("vault"), 3);
}

TEST(a_changed_note_is_picked_up_with_one_line_and_is_never_written)
{
    OUTPUT("import", make_vault(), "--link");
    assert_string_equal(RUN("list", "vault").err, "");
    const char *note = scratch_file("vault/Biology/Cells.md", CELLS "\nWhat is RNA?::A copy.\n");
    uint64_t stamp = file_stamp(note, NULL);
    assert_string_equal(RUN("list", "vault").err, "vault: Cells.md changed: 1 new\n");
    assert_string_equal(RUN("list", "vault").err, "");
    assert_int_equal(count_in("vault"), 4);
    assert_contains(deck_text(), "related: [what-is-a-bilayer]");
    assert_true(file_stamp(note, NULL) == stamp);
    OUTPUT("import", "--unlink", "vault");
    scratch_file("vault/Biology/Cells.md", "");
    assert_int_equal(count_in("vault"), 4);
}

TEST(a_deleted_card_retires_though_it_was_linked_to_and_returns_with_its_history)
{
    OUTPUT("import", make_vault(), "--link");
    OUTPUT("answer", "vault/what-is-a-bilayer", "--rating", "3");
    const char *note = scratch_path("vault/Biology/Membranes.md"), *text = read_whole_file(note);
    remove(note);
    assert_contains(RUN("list", "vault").err, "1 updated, 1 retired");
    assert_lacks(deck_text(), "bilayer");
    scratch_file("vault/Moved.md", text);
    assert_int_equal(count_in("vault"), 3);
    pin_clock(100);
    assert_string_equal(json_member(json_array_get(RUN_JSON("due", "vault"), 0), "card"),
                        "vault/what-is-a-bilayer");
}

TEST(a_card_that_moves_to_another_note_keeps_its_id)
{
    OUTPUT("import", make_vault(), "--link");
    scratch_file("vault/Biology/Cells.md", "#flashcards\nWhat is osmosis?::Water.\nWhat is DNA?::A plan.\n");
    scratch_file("vault/Energy.md", "#flashcards\nWhat is ATP?::Fuel.\n");
    assert_int_equal(count_in("vault"), 4);
    assert_contains(
        deck_text(),
        "id: what-is-atp\n    name: \"What is ATP?\"\n    definition: \"Fuel.\"\n    topic: energy");
}

TEST(a_renamed_note_keeps_its_ids_beside_a_copy_in_another_note)
{
    make_vault();
    scratch_file("vault/Sport.md", "#flashcards\nWhat is ATP?::Fuel.\n");
    OUTPUT("import", scratch_path("vault"), "--link");
    assert_int_equal(rename(scratch_path("vault/Biology/Cells.md"), scratch_path("vault/Biology/Life.md")),
                     0);
    assert_contains(RUN("list", "vault").err, "changed: 2 updated\n");
    assert_contains(deck_text(), "id: what-is-atp\n    name: \"What is ATP?\"\n    definition: \"Fuel.\"");
}

TEST(what_cannot_be_read_is_not_taken_for_deleted)
{
    OUTPUT("import", make_vault(), "--link");
    scratch_file("vault/Biology/Cells.md", "#flashcards\nfür::Bär \xFF\n");
    for (int again = 0; again < 2; again++)
        assert_contains(RUN("list", "vault").err, "Biology/Cells.md was not read");
    assert_int_equal(count_in("vault"), 3);
    assert_int_equal(rename(scratch_path("vault"), scratch_path("away")), 0);
    assert_contains(RUN("list", "vault").err, "vault is not up to date");
    assert_int_equal(count_in("vault"), 3);
}

TEST(a_lost_cache_or_a_removed_deck_does_no_harm)
{
    OUTPUT("import", make_vault(), "--link");
    const char *before = deck_text();
    assert_true(file_exists(scratch_path("cache/links/vault")));
    scratch_file("cache/links/vault", "damaged");
    assert_string_equal(RUN("list", "vault").err, "");
    assert_string_equal(deck_text(), before);
    remove(scratch_path("decks/vault.yaml"));
    scratch_file("vault/New.md", "#flashcards\na::b\n");
    assert_contains(RUN("check").err, "no longer followed");
    assert_false(file_exists(scratch_path("decks/vault.yaml")));
}

TEST(edit_opens_the_note_at_the_card)
{
    OUTPUT("import", make_vault(), "--link");
    const char *editor =
        scratch_file("editor", "echo \"$@\" >\"$TERMTUTOR_HOME/seen\"; printf 'a::b\\n' >>\"$2\"\n");
    setenv("VISUAL", arena_printf(scratch, "sh %s", editor), 1);
    assert_contains(RUN("edit", "vault/what-is-atp").err, "1 new");
    unsetenv("VISUAL");
    assert_contains(read_whole_file(scratch_path("seen")), "+5 ");
    assert_contains(read_whole_file(scratch_path("seen")), "Biology/Cells.md");
}

TEST(the_vaults_own_separators_and_tags_are_used)
{
    scratch_file(
        "vault/.obsidian/plugins/obsidian-spaced-repetition/data.json",
        "{\"settings\": {\"flashcardTags\": [\"#karte\"], \"singleLineCardSeparator\": \";;\","
        " \"multilineCardEndMarker\": \"+++\", \"clozePatterns\": [\"{{[123::]answer[::hint]}}\"]}}");
    scratch_file("vault/a.md",
                 "#karte\nstd::vector;;An array\n\nOak\n?\nA tree.\n\nIt is tall.\n+++\nAn {{ash}} too.\n");
    OUTPUT("import", scratch_path("vault"));
    assert_contains(deck_text(), "name: \"std::vector\"");
    assert_contains(deck_text(), "A tree.\n\n      It is tall.");
    assert_contains(deck_text(), "cloze: \"An {{ash}} too.\"");
}

TEST(a_card_starts_from_the_schedule_in_its_note)
{
    const char *note =
        scratch_file("a.md", "#flashcards\nOak:::Tree\n<!--SR:!2030-03-20,2000,270!2000-01-01,1,250-->\n");
    OUTPUT("import", note);
    OUTPUT("import", note);
    assert_int_equal(json_array_size(RUN_JSON("log")), 1);
    pin_clock(10000);
    assert_contains(OUTPUT("due", "a", "--json"), "1900209600"); /* 20 March 2030 */
}

TEST(named_files_are_imported_together_or_not_at_all)
{
    const char *first = scratch_file("week1.csv", "Oak,A tree.\n"),
               *second = scratch_file("week2.txt", "Fern: A plant.\n");
    assert_contains(RUN("import", first, scratch_file("bad.txt", "It rained."), "--deck", "wood").err,
                    "bad.txt: no terms");
    assert_false(file_exists(scratch_path("decks")));
    assert_contains(OUTPUT("import", first, second, "--deck", "wood"), "week2.txt:1: 1 term");
    assert_int_equal(count_in("wood"), 2);
    assert_int_equal(RUN("import", first, "-").status, 2);
}

TEST(numbered_notes_come_in_the_order_of_their_numbers)
{
    scratch_file("weeks/Week 10.md", "#flashcards\nLater::b\n");
    scratch_file("weeks/Week 2.md", "#flashcards\nSooner::a\n");
    OUTPUT("import", scratch_path("weeks"));
    assert_contains(strstr(read_whole_file(scratch_path("decks/weeks.yaml")), "Sooner"), "Later");
}

TEST(the_next_version_of_a_deck_is_checked_in_its_place)
{
    OUTPUT("import", scratch_file("v1.yaml", "deck: os\nterms: [{name: Page, definition: A block.}]\n"));
    assert_contains(
        OUTPUT("check", scratch_file("v2.yaml", "deck: os\nterms: [{name: Frame, definition: A slot.}]\n")),
        "1 term");
}

TEST(a_folder_that_links_to_itself_is_read_once)
{
    scratch_file("notes/a.csv", "Oak,A tree.\n");
    assert_int_equal(symlink(scratch_path("notes"), scratch_path("notes/again")), 0);
    assert_contains(OUTPUT("import", scratch_path("notes/")), "Imported 1 term into `notes`");
}

RUN_TESTS(CASE(a_vault_is_one_deck_with_its_folders_files_and_links),
          CASE(a_changed_note_is_picked_up_with_one_line_and_is_never_written),
          CASE(a_deleted_card_retires_though_it_was_linked_to_and_returns_with_its_history),
          CASE(a_card_that_moves_to_another_note_keeps_its_id),
          CASE(a_renamed_note_keeps_its_ids_beside_a_copy_in_another_note),
          CASE(what_cannot_be_read_is_not_taken_for_deleted),
          CASE(a_lost_cache_or_a_removed_deck_does_no_harm), CASE(edit_opens_the_note_at_the_card),
          CASE(the_vaults_own_separators_and_tags_are_used),
          CASE(a_card_starts_from_the_schedule_in_its_note),
          CASE(named_files_are_imported_together_or_not_at_all),
          CASE(numbered_notes_come_in_the_order_of_their_numbers),
          CASE(the_next_version_of_a_deck_is_checked_in_its_place),
          CASE(a_folder_that_links_to_itself_is_read_once))
