/* The finder of terms that share a line with their definition, or stand in bold. */
#include "termtutor/base/strings.h"
#include "termtutor/formats/import/guess/blocks.h"
#include "termtutor/formats/import/guess/dividers.h"
#include "termtutor/formats/import/prose.h"
#include "termtutor/text/utf8.h"

#include <ctype.h>
#include <string.h>

bool block_is_pair(Document *document, size_t index, Layout layout)
{
    Find find = {0};
    bool split = divider_split(&document->imported->scratch, document, &document->blocks.items[index], &find);
    arena_reset(&document->imported->scratch);
    return split && find.layout <= layout;
}

/* Whether it goes on with a sentence that a long line broke off. */
static bool is_wrapped(const Block *head, const Block *block)
{
    enum { LONG_LINE = 60 };
    const char *first = head->text + strspn(head->text, "*_"), *divider = divider_find(block->text);
    return block->tight && !block->on_new_line && head->kind == BLOCK_TEXT &&
           isupper((unsigned char)*first) && islower((unsigned char)*block->text) &&
           text_width(block[-1].text) > LONG_LINE && text_width(block[-1].text) < 2 * LONG_LINE &&
           !prose_ends_sentence(block[-1].text) &&
           !(divider &&
             (strcspn(block->text, ".") > (size_t)(divider - block->text) || strstr(block->text, "..")));
}

/* Whether a colon leads to it, within a paragraph that starts with its term. */
static bool is_introduced(const Block *head, const Block *block)
{
    enum { MOST_LINES = 8 };
    const char *divider = divider_find(head->text), *own = divider_find(block->text);
    if (head->tight || !divider || !own || block - head > MOST_LINES ||
        strncmp(divider, own, strlen(" - ")) == 0 || *own == ':' || *own & 0x80)
        return false;
    for (const Block *line = head; line < block; line++)
        if (ends_with(line->text, ":") && strlen(line == head ? divider : line->text) > strlen(": etc.:"))
            return true;
    return false;
}

/* Whether the definition ends in a colon just above the item, or above the list that it is in. */
static bool announces_list(const Block *head, const Block *item)
{
    return item - 1 != head && item[-1].kind == BLOCK_ITEM
               ? item[-1].level <= item->level
               : ends_with(item[-1].text, ":") || ends_with(item[-1].text, "：");
}

/* Whether the block `find->end` is more of the definition. */
static bool pair_goes_on(Document *document, const Find *find, bool parents_are_terms)
{
    const Block *head = &document->blocks.items[find->first], *block = &document->blocks.items[find->end];
    bool indented = block->level > head->level, lacking = !*find->rest && find->end == find->first + 1;
    if (block->kind == BLOCK_HEADING || block->kind == BLOCK_ROW || block->kind == BLOCK_TERM)
        return false;
    bool over_list = head->kind == BLOCK_TEXT && find->layout == LAYOUT_BOLD_TERMS && !*find->rest;
    if (block->kind == BLOCK_ITEM && head->kind == BLOCK_TEXT && *find->rest && !block->after_break &&
        announces_list(head, block) && !block_is_pair(document, find->end, LAYOUT_PAIRS))
        return true;
    if (block->kind == BLOCK_ITEM)
        return (indented || over_list) && (*find->rest || (indented && parents_are_terms) ||
                                           !block_is_pair(document, find->end, find->layout));
    if (indented || block_is_aside(block))
        return true;
    if (!block->tight && !(lacking && find->layout == LAYOUT_BOLD_TERMS))
        return false;
    if (is_wrapped(head, block) || is_introduced(head, block))
        return true;
    /* Where terms stand alone in bold, a definition may open with bold words too. */
    if (lacking && document->bold_lines && !block_is_bold_line(block))
        return true;
    if (head->kind == BLOCK_TEXT && block_is_pair(document, find->end, find->layout))
        return false;
    /* A heading may stand between two lines without a gap. */
    return lacking || *block->text == '(' || !prose_is_phrase(block->text) ||
           islower((unsigned char)*block->text) ||
           (block_is(document, find->end + 1, BLOCK_TEXT) && block[1].tight &&
            islower((unsigned char)*block[1].text) && !block_is_pair(document, find->end + 1, LAYOUT_PAIRS));
}

