#include "termtutor/formats/import/guess/leads.h"

#include "termtutor/base/strings.h"
#include "termtutor/formats/import/guess/blocks.h"
#include "termtutor/formats/import/guess/dividers.h"
#include "termtutor/formats/import/prose.h"

#include <ctype.h>
#include <string.h>

enum { FEWEST_LEADS = 4, FEWEST_CAPITALS = 3 };

/* The length of the words in capitals, with a bracket after them, that stand before a capitalised word. */
static size_t capitals_length(const char *text)
{
    const char *end = text;
    size_t capitals = 0;
    for (const char *at = text;
         *at && !islower((unsigned char)*at) && *at != '(' && at - text < HEADWORD_BYTES; at++) {
        capitals += isupper((unsigned char)*at) != 0;
        end = *at == ' ' ? at : end;
    }
    if (starts_with(end, " (") && strstr(end, ") "))
        end = strstr(end, ") ") + 1;
    return capitals >= FEWEST_CAPITALS && *end == ' ' && isupper((unsigned char)end[1]) ? (size_t)(end - text)
                                                                                        : 0;
}

static bool opens_paragraph(const Block *block)
{
    return !block->role && !block->only_link && !block->level &&
           (block->kind == BLOCK_ITEM ||
            (block->kind == BLOCK_TEXT &&
             (!block->tight || block->on_new_line || (block->lead && prose_ends_sentence(block[-1].text)))));
}

static size_t lead_of(Document *document, const Block *block)
{
    Arena *scratch = &document->imported->scratch;
    size_t lead = block->lead ? block->lead : capitals_length(block->text);
    if (!lead || lead >= strlen(block->text) || starts_with(block->text, "**") ||
        !strchr(" \n", block->text[lead]))
        return 0;
    bool fits = prose_is_phrase(prose_without_colon(scratch, arena_strndup(scratch, block->text, lead)));
    arena_reset(scratch);
    return fits ? lead : 0;
}

static void make_bold(Document *document, BlockKind kind)
{
    Block *blocks = document->blocks.items;
    size_t paragraphs = 0, headings = 0, undivided = 0, leads = 0;
    for (size_t i = 0; i < document->blocks.count; i++) {
        headings += blocks[i].kind == BLOCK_HEADING || blocks[i].kind == BLOCK_TERM;
        if (blocks[i].kind != kind || !opens_paragraph(&blocks[i]))
            continue;
        size_t lead = lead_of(document, &blocks[i]);
        paragraphs++;
        leads += lead > 0;
        undivided += lead && !divider_find(blocks[i].text);
    }
    if (leads < MAX((size_t)FEWEST_LEADS, headings) || leads * 5 < paragraphs * 3 ||
        undivided * 3 < leads * 2)
        return;
    for (size_t i = 0; i < document->blocks.count; i++) {
        size_t lead =
            blocks[i].kind == kind && opens_paragraph(&blocks[i]) ? lead_of(document, &blocks[i]) : 0;
        if (lead)
            blocks[i].text = arena_printf(&document->arena, "**%.*s**%s", (int)lead, blocks[i].text,
                                          blocks[i].text + lead);
    }
}

/* The length of the article in `An **oak** is…`, or 0. */
static size_t article_length(const Block *block)
{
    static const char *const articles[] = {"A",   "An",  "The", "Un",  "Una", "Une", "El",
                                           "La",  "Le",  "Les", "Los", "Las", "Ein", "Eine",
                                           "Der", "Die", "Das", "O",   "Um",  "Uma", "Il"};
    size_t length = strcspn(block->text, " ");
    const char *close =
        starts_with(block->text + length, " **") ? strstr(block->text + length + 3, "** ") : NULL;
    bool is_sentence = close && islower((unsigned char)close[3]) && prose_ends_sentence(close);
    for (size_t i = 0; is_sentence && opens_paragraph(block) && i < COUNT_OF(articles); i++)
        if (strlen(articles[i]) == length && starts_with(block->text, articles[i]))
            return length + 1;
    return 0;
}

/* Where the entries are sentences about a word in bold. */
static void drop_articles(Document *document)
{
    Block *blocks = document->blocks.items;
    size_t sentences = 0, others = 0;
    for (size_t i = 0; i < document->blocks.count; i++) {
        const char *close = starts_with(blocks[i].text, "**") ? strstr(blocks[i].text + 2, "**") : NULL;
        bool runs_on = close && close[2] == ' ' && islower((unsigned char)close[3]) && close[-1] != ':';
        sentences += runs_on || article_length(&blocks[i]);
        others += !runs_on && (close || blocks[i].kind == BLOCK_HEADING || blocks[i].kind == BLOCK_TERM ||
                               blocks[i].kind == BLOCK_ROW);
    }
    for (size_t i = 0; sentences >= FEWEST_LEADS && sentences > others && i < document->blocks.count; i++)
        blocks[i].text += article_length(&blocks[i]);
}

