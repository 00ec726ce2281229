#include "support/testing.h"

#include "termtutor/base/moment.h"
#include "termtutor/base/random.h"
#include "termtutor/text/cloze.h"
#include "termtutor/text/distance.h"
#include "termtutor/text/fold.h"
#include "termtutor/text/glyphs.h"
#include "termtutor/text/hanzi.h"
#include "termtutor/text/mask.h"
#include "termtutor/text/page.h"
#include "termtutor/text/utf8.h"

#include <string.h>

static const char *rendered(const char *markup, int width)
{
    Page page = {scratch, width};
    page_markup(&page, STYLE_PLAIN, markup);
    page_end(&page);
    return page_render(&page, scratch, false);
}

TEST(names_fold_alike_unless_a_symbol_makes_them)
{
    assert_string_equal(fold_key(scratch, "Ａｍｄａｈｌ’s\u00A0 Law!"), "amdahlslaw");
    assert_string_equal(fold_key(scratch, "線程束"), "线程束");
    assert_string_equal(fold_key(scratch, "C++"), "c++");
    assert_string_equal(fold_key(scratch, "1.10."), "1.10");
    assert_string_equal(fold_key(scratch, "..."), "...");
}

TEST(made_ids_are_stable_and_keep_names_apart)
{
    static const char *const rows[][2] = {{"Thread  Block", "thread-block"},
                                          {"C", "c"},
                                          {"C++", "c++"},
                                          {"C#", "c-sharp"},
                                          {"LD/ST 单元", "ld-st-单元"},
                                          {"Amdahl’s law", "amdahls-law"}};
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        assert_string_equal(id_from_name(scratch, rows[i][0]), rows[i][1]);
}

TEST(pinyin_takes_any_reading)
{
    assert_true(pinyin_spells("hanglieshi", "行列式"));
    assert_true(pinyin_spells("weitiao", "微调"));
    assert_true(pinyin_spells("zhanyonglv", "占用率") && pinyin_spells("zhanyonglu", "占用率"));
    assert_true(pinyin_spells("l2huancun", "l2缓存"));
    assert_false(pinyin_spells("xiancheng", "线程束"));
}

TEST(a_swap_is_one_slip_and_the_nearest_word_is_found)
{
    assert_int_equal(edit_distance("warp", "wrap", 2), 1);
    assert_int_equal(edit_distance("warp", "block", 2), 3);
    Nearest nearest = {"defintion"};
    nearest_offer(&nearest, "example");
    assert_null(nearest.best);
    nearest_offer(&nearest, "definition");
    assert_string_equal(nearest.best, "definition");
}

TEST(a_name_is_masked_but_no_longer_word)
{
    const char *names[] = {"Thread block", "ITS", "线程块", "Bank (DRAM)"};
    assert_string_equal(mask_names(scratch, "Thread-blocks and its ITS: 一个线程块, a bank, not banking.",
                                   &(Strings){names, COUNT_OF(names)}),
                        "____s and its ____: 一个____, a ____, not banking.");
}

TEST(code_is_no_markup_and_no_cloze)
{
    const char *code = "a[threadIdx.x] kernel<<<g, b>>> 2**10 and 3**4, char **argv";
    assert_string_equal(rendered(code, 200), arena_printf(scratch, "%s\n", code));
    assert_string_equal(rendered("**词：**文 `a**b`", 80), "词：文 a**b\n");
    assert_int_equal(cloze_parse(scratch, "int a[] = \\{{1}};").answers.count, 0);
}

TEST(a_fenced_block_is_never_wrapped)
{
    assert_string_equal(rendered("See:\n```c\nif (a) {\n\n    call(with, many, arguments);\n```\nDone.", 12),
                        "See:\n  if (a) {\n\n      call(with, many, arguments);\nDone.\n");
}

TEST(code_that_both_languages_share_is_shown_once)
{
    Page page = {scratch, 40};
    page_text(&page, STYLE_PLAIN, (Text){"See:\n```\nf();\n```", "请看：\n```\nf();\n```"}, LANGUAGE_BOTH);
    assert_string_equal(page_render(&page, scratch, false), "See:\n请看：\n  f();\n");
}

TEST(controls_never_get_into_a_page)
{
    assert_string_equal(rendered("a\033[2Jb\xC2\x9B\xFF", 80), "a\uFFFD[2Jb\uFFFD\uFFFD\n");
}

