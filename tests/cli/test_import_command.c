#include "support/anki_package.h"
#include "support/program.h"

#include "termtutor/base/files.h"

#include <stdlib.h>

#define WOOD \
    "Wood\n\nTerm,Definition,Pitfall\nOak（橡树）,A tree.,Not all shed.\nYew,,\nFern,A plant.,\noak,Its wood.,\n"

TEST(an_imported_file_is_a_sound_deck_at_once)
{
    const char *out = OUTPUT("import", scratch_file("My Wood.csv", WOOD));
    assert_contains(out, "lines 3-7       3 terms from a table: Term → name, Definition → definition");
    assert_contains(out, "line 5          no definition: Yew");
    assert_contains(out, "Imported 2 terms into `my-wood`");
    assert_contains(OUTPUT("check", scratch_path("decks/my-wood.yaml")), "2 terms");
    assert_string_equal(json_member(RUN_JSON("show", "橡树"), "id"), "my-wood/oak");
    assert_contains(OUTPUT("import", scratch_path("My Wood.csv"), "--lang", "zh"),
                    "新增 0 个，更新 0 个，2 个未变");
}

TEST(a_dry_run_of_standard_input_shows_terms_and_writes_nothing)
{
    const char *out = output_of(run_program(
        (const char *const[]){PROGRAM, "import", "-", "--deck", "wood", "--dry-run", NULL}, WOOD));
    assert_contains(out, "  Fern: A plant.\n");
    assert_contains(out, "Would import 2 terms into `wood`");
    assert_false(file_exists(scratch_path("decks")));
}

TEST(json_tells_counts_and_lines)
{
    json_t *report = RUN_JSON("import", scratch_file("a.txt", "1/tall/Oak\n2//Yew"), "--separator", "/",
                              "--columns", "skip,definition,name");
    assert_int_equal(json_integer_value(json_object_get(report, "added")), 1);
    assert_int_equal(
        json_integer_value(json_object_get(json_array_get(json_object_get(report, "skipped"), 0), "line")),
        2);
}

TEST(anki_history_shows_in_the_log_and_media_is_counted)
{
    const char *path = anki_package("wood.apkg", 2, 2,
                                    "INSERT INTO notes VALUES (1, 'g', 1, '', '|Oak|[sound:a]|A tree');"
                                    "INSERT INTO cards VALUES (1, 1, 0, 10, 0, 2, 2, 0);"
                                    "INSERT INTO revlog VALUES (1600000000000, 1, 3, 0, 0, 4000)");
    assert_contains(OUTPUT("import", path), "pictures 0, sounds 1");
    OUTPUT("import", path);
    assert_int_equal(json_array_size(RUN_JSON("log")), 1);
    assert_string_equal(json_member(json_array_get(RUN_JSON("due", "wood"), 0), "card"), "wood/oak");
}

TEST(failures_name_their_cause)
{
    const char *path = scratch_file("a.csv", "term,definition\nYew,");
    Outcome empty = RUN("import", path), taken = RUN("import", scratch_file("gpu.csv", WOOD));
    assert_true(empty.status == 1 && taken.status == 1);
    assert_contains(empty.err, "a.csv:2:1: no definition: Yew");
    assert_contains(taken.err, "`gpu` is taken");
    assert_int_equal(RUN("import", scratch_path("missing.csv")).status, 1);
    assert_int_equal(RUN("import", path, "--format", "doc").status, 2);
    assert_contains(RUN("import", path, "--columns", "name,colour").err, "unknown column `colour`");
}

TEST(an_unknown_key_costs_no_term_and_a_term_that_is_left_out_is_named)
{
    const char *path = scratch_file(
        "y.yaml",
        "deck: y\nterms:\n- {name: A, definition: d, k: 1}\n"
        "- {name: B, questions: [{question: q, answer: a, z: 2}]}\n- {name: C, defintion: d}\n- {name: D, definition: [a, list]}\n- {name: E, definition: d, k: 1, x-k: 2}\n");
    const char *out = OUTPUT("import", path);
    assert_contains(out, "`A` has the unknown key `k`, which is kept as `x-k`");
    assert_contains(out, "`C` is left out: unknown key `defintion`; did you mean `definition`?");
    assert_contains(out, "`D` is left out: ");
    assert_contains(out, "`E` is left out: ");
    assert_contains(OUTPUT("check", scratch_path("decks/y.yaml")), "2 terms");
    assert_contains(read_whole_file(scratch_path("decks/y.yaml")), "x-z: 2");
    assert_contains(OUTPUT("import", path), "2 unchanged");
}

TEST(a_stray_byte_stops_an_import_and_an_edit_at_its_place)
{
    static const char deck[] =
        "- name: Größe\n  definition: Länge für Bäume\n- name: Cafe\n  definition: two caf\xE9s\n";
    assert_contains(RUN("import", scratch_file("a.yaml", deck)).err, "a.yaml:4:22: ");
    const char *path = scratch_file("decks/d.yaml", deck);
    assert_int_equal(RUN("check").status, 1);
    assert_int_equal(RUN("add", "--deck", "d", "X", "y").status, 1);
    assert_string_equal(read_whole_file(path), deck);
}

static void go_to(const char *machine)
{
    setenv("TERMTUTOR_HOME", scratch_path(machine), 1);
}

TEST(an_exported_answer_counts_once_where_it_meets_its_original)
{
    const char *first = scratch_path("1.apkg"), *second = scratch_path("2.apkg");
    go_to("a");
    OUTPUT("import", scratch_file("os.csv", "Term,Definition\nPage,A block.\nFrame,A slot.\n"));
    for (int day = 0; day < 2; day++) {
        pin_clock(day); /* so that the export has to move answers apart */
        OUTPUT("answer", "os/page", "--rating", "3");
        OUTPUT("answer", "os/frame", "--rating", "1");
    }
    OUTPUT("export", "os", "-o", first);
    OUTPUT("undo");
    assert_contains(OUTPUT("import", first), "0 of them not seen before");
    const char *log = OUTPUT("log");
    assert_int_equal(json_array_size(RUN_JSON("log")), 3);
    go_to("b");
    OUTPUT("import", first);
    OUTPUT("export", "os", "-o", second);
    go_to("c");
    OUTPUT("import", second);
    OUTPUT("merge", scratch_path("b/progress.db"));
    assert_int_equal(json_array_size(RUN_JSON("log")), 4);
    OUTPUT("merge", scratch_path("a/progress.db"));
    assert_string_equal(OUTPUT("log"), log);
    go_to("a");
    OUTPUT("merge", scratch_path("b/progress.db"));
    OUTPUT("merge", scratch_path("c/progress.db"));
    assert_string_equal(OUTPUT("log"), log);
}

RUN_TESTS(CASE(an_exported_answer_counts_once_where_it_meets_its_original),
          CASE(a_stray_byte_stops_an_import_and_an_edit_at_its_place),
          CASE(an_unknown_key_costs_no_term_and_a_term_that_is_left_out_is_named),
          CASE(an_imported_file_is_a_sound_deck_at_once),
          CASE(a_dry_run_of_standard_input_shows_terms_and_writes_nothing), CASE(json_tells_counts_and_lines),
          CASE(anki_history_shows_in_the_log_and_media_is_counted), CASE(failures_name_their_cause))
