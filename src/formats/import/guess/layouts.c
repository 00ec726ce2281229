/* Reads a document: runs the finders, and makes entries of the finds that are chosen. */
#include "termtutor/base/strings.h"
#include "termtutor/formats/import/draft.h"
#include "termtutor/formats/import/guess/blocks.h"
#include "termtutor/formats/import/guess/boilerplate.h"
#include "termtutor/formats/import/guess/choice.h"
#include "termtutor/formats/import/guess/dividers.h"
#include "termtutor/formats/import/guess/doubts.h"
#include "termtutor/formats/import/guess/edges.h"
#include "termtutor/formats/import/guess/headings.h"
#include "termtutor/formats/import/guess/labels.h"
#include "termtutor/formats/import/guess/leads.h"
#include "termtutor/formats/import/guess/numbering.h"
#include "termtutor/formats/import/guess/ornaments.h"
#include "termtutor/formats/import/guess/outliers.h"
#include "termtutor/formats/import/guess/questions.h"
#include "termtutor/formats/import/guess/reflow.h"
#include "termtutor/formats/import/guess/sections.h"
#include "termtutor/formats/import/guess/side_by_side.h"
#include "termtutor/formats/import/names.h"
#include "termtutor/formats/import/prose.h"
#include "termtutor/formats/import/table.h"
#include "termtutor/messages/import.h"
#include "termtutor/text/utf8.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { PLACEHOLDER_REPEATS = 3, PLACEHOLDER_SHARE = 10 };

typedef struct {
    Document *document;
    VEC(Table) tables;
    Finds finds;
    size_t rows, terms_in_rows;
    StringMap first_lines; /* how often each starts the text under a heading */
} Reading;

/* In a spreadsheet, a cell alone is a title or a heading if it is set apart; otherwise a term that lacks its
 * definition. */
static void find_lone_cells(Document *document)
{
    bool any_row = false;
    for (size_t i = 0; i < document->blocks.count && !document->anki.present; i++) {
        Block *block = &document->blocks.items[i];
        bool lone = block->text == block->parts.items[block->parts.count - 1] && !strstr(block->text, "{{c");
        bool over_header = lone && i + 1 < document->blocks.count &&
                           table_is_header(&document->imported->scratch, &block[1].parts);
        if (lone && (!any_row || !block->tight || over_header))
            *block = (Block){BLOCK_TEXT, block->line, block->last_line,
                             .text = prose_trimmed(&document->arena, block->text, strlen(block->text))};
        any_row = any_row || !lone;
        arena_reset(&document->imported->scratch);
    }
}

static void find_tables(Reading *reading)
{
    Document *document = reading->document;
    for (size_t i = 0; i < document->blocks.count; i++) {
        if (document->blocks.items[i].kind != BLOCK_ROW)
            continue;
        size_t count = reading->tables.count;
        Table table = table_find(document, i, count ? &reading->tables.items[count - 1] : NULL);
        VEC_PUSH(&reading->tables, table);
        VEC_PUSH(&reading->finds,
                 (Find){table.is_glossary ? LAYOUT_GLOSSARY_TABLE : LAYOUT_OTHER_TABLE, i, table.end,
                        .table = count, .defines = table.defines && !table.is_history});
        i = table.end - 1;
    }
}

static void drop_guesses(const Document *document, Finds *finds)
{
    size_t kept = 0;
    for (size_t i = 0; i < finds->count; i++)
        if (finds->items[i].layout <= LAYOUT_DEFINITION_LIST || document->anki.present)
            finds->items[kept++] = finds->items[i];
    finds->count = kept;
}

static bool is_placeholder(const Reading *reading, const Find *find)
{
    size_t repeats = 0;
    if (find->layout == LAYOUT_HEADINGS && find->end == find->first + 2)
        string_map_get(&reading->first_lines, reading->document->blocks.items[find->first + 1].text,
                       &repeats);
    const char *only = find->end == find->first + 2 && !find->rest
                           ? reading->document->blocks.items[find->first + 1].text
                           : "";
    return (repeats >= PLACEHOLDER_REPEATS &&
            (prose_is_phrase(only) || repeats * PLACEHOLDER_SHARE >= reading->finds.count)) ||
           same_text(only, "TODO") || same_text(only, "TBD") || same_text(only, "...");
}

static const char *without_full_stop(Arena *arena, const char *text)
{
    return arena_strndup(arena, text,
                         strlen(text) - (ends_with(text, "。") ? strlen("。") : ends_with(text, ".")));
}

static bool is_lone_item(const Block *blocks, size_t index, size_t end)
{
    for (size_t i = index + 1; i < end; i++)
        if (blocks[i].kind != BLOCK_TEXT || !blocks[i].tight)
            return false;
    return blocks[index].kind == BLOCK_ITEM;
}

