#include "support/testing.h"
#include "support/visit.h"
#include "termtutor/glossary/search.h"
#include "termtutor/text/find.h"
#include "termtutor/text/fold.h"
#include "termtutor/tutor/pages/search_page.h"

#include <string.h>

static const char deck[] =
    "deck: d\nterms:\n"
    "- {id: text, name: Scheduler, definition: \"Picks a warp to issue.\"}\n"
    "- {id: note, name: Lane, definition: \"A slot.\", misconceptions: [\"Each has its own warp\"]}\n"
    "- {id: near, name: Wrap, definition: \"To fold.\"}\n"
    "- {id: inside, name: Active warp, definition: \"Resident.\"}\n"
    "- {id: prefix, name: Warpgroup, definition: \"Four.\"}\n"
    "- {id: alias, name: Wave, aliases: [warp], definition: \"Sixty-four.\"}\n"
    "- {id: exact, name: {en: Warp, zh: 线程束}, definition: {en: \"A bundle.\", zh: \"一组连续线程。\"}}\n"
    "- {id: thread, name: {en: Thread, zh: 线程}, definition: \"This is more.\"}\n"
    "- {id: lock, name: {en: Lock, zh: 锁}, definition: \"Mutual exclusion.\"}\n"
    "- {id: det, name: {en: Determinant, zh: 行列式}, definition: \"A number.\"}\n"
    "- {id: gpgpu, name: {en: GPGPU, zh: GPU 通用计算}, definition: \"Computing.\"}\n"
    "- {id: async, name: cp.async, definition: \"A copy.\"}\n"
    "- {id: branch, name: Branch divergence, definition: \"Paths part.\"}\n"
    "- {id: c, name: C, definition: \"Old.\"}\n"
    "- {id: cpp, name: C++, definition: \"Large.\"}\n";

/* The ids of the hits, best first. */
static const char *found(const char *query)
{
    Tutor tutor;
    use_deck("d", deck);
    open_tutor(&tutor, 0);
    Search search = {0};
    search_begin(&search, tutor.glossary, query);
    while (search_work(&search))
        continue;
    Buffer ids = {0};
    for (size_t i = 0; i < search.hits.count; i++)
        buffer_printf(&ids, "%s%s", i ? " " : "",
                      glossary_term_id(tutor.glossary, search.hits.items[i].term) + 2);
    search_finish(&search);
    tutor_finish(&tutor);
    return buffer_move(&ids, scratch);
}

TEST(a_name_outranks_an_alias_a_prefix_a_substring_a_near_miss_and_text)
{
    assert_string_equal(found("warp"), "exact alias prefix inside near text note");
}

TEST(short_chinese_words_and_their_traditional_forms_are_found)
{
    assert_string_equal(found("锁"), "lock");
    assert_string_equal(found("鎖"), "lock");
    assert_string_equal(found("線程"), "thread exact");
    assert_string_equal(found("连续"), "exact");
}

TEST(pinyin_is_found_in_full_by_initials_mixed_and_half_typed)
{
    const char *spellings[] = {"xianchengshu", "xian cheng shu", "xcs",   "xchsh",
                               "xianchengs",   "chengshu",       "ｘｃｓ"};
    for (size_t i = 0; i < COUNT_OF(spellings); i++)
        assert_string_equal(found(spellings[i]), "exact");
    assert_string_equal(found("xiancheng"), "thread exact");
    assert_string_equal(found("hanglieshi"), "det");
    assert_string_equal(found("gputy"), "gpgpu");
}

TEST(punctuation_and_width_do_not_matter_but_naming_symbols_do)
{
    assert_string_equal(found("cp.async"), "async");
    assert_string_equal(found("ＣＰ．ａｓｙｎｃ"), "async");
    assert_string_equal(found("c++"), "cpp");
    assert_string_equal(found("d/lock"), "lock");
}

