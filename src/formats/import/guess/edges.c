#include "termtutor/formats/import/guess/edges.h"

#include "termtutor/base/strings.h"
#include "termtutor/formats/import/guess/dividers.h"
#include "termtutor/formats/import/guess/headings.h"
#include "termtutor/formats/import/guess/numbering.h"
#include "termtutor/formats/import/names.h"
#include "termtutor/formats/import/prose.h"
#include "termtutor/text/fold.h"
#include "termtutor/text/utf8.h"

#include <ctype.h>
#include <string.h>

/* What at most one entry in RARE does is not the way of the document. */
enum { RARE = 8, SHAPES = LAYOUT_COUNT * 4, ORDER_SAMPLE = 200, OPENING_BYTES = 30 };

static void set_taken(Document *document, size_t first, size_t end, bool taken)
{
    for (size_t i = first; i < end; i++)
        document->blocks.items[i].taken = taken;
}

static size_t shape_of(const Document *document, const Find *find)
{
    return find->layout * 4 + (document->blocks.items[find->first].kind == BLOCK_ITEM) * 2 +
           (find->rest && *find->rest);
}

static bool is_listed(const char *ids, const char *id, Arena *arena)
{
    return *id && strstr(ids, arena_printf(arena, " %s ", id));
}

/* Whether the name speaks of the document. As a heading, `Version` or `Scope` is as likely a term. */
static bool names_the_document(Arena *arena, const Find *find)
{
    static const char sections[] =
        " about introduction overview preface contents table-of-contents toc see-also related-pages related-documents "
        "next-steps quick-reference quick-navigation further-reading additional-resources changelog "
        "einleitung inhalt inhaltsverzeichnis siehe-auch introducción índice-de-contenidos introdução sommaire "
        "введение содержание 前言 简介 概述 目录 使用说明 更新记录 はじめに 目次 ";
    static const char remarks[] =
        " note notes nb tip warning important todo version author authors date status updated last-updated "
        "created purpose scope audience source sources license next previous hinweis tipp achtung stand quelle "
        "tips pro-tip exam-tip study-tip nota autor fecha fuente remarque примечание 小贴士 温馨提示 记忆技巧 注 注意 说明 提示 备注 版本 作者 日期 来源 用途 最后更新 更新日期 更新时间 ";
    const char *id = id_from_name(arena, name_cleaned(arena, find->term));
    return is_listed(sections, id, arena) || (names_a_glossary(id) && strchr(id, '-') && !find->rest) ||
           starts_with(id, "how-to-use") || starts_with(id, "about-this") ||
           (find->rest && is_listed(remarks, id, arena));
}

/* Whether its text opens by speaking of the glossary, as no definition does. */
static bool speaks_of_document(const Document *document, const Find *find)
{
    static const char *const words[] = {"his glossary", "his page",      "his document",  "ste glosario",
                                        "e glossaire",  "ste glossário", "ieses Glossar", "iesem Glossar",
                                        "本文档",       "本术语表",      "本页",          "この用語集"};
    const char *text = find_opening(document, find);
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (strstr(text, words[i]) && strstr(text, words[i]) - text < OPENING_BYTES)
            return true;
    return false;
}

/* Whether more than blank lines parts the find from the one before it. */
static bool is_set_apart(const Document *document, const Find *find)
{
    const Block *block = &document->blocks.items[find->first];
    return find[-1].end < find->first || block->after_break || block->line > block[-1].last_line + 3;
}

/* What nearly all entries of a document may have, or lack. */
typedef enum { HABIT_NUMBERED, HABIT_SENTENCE, HABIT_CHINESE_NAME, HABIT_GAP, HABIT_COUNT } Habit;

