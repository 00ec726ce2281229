/* add, edit, note and orphans, as they are typed. */
#include "support/program.h"
#include "support/testing.h"
#include "support/visit.h"

#include "termtutor/base/files.h"
#include "termtutor/base/strings.h"

#include <stdlib.h>
#include <string.h>

#define HAND_WRITTEN \
    "# my deck\ntopics: {memory: Memory}\nterms:\n\n    # the first\n    - name: Page   # aligned\n      definition: 'A block.'\n      topic: memory\n" \
    "      misconceptions:\n        # from the lecture\n        - Pages are big  # really?\n        - 'Second note'\n\n    - {name: Frame, definition: A slot.}\n"

static void use_bundled(const char *example)
{
    setenv("TERMTUTOR_CONTENT", scratch_path("bundled"), 1);
    scratch_file(
        "bundled/gpu.yaml",
        arena_printf(
            scratch,
            "topics: [execution]\nterms:\n- id: warp\n  name: {en: Warp, zh: 线程束}\n  aliases: [wave]\n  definition: {en: Threads in step, zh: 一组线程}\n"
            "  example: %s\n  misconceptions: [A plain note]\n",
            example));
}

/* The script has the line in $1 and the file in $2. */
static void use_editor(const char *script)
{
    unsetenv("VISUAL");
    setenv("EDITOR", arena_printf(scratch, "sh '%s'", scratch_file("editor", script)), 1);
}

static const char *deck_text(const char *name)
{
    return read_whole_file(scratch_path(arena_printf(scratch, "decks/%s.yaml", name)));
}

static void assert_refused(Outcome outcome, const char *cause)
{
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, cause);
}

TEST(add_makes_a_deck_with_ids_and_takes_any_text)
{
    use_bundled("old");
    assert_contains(OUTPUT("add", "C#", "uses #pragma: \"x\", {y}", "--name-zh", "井", "--topic", "Key words",
                           "--requires", "线程束", "--claim", "c", "--truth", "t"),
                    "Added mine/c-sharp");
    OUTPUT("add", "--name", "No", "--definition", "two\nlines", "--topic", "More", "--requires", "C#",
           "--claim", "only a note");
    assert_contains(OUTPUT("check"), "3 terms");
    assert_contains(deck_text("mine"), "deck: mine\n");
    assert_contains(deck_text("mine"), "- id: c-sharp\n");
    assert_contains(deck_text("mine"), "requires: [gpu/warp]");
    assert_contains(deck_text("mine"), "note: \"only a note\"");
    assert_string_equal(json_member(RUN_JSON("show", "C#"), "definition"), "uses #pragma: \"x\", {y}");
}

TEST(add_keeps_comments_layout_and_line_ends)
{
    use_deck("d", HAND_WRITTEN);
    OUTPUT("add", "--deck", "d", "TLB", "A cache.", "--topic", "Memory");
    assert_string_equal(
        deck_text("d"), HAND_WRITTEN
        "    - id: tlb\n      name: \"TLB\"\n      topic: memory\n      definition: \"A cache.\"\n");
    const char *path = scratch_file("elsewhere.yaml", "\xEF\xBB\xBF- {name: a, definition: b}\r\n");
    OUTPUT("add", "--deck", path, "c", "d");
    assert_true(starts_with(read_whole_file(path), "\xEF\xBB\xBF- {name: a, definition: b}\r\n- id: c\r\n"));
}

TEST(add_goes_to_an_overlay_or_to_the_topics_file)
{
    use_deck("f/deck", "topics: [one, two]");
    use_deck("f/first", "- {name: a, definition: b, topic: one}");
    use_bundled("old");
    assert_contains(OUTPUT("add", "--deck", "f", "c", "d", "--topic", "one"), "first.yaml");
    assert_contains(OUTPUT("add", "--deck", "f", "e", "f", "--topic", "three"), "added.yaml");
    assert_contains(OUTPUT("add", "--deck", "gpu", "Lane", "One thread.", "--topic", "Mine"),
                    "gpu.edits.yaml");
    assert_contains(OUTPUT("check"), "5 terms");
}