/* A pronunciation before the meaning would give the word away. */
static void add_definition(Draft *draft, const Find *find, const char *text)
{
    size_t sound = pronunciation_length(text), gap = strspn(text + sound, " \n,:");
    const char *meaning = text + sound + gap;
    /* In notes on phonetics, a sentence may start with a sound. */
    bool stands_apart = prose_part_of_speech(meaning) || *meaning == '(' ||
                        isupper((unsigned char)*meaning) || (has_han(meaning) && !strpbrk(meaning, "/["));
    if (sound && stands_apart && !prose_asks(find->term)) {
        draft_add(draft, ROLE_ALIAS, arena_strndup(&draft->imported->scratch, text, sound));
        text = meaning;
    }
    draft_add(draft, ROLE_DEFINITION, text);
    if (*text && find->remark)
        draft_add(draft, prose_is_address(find->remark) ? ROLE_SOURCE : ROLE_EXTRA, find->remark);
}

static bool read_term(Reading *reading, const Find *find)
{
    Imported *imported = reading->document->imported;
    const Block *blocks = reading->document->blocks.items;
    Draft draft = {imported, blocks[find->first].line};
    if (is_placeholder(reading, find)) {
        imported_skip(imported, draft.line, blocks[find->end - 1].last_line, tr(IMPORT_PLACEHOLDER),
                      imported_excerpt(imported, find->term));
        return false;
    }
    Buffer definition = {0};
    buffer_add_text(&definition, find->rest ? find->rest : "");
    draft_add(&draft, ROLE_NAME, find->term);
    size_t body = find->first + 1;
    for (; blocks[find->first].kind == BLOCK_TERM && body < find->end && blocks[body].kind == BLOCK_TERM &&
           blocks[body].level == blocks[find->first].level;
         body++)
        draft_add(&draft, ROLE_NAME, prose_without_colon(&imported->scratch, blocks[body].text));
    int margin = blocks_margin(reading->document, body, find->end);
    for (size_t i = find->first; i < find->end; i++) {
        const Block *block = &blocks[i];
        bool reference = i >= body && block->only_link && block->kind == BLOCK_ITEM &&
                         (definition.length || i + 1 < find->end);
        for (size_t k = 0; block->kind != BLOCK_ROW && k < block->parts.count; k++) {
            if (*block->parts.items[k] == '#')
                draft_add_link(&draft, block->parts.items[k] + 1);
            else if (reference)
                draft_add(&draft, ROLE_SOURCE, block->parts.items[k]);
        }
        if (i < body || reference)
            continue;
        const char *aside = NULL;
        Role role = definition.length || block->role ? block_aside(block, &aside) : ROLE_NONE;
        /* A sentence names no term to link to, and would be lost. */
        if (role != ROLE_NONE &&
            !(role == ROLE_RELATED && !strpbrk(aside, ",;") && prose_is_statement(aside)))
            draft_add(&draft, role,
                      role == ROLE_RELATED || role == ROLE_ALIAS
                          ? without_full_stop(&imported->scratch, aside)
                          : aside);
        /* A definition that is one nested bullet is no list. */
        else if (!definition.length && is_lone_item(blocks, i, find->end))
            buffer_add_text(&definition, block->text);
        else
            block_append(&definition, block, margin);
    }
    add_definition(&draft, find, buffer_text(&definition));
    draft_add(&draft, ROLE_TOPIC, find->topic ? find->topic : "");
    buffer_finish(&definition);
    return draft_submit(&draft);
}

static size_t read_table(Reading *reading, const Find *find)
{
    Document *document = reading->document;
    size_t count = table_read(document, &reading->tables.items[find->table],
                              find->topic ? find->topic : document->topic);
    /* Only a separator can cut cells wrongly. Elsewhere, under a clear header, an empty one is just empty. */
    if (find->layout == LAYOUT_GLOSSARY_TABLE &&
        (!document->separator || same_text(document->imported->format, "xlsx")))
        return count;
    reading->rows += find->end - find->first;
    reading->terms_in_rows += count;
    return count;
}

static const char *describe(Reading *reading, const Find *find)
{
    static const Phrase layouts[LAYOUT_COUNT] = {[LAYOUT_DEFINITION_LIST] = {IMPORT_LAYOUT_DEFINITION_LIST},
                                                 [LAYOUT_BOLD_TERMS] = {IMPORT_LAYOUT_BOLD},
                                                 [LAYOUT_PAIRS] = {IMPORT_LAYOUT_PAIRS},
                                                 [LAYOUT_WORD_LIST] = {IMPORT_LAYOUT_WORD_LIST},
                                                 [LAYOUT_HEADINGS] = {IMPORT_LAYOUT_HEADINGS},
                                                 [LAYOUT_OUTLINE] = {IMPORT_LAYOUT_OUTLINE},
                                                 [LAYOUT_ALTERNATE_LINES] = {IMPORT_LAYOUT_ALTERNATE}};
    Arena *scratch = &reading->document->imported->scratch;
    if (find->term)
        return phrase_text(layouts[find->layout]);
    const Table *table = &reading->tables.items[find->table];
    return arena_printf(scratch, table->header ? tr(IMPORT_LAYOUT_TABLE) : tr(IMPORT_LAYOUT_BARE_TABLE),
                        table_describe(scratch, table));
}