static bool has_habit(const Document *document, const Finds *finds, const Find *find, Habit habit)
{
    const Block *blocks = document->blocks.items;
    switch (habit) {
    case HABIT_NUMBERED:
        return blocks[find->first].numbered || blocks[find->first].number ||
               running_number_length(find->term + strspn(find->term, "*"), &(unsigned long){0});
    case HABIT_SENTENCE:
        return find->end > find->first + 2 || !prose_is_phrase(find_opening(document, find));
    case HABIT_CHINESE_NAME:
        return has_han(find->term);
    default:
        return !blocks[find == finds->items ? find[1].first : find->first].tight;
    }
}

/* Whether the text counts a part of a course, as `Day 3` does, or says what kind of notes these are. */
static bool is_title_like(Arena *arena, const char *text)
{
    static const char *const parts[] = {"chapter-", "unit-", "week-", "day-", "lesson-",
                                        "lecture-", "list-", "part-", "第"};
    static const char *const words[] = {"key-terms",   "terms-in-this", "vocab", "flashcards",
                                        "study-guide", "cheat-sheet",   "复习",  "词汇",
                                        "单词",        "笔记",          "期末",  "知识点"};
    const char *id = id_from_name(arena, text);
    bool like = names_a_glossary(id) || contains_any(id, words, COUNT_OF(words));
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        const char *part = strstr(id, parts[i]);
        like |=
            part && (isdigit((unsigned char)part[strlen(parts[i])]) || (*part & 0x80 && strstr(part, "章")));
    }
    return like;
}

typedef struct {
    Document *document;
    size_t shapes[SHAPES], all;
    size_t habits[HABIT_COUNT], terms;
    const Finds *finds;
    bool sorted;
} Census;

static bool are_in_order(Arena *arena, const Find *one, const Find *next)
{
    return one->term && next->term &&
           strcmp(fold_key(arena, name_cleaned(arena, one->term)),
                  fold_key(arena, name_cleaned(arena, next->term))) <= 0;
}

/* In an alphabetical list, what keeps the order belongs to it. */
static bool keeps_order(const Census *census, const Find *find)
{
    Arena *scratch = &census->document->imported->scratch;
    const Find *first = census->finds->items, *last = first + census->finds->count - 1;
    return census->sorted && (find == first || are_in_order(scratch, find - 1, find)) &&
           (find == last || are_in_order(scratch, find, find + 1));
}

/* A part of an index holds nothing but links within the page. */
static bool is_index(const Document *document, const Find *find)
{
    for (size_t i = find->first + 1; i < find->end; i++)
        if (!document->blocks.items[i].only_link || *document->blocks.items[i].parts.items[0] != '#')
            return false;
    return find->end > find->first + 1 && !(find->rest && *find->rest) && find->layout != LAYOUT_HEADINGS;
}

/* Whether the first or last find has the words of a title or a tip, and is unlike the others too. */
static bool breaks_habits(const Census *census, const Find *find)
{
    enum { FEWEST_OTHERS = 4 };
    Document *document = census->document;
    Arena *scratch = &document->imported->scratch;
    bool opens = find == census->finds->items;
    if (!find->term || find->layout <= LAYOUT_DEFINITION_LIST || find->layout == LAYOUT_HEADINGS ||
        census->terms <= FEWEST_OTHERS || prose_asks(find->term) ||
        (opens && has_habit(document, census->finds, find, HABIT_SENTENCE)))
        return false;
    const char *text = find_opening(document, find);
    bool worded = opens ? is_title_like(scratch, find->term) || is_title_like(scratch, text)
                        : names_the_document(scratch, find);
    bool breaks[HABIT_COUNT];
    size_t others = census->terms - 1;
    for (Habit habit = 0; habit < HABIT_COUNT; habit++)
        breaks[habit] = (has_habit(document, census->finds, find, habit) ? census->habits[habit] - 1
                                                                         : others - census->habits[habit]) *
                            RARE <
                        others;
    arena_reset(scratch);
    /* A real entry may well be shorter than the rest, or have a name in Latin letters. */
    bool set_apart = breaks[HABIT_NUMBERED] || breaks[HABIT_GAP];
    return worded && (set_apart || (opens && (breaks[HABIT_SENTENCE] || breaks[HABIT_CHINESE_NAME])));
}

