#include "termtutor/formats/import/guess/numbering.h"

#include "termtutor/base/strings.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { FEWEST = 3, LONGEST_NUMBER = 12 };

size_t running_number_length(const char *text, unsigned long *number)
{
    static const char *const words[] = {"Question ", "Q",        "Card ", "Term ", "No. ", "#",
                                        "问题",      "名词解释", "考点",  "第",    "("};
    static const char *const marks[] = {")", "、", "．", "）", ":", "：", "- ", " - ", " – ", "题 ", "题："};
    const char *start = text + 2 * (isupper((unsigned char)*text) && text[1] == '.');
    start += start == text ? prefix_length(text, words, COUNT_OF(words)) : 0;
    size_t length = isdigit((unsigned char)*start) ? strspn(start, "0123456789.") : 0;
    if (!length || length > LONGEST_NUMBER)
        return 0;
    const char *end = start + length, *last = end - (end[-1] == '.'),
               *after = end + prefix_length(end, marks, COUNT_OF(marks));
    while (last > start && last[-1] != '.')
        last--;
    *number = strtoul(last, NULL, 10);

    bool parted = after > end || end[-1] == '.' || (*after == ' ' && (start == text || text[1] == '.'));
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

/* Such a number may belong to its term, as in `2.4 GHz` or `404 Not Found`, so they must count up from 1. */
void numbering_mark_clauses(Document *document)
{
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
        if (*block.text || !length)
            blocks[kept++] = block;
        else if (i + 1 < document->blocks.count)
            blocks[i + 1].tight = false;
    }
    document->blocks.count = kept;
}