TEST(a_slip_in_one_word_and_words_out_of_order_still_find_the_name)
{
    assert_string_equal(found("divergance"), "branch");
    assert_string_equal(found("detrmin"), "det");
    assert_string_equal(found("divergence branch"), "branch");
}

TEST(text_matches_from_the_start_of_a_word_and_never_across_a_space)
{
    assert_string_equal(found("exclu"), "lock");
    assert_string_equal(found("clusion"), "");
    assert_string_equal(found("ismore"), "");
}

TEST(an_empty_odd_or_endless_query_finds_nothing)
{
    assert_string_equal(found("  "), "");
    assert_string_equal(found("%'\"\xff"), "");
    assert_string_equal(found(arena_printf(scratch, "x%0500d", 0)), "");
}

TEST(a_key_is_found_where_it_was_written)
{
    const char *text = "用 Ｃp.Async 和線程";
    Found latin = find_key(text, text, "cpasync", FIND_WORD), han = find_key(text, text, "线程", FIND_WORD);
    assert_string_equal(latin.start, "Ｃp.Async 和線程");
    assert_string_equal(latin.end, " 和線程");
    assert_string_equal(han.start, "線程");
}

static const char *highlighted(const Tutor *tutor, const char *query)
{
    Search search = {0};
    search_begin(&search, tutor->glossary, query);
    while (!search.hits.count && search_work(&search))
        continue;
    assert_true(search.hits.count);
    Page page = {scratch, 100};
    search_page_hit(&page, &(EntryStyle){tutor->glossary}, &search, search.hits.items[0], 40, STYLE_PLAIN);
    Buffer marked = {0};
    const Spans *spans = &page.lines.items[0].spans;
    for (size_t i = 0; i < spans->count; i++)
        if (spans->items[i].style & STYLE_UNDERLINE)
            buffer_add_text(&marked, spans->items[i].text);
    search_finish(&search);
    return buffer_move(&marked, scratch);
}

TEST(what_matched_is_highlighted_whichever_name_or_text_it_is_in)
{
    Tutor tutor;
    use_deck("d", deck);
    open_tutor(&tutor, 0);
    assert_string_equal(highlighted(&tutor, "activewa"), "Active wa");
    assert_string_equal(highlighted(&tutor, "chengshu"), "程束");
    assert_string_equal(highlighted(&tutor, "exclu"), "exclu");
    tutor_finish(&tutor);
}

TEST(every_bundled_name_finds_its_term_exactly)
{
    Tutor tutor;
    open_tutor(&tutor, 0);
    Search search = {0};
    assert_true(glossary_term_count(tutor.glossary) > 100);
    for (TermIndex term = 0; term < glossary_term_count(tutor.glossary); term++) {
        search_begin(&search, tutor.glossary,
                     text_in(glossary_term(tutor.glossary, term)->name, (Language)(term % 2)));
        size_t at = 0;
        while (at < search.hits.count && search.hits.items[at].term != term)
            at++;
        assert_true(at < search.hits.count && search.hits.items[at].kind == MATCH_EXACT);
    }
    search_finish(&search);
    tutor_finish(&tutor);
}

RUN_TESTS(CASE(a_name_outranks_an_alias_a_prefix_a_substring_a_near_miss_and_text),
          CASE(short_chinese_words_and_their_traditional_forms_are_found),
          CASE(pinyin_is_found_in_full_by_initials_mixed_and_half_typed),
          CASE(punctuation_and_width_do_not_matter_but_naming_symbols_do),
          CASE(a_slip_in_one_word_and_words_out_of_order_still_find_the_name),
          CASE(text_matches_from_the_start_of_a_word_and_never_across_a_space),
          CASE(an_empty_odd_or_endless_query_finds_nothing), CASE(a_key_is_found_where_it_was_written),
          CASE(what_matched_is_highlighted_whichever_name_or_text_it_is_in),
          CASE(every_bundled_name_finds_its_term_exactly))
