#include "termtutor/formats/import/guess/outliers.h"

#include "termtutor/base/strings.h"
#include "termtutor/formats/import/guess/dividers.h"
#include "termtutor/formats/import/guess/edges.h"
#include "termtutor/formats/import/names.h"
#include "termtutor/formats/import/prose.h"
#include "termtutor/messages/import.h"
#include "termtutor/text/utf8.h"

#include <ctype.h>
#include <string.h>

/* What at most one entry in RARE does is not the way of the document. */
enum { RARE = 8, FEW = 5, SHORT_LINE = 60, FEWEST_FOR_LABEL = 3, FEWEST_TO_COMPARE = 5 };

static const char *quoted_name(Imported *imported, const Find *find)
{
    return imported_excerpt(imported, name_cleaned(&imported->scratch, find->term));
}

/* Of the block, if it is within the find and of the same make as its first. */
static const char *swallowed_term(Document *document, const Find *find, size_t index)
{
    const Block *head = &document->blocks.items[find->first], *block = &document->blocks.items[index];
    arena_reset(&document->imported->scratch);
    if (block->kind == BLOCK_TERM && head->kind == BLOCK_TERM && block->level > head->level)
        return block->text;
    /* Among terms in bold, one may be underlined instead. */
    if (find->layout == LAYOUT_BOLD_TERMS && block->kind == head->kind && block->level == head->level &&
        !block->tight && block->lead == strlen(block->text) && ends_with(block->text, ":"))
        return block->text;
    /* `Synonyms` may be a term too. */
    Find label = {0};
    if (find->layout == LAYOUT_BOLD_TERMS && *find->rest && !block->tight && !block->level &&
        block_is_aside(block) && divider_split(&document->imported->scratch, document, block, &label))
        return name_cleaned(&document->imported->scratch, label.term);
    return find->term && block->kind == head->kind && find->layout != LAYOUT_ALTERNATE_LINES &&
                   starts_with(block->text, "**") == starts_with(head->text, "**")
               ? block_term(document, block)
               : NULL;
}

/* A name that recurs, such as `Example`, labels a part of each entry. */
static void report_swallowed(Document *document, const Finds *finds)
{
    Imported *imported = document->imported;
    StringMap uses = {0};
    VEC(Find) swallowed = {0};
    for (const Find *find = finds->items; find != VEC_END(finds); find++) {
        for (size_t i = find->first + 1; i < find->end; i++) {
            const char *term = swallowed_term(document, find, i);
            if (!term)
                continue;
            term = arena_strdup(&document->arena, term);
            string_map_increment(&uses, term);
            ARENA_PUSH(&document->arena, &swallowed, (Find){.first = i, .term = find->term, .rest = term});
        }
    }
    for (size_t i = 0, count = 0; i < swallowed.count; i++, arena_reset(&imported->scratch)) {
        const Find *line = &swallowed.items[i];
        if (string_map_get(&uses, line->rest, &count) && count < FEWEST_FOR_LABEL)
            imported_warn(imported, document->blocks.items[line->first].line, tr(IMPORT_SWALLOWED),
                          imported_excerpt(imported, line->rest), quoted_name(imported, line));
    }
    string_map_finish(&uses);
}

/* Then its end was guessed, though it is a marked term. */
static bool is_labelled(const Document *document, const Find *find)
{
    return find->end > find->first + 1 && document->blocks.items[find->first + 1].role == ROLE_DEFINITION;
}

/* The first block of the definition that follows a finished sentence and is not set as part of it, or its
 * end. */
static size_t second_paragraph(const Document *document, const Find *find)
{
    const Block *blocks = document->blocks.items;
    size_t at = find->first + 2 - (find->rest && *find->rest);
    while (at < find->end &&
           (blocks[at].kind != BLOCK_TEXT ||
            (blocks[at].level > blocks[find->first].level * (find->layout != LAYOUT_HEADINGS) &&
             !is_labelled(document, find)) ||
            block_is_aside(&blocks[at]) ||
            (blocks[at].tight && (document->has_markup || !prose_ends_sentence(blocks[at - 1].text)))))
        at++;
    return MIN(at, find->end);
}

/* Nothing ends the last entry, so a paragraph that few others have may be the document's own. */
static void report_closing_words(Document *document, const Finds *finds)
{
    const Find *last = &finds->items[finds->count - 1];
    size_t longer = 0, at = last->term ? second_paragraph(document, last) : last->end;
    if (at == last->end ||
        (document->blocks.items[last->first].kind == BLOCK_TERM && !is_labelled(document, last)))
        return;
    for (const Find *find = finds->items; find < last; find++)
        longer += find->term && second_paragraph(document, find) < find->end;
    if (longer * RARE <= finds->count)
        imported_warn(document->imported, document->blocks.items[at].line, tr(IMPORT_CLOSING_WORDS),
                      imported_excerpt(document->imported, document->blocks.items[at].text),
                      quoted_name(document->imported, last));
}

/* Whether a sentence that is no entry stands between the find and the one before it, and no heading does. */
static bool follows_prose(const Document *document, const Find *find)
{
    bool prose = false;
    for (size_t i = find[-1].end; i < find->first; i++) {
        const Block *block = &document->blocks.items[i];
        if (block->taken || block->kind == BLOCK_HEADING)
            return false;
        prose |= block->kind == BLOCK_TEXT && prose_ends_sentence(block->text);
    }
    return prose;
}