static bool is_stray(const Census *census, const Find *find)
{
    Arena *scratch = &census->document->imported->scratch;
    arena_reset(scratch);
    return find->layout > LAYOUT_DEFINITION_LIST && find->term &&
           ((census->shapes[shape_of(census->document, find)] * RARE <= census->all &&
             !keeps_order(census, find)) ||
            names_the_document(scratch, find) ||
            (speaks_of_document(census->document, find) && !keeps_order(census, find)) ||
            is_index(census->document, find));
}

/* Whether the run of strays may end between the find and the one before it. */
static bool may_part(const Document *document, const Find *find, const Find *stray)
{
    return is_set_apart(document, find) || stray->layout == LAYOUT_HEADINGS ||
           find->layout != find[-1].layout;
}

/* How many finds at the top give the document's version, author and the like. Not all their labels need be
 * known. */
static size_t count_metadata(Document *document, const Finds *finds)
{
    enum { MOST = 8 };
    size_t count = 0, known = 0;
    while (count < MIN(finds->count, MOST + 1) && finds->items[count].rest &&
           !(count && is_set_apart(document, &finds->items[count])))
        known += names_the_document(&document->imported->scratch, &finds->items[count++]);
    return count <= MOST && count < finds->count && known >= 2 && known * 3 >= count ? count : 0;
}

static void drop_strays(Document *document, Finds *finds)
{
    Census census = {document, .finds = finds};
    Find *items = finds->items;
    size_t ordered = 0, compared = MIN(finds->count, (size_t)ORDER_SAMPLE);
    for (size_t i = 1; i < compared; i++, arena_reset(&document->imported->scratch))
        ordered += are_in_order(&document->imported->scratch, &items[i - 1], &items[i]);
    census.sorted = compared >= RARE && ordered * 5 >= compared * 4;
    for (size_t i = 0; i < finds->count; i++) {
        census.shapes[shape_of(document, &items[i])]++;
        census.all += find_term_count(&items[i]);
        census.terms += items[i].term != NULL;
        for (Habit habit = 0; items[i].term && finds->count > 1 && habit < HABIT_COUNT; habit++)
            census.habits[habit] += has_habit(document, finds, &items[i], habit);
    }
    size_t first = 0, end = finds->count;
    for (size_t i = 0; i + 1 < finds->count && is_stray(&census, &items[i]); i++)
        first = may_part(document, &items[i + 1], &items[i]) ? i + 1 : first;
    for (size_t i = finds->count; i-- > first + 1 && is_stray(&census, &items[i]);)
        end = may_part(document, &items[i], &items[i]) ? i : end;
    first = MIN(MAX(first, count_metadata(document, finds)), end);
    first += !first && end > 1 && breaks_habits(&census, items);
    end -= end == finds->count && end > first + 1 && breaks_habits(&census, &items[end - 1]);
    for (size_t i = 0; i < finds->count; i++) {
        if (i >= first && i < end)
            items[i - first] = items[i];
        else
            set_taken(document, items[i].first, items[i].end, false);
    }
    finds->count = end - first;
}

/* Without the first strays, others of their shape may be rare. */
void edges_drop_strays(Document *document, Finds *finds)
{
    drop_strays(document, finds);
    drop_strays(document, finds);
}

const char *block_term(Document *document, const Block *block)
{
    Arena *scratch = &document->imported->scratch;
    Find find = {0};
    if (block->kind == BLOCK_HEADING)
        return block->text;
    return divider_split(scratch, document, block, &find) && *find.rest && prose_is_phrase(find.term) &&
                   !block_is_aside(block)
               ? name_cleaned(scratch, find.term)
               : NULL;
}

