#include "termtutor/formats/import/guess/doubts.h"

#include "termtutor/base/strings.h"
#include "termtutor/formats/import/guess/headings.h"
#include "termtutor/formats/import/prose.h"
#include "termtutor/messages/import.h"
#include "termtutor/text/card_text.h"
#include "termtutor/text/fold.h"
#include "termtutor/text/utf8.h"

#include <ctype.h>
#include <string.h>

/* Shares are in percent. Fewer than FEWEST signs are left to the report. */
enum {
    FEWEST = 3,
    MOST_MARKUP = 10,
    MOST_SENTENCES = 30,
    MOST_CUT = 15,
    MOST_RIVALS = 20,
    MOST_PASSED_BETWEEN = 25,
    MOST_PASSED = 50,
    MOST_PASSED_BESIDE_GLOSSARY = 85,
    MOST_LOST_ROWS = 33,
    MOST_OF_ONE_NAME = 10,
    SENTENCE_WORDS = 12,
    UNMARKED_SENTENCE_WORDS = 5,
    SENTENCE_WIDTH = 100
};

typedef struct {
    size_t count;
    int line; /* of the first */
    const char *example;
} Signs;

static void add_sign(Signs *signs, bool present, int line, const char *example)
{
    if (present && !signs->count++)
        *signs = (Signs){1, line, example};
}

static bool exceeds(size_t part, size_t whole, int percent)
{
    return part * 100 > whole * (size_t)percent;
}

static bool holds_closing_tag(const char *text)
{
    const char *tag = strstr(text, "</");
    return tag && isalpha((unsigned char)tag[2]) && strchr(tag, '>') && tag != text && !strchr(text, '`');
}

/* What no headword has outside its code and formulas, and the source of a program or a document does. */
static bool holds_markup(const char *name)
{
    static const char *const openings[] = {".. ", "#+", "% ", "%%", "//", "/*",  "@",
                                           "|",   ":",  "}",  "<!", "<?", "\"\""};
    static const char *const anywhere[] = {"[[",   "]]",    "{{",     "={", "=\"",
                                           "&lt;", "&amp;", "&nbsp;", "](", "'''"};
    size_t quote = *name == '"' || *name == '\'';
    if (prefix_length(name + quote, openings, COUNT_OF(openings)))
        return true;
    for (const char *at = name, *end; *at; at = end ? end : at + 1) {
        if ((end = card_text_skip(name, at)))
            continue;
        if ((*at == '\\' && isalpha((unsigned char)at[1]) && strpbrk(at, "{[")) ||
            (*at == '{' && !strchr(at, '}')) ||
            (*at == '<' && isalpha((unsigned char)at[1]) && strchr(at, '=')))
            return true;
        if (prefix_length(at, anywhere, COUNT_OF(anywhere)))
            return true;
    }
    return holds_closing_tag(name) || ends_with(name, ":") || ends_with(name, ";");
}

static bool is_sentence(const char *name, int most_words)
{
    int words = 1;
    const char *bracket = strstr(name, " (") ? strstr(name, " (") : strstr(name, "（");
    for (const char *at = name; *at && at != bracket; at++)
        words += *at == ' ';
    bool asks = prose_has_question_mark(name) || prose_asks(name);
    return !asks &&
           (words > most_words || (!bracket && (text_width(name) > SENTENCE_WIDTH || strstr(name, "。"))));
}

static bool is_guessed(const Find *find)
{
    return find->layout > LAYOUT_DEFINITION_LIST;
}

static bool is_passed_over(const Block *block)
{
    return !block->taken && block->kind != BLOCK_HEADING && !block->only_link && block->kind != BLOCK_CODE;
}

/* Two short lines in one script, which no gap or indent makes a pair. */
static bool is_unmarked_pair(const Block *blocks, const Find *find)
{
    const Block *term = &blocks[find->first], *meaning = term + 1;
    return find->layout == LAYOUT_ALTERNATE_LINES && prose_is_phrase(meaning->text) &&
           !strchr(term->text, '?') && meaning->level == term->level && meaning->tight == term->tight &&
           meaning->kind == term->kind &&
           ((unsigned char)*term->text < 0x80) == ((unsigned char)*meaning->text < 0x80);
}

