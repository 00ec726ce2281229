/* A term from each row of a table. */
#include "termtutor/base/strings.h"
#include "termtutor/formats/anki/text_rows.h"
#include "termtutor/formats/import/anki_latex.h"
#include "termtutor/formats/import/draft.h"
#include "termtutor/formats/import/html.h"
#include "termtutor/formats/import/names.h"
#include "termtutor/formats/import/prose.h"
#include "termtutor/formats/import/quiz.h"
#include "termtutor/formats/import/table.h"
#include "termtutor/formats/spreadsheet.h"
#include "termtutor/messages/import.h"
#include "termtutor/text/utf8.h"

#include <string.h>

static const char *label_of(Arena *arena, const Table *table, size_t column)
{
    return table->header && column < table->header->parts.count
               ? name_cleaned(arena, table->header->parts.items[column])
               : "";
}

/* Null if its HTML cannot be read. */
static const char *cell_text(Document *document, const Table *table, const Block *row, size_t column)
{
    Arena *scratch = &document->imported->scratch;
    const char *text = row->parts.items[column];
    if (column + 1 == table->width && row->parts.count > table->width) {
        Buffer whole = {0};
        buffer_add_text(&whole, text);
        for (size_t i = column + 1; i < row->parts.count; i++) {
            buffer_add_text(&whole, document->separator ? document->separator : " ");
            buffer_add_text(&whole, row->parts.items[i]);
        }
        text = buffer_move(&whole, scratch);
    }
    text = prose_trimmed(scratch, text, strlen(text));
    /* Spreadsheets are told so that a cell is not a formula. */
    if (document->separator && text[0] == '\'' && looks_like_formula(text + 1))
        text++;
    Role role = table->roles[column];
    if (role == ROLE_TOPIC && strstr(text, "::"))
        return strrchr(text, ':') + 1;
    if (role == ROLE_NAME && ends_with(text, ":") && !document->anki.present && !table->holds_questions &&
        ends_with(document->blocks.items[table->end - 1].text, ":"))
        text = prose_without_colon(scratch, text);
    if (role == ROLE_ORIGIN || role == ROLE_SKIP)
        return text;
    return document->anki.html ? html_to_text(scratch, text, &document->imported->media)
                               : anki_latex_to_text(scratch, text);
}

/* Where the definition is missing, a second name takes its place, as the long form of an acronym does. So
 * does the reading of a missing translation. A row that gives a misconception needs none. */
static size_t stand_in(const Table *table, const Strings *cells)
{
    size_t second = cells->count, alias = cells->count, names = 0;
    for (size_t i = 0; i < cells->count; i++) {
        Role role = table->roles[i];
        if ((role == ROLE_DEFINITION || role == ROLE_CLAIM || role == ROLE_PITFALL) && *cells->items[i])
            return cells->count;
        if (table->roles[i] == ROLE_NAME && !prose_is_nothing(cells->items[i]) && ++names == 2)
            second = i;
        alias = table->roles[i] == ROLE_ALIAS && *cells->items[i] && table->translates ? i : alias;
    }
    return second < cells->count ? second : alias;
}

static void add_cells(Draft *draft, const Table *table, const Strings *cells)
{
    Arena *scratch = &draft->imported->scratch;
    size_t definition = stand_in(table, cells), first_option = 0;
    Strings options = {0};
    for (size_t i = 0; i < cells->count; i++) {
        if (table->roles[i] != ROLE_EXTRA)
            draft_add(draft, i == definition ? ROLE_DEFINITION : table->roles[i], cells->items[i]);
        else if (table->holds_questions && *cells->items[i] &&
                 label_names_option(scratch, label_of(scratch, table, i), options.count)) {
            first_option = options.count ? first_option : i;
            ARENA_PUSH(scratch, &options, cells->items[i]);
        }
    }
    /* An entry below another may be set in by one column. */
    bool set_in = !draft->values[ROLE_NAME].count && cells->count > 2 && table->roles[0] == ROLE_NAME &&
                  table->roles[1] == ROLE_EXTRA && prose_is_phrase(cells->items[1]);
    if (set_in)
        draft_add(draft, ROLE_NAME, cells->items[1]);
    bool is_quiz =
        options.count &&
        quiz_apply(draft, &options,
                   ends_with(label_of(scratch, table, first_option), "1") ? KEYS_NUMBERS : KEYS_LETTERS);
    /* A remark may stand in for a definition, but not a class or a date. */
    bool defined = draft->values[ROLE_DEFINITION].count || draft->is_card ||
                   draft->values[ROLE_PITFALL].count || draft->values[ROLE_CLAIM].count;
    for (size_t i = set_in ? 2 : 0; i < cells->count; i++) {
        if (table->roles[i] != ROLE_EXTRA || (is_quiz && strings_contain(&options, cells->items[i])))
            continue;
        const char *label = label_of(scratch, table, i);
        if (defined || !*label || (i && i == table->spare) || !prose_is_phrase(cells->items[i]) ||
            role_of_label(scratch, label).role == ROLE_EXTRA)
            draft_add_labelled(draft, ROLE_EXTRA, label, cells->items[i]);
    }
}

