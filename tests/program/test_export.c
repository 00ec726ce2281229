/* Each export, read by what it is meant for. */
#include "support/anki_package.h"
#include "support/program.h"
#include "support/testing.h"
#include "support/visit.h"

#include "termtutor/base/files.h"
#include "termtutor/base/strings.h"

#include <inttypes.h>
#include <md4c.h>
#include <stdlib.h>
#include <string.h>

static const char deck[] =
    "deck: d\ntitle: {en: \"std::all\", zh: 全部}\ndescription: About\ntopics: {one: {en: One, zh: 一}}\nterms:\n"
    "- id: warp\n  was: [old]\n  name: {en: Warp, zh: 线程束, fr: Chaîne}\n  aliases: [wave]\n  topic: one\n  tags: [two words]\n  x-mine: {a: [b]}\n"
    "  definition: {en: \"Runs `k<<<g, b>>>` & a[i] in *step*, \\\"so\\\".\", zh: 一组同步执行的线程。}\n  requires: [sum]\n"
    "  misconceptions:\n  - {id: wide, claim: It is 64 wide., truth: It is 32 wide., why: Count.}\n  - A plain note\n"
    "  questions:\n  - {id: plain, question: How wide?, answer: '32'}\n  - {id: cloze, cloze: \"It has {{lanes}}.\"}\n"
    "  - {id: sum, question: \"{{n}} warps?\", variables: {n: [3]}, formula: 32 * n, unit: threads}\n"
    "  - {id: pick, question: Pick, code: \"if (a < b)\\n\\n    c;\", options: [{text: Yes, right: true}, {text: No, why: Not so}]}\n"
    "  - {id: order, question: Order, sequence: [Thread, Block, Grid]}\n  - {id: cell, question: Sizes, columns: [Unit, Size], rows: [[Lane, small]]}\n"
    "- {id: sum, name: \"=SUM(A1)\", definition: \"@x;=1\", example: \"-1\\n# no heading\\n1. no list\", confused_with: [{term: old, difference: Unlike}]}\n";

static const char *const cards[] = {"d/warp", "d/warp#wide", "d/warp#sum", "d/sum"};

/* Cards are answered at the same instant, which Anki cannot hold. */
static void study(void)
{
    static const struct {
        double day;
        const char *rating;
    } answers[] = {{0, "1"}, {0.01, "4"}, {30, "4"}, {200, "1"}, {200.01, "3"}};
    use_deck("d", deck);
    for (size_t i = 0; i < COUNT_OF(answers); i++) {
        pin_clock(answers[i].day);
        for (size_t card = 0; card < (i ? 1 : COUNT_OF(cards)); card++)
            OUTPUT("answer", cards[card], "--rating", answers[i].rating);
    }
}

static void move_to_another_machine(void)
{
    setenv("TERMTUTOR_HOME", scratch_path("other"), 1);
    setenv("TERMTUTOR_CONTENT", scratch_path("none"), 1);
}