/* What an entry may have, and hardly any other has. */
typedef enum {
    TRAIT_STATEMENT,
    TRAIT_BROKEN_NAME,
    TRAIT_NO_LETTERS,
    TRAIT_LIST_OF_WORDS,
    TRAIT_SHORT_MEANING,
    TRAIT_COUNT
} Trait;

static bool has_trait(const Document *document, const Find *find, Trait trait)
{
    const Block *blocks = document->blocks.items;
    const char *meaning = find_opening(document, find);
    bool listed = !find->rest && find->end > find->first + FEWEST_TO_COMPARE, letters = false;
    switch (trait) {
    case TRAIT_STATEMENT:
        return prose_is_statement(find->term) ||
               (find->layout == LAYOUT_PAIRS && !strchr(find->term, '?') && find->end == find->first + 1 &&
                strlen(find->term) > SHORT_LINE / 2 && strlen(find->term) > 3 * strlen(meaning));
    case TRAIT_BROKEN_NAME:
        return find->layout >= LAYOUT_PAIRS && find->layout != LAYOUT_HEADINGS && blocks[find->first].tight &&
               islower((unsigned char)*find->term) && !prose_is_phrase(find->term);
    case TRAIT_NO_LETTERS:
        for (const char *at = find->term; *at; at++)
            letters |= isalpha((unsigned char)*at) || *at & 0x80;
        return !letters && find->layout >= LAYOUT_PAIRS && find->layout != LAYOUT_HEADINGS;
    case TRAIT_LIST_OF_WORDS:
        for (size_t i = find->first + 1; listed && i < find->end; i++)
            listed = blocks[i].kind == BLOCK_ITEM && prose_is_phrase(blocks[i].text);
        return listed;
    default:
        return find->layout == LAYOUT_ALTERNATE_LINES && find->end == find->first + 2 &&
               prose_is_phrase(meaning) && strlen(meaning) < 2 * strlen(find->term);
    }
}

static void report_unlike(Document *document, const Finds *finds)
{
    size_t of_layout[LAYOUT_COUNT] = {0}, of_trait[TRAIT_COUNT] = {0}, all = 0, gaps = 0,
           after_last_gap = finds->count;
    for (size_t i = 0; i < finds->count; i++) {
        const Find *find = &finds->items[i];
        size_t terms = find_term_count(find);
        /* Whether a pair is in bold is no matter. */
        of_layout[find->layout == LAYOUT_BOLD_TERMS ? LAYOUT_PAIRS : find->layout] += terms;
        all += terms;
        for (Trait trait = 0; find->term && trait < TRAIT_COUNT; trait++)
            of_trait[trait] += has_trait(document, find, trait);
        if (i && follows_prose(document, find)) {
            gaps++;
            after_last_gap = i;
        }
    }
    bool has_tail = gaps == 1 && (finds->count - after_last_gap) * RARE <= all;
    for (size_t i = 0; i < finds->count; i++, arena_reset(&document->imported->scratch)) {
        const Find *find = &finds->items[i];
        if (!find->term || find->layout == LAYOUT_DEFINITION_LIST)
            continue;
        size_t alike = of_layout[find->layout == LAYOUT_BOLD_TERMS ? LAYOUT_PAIRS : find->layout];
        bool unlike =
            (has_tail && i >= after_last_gap) || (alike * 2 < all && alike <= FEW) || alike * FEW <= all;
        for (Trait trait = 0; trait < TRAIT_COUNT; trait++)
            unlike |= of_trait[trait] && of_trait[trait] * FEW <= all && has_trait(document, find, trait);
        if (unlike)
            imported_warn(document->imported, document->blocks.items[find->first].line, tr(IMPORT_UNLIKE),
                          quoted_name(document->imported, find));
    }
}

/* Where entries are single lines, a line that was joined to one may be an entry that lacks its divider. */
static void report_joined_lines(Document *document, const Finds *finds)
{
    const Block *blocks = document->blocks.items;
    size_t single = 0;
    for (const Find *find = finds->items; find != VEC_END(finds); find++)
        single += find->rest && *find->rest && find->end == find->first + 1;
    for (const Find *find = finds->items; single * 3 >= finds->count * 2 && find != VEC_END(finds); find++) {
        const Block *next = &blocks[find->first + 1];
        if (find->rest && *find->rest && find->end > find->first + 1 &&
            next->kind == blocks[find->first].kind && next->level == blocks[find->first].level &&
            !swallowed_term(document, find, find->first + 1) && !block_is_aside(next) &&
            (prose_ends_sentence(next[-1].text)
                 ? !ends_with(next[-1].text, ",") && !ends_with(next[-1].text, ":")
                 : text_width(next[-1].text) < SHORT_LINE))
            imported_warn(document->imported, next->line, tr(IMPORT_SWALLOWED),
                          imported_excerpt(document->imported, next->text),
                          quoted_name(document->imported, find));
    }
}

void outliers_report(Document *document, const Finds *finds)
{
    report_swallowed(document, finds);
    if (finds->count >= FEWEST_TO_COMPARE) {
        report_closing_words(document, finds);
        report_joined_lines(document, finds);
    }
    report_unlike(document, finds);
}