void leads_make_bold(Document *document)
{
    drop_articles(document);
    make_bold(document, BLOCK_TEXT);
    make_bold(document, BLOCK_ITEM);
}

static bool stands_over_text(Document *document, size_t index)
{
    const Block *block = &document->blocks.items[index];
    bool fits = block->kind == BLOCK_TEXT && !block->only_link && !block->role && !block->tight &&
                !starts_with(block->text, "**") && block_is(document, index + 1, BLOCK_TEXT) &&
                prose_is_phrase(prose_without_colon(&document->imported->scratch, block->text));
    arena_reset(&document->imported->scratch);
    return fits;
}

typedef struct {
    uint64_t style;
    size_t all, heads, own_bytes, bytes_below;
} Style;

/* The commonest style that nearly always alternates with longer text; its `style` is 0 if there is none. */
static Style heading_style(Document *document)
{
    enum { MOST_STYLES = 64, FEWEST = 5 };
    Style styles[MOST_STYLES] = {0}, best = {0};
    const Block *blocks = document->blocks.items;
    for (size_t i = 0; i < document->blocks.count; i++) {
        Style *style = styles;
        while (style < styles + MOST_STYLES - 1 && style->style && style->style != blocks[i].style)
            style++;
        if (!blocks[i].style || (style->style && style->style != blocks[i].style))
            continue;
        style->style = blocks[i].style;
        style->all++;
        if (!stands_over_text(document, i) || blocks[i + 1].style == blocks[i].style ||
            (i + 2 < document->blocks.count && blocks[i + 2].style != blocks[i].style))
            continue;
        style->heads++;
        style->own_bytes += strlen(blocks[i].text);
        style->bytes_below += strlen(blocks[i + 1].text);
    }
    for (const Style *style = styles; style < styles + MOST_STYLES; style++)
        if (style->heads >= FEWEST && style->heads > best.heads && style->heads * 5 >= style->all * 4 &&
            style->bytes_below > 2 * style->own_bytes)
            best = *style;
    return best;
}

/* Terms of which hardly any has a definition are marked for their looks, as headings or as whole entries. */
static void unmark_bare_terms(Document *document)
{
    Block *blocks = document->blocks.items;
    size_t count = document->blocks.count, terms = 0, defined = 0;
    for (size_t i = 0; i < count; i++) {
        terms += blocks[i].kind == BLOCK_TERM;
        defined += blocks[i].kind == BLOCK_TERM && i + 1 < count && blocks[i + 1].level > blocks[i].level;
    }
    for (size_t i = 0; terms >= FEWEST_LEADS && defined * 10 < terms && i < count; i++) {
        bool heads = block_is(document, i + 1, BLOCK_TEXT) && !divider_find(blocks[i].text);
        if (blocks[i].kind == BLOCK_TERM)
            blocks[i] = (Block){heads ? BLOCK_HEADING : BLOCK_TEXT, blocks[i].line, blocks[i].last_line,
                                heads ? DEEPEST_HEADING : 0, .text = blocks[i].text};
    }
}

void leads_mark_terms(Document *document)
{
    unmark_bare_terms(document);
    Block *blocks = document->blocks.items;
    size_t terms = 0, headings = 0;
    int level = 0;
    for (size_t i = 0; i < document->blocks.count; i++) {
        level = blocks[i].kind == BLOCK_TERM && !terms++ ? blocks[i].level : level;
        headings += blocks[i].kind == BLOCK_HEADING;
    }
    for (size_t i = 1; terms >= FEWEST_LEADS && i < document->blocks.count; i++)
        if (blocks[i].level == level && blocks[i - 1].kind != BLOCK_HEADING && blocks[i - 1].level > level &&
            stands_over_text(document, i) && blocks[i + 1].level > level && !ends_with(blocks[i].text, ":"))
            blocks[i].kind = BLOCK_TERM;
    Style style = heading_style(document);
    for (size_t i = 0; style.heads > 2 * (terms + headings) && i < document->blocks.count; i++) {
        if (blocks[i].style == style.style && blocks[i].kind == BLOCK_TEXT) {
            blocks[i].kind = BLOCK_HEADING;
            blocks[i].level = DEEPEST_HEADING;
        }
    }
}
