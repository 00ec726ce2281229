/* An import matches and prunes within its own source, and names what it changes. */
#include "support/program.h"
#include "support/visit.h"

#include <stdio.h>
#include <stdlib.h>

static const char *import_with(const char *name, const char *text, const char *option)
{
    setenv("TERMTUTOR_CONTENT", scratch_path("none"), 1);
    return OUTPUT("import", scratch_file(name, text), "--deck", "d", option);
}

static const char *import(const char *name, const char *text)
{
    return import_with(name, text, NULL);
}

static const char *deck(void)
{
    OUTPUT("check");
    return read_whole_file(scratch_path("decks/d.yaml"));
}

static const char *ids(void)
{
    Buffer text = {0};
    const json_t *terms = RUN_JSON("list", "d");
    for (size_t i = 0; i < json_array_size(terms); i++)
        buffer_printf(&text, "%s%s", i ? " " : "",
                      json_member(json_array_get(terms, i), "id") + strlen("d/"));
    return buffer_move(&text, scratch);
}

static size_t term_count(void)
{
    return json_array_size(RUN_JSON("list", "d"));
}

#define HEAD "term,definition\n"
#define LONG_QUESTION "Which of the following statements about the virtual memory system is "

#define QUOTED "64565059-ba36-4bfd-8fa8-516fa601aab"

TEST(a_logseq_card_has_the_blocks_that_it_quotes_from_other_pages)
{
    scratch_file("graph/pages/Wood.md", "- ((" QUOTED "1)) #card\n\t- ((" QUOTED "2))\n");
    scratch_file("graph/journals/2024_01_02.md", "- What is an oak?\r\n  id:: " QUOTED "1\r\n");
    scratch_file("graph/pages/hls__Trees.md",
                 "- [:span]\n  hl-page:: 7\n  id:: " QUOTED "2\n  hl-type:: area\n  hl-stamp:: 99\n");
    OUTPUT("import", scratch_path("graph"), "--deck", "d");
    assert_string_equal(ids(), "what-is-an-oak");
    assert_contains(read_whole_file(scratch_path("decks/d.yaml")), "../assets/Trees/7_" QUOTED "2_99.png");
}

TEST(a_second_file_overwrites_nothing)
{
    import("week1.csv",
           HEAD "big,of great size or extent\nA/B,a split test\n" LONG_QUESTION "true,the first\n");
    import("week2.csv",
           HEAD "large,of great size or extent\nA-B,a difference\n" LONG_QUESTION "false,the second\n");
    assert_int_equal(term_count(), 6);
    assert_contains(deck(), "id: big\n    name: \"big\"");
    assert_contains(deck(), "id: a-b\n    name: \"A/B\"\n    definition: \"a split test\"");
    assert_contains(import("week2.csv", read_whole_file(scratch_path("week2.csv"))),
                    "0 new, 0 updated, 3 unchanged");
}

TEST(a_repeat_with_fewer_columns_erases_nothing_and_a_namesake_stands_beside)
{
    import(
        "a.csv",
        "term,definition,example,pitfall\nBank,The side of a river.,The left bank.,It is dry.\nOak,A tree.,,\n");
    import("b.csv", HEAD "Bank,The side of a river.\n");
    assert_string_equal(ids(), "bank oak");
    assert_contains(import("c.csv", HEAD "Bank,It keeps money.\n"), "both are kept");
    assert_int_equal(term_count(), 3);
    assert_contains(deck(), "definition: \"The side of a river.\"\n    example: \"The left bank.\"");
    assert_contains(deck(), "It is dry.");
    import_with("a.csv", HEAD "Oak,A tree.\n", "--prune");
    assert_contains(deck(), "The side of a river.");
    assert_lacks(deck(), "The left bank.");
}

TEST(pruning_stays_within_the_file_and_an_id_waits_for_its_own_row)
{
    import("a.csv", HEAD "Oak,A tree.\n");
    import("b.csv", HEAD "Fern,A plant.\nA/B,A split test.\n");
    assert_contains(import("b.csv", HEAD "Fern,A plant.\n"), "and kept: A/B");
    assert_contains(import_with("b.csv", HEAD "Fern,Green.\n", "--prune"), "history is kept: A/B");
    assert_string_equal(ids(), "oak fern");
    import("b.csv", HEAD "Fern,Green.\nA-B,A difference.\n");
    assert_lacks(deck(), "id: a-b\n");
    assert_contains(import("b.csv", HEAD "Fern,Tall.\nA-B,A difference.\nA/B,A split test.\n"),
                    "updated: Fern (definition)");
    assert_contains(deck(), "id: a-b\n    name: \"A/B\"");
}

TEST(a_mended_spelling_keeps_its_id_and_a_lookalike_does_not)
{
    import("a.csv", HEAD
           "el gatto,cat\nHypertension,Blood pressure that is out of range.\nAffect,to come\nOak,to come\n");
    const char *report = import_with(
        "a.csv",
        HEAD "el gato,cat\nHypotension,Blood pressure that is out of range.\nEffect,to come\nOak,to come\n",
        "--prune");
    assert_contains(report, "el gatto → el gato");
    assert_string_equal(ids(), "el-gatto oak hypotension effect");
}