static void judge_names(const Document *document, const Finds *chosen)
{
    Signs markup = {0}, sentences = {0}, cut = {0}, unmarked = {0};
    const Block *blocks = document->blocks.items;
    for (size_t i = 0; i < chosen->count; i++) {
        const Find *find = &chosen->items[i];
        /* What the format itself marks may be any name, such as `@Override`. */
        bool is_marked =
            blocks[find->first].kind == BLOCK_TERM ||
            (blocks[find->first].kind == BLOCK_HEADING && find->term && !strchr(find->term, ' '));
        if (!find->term || (is_marked && !strstr(find->term, "{{")))
            continue;
        int line = blocks[find->first].line;
        bool unparted = find->layout == LAYOUT_ALTERNATE_LINES && blocks[find->first].tight &&
                        blocks[find->first].level == blocks[find->first + 1].level;
        add_sign(&markup, holds_markup(prose_without_colon(&document->imported->scratch, find->term)), line,
                 find->term);
        add_sign(&sentences,
                 is_guessed(find) &&
                     is_sentence(find->term, unparted ? UNMARKED_SENTENCE_WORDS : SENTENCE_WORDS),
                 line, find->term);
        add_sign(&unmarked, is_unmarked_pair(blocks, find), line, find->term);
        const Block *next = find->end < document->blocks.count ? &blocks[find->end] : NULL;
        add_sign(&cut,
                 next && is_passed_over(next) && next->kind != BLOCK_ROW &&
                     (!prose_is_phrase(next->text) || islower((unsigned char)*next->text)),
                 next ? next->line : 0, find->term);
    }
    Imported *imported = document->imported;
    if (exceeds(markup.count, chosen->count, MOST_MARKUP))
        imported_doubt(imported, markup.line, tr(DOUBT_MARKUP), markup.count,
                       imported_excerpt(imported, markup.example));
    if (exceeds(sentences.count, chosen->count, MOST_SENTENCES))
        imported_doubt(imported, sentences.line, tr(DOUBT_SENTENCES), sentences.count,
                       imported_excerpt(imported, sentences.example));
    if (unmarked.count >= FEWEST && exceeds(unmarked.count, chosen->count, MOST_PASSED))
        imported_doubt(imported, unmarked.line, tr(DOUBT_SHORT_LINES),
                       imported_excerpt(imported, unmarked.example));
    if (cut.count >= FEWEST && exceeds(cut.count, chosen->count, MOST_CUT))
        imported_doubt(imported, cut.line, tr(DOUBT_CUT), cut.count, imported_excerpt(imported, cut.example));
}

/* Whether the terms stand right below a heading that announces them. */
static bool is_announced(const Document *document, size_t first)
{
    if (!first || document->blocks.items[first - 1].kind != BLOCK_HEADING)
        return false;
    const char *id = id_from_name(&document->imported->scratch, document->blocks.items[first - 1].text);
    return names_a_glossary(id) || ends_with(id, "terms") || ends_with(id, "definitions") ||
           strstr(id, "术语");
}

static void judge_coverage(const Document *document, const Finds *chosen)
{
    const Block *blocks = document->blocks.items;
    size_t first = chosen->items[0].first, end = chosen->items[chosen->count - 1].end;
    size_t read = 0, between = 0, around = 0, terms = 0, guessed = 0;
    Signs passed = {0};
    for (size_t i = 0; i < chosen->count; i++) {
        terms += find_term_count(&chosen->items[i]);
        guessed += is_guessed(&chosen->items[i]) ? find_term_count(&chosen->items[i]) : 0;
        for (size_t k = chosen->items[i].first; k < chosen->items[i].end; k++)
            read += block_size(&blocks[k]);
    }
    for (size_t i = 0; i < document->blocks.count; i++) {
        add_sign(&passed, is_passed_over(&blocks[i]), blocks[i].line, blocks[i].text);
        *(i >= first && i < end ? &between : &around) +=
            is_passed_over(&blocks[i]) ? block_size(&blocks[i]) : 0;
    }
    size_t lost = between + around;
    bool much = guessed * 2 > terms
                    ? exceeds(between, read + between, MOST_PASSED_BETWEEN) ||
                          exceeds(lost, read + lost,
                                  is_announced(document, first) ? MOST_PASSED_BESIDE_GLOSSARY : MOST_PASSED)
                    : exceeds(lost, read + lost, MOST_PASSED_BESIDE_GLOSSARY);
    if (much && passed.count >= FEWEST)
        imported_doubt(document->imported, passed.line, tr(DOUBT_PASSED_OVER),
                       (int)(lost * 100 / (read + lost)));
}

static void judge_rivals(const Document *document, const Finds *all, const Finds *chosen)
{
    size_t terms = 0, rivals = 0;
    Signs signs = {0};
    for (size_t i = 0; i < chosen->count; i++)
        terms += find_term_count(&chosen->items[i]);
    for (size_t i = 0; i < all->count; i++) {
        const Find *find = &all->items[i];
        const Block *block = &document->blocks.items[find->first];
        bool rival = !block->taken && find->term && find->layout <= LAYOUT_PAIRS &&
                     prose_is_phrase(find->term) && !document->blocks.items[find->end - 1].only_link &&
                     !block_leads_away(block);
        add_sign(&signs, rival, block->line, block->text);
        rivals += rival;
    }
    if (rivals > FEWEST && exceeds(rivals, terms, MOST_RIVALS))
        imported_doubt(document->imported, signs.line, tr(DOUBT_RIVALS), rivals,
                       imported_excerpt(document->imported, signs.example));
}