static size_t count_of(const char *text, const char *part)
{
    size_t count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

static void assert_yaml_round_trip(const char *id)
{
    const char *listed = OUTPUT("list", id, "--json"), *exported = OUTPUT("export", id, "--format", "yaml");
    move_to_another_machine();
    scratch_file("other/decks/copy.yaml", exported);
    OUTPUT("check");
    assert_true(same_text(OUTPUT("list", "--json"), listed));
    assert_true(same_text(OUTPUT("export", "--format", "yaml"), exported));
}

TEST(the_bundled_deck_round_trips_as_yaml)
{
    assert_yaml_round_trip("gpu");
}

TEST(yaml_round_trips_with_overlays_applied)
{
    use_deck("d", deck);
    use_deck(
        "o",
        "extends: d\ntitle: {zh: 新}\ncourses: {mine: Mine}\nterms: [{id: sum, courses: [mine, undeclared], example: \"\"}]");
    const char *exported = OUTPUT("export", "--format", "yaml");
    assert_contains(exported, "title: {en: \"std::all\", zh: 新}\ndescription: About\n");
    assert_contains(exported, "x-mine");
    assert_yaml_round_trip("d");
}

TEST(a_part_of_a_deck_and_several_decks_stand_alone)
{
    use_deck("d", deck);
    use_deck("e", "- {id: warp, name: Other, definition: b, topic: free, requires: d/warp}");
    Outcome part = RUN("export", "d/warp", "-o", scratch_path("other/decks/part.yaml"));
    assert_contains(part.err, "Left out 1 link");
    OUTPUT("export", "-o", scratch_path("other/decks/all.yaml"));
    move_to_another_machine();
    assert_contains(OUTPUT("check"), "4 terms");
    assert_contains(OUTPUT("show", "export/e.warp", "--json"), "export/d.warp");
}

TEST(csv_has_a_mark_no_formula_and_reads_back)
{
    use_deck("d", deck);
    OUTPUT("export", "-o", scratch_path("d.csv"));
    const char *csv = read_whole_file(scratch_path("d.csv"));
    assert_true(starts_with(csv, "\xEF\xBB\xBF\"id\",\"name\""));
    assert_contains(csv, "\r\n\"sum\",\"'=SUM(A1)\",,\"'@x;=1\",,\"'-1\n");
    move_to_another_machine();
    OUTPUT("import", scratch_path("d.csv"));
    OUTPUT("check");
    assert_int_equal(json_array_size(RUN_JSON("preview")), 10);
    const json_t *warp = RUN_JSON("show", "d/warp"),
                 *misconceptions = json_object_get(warp, "misconceptions");
    assert_string_equal(json_member(json_object_get(warp, "name"), "zh"), "线程束");
    assert_string_equal(json_member(json_object_get(warp, "definition"), "en"),
                        "Runs `k<<<g, b>>>` & a[i] in *step*, \"so\".");
    assert_string_equal(json_member(json_array_get(misconceptions, 0), "truth"), "It is 32 wide.");
    assert_string_equal(json_string_value(json_array_get(json_object_get(warp, "requires"), 0)), "d/sum");
    assert_string_equal(json_member(RUN_JSON("show", "d/sum"), "name"), "=SUM(A1)");
}

static int note_block(MD_BLOCKTYPE type, void *detail, void *text)
{
    (void)detail;
    buffer_add_text(text, type == MD_BLOCK_H                           ? "\n<h>"
                          : type == MD_BLOCK_CODE                      ? "\n<pre>"
                          : type == MD_BLOCK_P || type == MD_BLOCK_DOC ? "\n"
                                                                       : "<other>");
    return 0;
}

static int pass_block(MD_BLOCKTYPE type, void *detail, void *text)
{
    return type == MD_BLOCK_P ? 0 : note_block(MD_BLOCK_P, detail, text);
}

static int note_span(MD_SPANTYPE type, void *detail, void *text)
{
    (void)detail;
    buffer_add_text(text, type == MD_SPAN_CODE ? "`" : type == MD_SPAN_STRONG ? "" : "<other>");
    return 0;
}

static int note_text(MD_TEXTTYPE type, const MD_CHAR *bytes, MD_SIZE size, void *text)
{
    buffer_add_text(text, type == MD_TEXT_HTML || type == MD_TEXT_ENTITY ? "<other>" : "");
    buffer_add(text, bytes, size);
    return 0;
}

TEST(an_address_in_markdown_stays_whole)
{
    use_deck("d", "- {name: Warp, definition: Lanes., sources: ['https://example.org/warp_size']}\n");
    assert_contains(OUTPUT("export", "--format", "markdown"), "https://example.org/warp_size");
}

TEST(markdown_is_imported_only_if_it_is_a_plain_glossary)
{
    use_deck("plain",
             "- {name: Oak, definition: A tree that bears acorns., example: An old oak.}\n"
             "- {name: Yew, definition: A dark tree.}\n- {name: Fern, definition: It has no flowers.}\n");
    OUTPUT("export", "plain", "-o", scratch_path("again.md"));
    assert_contains(OUTPUT("import", scratch_path("again.md")), "Imported 3 terms");
    use_deck("d", deck);
    OUTPUT("export", "d", "-o", scratch_path("more.md"));
    Outcome outcome = RUN("import", scratch_path("more.md"));
    assert_int_not_equal(outcome.status, 0);
    assert_contains(outcome.err, "export as YAML or CSV");
}

TEST(markdown_reads_as_the_deck_does)
{
    use_deck("d", deck);
    const char *markdown = OUTPUT("export", "--format", "markdown", "--lang", "both");
    Buffer read = {0};
    md_parse(markdown, (MD_SIZE)strlen(markdown),
             &(MD_PARSER){0, MD_DIALECT_GITHUB, note_block, pass_block, note_span, note_span, note_text},
             &read);
    const char *text = buffer_move(&read, scratch);
    assert_contains(text,
                    "<h>Warp 线程束\n\nRuns `k<<<g, b>>>` & a[i] in *step*, \"so\".\n一组同步执行的线程。");
    assert_contains(text, "Example: -1\n# no heading\n1. no list");
    assert_contains(text, "✗ It is 64 wide.\n✓ It is 32 wide.");
    assert_contains(text, "<pre>if (a < b)\n\n    c;\n");
    assert_contains(text, "Answer: 96 threads");
    assert_int_equal(count_of(text, "<h>"), 5);
    assert_lacks(text, "<other>");
}

TEST(a_package_has_every_card_with_its_schedule_and_history)
{
    const char *path = scratch_path("d.apkg");
    study();
    pin_clock(9999);
    double due = json_number_value(json_object_get(RUN_JSON("answer", "d/sum", "--rating", "4"), "due"));
    assert_contains(RUN("export", "-o", path).err, "Import any learning progress");
    assert_string_equal(
        query_package(
            path,
            "SELECT ver, conf->>'schedVer', json_valid(models), json_valid(dconf), decks->>'$.1600000000002.name' FROM col"),
        "11|2|1|1|std: :all::One\n");
    assert_string_equal(query_package(path, "SELECT count(DISTINCT guid) FROM notes"), "10\n");
    assert_string_equal(
        query_package(
            path,
            "SELECT ease, type FROM revlog WHERE cid = (SELECT id FROM cards WHERE reps = 5) ORDER BY id"),
        "1|0\n4|0\n4|0\n1|1\n3|2\n");
    assert_string_equal(
        query_package(
            path, "SELECT type, queue, crt + due * 86400, data->>'s' IS NULL FROM col, cards WHERE reps = 2"),
        arena_printf(scratch, "2|2|%.0f|1\n", due));
    const char *notes = query_package(path, "SELECT tags, flds FROM notes");
    assert_contains(notes, " two_words |Warp\x1FRuns <code>k&lt;&lt;&lt;g, b&gt;&gt;&gt;</code> &amp; a[i]");
    assert_contains(notes, " misconception two_words |Warp · Which is true?");
    assert_contains(notes, "<pre>if (a &lt; b)<br><br>    c;</pre>");
}

TEST(a_package_reads_back_as_the_same_deck_with_the_same_history)
{
    const char *path = scratch_path("any.apkg");
    study();
    const char *listed = OUTPUT("list", "--json");
    const json_t *answers = RUN_JSON("log");
    OUTPUT("export", "-o", path);
    move_to_another_machine();
    OUTPUT("import", path);
    OUTPUT("import", path);
    OUTPUT("check");
    assert_string_equal(OUTPUT("list", "--json"), listed);
    const json_t *again = RUN_JSON("log");
    assert_int_equal(json_array_size(again), json_array_size(answers));
    for (size_t i = 0; i < json_array_size(answers); i++) {
        const json_t *before = json_array_get(answers, i), *after = json_array_get(again, i);
        assert_string_equal(json_member(after, "card"), json_member(before, "card"));
        assert_true(json_equal(json_object_get(after, "rating"), json_object_get(before, "rating")));
        assert_near(json_number_value(json_object_get(after, "time")),
                    json_number_value(json_object_get(before, "time")), 0.01);
    }
}

TEST(a_note_that_was_edited_in_anki_is_kept_beside_its_term)
{
    const char *path = scratch_path("any.apkg");
    use_deck("d", deck);
    OUTPUT("export", "-o", path);
    query_package(path,
                  "UPDATE notes SET flds = replace(flds, 'How wide?' || char(31), 'How broad?' || char(31))");
    move_to_another_machine();
    OUTPUT("import", path);
    assert_contains(OUTPUT("check"), "3 terms");
    assert_contains(OUTPUT("list"), "How broad?");
}

TEST(revlog_has_the_answers_that_count_and_is_read_by_fit)
{
    study();
    OUTPUT("answer", "d/sum", "--rating", "2");
    OUTPUT("undo");
    const char *log = OUTPUT("export", "--format", "revlog");
    assert_true(starts_with(log, "card_id,review_time,review_rating,review_state,review_duration\n"));
    assert_int_equal(count_of(log, "\n"), 9);
    assert_int_equal(count_of(log, arena_printf(scratch, ",%" PRId64 "000,1,0,", FIRST_MORNING)), 4);
    static const char *const later[] = {",4,1,", ",1,2,", ",3,3,"};
    for (size_t i = 0; i < COUNT_OF(later); i++)
        assert_int_equal(count_of(log, later[i]), i ? 1 : 2);
    assert_lacks(RUN("fit", "--log", scratch_file("log.csv", log)).err, "log.csv:");
}

TEST(graphviz_draws_any_name_as_it_is)
{
    static const char *const names[][2] = {{"a\"b", "a&quot;b"},
                                           {"ends in \\", "ends in \\<"},
                                           {"\\N \\l", "\\N \\l"},
                                           {"<b>&amp;", "&lt;b&gt;&amp;amp;"},
                                           {"}; x -> y {", "}; x &#45;&gt; y {"},
                                           {"node", "node"},
                                           {"线程束 🙂", "线程束 🙂"}};
    use_deck("a\"b\\", "- {id: \"x\\\\\", name: \"two\\nlines\", definition: d}");
    OUTPUT("add", arena_printf(scratch, "long%0990d", 0), "d");
    for (size_t i = 0; i < COUNT_OF(names); i++)
        OUTPUT("add", "--name", names[i][0], "--definition", "d", "--requires", "x\\");
    OUTPUT("answer", "node", "--rating", "1");
    const char *graph = OUTPUT("export", "--format", "dot");
    assert_contains(graph, "label=\"◐ node\", class=learning");
    const char *svg = output_of(run_program(
        (const char *const[]){"/usr/bin/env", "dot", "-Tsvg", scratch_file("g.dot", graph), NULL}, NULL));
    for (size_t i = 0; i < COUNT_OF(names); i++)
        assert_contains(svg, arena_printf(scratch, " %s", names[i][1]));
    assert_int_equal(count_of(svg, "class=\"node "), COUNT_OF(names) + 2);
    assert_int_equal(count_of(svg, "class=\"edge requires"), COUNT_OF(names));
}

TEST(a_mistaken_export_is_refused_and_nothing_is_replaced)
{
    use_deck("d", deck);
    assert_int_equal(RUN("export").status, 2);
    assert_int_equal(RUN("export", "--format", "pdf").status, 2);
    assert_contains(RUN("export", "--format", "csv", "-o", scratch_path("decks/d.yaml")).err, "own files");
    assert_contains(RUN("export", "--format", "revlog", "-o", scratch_path("progress.db")).err, "own files");
    assert_contains(RUN("export", "-o", scratch_path("collection.apkg")).err, "whole collection");
    assert_int_equal(RUN("export", "-o", scratch_path("decks/d.yaml/a.csv")).status, 1);
    assert_string_equal(read_whole_file(scratch_path("decks/d.yaml")), deck);
}

TEST(preview_gives_every_kind_two_sides_and_records_nothing)
{
    use_deck("d", deck);
    const json_t *previewed = RUN_JSON("preview");
    assert_int_equal(json_array_size(previewed), 10);
    static const char *const sides[][2] = {{"How wide?", "32"}, {"[...]", "lanes"},   {"3 warps?", "96"},
                                           {") No", ") Yes"},   {") Grid", "Thread"}, {"Lane", "small"}};
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        assert_contains(json_member(json_array_get(previewed, i + 3), "front"), sides[i][0]);
        assert_contains(json_member(json_array_get(previewed, i + 3), "back"), sides[i][1]);
    }
    assert_false(file_exists(scratch_path("progress.db")));
}