TEST(a_name_that_passes_to_another_concept_does_not_take_the_id_along)
{
    import("a.csv", HEAD "Kernel,The core of an operating system.\n");
    const char *rows =
        HEAD "OS kernel,The core of an operating system.\nKernel,A function that runs on a GPU.\n";
    assert_contains(import("a.csv", rows), "Kernel → OS kernel");
    assert_true(starts_with(ids(), "os-kernel kernel-"));
    assert_contains(import("a.csv", rows), "0 new, 0 updated, 2 unchanged");
}

TEST(a_term_renamed_in_a_deck_file_is_still_one_term)
{
    static const char file[] = "deck: d\nterms:\n- {name: %s, definition: Memory in blocks of one size.}\n"
                               "- {name: TLB, definition: A cache., requires: [%s]}\n";
    import("os.yaml", arena_printf(scratch, file, "Pagging", "pagging"));
    OUTPUT("answer", "d/pagging", "--rating", "3");
    import("os.yaml", arena_printf(scratch, file, "Paging", "paging"));
    assert_string_equal(ids(), "paging tlb");
    assert_contains(RUN("orphans").err, "No ");
    assert_contains(OUTPUT("log"), "d/paging");
    import("os.yaml", arena_printf(scratch, file, "Paged memory", "paged-memory"));
    assert_string_equal(ids(), "tlb paged-memory");
    assert_lacks(deck(), "Paging");
}

TEST(a_teachers_next_edition_keeps_progress_and_edits_and_says_what_changed)
{
    import(
        "os-v1.yaml",
        "deck: d\nterms:\n- {id: a, name: Page, definition: A blok.}\n- {id: b, name: Frame, definition: Its place.}\n"
        "- {id: c, name: Swap, definition: Disk.}\n- {id: e, name: Overlay, definition: Old.}\n");
    OUTPUT("answer", "d/b", "--rating", "3");
    const char *text = deck(), *at = strstr(text, "Disk.");
    assert_non_null(at);
    scratch_file("decks/d.yaml",
                 arena_printf(scratch, "%.*sMy own words%s", (int)(at - text), text, at + strlen("Disk")));
    const char *report = import_with(
        "os-v2.yaml",
        "deck: d\nterms:\n- {id: a, name: Page, definition: A block.}\n- {id: frame, was: [b], name: Page frame, definition: Its place.}\n"
        "- {id: c, name: Swap, definition: Disk space.}\n- {id: f, name: TLB, definition: A cache.}\n",
        "--prune");
    static const char *const told[] = {"next version of",    "updated: Page (definition)",
                                       "Frame → Page frame", "new: TLB",
                                       "kept: Overlay",      "`c` differs"};
    for (size_t i = 0; i < COUNT_OF(told); i++)
        assert_contains(report, told[i]);
    assert_string_equal(ids(), "a frame c f");
    assert_contains(deck(), "My own words.");
    OUTPUT("due");
    assert_contains(OUTPUT("log"), "d/frame");
}

TEST(a_file_that_was_moved_or_is_named_as_the_next_version_continues_its_source)
{
    import("moved.csv", HEAD "Oak,A tree.\nFern,A plant.\n");
    import("elsewhere/moved.csv", HEAD "Oak,A tall tree.\nFern,A plant.\n");
    import("moved (1).csv", HEAD "Oak,A taller tree.\nFern,A plant.\n");
    import_with("other.csv", HEAD "Oak,The tallest.\n", "--replaces=moved (1).csv");
    assert_string_equal(ids(), "oak fern");
    assert_contains(deck(), "\"The tallest.\"");
    assert_contains(RUN("import", scratch_path("other.csv"), "--deck", "d", "--replaces", "x.csv").err,
                    "`x.csv`");
}

TEST(no_other_file_is_taken_for_the_next_version)
{
    import("ch1.1.csv", HEAD "Bank,The side of a river.\n");
    import("ch1.2.csv", HEAD "Bank,It keeps money.\n");
    remove(scratch_path("ch1.1.csv"));
    import_with("flying.csv", HEAD "Bank,To tilt.\n", "--prune");
    assert_int_equal(term_count(), 3);
    import("week1.yaml", "- {id: q1, name: Oak, definition: A tree.}\n");
    import("week2.yaml", "- {id: q1, name: Cat, definition: An animal.}\n"
                         "- {id: q2, name: Kitten, definition: Its young., requires: [q1]}\n");
    assert_int_equal(term_count(), 6);
    assert_contains(deck(), "requires: [q1-");
}

TEST(a_file_that_only_has_the_same_name_erases_no_column)
{
    import("week1/terms.csv", "term,definition,example\nOak,A tree.,An old oak.\n");
    import("week2/terms.csv", HEAD "Oak,A tree.\nFern,A plant.\n");
    assert_contains(deck(), "An old oak.");
}

TEST(names_that_differ_only_in_case_are_each_updated)
{
    import("a.csv", HEAD "v,speed\nV,volume\n");
    assert_contains(import("a.csv", HEAD "v,the speed\nV,the volume\n"), "0 new, 2 updated");
}

