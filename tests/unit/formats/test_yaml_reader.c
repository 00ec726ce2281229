/* How large files are fed to libyaml, and surveyed first. */
#include "support/surveying.h"
#include "support/testing.h"

#include "termtutor/base/random.h"
#include "termtutor/formats/yaml_reader.h"
#include "termtutor/formats/yaml_survey.h"

#include <string.h>

static const char *repeated(const char *text, int times)
{
    Buffer all = {0};
    while (times--)
        buffer_add_text(&all, text);
    return buffer_move(&all, scratch);
}

static const char *last_fault_of(const char *text)
{
    Faults faults = {0};
    yaml_read(scratch, text, &(YamlReading){"d.yaml", &faults});
    const char *fault = faults.count ? fault_describe(&faults.items[faults.count - 1], scratch) : "";
    faults_finish(&faults);
    return fault;
}

TEST(the_survey_finds_each_excess_and_no_sooner)
{
    static const struct {
        YamlMeasure measure;
        size_t amount;
        const char *before, *from;
    } cases[] = {
        {YAML_ENTRIES, 3, "---\n- a\n- - b\n  - c\n- ", "d\n"},
        {YAML_ENTRIES, 2, "topics:\n- a\n- b\n- c\nterms:\n- a: it's\n    \"so\n- ", "b\n"},
        {YAML_ENTRIES, 2, "terms:\n  - \"a\n  - b\"\n  # - c\n  - ", "d: |\n     - e\n"},
        {YAML_ENTRIES, 3, "{\"x\": [1,2,3,4], \"terms\":[{\"a\":[1,2]}, 'b,''c', ", "d,]}"},
        {YAML_DEPTH, 6, "a:\n- b: &x\n    c: [[", "d]]\n"},
        {YAML_DEPTH, 3, "a: >-\n  [[[[ '\n\n  [[\nb: c [[[[\nd:\n- - ", "e\n"},
        {YAML_TEXT_BYTES, 7, "a: abc # defghijk\nb: ", "abc def\n"},
        {YAML_TEXT_BYTES, 6, "- \"\\x41\\x41\\x41\"\n- ", "|\n    abc\n    def\n"},
        {YAML_ENTRIES, 2, "terms:\n-\n>-\n a\n- ", "b\n"},
        {YAML_VALUES, 4, "- [a, b]\n- [a, b, ", "c]\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *text = arena_printf(scratch, "%s%s", cases[i].before, cases[i].from);
        size_t most[YAML_MEASURE_COUNT] = {99, 99, 99, 99};
        most[cases[i].measure] = cases[i].amount;
        assert_null(yaml_survey(text, most).at);
        most[cases[i].measure]--;
        YamlExcess excess = yaml_survey(text, most);
        assert_string_equal(excess.at ? excess.at : "nothing", cases[i].from);
        assert_int_equal(excess.measure, cases[i].measure);
        assert_true(assert_survey_is_sound(text));
    }
}

TEST(the_survey_never_counts_more_than_libyaml_reads)
{
    static const char *const pieces[] = {
        "\n",          "\n",    "\n ",     "\n  ",    "\n    ",     "\n- ",         "\n- ",   "\n  - ",
        "- ",          "-",     " ",       "\t",      "a",          "b c",          "线",     "k: ",
        "k:",          "\nk: ", "\n  k: ", "terms: ", "\nterms:\n", "\"terms\":",   ": ",     ":",
        "[",           "]",     "{",       "}",       "[a, b]",     "{a: b}",       "[]",     ",",
        ", ",          "\"",    "'",       "''",      "\"q\"",      "\\",           "\\\"",   "\\x41",
        "\\U00000041", "#",     " #",      "|\n",     ">-\n",       "|2\n",         "|+1\n ", "&x ",
        "*x",          "!t ",   "? ",      "---",     "...",        "\xEF\xBB\xBF", "\x01"};
    Random random = {9};
    long rounds = 60000, read = 0;
    Buffer text = {0};
    Arena mark = *scratch;
    for (long round = 0; round < rounds; round++, arena_rewind(scratch, mark)) {
        /* A text grows for as long as it stays YAML. */
        size_t sound = text.length > 120 ? 0 : text.length;
        buffer_truncate(&text, sound);
        size_t at = random_below(&random, 2) ? sound : random_below(&random, sound + 1);
        while (at < sound && (text.bytes[at] & 0xC0) == 0x80)
            at++;
        const char *old = arena_strdup(scratch, buffer_text(&text));
        buffer_truncate(&text, at);
        for (size_t left = 1 + random_below(&random, 4); left; left--)
            buffer_add_text(&text, pieces[random_below(&random, COUNT_OF(pieces))]);
        buffer_add_text(&text, old + at);
        if (assert_survey_is_sound(buffer_text(&text))) {
            read++;
        } else {
            buffer_truncate(&text, 0);
            buffer_add_text(&text, old);
        }
    }
    buffer_finish(&text);
    assert_true(read > rounds / 10);
}

TEST(a_late_excess_in_a_large_file_is_placed_as_in_a_small_one)
{
    const char *ends[] = {arena_printf(scratch, "- 线: %s%s\n", repeated("[", 40), repeated("]", 40)),
                          arena_printf(scratch, "- 线: '%s'\n", repeated("word ", 60000))};
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        const char *small = last_fault_of(arena_printf(scratch, "%s%s", repeated("- a\n", 30), ends[i]));
        const char *entry = arena_printf(scratch, "- %s\n", repeated("a", 100000));
        assert_contains(small, "d.yaml:31:");
        assert_string_equal(last_fault_of(arena_printf(scratch, "%s%s", repeated(entry, 30), ends[i])),
                            small);
    }
}

TEST(controls_are_neutralised_wherever_the_pieces_of_a_file_end)
{
    Faults faults = {0};
    const Node *list =
        yaml_read(scratch, repeated("- 线\x1B\xE2\x80\xA8\xF0\x9F\x98\x80 #x\n- \"\\e\\0\" #x\n- b\n", 3000),
                  &(YamlReading){"d.yaml", &faults});
    assert_int_equal(list->count, 9000);
    NODE_EACH (item, list) {
        static const char *const texts[] = {"b", "线��\xF0\x9F\x98\x80", "��"};
        assert_string_equal(item->text, texts[item->line % 3]);
        assert_int_equal(item->cut, item->line % 3 == 1);
    }
    assert_contains(
        last_fault_of(arena_printf(scratch, "%s- \xEF\xBF\xBF\n- b\n", repeated("- \x01\n", 9000))),
        "d.yaml:9001:");
}

RUN_TESTS(CASE(the_survey_finds_each_excess_and_no_sooner),
          CASE(the_survey_never_counts_more_than_libyaml_reads),
          CASE(a_late_excess_in_a_large_file_is_placed_as_in_a_small_one),
          CASE(controls_are_neutralised_wherever_the_pieces_of_a_file_end))
