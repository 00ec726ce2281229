/* The finders of terms that are headings. */
#include "termtutor/base/strings.h"
#include "termtutor/formats/import/guess/blocks.h"
#include "termtutor/formats/import/guess/numbering.h"
#include "termtutor/formats/import/names.h"
#include "termtutor/formats/import/prose.h"
#include "termtutor/formats/import/table.h"
#include "termtutor/text/fold.h"
#include "termtutor/text/utf8.h"

#include <ctype.h>
#include <string.h>

/* Whether the heading stands over text, or over a list that is not of terms or links. */
static bool heads_text(Document *document, size_t index)
{
    const Block *next = &document->blocks.items[index + 1];
    size_t end = index + 1;
    while (end < document->blocks.count && document->blocks.items[end].only_link &&
           !block_is(document, end, BLOCK_HEADING))
        end++;
    bool contents = end > index + 2 && (end > index + 4 || !block_is(document, end, BLOCK_TEXT));
    return (block_is(document, index + 1, BLOCK_TEXT) && !contents) ||
           (block_is(document, index + 1, BLOCK_CODE) &&
            (strstr(next->text, "。") || strstr(next->text, ".\n```"))) ||
           (block_is(document, index + 1, BLOCK_ITEM) && !next->only_link &&
            (!block_is_pair(document, index + 1, LAYOUT_PAIRS) || prose_asks(next[-1].text) ||
             block_is(document, index + 2, BLOCK_HEADING)));
}

static bool introduces(const char *text)
{
    static const char *const words[] = {"following", "below", "These ", "This section", "terms", "Terms",
                                        "以下",      "下面",  "下列",   "本节",         "本章",  "术语"};
    return contains_any(text, words, COUNT_OF(words)) || (!ends_with(text, ".") && !ends_with(text, "。"));
}

void find_headed_beside_pairs(Document *document, Finds *finds)
{
    Block *blocks = document->blocks.items;
    for (size_t i = 0; i + 2 < document->blocks.count; i++) {
        if (blocks[i].kind != BLOCK_HEADING || blocks[i].level == 1 || blocks[i].taken ||
            blocks[i + 1].taken || blocks[i + 1].kind != BLOCK_TEXT || introduces(blocks[i + 1].text) ||
            !(blocks[i + 2].kind == BLOCK_HEADING ||
              (blocks[i + 2].kind == BLOCK_TEXT && blocks[i + 2].taken)))
            continue;
        blocks[i].taken = blocks[i + 1].taken = true;
        VEC_PUSH(finds, (Find){LAYOUT_HEADINGS, i, i + 2, blocks[i].text});
    }
}

void find_other_headed(Document *document, Finds *finds)
{
    Block *blocks = document->blocks.items;
    int level = finds->count ? blocks[finds->items[finds->count / 2].first].level : 0;
    for (size_t i = finds->count ? finds->items[0].first : 0; i < document->blocks.count; i++) {
        if (blocks[i].kind != BLOCK_HEADING || blocks[i].level != level || blocks[i].taken)
            continue;
        /* It may have a subtitle. */
        size_t end = i + 1 +
                     (block_is(document, i + 1, BLOCK_HEADING) && blocks[i + 1].level > level &&
                      !blocks[i + 1].taken && block_is(document, i + 2, BLOCK_TEXT));
        while (end < document->blocks.count && blocks[end].kind != BLOCK_HEADING && !blocks[end].taken)
            end++;
        if (end == i + 1 || blocks[i + 1].only_link ||
            (blocks[i + 1].kind == BLOCK_ITEM && block_leads_away(&blocks[i + 1])) ||
            (blocks[i + 1].kind == BLOCK_ROW && table_is_header(&document->arena, &blocks[i + 1].parts)) ||
            (end < document->blocks.count && blocks[end].kind != BLOCK_HEADING))
            continue;
        for (size_t k = i; k < end; k++)
            blocks[k].taken = true;
        VEC_PUSH(finds, (Find){LAYOUT_HEADINGS, i, end, blocks[i].text});
    }
}

/* How often each heading occurs. */
static StringMap count_headings(const Document *document)
{
    StringMap uses = {0};
    for (size_t i = 0; i < document->blocks.count; i++) {
        if (document->blocks.items[i].kind != BLOCK_HEADING)
            continue;
        string_map_increment(&uses, document->blocks.items[i].text);
    }
    return uses;
}

/* A heading that recurs, such as "Example", labels a part of an entry. */
static bool is_label(const Document *document, const StringMap *uses, size_t index)
{
    enum { FEWEST_USES = 3 };
    size_t count = 0;
    return block_is(document, index, BLOCK_HEADING) &&
           string_map_get(uses, document->blocks.items[index].text, &count) && count >= FEWEST_USES;
}

static bool heads_entry(Document *document, const StringMap *uses, size_t index)
{
    const Block *block = &document->blocks.items[index];
    return block->kind == BLOCK_HEADING && !is_label(document, uses, index) &&
           (heads_text(document, index) || ((is_label(document, uses, index + 1) ||
                                             (block_is(document, index + 1, BLOCK_HEADING) &&
                                              prose_asks(block->text) && !prose_asks(block[1].text))) &&
                                            block[1].level > block->level));
}