TEST(backticks_in_code_stay_in_its_block)
{
    use_deck(
        "d",
        "- id: a\n  questions:\n  - {question: \"Open\\n```\\nblock\", code: \"one\\n```\\n**two**\\n````\\nthree\", answer: x}\n");
    const char *preview = OUTPUT("preview");
    assert_int_equal(count_of(preview, "```\n"), 2);
    assert_contains(preview, "**two**");
    assert_contains(OUTPUT("export", "--format", "markdown"), "`````\none\n```\n**two**\n````\nthree\n`````");
    const char *path = scratch_path("d.apkg");
    OUTPUT("export", "-o", path);
    assert_contains(query_package(path, "SELECT flds FROM notes"),
                    "<pre>block</pre><pre>one<br>```<br>**two**<br>````<br>three</pre>");
}

TEST(what_anki_would_act_on_stays_text_and_reads_back)
{
    static const char *const tags[] = {"[sound:", "[latex]",   "[LaTeX]", "[$]",
                                       "[$$]",    "[anki:tts", "[[type:"};
    use_deck(
        "d",
        "- {name: A, definition: '[sound:a] [latex]b[/latex] [LaTeX]c[/LaTeX] `[$]d[/$]` [$$]e[/$$] [anki:tts lang=en]f[/anki:tts] [[type:Back]]'}");
    const char *path = scratch_path("d.apkg"), *listed = OUTPUT("list", "--json");
    OUTPUT("export", "-o", path);
    const char *notes = query_package(path, "SELECT flds FROM notes");
    assert_contains(notes, "&#91;latex]b[/latex]");
    for (size_t i = 0; i < COUNT_OF(tags); i++)
        assert_lacks(notes, tags[i]);
    move_to_another_machine();
    OUTPUT("import", path);
    assert_string_equal(OUTPUT("list", "--json"), listed);
}

