/* Where a table starts and ends, and whether it has a header. */
#include "termtutor/formats/import/table.h"

#include "termtutor/base/strings.h"
#include "termtutor/formats/import/guess/blocks.h"
#include "termtutor/formats/import/names.h"
#include "termtutor/formats/import/prose.h"
#include "termtutor/messages/import.h"
#include "termtutor/text/fold.h"
#include "termtutor/text/utf8.h"

#include <ctype.h>
#include <string.h>

enum { HEADER_WITHIN = 12, FEWEST_TO_CONTINUE = 3, FEWEST_KNOWN = 3 };

typedef struct {
    size_t filled, known, exact;
    bool long_cell, has_name, has_definition, opens_with_name;
} Labels;

static Labels read_labels(Arena *arena, const Strings *cells)
{
    Labels labels = {0};
    for (size_t i = 0; i < cells->count && !labels.long_cell; i++) {
        const char *cell = prose_trimmed(arena, cells->items[i], strlen(cells->items[i]));
        /* After several known labels, a long one is a label too. */
        labels.long_cell = (cell[text_fitting(cell, TABLE_LABEL_WIDTH)] && labels.exact < FEWEST_KNOWN) ||
                           strstr(cell, "。");
        RoleGuess guess = *cell ? role_of_label(arena, cell) : (RoleGuess){0};
        labels.opens_with_name |= !labels.filled && guess.exact && guess.role == ROLE_NAME;
        labels.filled += *cell != '\0';
        labels.known += guess.role != ROLE_NONE;
        labels.exact += guess.exact && guess.role != ROLE_SKIP;
        labels.has_name |= guess.role == ROLE_NAME;
        labels.has_definition |= guess.role == ROLE_DEFINITION;
    }
    return labels;
}

static bool are_sure(Labels labels)
{
    return !labels.long_cell && labels.known >= 2 && labels.exact &&
           (labels.has_name || labels.has_definition) &&
           (labels.known * 2 >= labels.filled || (labels.has_name && labels.has_definition));
}

bool table_is_header(Arena *arena, const Strings *cells)
{
    return are_sure(read_labels(arena, cells));
}

bool rows_are_same(const Block *a, const Block *b)
{
    for (size_t i = 0; i < MIN(a->parts.count, b->parts.count); i++)
        if (!same_text(a->parts.items[i], b->parts.items[i]))
            return false;
    return a->parts.count == b->parts.count;
}

/* At the very top one known label is enough, if the other cells are single words too. */
static bool is_likely_header(Document *document, Labels labels, const Block *row)
{
    Arena *arena = &document->imported->scratch;
    if (row->parts.count >= 2 && label_is_language_code(arena, row->parts.items[0]) &&
        label_is_language_code(arena, row->parts.items[1]) &&
        !same_text(row->parts.items[0], row->parts.items[1]))
        return true;
    size_t languages = 0;
    for (size_t i = 0; i < row->parts.count; i++)
        languages += role_of_label(arena, row->parts.items[i]).exact &&
                     label_names_language(arena, row->parts.items[i]);
    if (!labels.long_cell && languages >= 2)
        return true;
    if (!labels.long_cell && labels.has_name && labels.has_definition && labels.known == labels.filled)
        return true;
    for (size_t i = 1; !labels.long_cell && i < row->parts.count; i++) {
        RoleGuess guess = role_of_label(arena, row->parts.items[i]);
        if (guess.exact && guess.role == ROLE_DEFINITION &&
            (row->parts.count > 2 || !islower((unsigned char)*row->parts.items[i])))
            return true;
    }
    for (size_t i = 0; i < row->parts.count; i++)
        if ((strchr(row->parts.items[i] + strspn(row->parts.items[i], " "), ' ') &&
             !role_of_label(arena, row->parts.items[i]).exact) ||
            has_han(row->parts.items[i]) != has_han(row->text))
            return false;
    return !labels.long_cell && labels.filled >= 2 &&
           (labels.exact * 2 >= labels.filled || label_names_language(arena, row->text));
}