/* `Term     Definition`, over columns that are set with spaces. */
static bool is_header(Document *document, const Find *find)
{
    Arena *scratch = &document->imported->scratch;
    RoleGuess right = prose_is_phrase(find->rest) ? role_of_label(scratch, find->rest) : (RoleGuess){0};
    bool header =
        right.exact && right.role == ROLE_DEFINITION && role_of_label(scratch, find->term).role == ROLE_NAME;
    arena_reset(scratch);
    return header;
}

/* Among numbered pairs, one may have its definition on the next line. */
static bool split_below(Document *document, Find *find)
{
    const Block *block = &document->blocks.items[find->first];
    if (!block->numbered || !find->first || !block[-1].numbered || !prose_is_phrase(block->text) ||
        !block_is(document, find->first + 1, BLOCK_TEXT) || !block[1].tight ||
        !block_is_pair(document, find->first - 1, LAYOUT_PAIRS) ||
        block_is_pair(document, find->first + 1, LAYOUT_PAIRS))
        return false;
    *find = (Find){LAYOUT_PAIRS, find->first, find->end, block->text, ""};
    return true;
}

bool bold_terms_stand_alone(const Document *document)
{
    size_t alone = 0, all = 0;
    for (const Block *block = document->blocks.items; block != VEC_END(&document->blocks); block++) {
        all += block->kind == BLOCK_TEXT && starts_with(block->text, "**");
        alone += block->kind == BLOCK_TEXT && block_is_bold_line(block);
    }
    return alone >= 4 && alone * 2 >= all;
}

/* Where most pairs have bullets, the others are sentences with a colon, or headings in bold. */
static void drop_stray_pairs(const Document *document, Finds *finds)
{
    enum { BULLETS_FOR_EACH = 3 };
    size_t bullets = 0, others = 0, kept = 0;
    for (size_t i = 0; i < finds->count; i++)
        if (finds->items[i].rest)
            *(document->blocks.items[finds->items[i].first].kind == BLOCK_ITEM ? &bullets : &others) += 1;
    for (size_t i = 0; i < finds->count; i++) {
        const Find *find = &finds->items[i];
        bool only_bold = find->layout == LAYOUT_BOLD_TERMS && same_text(find->rest, "");
        bool outnumbered = find->layout == LAYOUT_PAIRS
                               ? bullets >= 2 * others
                               : only_bold && bullets > BULLETS_FOR_EACH * (others + 1);
        if (!outnumbered || document->blocks.items[find->first].kind == BLOCK_ITEM)
            finds->items[kept++] = *find;
    }
    finds->count = kept;
}

/* A bold item over pairs is their heading, unless most items like it stand over plain points. */
static bool are_parents_terms(Document *document)
{
    enum { FEWEST = 4 };
    const Block *blocks = document->blocks.items;
    size_t over_points = 0, over_pairs = 0;
    for (size_t i = 0; i + 1 < document->blocks.count; i++) {
        Find find = {0};
        if (blocks[i].kind == BLOCK_ITEM && blocks[i + 1].kind == BLOCK_ITEM &&
            blocks[i + 1].level > blocks[i].level &&
            divider_split(&document->imported->scratch, document, &blocks[i], &find) &&
            find.layout == LAYOUT_BOLD_TERMS && !*find.rest)
            *(block_is_pair(document, i + 1, LAYOUT_BOLD_TERMS) ? &over_pairs : &over_points) += 1;
        arena_reset(&document->imported->scratch);
    }
    return over_points >= FEWEST && over_points * 2 >= over_pairs;
}

void find_pairs(Document *document, Finds *finds)
{
    bool parents_are_terms = are_parents_terms(document);
    for (size_t i = 0; i < document->blocks.count; i++) {
        Find find = {.first = i, .end = i + 1};
        bool label =
            i > 0 && *document->blocks.items[i].text == '*' && block_is_aside(&document->blocks.items[i]);
        if (label || !(divider_split(&document->arena, document, &document->blocks.items[i], &find) ||
                       split_below(document, &find)))
            continue;
        while (find.end < document->blocks.count && pair_goes_on(document, &find, parents_are_terms))
            find.end++;
        if ((*find.rest || find.end > i + 1) && !is_header(document, &find))
            VEC_PUSH(finds, find);
        i = find.end - 1;
    }
    drop_stray_pairs(document, finds);
}