TEST(a_tab_in_a_name_is_a_space_in_a_label)
{
    use_deck("d", "- {id: a, name: \"one\\ttwo\", definition: d}");
    assert_contains(OUTPUT("export", "--format", "dot"), " one two\"");
}

TEST(markdown_has_the_figures)
{
    use_deck("d", "- {name: A, definition: d, figure: {text: \"a  b\\n c\", caption: Three letters}}\n"
                  "- {name: B, definition: e, figure: {simulator: tasks, with: {bug: unlimited-workers}}}");
    const char *text = OUTPUT("export", "--format", "markdown");
    assert_contains(text, "a  b\n c\n```\n\nThree letters");
    assert_contains(text, "worker 3");
    assert_contains(text, "Drawn as if");
}

TEST(a_topic_comes_back_from_anki_with_its_lesson)
{
    const char *path = scratch_path("any.apkg"), *listed = OUTPUT("list", "coherence", "--json");
    const char *lesson = OUTPUT("export", "coherence", "--format", "yaml");
    Outcome outcome = RUN("export", "coherence", "-o", path);
    assert_contains(outcome.err, "Anki will not show these");
    assert_contains(outcome.err, "lessons (1)");
    move_to_another_machine();
    OUTPUT("import", path);
    OUTPUT("check");
    assert_int_equal(json_array_size(RUN_JSON("list")), json_array_size(parse_json(listed)));
    const char *again = OUTPUT("export", "--format", "yaml");
    assert_contains(again, "zh: \"GPU 与并行计算\"");
    assert_contains(again, "\nlessons:\n");
    assert_int_equal(count_of(again, "[["), count_of(lesson, "[["));
    assert_int_equal(count_of(again, "simulator:"), count_of(lesson, "simulator:"));
}