/* Finds that follow one another in the same layout, with the same columns, are told as one. */
static bool told_together(Reading *reading, const Find *a, const Find *b)
{
    return a->layout == b->layout && (a->term || same_text(describe(reading, a), describe(reading, b)));
}

static void read_finds(Reading *reading)
{
    Document *document = reading->document;
    Imported *imported = document->imported;
    const Find *finds = reading->finds.items;
    for (size_t i = 0; i < reading->finds.count; i++)
        if (finds[i].layout == LAYOUT_HEADINGS)
            string_map_increment(&reading->first_lines, document->blocks.items[finds[i].first + 1].text);
    for (size_t i = 0, start = 0, count = 0; i < reading->finds.count && !imported->refused; i++) {
        meter_report(imported->options.meter, (double)finds[i].first / (double)document->blocks.count);
        count += finds[i].term ? read_term(reading, &finds[i]) : read_table(reading, &finds[i]);
        if (i + 1 == reading->finds.count || !told_together(reading, &finds[i], &finds[i + 1])) {
            imported_understand(imported, document->blocks.items[finds[start].first].line,
                                document->blocks.items[finds[i].end - 1].last_line,
                                trn(count, IMPORT_READ_AS), count, describe(reading, &finds[i]));
            start = i + 1;
            count = 0;
        }
        arena_reset(&imported->scratch);
    }
}

void document_report_untaken(Document *document)
{
    Imported *imported = document->imported;
    const Block *blocks = document->blocks.items;
    for (size_t i = 0, end; i < document->blocks.count; i = end, arena_reset(&imported->scratch)) {
        bool rows = blocks[i].kind == BLOCK_ROW;
        for (end = i + 1; end < document->blocks.count && blocks[end].taken == blocks[i].taken &&
                          (blocks[end].kind == BLOCK_ROW) == rows;)
            end++;
        if (blocks[i].taken)
            continue;
        const char *start = imported_excerpt(imported, blocks[i].text);
        /* Without line numbers, only its end tells how much was skipped. */
        if (!blocks[i].line && end > i + 1)
            start = arena_printf(&imported->scratch, tr(IMPORT_UP_TO), start,
                                 imported_excerpt(imported, blocks[end - 1].text));
        imported_skip(imported, blocks[i].line, blocks[end - 1].last_line,
                      rows && !document->separator ? tr(IMPORT_OTHER_TABLE) : tr(IMPORT_PROSE), start);
    }
}

static void restore_lines(Document *document)
{
    reflow_preformatted(document);
    boilerplate_remove(document);
    if (!document->has_markup) {
        reflow_wrapped_lines(document);
        reflow_broken_rows(document);
    }
    reflow_stacked_cells(document);
    reflow_pronunciations(document);
    reflow_reversed_cards(document);
    headings_demote_empty(document);
    numbering_mark_clauses(document);
    numbering_nest_lists(document);
    ornaments_enter_bold(document);
    labels_apply(document);
    questions_mark_numbered(document);
    leads_mark_terms(document);
    leads_make_bold(document);
    document->divider = divider_of_document(document);
    document->run_in =
        (!document->divider || divider_is_weak(document->divider)) && dividers_are_run_in(document);
    document->divider = document->run_in ? NULL : document->divider;
    headings_from_bold_lines(document);
    document->bold_lines = bold_terms_stand_alone(document);
}

void document_read(Document *document)
{
    Reading reading = {document};
    if (document->imported->refused)
        return;
    side_by_side_stack(document);
    if (document->separator)
        find_lone_cells(document);
    else
        restore_lines(document);
    find_tables(&reading);
    if (!document->separator)
        find_terms(document, &reading.finds);
    headings_drop_title(document, &reading.finds);
    headings_keep_glossary(document, &reading.finds);
    if (document->imported->options.only_marked && !document->imported->options.layout)
        drop_guesses(document, &reading.finds);
    bool is_guessed = !document->separator && !document->imported->options.only_marked &&
                      !document->imported->options.layout;
    Finds all = reading.finds;
    reading.finds = choose_finds(document, &all);
    edges_drop_strays(document, &reading.finds);
    edges_settle_ends(document, &reading.finds);
    if (is_guessed)
        sections_read_others(document, &reading.finds);
    ornaments_remove(document, &reading.finds);
    finds_part_names(document, &reading.finds);
    headings_apply(document, &reading.finds);
    read_finds(&reading);
    outliers_report(document, &reading.finds);
    size_t doubts = document->imported->doubts.count;
    if (is_guessed) {
        doubts_about_layout(document, &all, &reading.finds);
        offer_layouts(document, &all, document->imported->doubts.count > doubts);
    }
    doubts_about_rows(document->imported, reading.rows, reading.terms_in_rows);
    document_report_untaken(document);
    free(all.items);
    free(reading.tables.items);
    free(reading.finds.items);
    string_map_finish(&reading.first_lines);
}