bool heading_is_mentioned(Document *document, size_t index)
{
    enum { OPENING_WIDTH = 120, SHORTEST = 3 };
    Arena *scratch = &document->imported->scratch;
    if (index + 1 >= document->blocks.count)
        return false;
    const char *heading = name_cleaned(scratch, document->blocks.items[index].text),
               *text = document->blocks.items[index + 1].text;
    char *name = fold_key(
        scratch, name_unqualified(scratch, heading + running_number_length(heading, &(unsigned long){0})));
    name[strlen(name) - ends_with(name, "s")] = '\0';
    bool mentioned =
        strlen(name) >= SHORTEST &&
        strstr(fold_key(scratch, arena_strndup(scratch, text, text_fitting(text, OPENING_WIDTH))), name);
    arena_reset(scratch);
    return mentioned;
}

typedef struct {
    Document *document;
    StringMap uses;
    int rank, section_rank;             /* of most terms, and of the document's sections */
    size_t first, last;                 /* of the terms of that rank */
    size_t leaves[DEEPEST_HEADING + 1]; /* the headings over text and no further heading */
} Outline;

static bool is_leaf(const Outline *outline, size_t index)
{
    const Document *document = outline->document;
    size_t next = index + 1;
    while (next < document->blocks.count &&
           (!block_is(document, next, BLOCK_HEADING) || is_label(document, &outline->uses, next)))
        next++;
    return next == document->blocks.count ||
           document->blocks.items[next].level <= document->blocks.items[index].level;
}

/* Terms have the rank that most often stands over text. */
static Outline outline_of(Document *document)
{
    Outline outline = {document, count_headings(document), .section_rank = 1};
    const Block *blocks = document->blocks.items;
    size_t all[DEEPEST_HEADING + 1] = {0}, with_text[DEEPEST_HEADING + 1] = {0};
    size_t first[DEEPEST_HEADING + 1] = {0}, last[DEEPEST_HEADING + 1] = {0};
    for (size_t i = 0; i < document->blocks.count; i++) {
        int rank = blocks[i].level;
        if (blocks[i].kind == BLOCK_HEADING)
            all[rank]++;
        if (!heads_entry(document, &outline.uses, i))
            continue;
        first[rank] = with_text[rank]++ ? first[rank] : i;
        last[rank] = i;
        outline.leaves[rank] += is_leaf(&outline, i);
        outline.rank = with_text[rank] >= with_text[outline.rank] ? rank : outline.rank;
    }
    while (outline.section_rank < outline.rank && all[outline.section_rank] < 2)
        outline.section_rank++;
    outline.first = first[outline.rank];
    outline.last = last[outline.rank];
    return outline;
}

/* Below a term, `Deep copy` under `Copy` is another, and `Example` or `How it works` is a part of its text.
 */
static bool is_subterm(Document *document, size_t index, const char *term)
{
    Arena *scratch = &document->imported->scratch;
    const Block *block = &document->blocks.items[index];
    const char *name = name_cleaned(scratch, block->text), *last = strrchr(name, ' ');
    Role role = role_of_label(scratch, name).role;
    bool is_kind = last && strlen(last) > strlen(" of") && last - name < (ptrdiff_t)strcspn(name, " ") + 1 &&
                   strstr(fold_key(scratch, term), fold_key(scratch, last));
    is_kind |=
        !last && strlen(term) > 2 && starts_with(name, term) && ispunct((unsigned char)name[strlen(term)]);
    return (role == ROLE_NONE || role == ROLE_NAME) && prose_is_phrase(name) && !strchr(name, '?') &&
           block[1].kind == BLOCK_TEXT && !ends_with(block[1].text, ":") && is_kind;
}

/* `parent` is the term of the usual rank that the heading stands under, or null. */
static bool is_term(const Outline *outline, size_t index, const char *parent)
{
    enum { FEWEST_OF_OTHER_RANK = 3 };
    Document *document = outline->document;
    int rank = document->blocks.items[index].level;
    if (!heads_entry(document, &outline->uses, index))
        return false;
    if (rank == outline->rank)
        return true;
    if (parent)
        return is_subterm(document, index, parent);
    if (!is_leaf(outline, index))
        return outline->leaves[rank] >= 2 && !introduces(document->blocks.items[index + 1].text) &&
               heading_is_mentioned(document, index);
    if (rank > outline->section_rank && outline->leaves[rank] >= FEWEST_OF_OTHER_RANK)
        return true;
    /* Authors lose count of the marks. */
    return index > outline->first && block_is(document, index + 1, BLOCK_TEXT) &&
           (index < outline->last || outline->leaves[rank] >= FEWEST_OF_OTHER_RANK ||
            heading_is_mentioned(document, index));
}

void find_headed_paragraphs(Document *document, Finds *finds)
{
    Outline outline = outline_of(document);
    const Block *blocks = document->blocks.items;
    Find *open = NULL;
    const char *parent = NULL;
    for (size_t i = 0; i < document->blocks.count; i++) {
        int rank = blocks[i].level, within = is_label(document, &outline.uses, i) ? 0 : outline.rank;
        if (blocks[i].kind == BLOCK_HEADING) {
            parent = rank > outline.rank ? parent : NULL;
            open = open && rank > MAX(within, blocks[open->first].level) ? open : NULL;
        }
        if (blocks[i].kind == BLOCK_HEADING && is_term(&outline, i, parent)) {
            VEC_PUSH(finds, (Find){LAYOUT_HEADINGS, i, i, blocks[i].text});
            open = &finds->items[finds->count - 1];
            parent = rank == outline.rank ? open->term : parent;
        }
        if (open)
            open->end = i + 1;
    }
    string_map_finish(&outline.uses);
}
