#include "termtutor/formats/import/guess/numbering.h"

#include "termtutor/base/strings.h"
#include "termtutor/formats/import/guess/dividers.h"
#include "termtutor/formats/import/prose.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { FEWEST = 3, LONGEST_NUMBER = 12 };

/* Of `b. ` or `（二）`. */
static size_t counter_length(const char *text, unsigned long *number)
{
    static const char *const opens[] = {"（", "("}, *const closes[] = {"）", ")"};
    static const char *const digits[] = {"一", "二", "三", "四", "五", "六", "七", "八", "九", "十"};
    /* Unlike `E. coli`. */
    if (is_ascii_letter(*text) && starts_with(text + 1, ". ") && text[3] &&
        !(isupper((unsigned char)*text) && islower((unsigned char)text[3]))) {
        *number = (unsigned long)(tolower((unsigned char)*text) - 'a') + 1;
        return strlen("b. ");
    }
    const char *start = text + prefix_length(text, opens, COUNT_OF(opens)), *at = start;
    *number = 0;
    for (size_t length; start > text && (length = prefix_length(at, digits, COUNT_OF(digits))) &&
                        at - start < LONGEST_NUMBER;
         at += length) {
        unsigned long digit = 1;
        while (!starts_with(at, digits[digit - 1]))
            digit++;
        *number = digit == 10 ? MAX(*number, 1) * 10 : *number + digit;
    }
    size_t close = at > start ? prefix_length(at, closes, COUNT_OF(closes)) : 0;
    at += close + strspn(at + close, " ");
    return close && *at ? (size_t)(at - text) : 0;
}

size_t running_number_length(const char *text, unsigned long *number)
{
    static const char *const words[] = {"Question ",  "Q",         "Card ",  "Term ",     "No. ", "#",
                                        "Flashcard ", "Exercise ", "Frage ", "Pregunta ", "追问", "题目",
                                        "问题",       "名词解释",  "考点",   "第",        "("};
    static const char *const marks[] = {")", "、", "．", "）", ":", "：", "- ", " - ", " – ", "题 ", "题："};
    const char *start = text + 2 * (isupper((unsigned char)*text) && text[1] == '.');
    start += start == text ? prefix_length(text, words, COUNT_OF(words)) : 0;
    size_t length = isdigit((unsigned char)*start) ? strspn(start, "0123456789.") : 0;
    if (!length || length > LONGEST_NUMBER)
        return length ? 0 : counter_length(text, number);
    const char *end = start + length, *last = end - (end[-1] == '.'),
               *after = end + prefix_length(end, marks, COUNT_OF(marks));
    while (last > start && last[-1] != '.')
        last--;
    *number = strtoul(last, NULL, 10);

    bool parted =
        after > end || end[-1] == '.' || (*after == ' ' && (start == text || text[1] == '.' || *text & 0x80));
    after += strspn(after, " ");
    return parted && *after ? (size_t)(after - text) : 0;
}

/* A number may belong to its term, as in `2.4 GHz` or `404 Not Found`, so they must count up from 1. */
void numbering_remove(Finds *finds)
{
    size_t numbered = 0, in_step = 0, ones = 0;
    unsigned long number = 0, previous = 0, least = 0;
    for (size_t i = 0; i < finds->count; i++) {
        if (!finds->items[i].term || !running_number_length(finds->items[i].term, &number))
            continue;
        least = numbered++ ? MIN(least, number) : number;
        in_step += number == 1 || (number > previous && number - previous <= 2);
        ones += number == 1;
        previous = number;
    }
    if (numbered < FEWEST || numbered * 2 < finds->count || least > 2 || ones * 3 > numbered * 2 ||
        in_step * 5 < numbered * 4)
        return;
    for (Find *find = finds->items; find != VEC_END(finds); find++)
        if (find->term)
            find->term += running_number_length(find->term, &number);
}