TEST(every_kind_of_problem_is_in_every_export_and_the_report_says_what_is_not)
{
    use_deck(
        "d",
        "- id: t\n  name: Term\n  definition: A thing.\n  weight: 3\n  figure: \"a -> b\"\n"
        "  misconceptions: [{id: m, claim: Wrong one., truth: Right one., variants: [{claim: Wrong two., truth: Right two.}]}]\n"
        "  questions:\n"
        "  - {id: select, question: Which, options: [{text: Oak, right: true}, {text: Elm, right: true}, {text: Ivy, why: No}]}\n"
        "  - {id: blanks, question: Fill, columns: [Unit, Lanes], rows: [[Warp, '32'], [Wave, '64']], blanks: all}\n"
        "  - {id: written, question: Explain, points: [One cache line], hint: Think small}\n"
        "  - {id: parts, question: {en: Stem, zh: 题干}, parts: [{id: a, question: First, formula: '6 * 7'}, {question: Second, answer: Because}]}\n"
        "  - {id: trace, simulator: coherence, with: {protocol: msi, caches: 2, trace: 0r 1w}}\n");
    static const char *const shown[] = {"Ivy",      "Select all",     "[   ]",
                                        "Wave  64", "One cache line", "Think small",
                                        "(a) 42",   "(b) Because",    "BusRdX"};
    static const char *const files[] = {"d.csv", "d.md", "d.apkg"};
    const char *previewed = OUTPUT("preview", "--json");
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        Outcome outcome = RUN("export", "-o", scratch_path(files[i]));
        assert_contains(outcome.err, "5 questions became a plain front and back");
        assert_contains(outcome.err, "weight (1)");
        assert_int_equal(count_of(outcome.err, "figure (1)"), i != 1);
        assert_int_equal(count_of(outcome.err, "variants (1)"), i == 2);
        const char *text =
            i == 2 ? query_package(scratch_path(files[i]),
                                   "SELECT substr(flds, 1, instr(flds, char(31) || '{')) FROM notes")
                   : read_whole_file(scratch_path(files[i]));
        for (size_t k = 0; k < COUNT_OF(shown); k++)
            assert_contains(text, shown[k]);
        assert_contains(text, i == 2 ? "<summary>Hint</summary>Think small" : "Wrong two.");
    }
    move_to_another_machine();
    OUTPUT("import", scratch_path("d.apkg"));
    assert_string_equal(OUTPUT("preview", "--json"), previewed);
    OUTPUT("import", scratch_path("d.csv"), "--deck", "rows");
    assert_contains(OUTPUT("preview", "rows", "--lang", "zh"), "题干");
    assert_contains(RUN("import", scratch_path("d.csv"), "--deck", "again").out,
                    "front to back: 5; both ways, as terms: 1");
}