static bool read_row(Document *document, const Table *table, const Block *row, const char *topic)
{
    Imported *imported = document->imported;
    Role last = table->roles[table->width - 1];
    if (row->parts.count > table->width && last != ROLE_DEFINITION && last != ROLE_EXTRA &&
        last != ROLE_SKIP) {
        imported_skip(imported, row->line, row->last_line, tr(IMPORT_ROW_TOO_WIDE), row->parts.count,
                      table->width);
        return false;
    }
    if (row->parts.count > table->width && last != ROLE_DEFINITION && table->header && document->separator)
        imported_warn(imported, row->line, tr(IMPORT_ROW_SHIFTED), row->parts.count, table->width);
    Strings cells = {0};
    for (size_t i = 0; i < MIN(row->parts.count, table->width); i++) {
        ARENA_PUSH(&imported->scratch, &cells, cell_text(document, table, row, i));
        if (!cells.items[i]) {
            imported_skip(imported, row->line, row->last_line, tr(IMPORT_TANGLED_HTML), HTML_TAG_LIMIT);
            return false;
        }
    }
    Draft draft = {imported, row->line, document->anki.present, .is_question = table->holds_questions,
                   .is_translated = table->holds_translations};
    add_cells(&draft, table, &cells);
    const char *name = draft.values[ROLE_NAME].count ? draft.values[ROLE_NAME].items[0].text : "";
    if (table->defines && !table->holds_questions && !table->translates && table->header &&
        prose_is_statement(name))
        imported_warn(imported, row->line, tr(IMPORT_UNLIKE), imported_excerpt(imported, name));
    draft_add(&draft, ROLE_TOPIC, topic ? topic : "");
    draft_add(&draft, ROLE_TAGS, document->anki.tags ? document->anki.tags : "");
    if (!document->anki.present)
        return draft_submit(&draft);
    size_t type = document->anki.notetype_column, front = 0;
    while (front < MIN(row->parts.count, table->width) && table->roles[front] != ROLE_NAME)
        front++;
    return anki_row_submit(
        &draft, type && type <= row->parts.count ? row->parts.items[type - 1] : document->anki.notetype,
        document->anki.html && front < row->parts.count ? row->parts.items[front] : NULL);
}

/* A row such as `**A**` in an alphabetical table. */
static bool is_letter_row(Arena *arena, const Block *row)
{
    return row->parts.count == 1 && starts_with(row->text, "**") &&
           strlen(name_cleaned(arena, row->text)) == 1;
}

/* Words alone in a first column that is for numbers, or for topics, head the rows below. */
static bool is_heading_row(const Table *table, const Block *row)
{
    return row != table->header && row->parts.count == 1 &&
           (table->roles[0] == ROLE_SKIP || table->roles[0] == ROLE_TOPIC) && prose_is_phrase(row->text) &&
           !prose_is_number(row->text);
}

/* Adds to the row's definition the rows right below it that hold nothing else. Gives how many. */
static size_t join_continued(Document *document, const Table *table, Block *row)
{
    size_t column = row->parts.count - 1, count = 0,
           left = (size_t)(document->blocks.items + table->end - row) - 1;
    if (row == table->header || !column || column >= table->width ||
        table->roles[column] != ROLE_DEFINITION || row->text == row->parts.items[column] ||
        document->anki.present)
        return 0;
    Buffer text = {0};
    for (const Block *next = row + 1; count < left && next->tight && next->parts.count == column + 1 &&
                                      next->text == next->parts.items[column];
         next++, count++)
        buffer_printf(&text, "%s\n%s", count ? "" : row->parts.items[column], next->text);
    if (!count)
        return 0;
    row->parts.items[column] = buffer_move(&text, &document->arena);
    imported_warn(document->imported, row[1].line, tr(IMPORT_ROW_JOINED),
                  imported_excerpt(document->imported, row[1].text),
                  imported_excerpt(document->imported, row->text));
    return count;
}

size_t table_read(Document *document, const Table *table, const char *topic)
{
    Imported *imported = document->imported;
    size_t count = 0;
    for (size_t i = table->first; i < table->end && !imported->refused; i++) {
        Block *row = &document->blocks.items[i];
        i += join_continued(document, table, row);
        meter_report(imported->options.meter, (double)i / (double)document->blocks.count);
        if (is_heading_row(table, row))
            topic = row->text;
        else if (!(table->header && rows_are_same(row, table->header)) &&
                 !is_letter_row(&imported->scratch, row))
            count += read_row(document, table, row, topic);
        arena_reset(&imported->scratch);
    }
    return count;
}

const char *table_describe(Arena *arena, const Table *table)
{
    Buffer text = {0};
    for (size_t i = 0; i < table->width; i++) {
        const char *label = text_shortened(arena, label_of(arena, table, i), TABLE_LABEL_WIDTH),
                   *role = role_name(table->roles[i]);
        buffer_add_text(&text, i ? ", " : "");
        if (*label && !same_text(label, role))
            buffer_printf(&text, "%s → ", label);
        buffer_add_text(&text, role);
    }
    return buffer_move(&text, arena);
}