/* A document's own history, which has a column of descriptions too. */
static bool lists_revisions(Arena *arena, const Block *header)
{
    static const char *const labels[] = {"version", "revision", "date",    "data",   "author",   "datum",
                                         "autor",   "fecha",    "versión", "versão", "versione", "autore",
                                         "auteur",  "版本",     "版本号",  "日期",   "作者",     "修订人"};
    size_t count = 0;
    for (size_t i = 0; i < header->parts.count; i++)
        count += prose_is_among(id_from_name(arena, name_cleaned(arena, header->parts.items[i])), labels,
                                COUNT_OF(labels));
    return count >= 2 && count * 2 >= header->parts.count;
}

/* Markdown has no table without a header, so some put their first entry there. It has no known label, and
 * has a sentence, or two scripts as the next row does. */
static bool is_entry(const Document *document, Labels labels, const Block *row)
{
    const Block *next = row + 1;
    if (labels.exact || row->parts.count < 2 || next == document->blocks.items + document->blocks.count ||
        next->kind != BLOCK_ROW || next->parts.count < 2 || !*row->parts.items[0] || !*row->parts.items[1])
        return false;
    bool first = has_han(row->parts.items[0]), second = has_han(row->parts.items[1]);
    return (labels.long_cell && !prose_is_phrase(row->parts.items[1])) ||
           (!labels.known && first != second && has_han(next->parts.items[0]) == first &&
            has_han(next->parts.items[1]) == second);
}

static bool is_all_bold(const Block *row)
{
    for (size_t i = 0; i < row->parts.count; i++)
        if (*row->parts.items[i] &&
            !(starts_with(row->parts.items[i], "**") && ends_with(row->parts.items[i], "**")))
            return false;
    return row->parts.count >= 2;
}

static void find_header(Document *document, Table *table, const Table *previous)
{
    const ImportOptions *options = &document->imported->options;
    const Block *row = &document->blocks.items[table->first];
    Labels labels = read_labels(&document->imported->scratch, &row->parts);
    bool guessing = options->header == HEADER_GUESS && !document->anki.present;
    bool sure = are_sure(labels) &&
                (!previous || labels.opens_with_name || (labels.has_name && labels.has_definition));
    bool set_apart = guessing && is_all_bold(row) && block_is(document, table->first + 1, BLOCK_ROW) &&
                     row[1].parts.count >= 2 && !starts_with(row[1].text, "**");
    if (((row->is_header || set_apart) && !(guessing && is_entry(document, labels, row))) ||
        (options->header == HEADER_PRESENT && (!previous || !document->separator)) ||
        (guessing && (sure || ((!previous || (document->has_markup && labels.has_definition)) &&
                               is_likely_header(document, labels, row)))))
        table->header = row;
    table->is_history =
        !options->columns && !document->separator && lists_revisions(&document->imported->scratch, row);
    table->is_glossary = options->columns || (table->header && !table->is_history &&
                                              (sure || labels.opens_with_name || labels.has_definition));
}

/* Whether a row within a run starts another table. */
static bool starts_table(Document *document, const Table *table, size_t index)
{
    const Block *row = &document->blocks.items[index];
    if (row->is_header || (table->header && rows_are_same(row, table->header)))
        return true;
    if (document->imported->options.header == HEADER_ABSENT || document->anki.present ||
        (row->tight && (table->header || index >= HEADER_WITHIN)))
        return false;
    Labels labels = read_labels(&document->imported->scratch, &row->parts);
    arena_reset(&document->imported->scratch);
    return are_sure(labels) && labels.has_name && labels.has_definition;
}

/* In `a,one, two` the second comma is part of a sentence. */
static size_t cells_meant(const Document *document, const Block *row)
{
    size_t count = row->parts.count;
    if (!document->separator || !strchr(",;", *document->separator) || count < 3 ||
        *row->parts.items[1] == ' ')
        return count;
    while (count > 2 && *row->parts.items[count - 1] == ' ')
        count--;
    return count;
}

/* Without a header: the widest row, unless the separator also occurs in text; then the usual one. */
static size_t width_of_rows(const Document *document, const Table *table)
{
    size_t rows_of_width[IMPORT_COLUMN_LIMIT + 2] = {0}, widest = 2, usual = 2,
                                               narrowest = IMPORT_COLUMN_LIMIT;
    bool is_regular = true;
    for (size_t i = table->first; i < table->end; i++) {
        is_regular &= document->blocks.items[i].number == document->blocks.items[table->first].number;
        size_t width = MAX(2, cells_meant(document, &document->blocks.items[i]));
        rows_of_width[width]++;
        widest = MAX(widest, width);
        narrowest = MIN(narrowest, width);
        usual = rows_of_width[width] > rows_of_width[usual] ? width : usual;
    }
    if (!document->separator || is_regular || document->anki.present || strchr("\t|", *document->separator))
        return widest;
    return rows_of_width[usual] * 5 >= (table->end - table->first) * 4 ? usual : narrowest;
}