RUN_TESTS(CASE(every_kind_of_problem_is_in_every_export_and_the_report_says_what_is_not),
          CASE(a_topic_comes_back_from_anki_with_its_lesson), CASE(markdown_has_the_figures),
          CASE(a_tab_in_a_name_is_a_space_in_a_label), CASE(what_anki_would_act_on_stays_text_and_reads_back),
          CASE(backticks_in_code_stay_in_its_block), CASE(the_bundled_deck_round_trips_as_yaml),
          CASE(yaml_round_trips_with_overlays_applied), CASE(a_part_of_a_deck_and_several_decks_stand_alone),
          CASE(csv_has_a_mark_no_formula_and_reads_back), CASE(markdown_reads_as_the_deck_does),
          CASE(markdown_is_imported_only_if_it_is_a_plain_glossary), CASE(an_address_in_markdown_stays_whole),
          CASE(a_package_has_every_card_with_its_schedule_and_history),
          CASE(a_package_reads_back_as_the_same_deck_with_the_same_history),
          CASE(a_note_that_was_edited_in_anki_is_kept_beside_its_term),
          CASE(revlog_has_the_answers_that_count_and_is_read_by_fit), CASE(graphviz_draws_any_name_as_it_is),
          CASE(a_mistaken_export_is_refused_and_nothing_is_replaced),
          CASE(preview_gives_every_kind_two_sides_and_records_nothing))