static bool may_go_on(Document *document, const Block *block)
{
    arena_reset(&document->imported->scratch);
    if (block->taken || block->after_break || block->kind == BLOCK_HEADING || block->kind == BLOCK_TERM)
        return false;
    if (block->kind != BLOCK_TEXT || block->tight || block->level || !prose_ends_sentence(block[-1].text))
        return !(block->kind == BLOCK_TEXT && starts_with(block->text, "**"));
    return !block_term(document, block) &&
           !(prose_is_phrase(block->text) && !block->only_link &&
             !block_is(document, (size_t)(block - document->blocks.items) + 1, BLOCK_CODE));
}

/* Where terms have bullets, what has none is no term. */
static bool is_under_item(const Block *item, const Block *block)
{
    return !block->taken && !block->after_break && block->kind != BLOCK_HEADING &&
           block->kind != BLOCK_TERM && (block->kind != BLOCK_ITEM || block->level > item->level) &&
           (block->kind != BLOCK_TEXT || block->tight ||
            !(prose_is_phrase(block->text) || block_is_bold_line(block) || ends_with(block->text, ":")));
}

/* Between two rules that each start an entry, all is that entry's: their second, or else 0. */
static size_t next_rule(const Document *document, const Finds *finds, const Find *find)
{
    const Block *blocks = document->blocks.items;
    if (find + 1 == VEC_END(finds) || !blocks[find->first].after_break || !blocks[find[1].first].after_break)
        return 0;
    for (size_t i = find->end; i < find[1].first; i++)
        if (blocks[i].after_break || blocks[i].taken || blocks[i].kind == BLOCK_HEADING)
            return 0;
    return find[1].first;
}

/* Where terms are set apart by their type, the paragraphs between two of them belong to the first. So then do
 * those that close a section. */
static void extend(Document *document, Finds *finds)
{
    Block *blocks = document->blocks.items;
    size_t extended = 0;
    for (int closing = 0; closing < 2; closing++) {
        for (size_t i = 0; i < finds->count; i++) {
            Find *find = &finds->items[i];
            size_t end = find->end;
            bool is_item =
                blocks[find->first].kind == BLOCK_ITEM && find->term && !(find->rest && *find->rest);
            if (!find->term ||
                !(is_item || (find->layout <= LAYOUT_BOLD_TERMS && blocks[find->first].kind == BLOCK_TEXT)))
                continue;
            while (end < document->blocks.count &&
                   (is_item ? is_under_item(&blocks[find->first], &blocks[end])
                            : may_go_on(document, &blocks[end])))
                end++;
            end = MAX(end, next_rule(document, finds, find));
            bool meets_next = i + 1 < finds->count && end == find[1].first;
            if (end == find->end || !(closing ? extended >= 2 || blocks[find->end].level : meets_next))
                continue;
            /* A paste from a PDF makes a paragraph of each line. */
            for (size_t k = find->end; k < end; k++)
                blocks[k].tight |=
                    islower((unsigned char)*blocks[k].text) && !prose_ends_sentence(blocks[k - 1].text);
            set_taken(document, find->end, end, true);
            find->end = end;
            extended++;
        }
    }
}

/* Its first block after a break that follows some of its definition, or its end. */
static size_t break_within(const Document *document, const Find *find)
{
    size_t at = find->first + 2 - (find->rest && *find->rest);
    while (at < find->end && !document->blocks.items[at].after_break)
        at++;
    return find->term ? MIN(at, find->end) : find->end;
}

void edges_settle_ends(Document *document, Finds *finds)
{
    extend(document, finds);
    size_t broken = 0;
    for (size_t i = 0; i < finds->count; i++)
        broken += break_within(document, &finds->items[i]) < finds->items[i].end;
    for (size_t i = 0; (broken == 1 || broken * RARE <= finds->count) && i < finds->count; i++) {
        Find *find = &finds->items[i];
        size_t end = break_within(document, find);
        if (i + 1 < finds->count && find->end == find[1].first)
            continue;
        set_taken(document, end, find->end, false);
        find->end = end;
    }
}