TEST(a_name_that_is_reused_one_import_later_gets_a_new_id)
{
    import("a.csv", HEAD "Kernel,The core of an operating system.\n");
    import("a.csv", HEAD "OS kernel,The core of an operating system.\n");
    import("a.csv",
           HEAD "OS kernel,The core of an operating system.\nKernel,A function that runs on a GPU.\n");
    assert_true(starts_with(ids(), "os-kernel kernel-"));
}

TEST(a_replaced_term_that_the_user_edited_is_not_overwritten_by_its_namesake)
{
    import("a.csv", HEAD "Kernel,The core of an operating system.\n");
    scratch_file("decks/d.yaml", arena_printf(scratch, "%s    example: Linux.\n", deck()));
    import("a.csv", HEAD "OS kernel,The core of an operating system.\n");
    import("a.csv",
           HEAD "OS kernel,The core of an operating system.\nKernel,A function that runs on a GPU.\n");
    assert_contains(deck(), "operating system.\"\n    example: Linux.");
    assert_int_equal(term_count(), 3);
}

TEST(a_question_is_not_replaced_by_another_with_the_same_short_answer)
{
    import("a.csv", "Question,Answer\nIs TCP reliable?,yes\n");
    assert_contains(import("a.csv", "Question,Answer\nIs water wet?,yes\n"), "and kept: Is TCP");
}

TEST(a_term_that_the_user_links_to_is_not_pruned)
{
    import("a.csv", HEAD "Oak,A tree.\nFern,A plant.\n");
    OUTPUT("add", "--deck", "d", "Acorn", "A nut.", "--requires", "oak");
    import_with("a.csv", HEAD "Fern,A plant.\n", "--prune");
    assert_contains(deck(), "A tree.");
}

TEST(an_older_export_does_not_take_back_a_rename)
{
    setenv("TERMTUTOR_CONTENT", scratch_path("none"), 1);
    scratch_file("decks/d.yaml", "terms:\n- {name: page, definition: A block.}\n");
    OUTPUT("answer", "page", "--rating", "3");
    const char *older = OUTPUT("export", "d", "--format", "yaml");
    scratch_file("decks/d.yaml", "terms:\n- {name: frame, was: [page], definition: A block.}\n");
    import("older.yaml", older);
    assert_string_equal(ids(), "frame");
    assert_contains(deck(), "was: [page]");
    assert_contains(OUTPUT("log"), "d/frame");
}

#define ROWS(first) HEAD "a," first "\nb,two\nc,three\nd,four\ne,five\n"
#define ENTRIES(first, fourth) \
    "terms:\n- id: a\n  name: a\n  definition: " first "\n- {id: b, name: b, definition: two}\n" \
    "- {id: c, name: c, definition: three}\n- {id: d, name: d, definition: four, example: " fourth "}\n" \
    "- {id: e, name: e, definition: five}\n"

TEST(a_change_is_refused_only_if_it_would_reach_a_distant_entry)
{
    import("a.csv", ROWS("one"));
    scratch_file("decks/d.yaml", ENTRIES("&first one", "*first"));
    assert_contains(RUN("import", scratch_file("a.csv", ROWS("uno")), "--deck", "d").err, "updated in place");
    assert_string_equal(deck(), ENTRIES("&first one", "*first"));
    scratch_file("decks/d.yaml", ENTRIES("one", "mine"));
    import("a.csv", ROWS("uno"));
    assert_contains(deck(), "uno");
    assert_contains(deck(), "example: mine");
    assert_int_equal(term_count(), 5);
}

RUN_TESTS(CASE(a_change_is_refused_only_if_it_would_reach_a_distant_entry),
          CASE(a_replaced_term_that_the_user_edited_is_not_overwritten_by_its_namesake),
          CASE(a_question_is_not_replaced_by_another_with_the_same_short_answer),
          CASE(no_other_file_is_taken_for_the_next_version),
          CASE(a_file_that_only_has_the_same_name_erases_no_column),
          CASE(a_logseq_card_has_the_blocks_that_it_quotes_from_other_pages),
          CASE(names_that_differ_only_in_case_are_each_updated),
          CASE(a_name_that_is_reused_one_import_later_gets_a_new_id),
          CASE(an_older_export_does_not_take_back_a_rename), CASE(a_second_file_overwrites_nothing),
          CASE(a_repeat_with_fewer_columns_erases_nothing_and_a_namesake_stands_beside),
          CASE(pruning_stays_within_the_file_and_an_id_waits_for_its_own_row),
          CASE(a_mended_spelling_keeps_its_id_and_a_lookalike_does_not),
          CASE(a_name_that_passes_to_another_concept_does_not_take_the_id_along),
          CASE(a_term_renamed_in_a_deck_file_is_still_one_term),
          CASE(a_teachers_next_edition_keeps_progress_and_edits_and_says_what_changed),
          CASE(a_file_that_was_moved_or_is_named_as_the_next_version_continues_its_source),
          CASE(a_term_that_the_user_links_to_is_not_pruned))