TEST(a_refused_add_changes_nothing)
{
    use_deck("d", HAND_WRITTEN);
    use_deck("broken", "- \"");
    assert_refused(RUN("add", "--deck", "d", "page", "Again."), "`d/page` is there already");
    assert_refused(RUN("add", "--deck", "d", "a", "b", "--requires", "frme"), "d/frame");
    assert_refused(RUN("add", "--deck", "d", "a", "b", "--id", "x/y"), "cannot be an id");
    assert_refused(RUN("add", "a", "b", "--id", "x#y"), "cannot be an id");
    assert_refused(RUN("add", "a", " "), "needs a definition");
    assert_refused(RUN("add", "a", "b", "--truth", "t"), "needs the false claim");
    assert_refused(RUN("add", "a", "b", "--deck", "a/../../b"), "cannot be a deck's id");
    assert_refused(RUN("add", "a", "b", "--deck", "broken"), "broken.yaml:1:");
    assert_string_equal(deck_text("d"), HAND_WRITTEN);
    assert_string_equal(deck_text("broken"), "- \"");
    assert_false(file_exists(scratch_path("decks/mine.yaml")));
}

TEST(edit_opens_the_terms_line_and_no_path_is_read_as_shell)
{
    static const char name[] = "it's $(echo a) `echo b`; \"c\"";
    use_deck(name, HAND_WRITTEN);
    use_editor("echo \"$# $1 $2\"");
    const char *path = path_resolve(scratch, scratch_path(arena_printf(scratch, "decks/%s.yaml", name)));
    assert_string_equal(OUTPUT("edit", "frame"),
                        arena_printf(scratch, "2 +14 %s\nNothing was changed.\n", path));
    setenv("VISUAL", "echo visual", 1);
    assert_contains(OUTPUT("edit", path, "page"), "visual +6 ");
    setenv("VISUAL", "/no/such/editor", 1);
    assert_refused(RUN("edit", "page"), "cannot start the editor");
}

TEST(editing_a_bundled_term_stores_only_the_difference_which_survives_an_upgrade)
{
    use_bundled("old");
    use_editor("true");
    OUTPUT("edit", "warp");
    assert_false(file_exists(scratch_path("decks/gpu.edits.yaml")));
    use_editor("sed -i 's/Threads in step/Mine/; s/wave/pack/' \"$2\"");
    OUTPUT("edit", "warp");
    assert_contains(deck_text("gpu.edits"), "extends: gpu\nterms:\n  - id: warp\n");
    assert_lacks(deck_text("gpu.edits"), "线程");
    use_bundled("upgraded");
    const char *shown = OUTPUT("show", "warp", "--json");
    assert_contains(shown, "upgraded");
    assert_contains(shown, "Mine");
    assert_lacks(shown, "wave");
    use_editor("sed -i 's/一组线程/我的/; /example/d' \"$2\"");
    OUTPUT("edit", "warp");
    shown = OUTPUT("show", "warp", "--json");
    assert_contains(shown, "Mine");
    assert_contains(shown, "我的");
    assert_lacks(shown, "upgraded");
    assert_lacks(shown, "wave");
}

TEST(a_fault_is_shown_on_return_with_the_offer_to_edit_again_at_it)
{
    use_deck("d", HAND_WRITTEN);
    use_editor(
        "if [ $1 = +6 ]; then sed -i s/topic:/topik:/ \"$2\"; else sed -i \"${1#+}s/topik/topic/\" \"$2\"; fi");
    Terminal terminal;
    TERMINAL_START(&terminal, "edit", "page");
    terminal_expect(&terminal, "Edit again?");
    terminal_send(&terminal, "\n");
    terminal_expect(&terminal, "Saved in");
    assert_int_equal(terminal_wait(&terminal), 0);
    assert_string_equal(deck_text("d"), HAND_WRITTEN);
    assert_refused(RUN("edit", "page"), "d.yaml:8:7: unknown key `topik`");
    OUTPUT("edit", "d");
    assert_string_equal(deck_text("d"), HAND_WRITTEN);
}

TEST(a_refuted_note_keeps_its_card_and_the_lines_around_it)
{
    use_deck("d", HAND_WRITTEN);
    const char *listed = RUN("note", "page", "--claim", "c", "--truth", "t").err,
               *first = strstr(listed, "d/page#");
    assert_contains(listed, "Second note");
    assert_non_null(first);
    const char *card = arena_strndup(scratch, first, strcspn(first, " "));
    OUTPUT("answer", card, "--rating", "3");
    assert_refused(RUN("note", card, "--claim", "c"), "both");
    OUTPUT("note", card, "--claim", "Pages are big.", "--truth", "Pages are small.");
    assert_contains(deck_text("d"),
                    arena_printf(scratch, "        # from the lecture\n        # really?\n        - id: "));
    assert_contains(deck_text("d"),
                    "          truth: \"Pages are small.\"\n        - 'Second note'\n\n    - {name: Frame");
    assert_int_equal(json_array_size(RUN_JSON("orphans")), 0);
    assert_refused(RUN("note", card, "--claim", "c", "--truth", "t"), "not a plain note");
}