/* One guess alone on a page of other things is a coincidence. */
static void judge_lone_term(const Document *document, const Find *find)
{
    enum { LONGEST_LONE_LINE = 1500 };
    const char *first = find->term ? find->term : document->blocks.items[find->end - 1].text;
    if (find_term_count(find) <= 2 && is_guessed(find) &&
        (document->blocks.count >= find->end - find->first + FEWEST ||
         block_size(&document->blocks.items[find->end - 1]) > LONGEST_LONE_LINE))
        imported_doubt(document->imported, document->blocks.items[find->first].line, tr(DOUBT_TITLE),
                       imported_excerpt(document->imported, first));
}

/* A few headings, each over many separate lines, are sections whose terms were not found. */
static void judge_sections(Document *document, const Finds *chosen)
{
    enum { MOST_LINES = 8 };
    const Block *blocks = document->blocks.items;
    size_t lines = 0, all = 0, mentioned = 0;
    for (const Find *find = chosen->items; find != VEC_END(chosen); find++)
        mentioned += find->layout == LAYOUT_HEADINGS && heading_is_mentioned(document, find->first);
    if (mentioned >= FEWEST && exceeds(mentioned, chosen->count, MOST_PASSED))
        return;
    for (const Find *find = chosen->items; find != VEC_END(chosen); find++)
        for (size_t i = find->first + 1; find->layout == LAYOUT_HEADINGS && i < find->end; i++, all++)
            lines += blocks[i].kind == BLOCK_ITEM || blocks[i].on_new_line || prose_is_phrase(blocks[i].text);
    if (lines > chosen->count * MAX((size_t)MOST_LINES, 2 * chosen->count) / 2 && lines >= MOST_LINES &&
        lines * 2 > all)
        imported_doubt(document->imported, blocks[chosen->items[0].first].line, tr(DOUBT_SECTIONS),
                       imported_excerpt(document->imported, blocks[chosen->items[0].first].text));
}

void doubts_about_layout(Document *document, const Finds *all, const Finds *chosen)
{
    if (!chosen->count)
        return;
    if (chosen->count == 1)
        judge_lone_term(document, chosen->items);
    judge_sections(document, chosen);
    judge_names(document, chosen);
    judge_coverage(document, chosen);
    judge_rivals(document, all, chosen);
}

void doubts_about_rows(Imported *imported, size_t rows, size_t terms)
{
    size_t lost = rows - MIN(terms, rows);
    if (terms && lost > 2 * (size_t)FEWEST && exceeds(lost, rows, MOST_LOST_ROWS))
        imported_doubt(imported, 0, tr(DOUBT_ROWS), lost, rows);
}

static const char *first_text(const Node *entry, const char *key)
{
    const Node *text = node_get(entry, key);
    const char *first = node_text(node_first(text) ? text->first : text);
    return first ? first : "";
}

/* A whole glossary has gone into the definitions of its title or its sections. */
static void judge_few_long(Imported *imported)
{
    enum { MOST_PARAGRAPHS = 8, MOST_ENTRIES = 12 };
    size_t paragraphs = 0, count = imported->entries.count;
    /* A document's few headings may well have long texts. */
    if (count > (same_text(imported->format, "yaml") ? MOST_ENTRIES : 1) || imported->doubts.count ||
        imported->options.in_vault || imported->options.layout)
        return;
    for (const ImportedEntry *kept = imported->entries.items; kept != VEC_END(&imported->entries); kept++) {
        const char *text = kept->verbatim || kept->made_as != MADE_AS_TERM
                               ? ""
                               : first_text(imported_unpack(kept, &imported->scratch), "definition");
        for (; (text = strstr(text, "\n\n")); text++)
            paragraphs++;
    }
    if (paragraphs > count * MAX((size_t)MOST_PARAGRAPHS, 4 * count))
        imported_doubt(imported, imported->entries.items->line, tr(DOUBT_SECTIONS),
                       imported->entries.items->id);
}

/* Few words, such as genders, may well be all the answers. One among many others is a filler or the wrong
 * column. */