/* `Side A` and `Side B`, `term_ru` and `term_en`, or `0` and `1`. */
static bool are_parallel(Arena *arena, const Block *row)
{
    if (row->parts.count < 2)
        return false;
    const char *one = row->parts.items[0], *other = row->parts.items[1];
    size_t stem = 0;
    while (one[stem] && one[stem] == other[stem])
        stem++;
    if (one[stem] && strchr("01A", one[stem]) && !one[stem + 1] && other[stem] == one[stem] + 1 &&
        !other[stem + 1])
        return stem ? !prose_is_number(one) && stem > 2 : !strpbrk(row[1].text, "0123456789") && *one != 'A';
    const char *code = strrchr(one, '_'), *other_code = strrchr(other, '_');
    return code && other_code && code - one < (ptrdiff_t)stem && label_is_language_code(arena, code + 1) &&
           label_is_language_code(arena, other_code + 1);
}

/* Shares of the rows below the first, each in the column where it is highest. */
typedef struct {
    double sure;       /* numbers below a word, or long text below a single one */
    double likely;     /* the same, with any much longer text */
    double other_case; /* text that starts otherwise, as lower case does below a capital */
    double foreign;    /* another script below a row that is all in ASCII */
} Contrast;

/* 0 for an empty cell, or one in a script without case. */
static int start_kind(const char *cell)
{
    unsigned char first = (unsigned char)cell[strspn(cell, " ")];
    return !first || first & 0x80 ? 0 : isupper(first) ? 'A' : islower(first) ? 'a' : '.';
}

static Contrast contrast(const Document *document, const Table *table)
{
    enum { FEWEST_ROWS = 5, SAMPLE_ROWS = 100, LONGEST_LABEL = 16 };
    const Block *first = &document->blocks.items[table->first];
    size_t rows = MIN(table->end - table->first - 1, (size_t)SAMPLE_ROWS), sure = 0, likely = 0, foreign = 0,
           other_case = 0;
    bool is_ascii = true;
    for (size_t column = 0; rows >= FEWEST_ROWS && column < first->parts.count; column++) {
        const char *label = first->parts.items[column];
        size_t numbers = 0, long_texts = 0, longer = 0, others = 0, unlike = 0;
        if (strpbrk(label, "0123456789?") || (*label && !prose_is_phrase(label)))
            return (Contrast){0};
        is_ascii &= utf8_count(label) == strlen(label);
        for (const Block *row = first + 1;
             *label && text_width(label) <= LONGEST_LABEL && row <= first + rows; row++) {
            const char *cell = column < row->parts.count ? row->parts.items[column] : "";
            numbers += prose_is_number(cell);
            long_texts += !strchr(label, ' ') && text_width(cell) > 2 * LONGEST_LABEL;
            longer += text_width(cell) > MAX(LONGEST_LABEL, 3 * text_width(label));
            unlike += start_kind(cell) && start_kind(cell) != start_kind(label);
            others += *cell & 0x80 && !strpbrk(cell, "aeiou");
        }
        sure = MAX(sure, MAX(numbers, long_texts));
        likely = MAX(likely, MAX(numbers, longer));
        foreign = MAX(foreign, others);
        other_case = MAX(other_case, unlike);
    }
    double each = 1 / (double)MAX(rows, 1);
    return (Contrast){(double)sure * each, (double)likely * each, (double)other_case * each,
                      is_ascii ? (double)foreign * each : 0};
}

/* Whether a first row of unknown words is a header all the same. Where that is unclear, it is an entry and
 * the report says so. */