/* The length of `2 ` or `1.2 ` at the start of a line, with its last number; or 0. */
static size_t clause_number(const Block *block, unsigned long *number)
{
    const char *text = block->text, *end = text + strspn(text, "0123456789."), *last = end;
    while (last > text && last[-1] != '.')
        last--;
    /* A plain number alone on its line is a term. */
    if (block->kind != BLOCK_TEXT || last == end || strspn(text, "0123456789") > 3 ||
        (*end ? *end != ' ' : last == text))
        return 0;
    *number = strtoul(last, NULL, 10);
    return (size_t)(end - text) + strspn(end, " ");
}

/* An item may lack the mark after its number. */
static void continue_lists(Document *document)
{
    const Block *item = NULL;
    unsigned long number = 0;
    for (Block *block = document->blocks.items; block != VEC_END(&document->blocks); block++) {
        size_t length = item && item->number >= FEWEST - 1 ? clause_number(block, &number) : 0;
        if (length && number == (unsigned long)item->number + 1 && block->level == item->level &&
            block->text[strspn(block->text, "0123456789")] == ' ' && divider_find(block->text + length))
            *block = (Block){BLOCK_ITEM,
                             block->line,
                             block->last_line,
                             block->level,
                             block->tight,
                             .numbered = true,
                             .text = block->text + length,
                             .parts = block->parts,
                             .number = (int)number,
                             .marker = item->marker};
        item = block->numbered ? block : block->kind == BLOCK_HEADING ? NULL : item;
    }
}

/* Such a number may belong to its term, as in `2.4 GHz` or `404 Not Found`, so they must count up from 1. */
void numbering_mark_clauses(Document *document)
{
    continue_lists(document);
    Block *blocks = document->blocks.items;
    unsigned long number = 0, expected = 1;
    size_t in_step = 0, all = 0, kept = 0;
    for (size_t i = 0; i < document->blocks.count; i++) {
        if (!clause_number(&blocks[i], &number))
            continue;
        all++;
        if (number == expected || number == 1) {
            in_step += number > 1;
            expected = number + 1;
        }
    }
    if (in_step < 2 || in_step * 2 < all)
        return;
    for (size_t i = 0; i < document->blocks.count; i++) {
        Block block = blocks[i];
        size_t length = clause_number(&block, &number);
        block.text += length;
        block.kind = length ? BLOCK_ITEM : block.kind;
        block.numbered = block.numbered || length;
        block.marker = length ? '.' : block.marker;
        if (*block.text || !length)
            blocks[kept++] = block;
        else if (i + 1 < document->blocks.count)
            blocks[i + 1].tight = false;
    }
    document->blocks.count = kept;
}

static bool heads_other_list(const Block *block)
{
    return block->kind == BLOCK_ITEM && block[1].kind == BLOCK_ITEM && block[1].level == block->level &&
           block[1].marker && block->marker && block[1].marker != block->marker &&
           prose_is_phrase(block->text) && !divider_find(block->text);
}

void numbering_nest_lists(Document *document)
{
    enum { MOST_POINTS = 4 };
    Block *blocks = document->blocks.items;
    size_t count = document->blocks.count, first = 0, outer = 0, heads = 0, below = 0;
    while (first + 1 < count && !heads_other_list(&blocks[first]))
        first++;
    if (first + 1 >= count)
        return;
    uint32_t style = blocks[first].marker;
    StringMap names = {0};
    for (size_t i = first; i < count; i++) {
        outer += blocks[i].marker == style;
        heads += blocks[i].marker == style && i + 1 < count && heads_other_list(&blocks[i]);
        if (blocks[i].marker == style || blocks[i].kind != BLOCK_ITEM)
            continue;
        const char *divider = divider_find(blocks[i].text);
        divider = divider ? divider : strchr(blocks[i].text, '=');
        below++;
        if (divider)
            string_map_put(
                &names, arena_strndup(&document->arena, blocks[i].text, (size_t)(divider - blocks[i].text)),
                0);
    }
    size_t different = names.count;
    string_map_finish(&names);
    /* Over many different pairs, the outer items are headings. */
    if (heads < FEWEST || heads * 5 < outer * 4 || below > heads * MOST_POINTS || different * 2 > below)
        return;
    for (size_t i = first; i < count; i++)
        blocks[i].level += blocks[i].kind == BLOCK_ITEM && blocks[i].marker != style;
}