TEST(wrapping_keeps_every_character_within_the_width_and_punctuation_off_the_start)
{
    static const char *const pieces[] = {"线程", "，", "束。", "warp ", "调度器", "FLOP/s ", "（块）"};
    Random random = {7};
    for (int round = 0; round < 300; round++) {
        Buffer text = {0};
        for (int i = 0; i < 40; i++)
            buffer_printf(&text, "字%s", pieces[random_below(&random, COUNT_OF(pieces))]);
        int width = 12 + (int)random_below(&random, 70);
        const char *original = buffer_move(&text, scratch);
        char *lines = arena_strdup(scratch, rendered(original, width));
        assert_string_equal(fold_key(scratch, lines), fold_key(scratch, original));
        for (const char *line; (line = strtok_r(NULL, "\n", &lines));) {
            assert_true(text_width(line) <= width);
            assert_false(starts_with(line, "，") || starts_with(line, "。") || starts_with(line, "）"));
        }
    }
}

TEST(ascii_stands_in_for_drawing_glyphs_and_leaves_chinese_alone)
{
    assert_string_equal(glyphs_for_output(scratch, "╭─●█ 线程", true), "+-*# 线程");
}

TEST(dates_and_day_numbers_agree)
{
    assert_int_equal(day_of_date(2026, 12, 25), 20812);
    assert_int_equal(date_of_day(20812).weekday, 4);
    for (int day = -1000; day < 60000; day += 7) {
        Date date = date_of_day(day);
        assert_int_equal(day_of_date(date.year, date.month, date.day), day);
        assert_in_range(date.day, 1, 31);
    }
}

TEST(a_bad_byte_or_control_is_found_at_any_place_in_a_long_text)
{
    static const struct {
        const char *bytes;
        bool valid, clean;
    } cases[] = {{"é—，\t\n\xF0\x9F\x98\x80", true, true},
                 {"\x1B", true},
                 {"\x7F", true},
                 {"\xC2\x9B", true},
                 {"\xE2\x80\xA8", true},
                 {"\x80"},
                 {"\xC1\xBF"},
                 {"\xC3"},
                 {"\xE7\xBA"},
                 {"\xE0\x80\x80"},
                 {"\xED\xA0\x80"},
                 {"\xF4\x90\x80\x80"},
                 {"\xFF"}};
    const char *chinese = "线程束是一同执行的三十二个线程，它们共用一个程序计数器";
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        for (int place = 0; place < 200; place++) {
            const char *text = arena_printf(scratch, "%*s%s%s%s", place / 4, "", place & 1 ? chinese : "",
                                            cases[i].bytes, place & 2 ? chinese : "");
            assert_int_equal(utf8_valid(text, strlen(text)), cases[i].valid);
            assert_int_equal(text_neutralised(scratch, text) == text, cases[i].clean);
        }
    }
}

TEST(an_id_is_the_same_whether_or_not_its_name_needs_normalising)
{
    Buffer name = {0};
    for (uint32_t character = 1; character <= 0x9FFF;
         character = character == 0x7F ? 0x4E00 : character + 1) {
        utf8_add(&name, character);
        const char *middle = buffer_move(&name, scratch);
        assert_string_equal(id_from_name(scratch, arena_printf(scratch, "A%sb", middle)),
                            id_from_name(scratch, arena_printf(scratch, "Ａ%sb", middle)));
    }
}

TEST(a_longer_fence_holds_a_shorter_one)
{
    assert_string_equal(rendered("````md\n```\n**a**\n````\n**b**", 40), "  ```\n  **a**\nb\n");
}

RUN_TESTS(CASE(a_longer_fence_holds_a_shorter_one),
          CASE(a_bad_byte_or_control_is_found_at_any_place_in_a_long_text),
          CASE(an_id_is_the_same_whether_or_not_its_name_needs_normalising),
          CASE(names_fold_alike_unless_a_symbol_makes_them), CASE(made_ids_are_stable_and_keep_names_apart),
          CASE(pinyin_takes_any_reading), CASE(a_swap_is_one_slip_and_the_nearest_word_is_found),
          CASE(a_name_is_masked_but_no_longer_word), CASE(code_is_no_markup_and_no_cloze),
          CASE(a_fenced_block_is_never_wrapped), CASE(code_that_both_languages_share_is_shown_once),
          CASE(controls_never_get_into_a_page),
          CASE(wrapping_keeps_every_character_within_the_width_and_punctuation_off_the_start),
          CASE(ascii_stands_in_for_drawing_glyphs_and_leaves_chinese_alone),
          CASE(dates_and_day_numbers_agree))