static bool stands_out(const Document *document, const Table *table)
{
    Arena *scratch = &document->imported->scratch;
    const Block *first = &document->blocks.items[table->first];
    Contrast shares = contrast(document, table);
    if (shares.sure > 0.999 || (shares.foreign > 0.85 && read_labels(scratch, &first->parts).exact) ||
        (table->end > table->first + 1 && are_parallel(scratch, first)))
        return true;
    for (size_t i = table->first + 1; shares.likely > 0.3 && i < table->end; i++)
        if (rows_are_same(&document->blocks.items[i], first))
            return true;
    if (MAX(shares.likely, shares.foreign) > 0.5 || shares.other_case > 0.85)
        imported_warn(document->imported, first->line, tr(IMPORT_FIRST_ROW),
                      imported_excerpt(document->imported, first->text));
    return false;
}

/* Tabs that only line the columns up leave empty cells. Then the rows have many widths, and agree better in
 * how many are filled. */
static void close_up_padding(Document *document, const Table *table)
{
    size_t of_width[IMPORT_COLUMN_LIMIT + 2] = {0}, of_filled[IMPORT_COLUMN_LIMIT + 2] = {0};
    size_t most_of_width = 0, most_of_filled = 0, widths = 0;
    Block *rows = document->blocks.items;
    for (size_t i = table->first; i < table->end; i++) {
        size_t filled = 0;
        for (size_t k = 0; k < rows[i].parts.count; k++)
            filled += *rows[i].parts.items[k] != '\0';
        widths += !of_width[rows[i].parts.count]++;
        of_filled[filled]++;
        most_of_width = MAX(most_of_width, of_width[rows[i].parts.count]);
        most_of_filled = MAX(most_of_filled, of_filled[filled]);
    }
    for (size_t i = table->first; widths > 2 && most_of_filled > most_of_width && i < table->end; i++) {
        size_t kept = 0;
        for (size_t k = 0; k < rows[i].parts.count; k++)
            if (*rows[i].parts.items[k] || !k)
                rows[i].parts.items[kept++] = rows[i].parts.items[k];
        rows[i].parts.count = kept;
    }
}

static bool continues(const Document *document, const Table *table, const Table *previous)
{
    if (!previous || table->header)
        return false;
    if (document->separator)
        return previous->header != NULL;
    bool after_prose = false;
    for (size_t i = previous->end; i < table->first; i++)
        after_prose = after_prose || !prose_is_phrase(document->blocks.items[i].text);
    return table->width == previous->width && (previous->header || previous->end - previous->first > 2) &&
           (!after_prose || table->end - table->first >= FEWEST_TO_CONTINUE);
}

Table table_find(Document *document, size_t first, const Table *previous)
{
    Table table = {first, first + 1};
    find_header(document, &table, previous);
    while (table.end < document->blocks.count && document->blocks.items[table.end].kind == BLOCK_ROW &&
           !starts_table(document, &table, table.end))
        table.end++;
    if (!table.header && !previous && document->imported->options.header == HEADER_GUESS &&
        !document->anki.present && stands_out(document, &table))
        table.header = &document->blocks.items[first];
    if (!table.header && !(previous && previous->header) && !document->anki.present &&
        !document->imported->options.columns && !document->has_markup &&
        (!document->separator ||
         (*document->separator == '\t' && !same_text(document->imported->format, "xlsx"))))
        close_up_padding(document, &table);
    table.width = width_of_rows(document, &table);
    if (table.header && document->separator && !strchr("\t|", *document->separator))
        table.width = table.header->parts.count;
    if (previous && continues(document, &table, previous)) {
        Table rest = *previous;
        rest.first = table.first;
        rest.end = table.end;
        return rest;
    }
    /* The same header means the same, however few rows there are to judge by. */
    if (previous && previous->header && table.header && table.width == previous->width &&
        rows_are_same(table.header, previous->header)) {
        Table again = *previous;
        again.first = table.first;
        again.end = table.end;
        again.header = table.header;
        return again;
    }
    table_assign_roles(document, &table);
    for (size_t i = 0; table.header && i < MIN(table.width, table.header->parts.count); i++) {
        const char *label = table.header->parts.items[i];
        table.holds_questions |=
            table.roles[i] == ROLE_NAME && label_asks(&document->imported->scratch, label);
        table.holds_translations |= table.roles[i] == ROLE_DEFINITION &&
                                    (table.translates || strcasestr(label, "transl") || strstr(label, "译"));
    }
    return table;
}