TEST(a_bundled_note_is_refuted_in_an_overlay)
{
    use_bundled("old");
    OUTPUT("note", "warp", "--claim", "Wrong.", "--truth", "Right.", "--why", "Because.");
    const json_t *items = json_object_get(RUN_JSON("show", "warp"), "misconceptions");
    assert_int_equal(json_array_size(items), 1);
    assert_string_equal(json_member(json_array_get(items, 0), "why"), "Because.");
    assert_lacks(read_whole_file(scratch_path("bundled/gpu.yaml")), "Because.");
}

TEST(orphans_are_listed_and_pruned)
{
    use_deck("d", HAND_WRITTEN);
    OUTPUT("answer", "frame", "--rating", "3");
    use_deck("d", "- \"");
    assert_contains(RUN("orphans", "--prune").err, "Kept 1");
    use_deck("d", "[]");
    assert_contains(OUTPUT("orphans"), "1 answer     not in its deck");
    assert_contains(OUTPUT("orphans", scratch_path("decks/d.yaml"), "--prune"),
                    "Dropped the history of 1 card.");
    assert_int_equal(json_array_size(RUN_JSON("log")), 0);
}

TEST(a_text_that_add_has_no_place_for_is_refused_and_not_dropped)
{
    const Outcome outcomes[] = {RUN("add", "page", "table", "--definition", "Maps pages."),
                                RUN("add", "--name", "Page table", "Maps", "table")};
    for (size_t i = 0; i < COUNT_OF(outcomes); i++) {
        assert_int_equal(outcomes[i].status, 2);
        assert_contains(outcomes[i].err, "`table` is one word too many");
    }
}

TEST(writers_at_once_keep_each_others_terms)
{
    use_deck("d", HAND_WRITTEN);
    static const char script[] =
        "for i in 1 2 3 4 5 6; do \"$0\" add --deck d \"Added $i\" \"Text $i\" --topic \"Topic $i\" & "
        "echo \"Imported $i,Row $i\" | \"$0\" import - --deck d --format csv --no-header & done; wait";
    assert_string_equal(run_program((const char *const[]){"/bin/sh", "-c", script, PROGRAM, NULL}, NULL).err,
                        "");
    assert_contains(OUTPUT("check", scratch_path("decks/d.yaml")), "14 terms");
}

TEST(another_id_for_a_bundled_term_stays_as_typed)
{
    use_bundled("old");
    use_editor("sed -i 's/id: warp/id: mine\\n    was: [warp]/' \"$2\"");
    assert_refused(RUN("edit", "warp"), "`was` names `warp`");
    assert_contains(deck_text("gpu.edits"), "- id: mine\n");
}

TEST(comments_outlast_the_rewriting_of_their_lines)
{
    use_deck("d", "topics: {a: 'No # comment'}  # it's topics\nterms: []  # none yet\n");
    OUTPUT("add", "--deck", "d", "x", "y", "--topic", "b");
    assert_true(starts_with(deck_text("d"), "# it's topics\ntopics:"));
    assert_contains(deck_text("d"), "# none yet\nterms:");
    use_deck("gpu.edits",
             "extends: gpu\nterms:\n- id: warp\n  misconceptions:\n    # from the lecture\n    - Mine\n");
    use_bundled("old");
    use_editor("sed -i '/example/s/$/ # ask about this/' \"$2\"");
    OUTPUT("edit", "warp");
    assert_contains(deck_text("gpu.edits"), "# from the lecture\n");
    assert_contains(deck_text("gpu.edits"), "# ask about this\n");
    assert_lacks(deck_text("gpu.edits"), "example");
}

RUN_TESTS(CASE(comments_outlast_the_rewriting_of_their_lines),
          CASE(another_id_for_a_bundled_term_stays_as_typed), CASE(writers_at_once_keep_each_others_terms),
          CASE(add_makes_a_deck_with_ids_and_takes_any_text), CASE(add_keeps_comments_layout_and_line_ends),
          CASE(add_goes_to_an_overlay_or_to_the_topics_file), CASE(a_refused_add_changes_nothing),
          CASE(edit_opens_the_terms_line_and_no_path_is_read_as_shell),
          CASE(editing_a_bundled_term_stores_only_the_difference_which_survives_an_upgrade),
          CASE(a_fault_is_shown_on_return_with_the_offer_to_edit_again_at_it),
          CASE(a_refuted_note_keeps_its_card_and_the_lines_around_it),
          CASE(a_bundled_note_is_refuted_in_an_overlay), CASE(orphans_are_listed_and_pruned),
          CASE(a_text_that_add_has_no_place_for_is_refused_and_not_dropped))