static void judge_same_definitions(Imported *imported, size_t step)
{
    enum { FEWEST_SAME = 5, FEWEST_DIFFERENT = 6 };
    StringMap uses = {0};
    Signs commonest = {0};
    size_t seen = 0, count = 0;
    for (size_t i = 0; i < imported->entries.count; i += step) {
        const ImportedEntry *kept = &imported->entries.items[i];
        const char *text = kept->verbatim || kept->made_as != MADE_AS_TERM
                               ? ""
                               : first_text(imported_unpack(kept, &imported->scratch), "definition");
        if (!*text)
            continue;
        seen++;
        string_map_increment(&uses, text);
        if (string_map_get(&uses, text, &count) && count > commonest.count)
            commonest = (Signs){.count = count, .line = kept->line, .example = text};
    }
    if (commonest.count >= FEWEST_SAME && commonest.count * 4 >= seen && uses.count >= FEWEST_DIFFERENT &&
        !imported->options.columns)
        imported_warn(imported, commonest.line, tr(IMPORT_SAME_DEFINITION),
                      imported_excerpt(imported, commonest.example));
    string_map_finish(&uses);
    arena_reset(&imported->scratch);
}

/* UTF-8 that was once read as Windows-1252, or a character that was lost. */
static bool is_garbled(const char *text)
{
    return strstr(text, "Ã\xC2") || strstr(text, "â€") || strstr(text, "\xEF\xBF\xBD");
}

void doubts_about_entries(Imported *imported)
{
    enum { SAMPLE = 500 };
    size_t step = imported->entries.count / SAMPLE + 1, seen = 0;
    Signs markup = {0}, damaged = {0}, values = {0}, addresses = {0};
    for (size_t i = 0; i < imported->entries.count; i += step, arena_reset(&imported->scratch)) {
        const ImportedEntry *kept = &imported->entries.items[i];
        if (kept->verbatim)
            continue;
        const Node *entry = imported_unpack(kept, &imported->scratch);
        const char *name = first_text(entry, "name"), *definition = first_text(entry, "definition");
        seen++;
        bool marked = kept->made_as == MADE_AS_TERM && (holds_closing_tag(name) || strstr(name, "{{ ") ||
                                                        (*name == '>' && isalpha((unsigned char)name[1])));
        add_sign(&markup, marked, kept->line, name);
        if (marked)
            imported_warn(imported, kept->line, tr(IMPORT_MARKED_NAME), imported_excerpt(imported, name));
        add_sign(&addresses, prose_is_address(definition), kept->line, name);
        bool garbled_name = is_garbled(name);
        add_sign(&damaged, garbled_name, kept->line, name);
        if (garbled_name || is_garbled(definition))
            imported_warn(imported, kept->line, tr(IMPORT_GARBLED),
                          imported_excerpt(imported, garbled_name ? name : definition));
        add_sign(
            &values,
            same_text(definition, "true") || same_text(definition, "false") ||
                same_text(definition, "null") ||
                (strchr(name, '_') && !strchr(name, ' ') && !strchr(definition, ' ') && !has_han(definition)),
            kept->line, name);
    }
    if (exceeds(markup.count, seen, MOST_MARKUP) && !imported->doubts.count)
        imported_doubt(imported, markup.line, tr(DOUBT_MARKUP), markup.count,
                       imported_excerpt(imported, markup.example));
    if (addresses.count >= FEWEST && exceeds(addresses.count, seen, MOST_PASSED) &&
        !imported->options.columns)
        imported_doubt(imported, addresses.line, tr(DOUBT_ADDRESSES),
                       imported_excerpt(imported, addresses.example));
    if (damaged.count >= FEWEST && exceeds(damaged.count, seen, MOST_MARKUP))
        imported_doubt(imported, damaged.line, tr(DOUBT_DAMAGED),
                       imported_excerpt(imported, damaged.example));
    if (same_text(imported->format, "yaml") && exceeds(values.count, seen, MOST_SENTENCES))
        imported_doubt(imported, values.line, tr(DOUBT_DATA), imported_excerpt(imported, values.example));
    judge_few_long(imported);
    judge_same_definitions(imported, step);
    const ImportedEntry *commonest = imported->entries.items;
    for (size_t i = 1; i < imported->entries.count; i++)
        commonest =
            imported->entries.items[i].repeats > commonest->repeats ? &imported->entries.items[i] : commonest;
    /* A term may have a row for each of its misconceptions. */
    if (commonest && commonest->repeats >= FEWEST && !commonest->verbatim &&
        commonest->made_as == MADE_AS_TERM &&
        !node_get(imported_unpack(commonest, &imported->scratch), "misconceptions") &&
        (commonest->repeats == IMPORT_REPEAT_LIMIT ||
         exceeds((size_t)commonest->repeats, imported->entries.count + imported->joined, MOST_OF_ONE_NAME)))
        imported_doubt(imported, commonest->line, tr(DOUBT_REPEATS), commonest->id, commonest->repeats + 1);
}
