/* An Excel workbook: each sheet is a table, and a topic if there are several. */
#include "termtutor/base/strings.h"
#include "termtutor/formats/import/format.h"
#include "termtutor/formats/import/guess/headings.h"
#include "termtutor/formats/import/prose.h"
#include "termtutor/formats/import/table.h"
#include "termtutor/formats/import/workbook.h"
#include "termtutor/messages/import.h"
#include "termtutor/text/fold.h"

/* A cover sheet, or a list for a drop-down, has one column. */
static bool is_table(const Sheet *sheet)
{
    size_t wide = 0;
    for (size_t i = 0; i < sheet->rows.blocks.count; i++) {
        const Block *row = &sheet->rows.blocks.items[i];
        wide += row->text != row->parts.items[row->parts.count - 1];
    }
    return !sheet->hidden && wide * 4 > sheet->rows.blocks.count;
}

static bool has_header(Sheet *sheet)
{
    enum { HEADER_WITHIN = 12 };
    for (size_t i = 0; i < MIN(sheet->rows.blocks.count, (size_t)HEADER_WITHIN); i++)
        if (table_is_header(&sheet->rows.arena, &sheet->rows.blocks.items[i].parts))
            return true;
    return false;
}

/* Beside a sheet with a glossary's header, one without counts only if it is plainly terms and meanings. */
static bool is_two_columns(const Sheet *sheet)
{
    size_t plain = 0;
    for (size_t i = 0; i < sheet->rows.blocks.count; i++) {
        const Block *row = &sheet->rows.blocks.items[i];
        plain += row->parts.count == 2 && prose_is_phrase(row->parts.items[0]);
    }
    return plain * 5 >= sheet->rows.blocks.count * 4;
}

/* Whether most of its rows start with a label from another sheet's header, as a template's instructions do.
 */
static bool explains_columns(const Sheets *sheets, const Sheet *sheet)
{
    enum { FEWEST = 3, MOST_SHEETS = 10 };
    size_t count = sheet->rows.blocks.count;
    if (count > IMPORT_COLUMN_LIMIT || sheets->count > MOST_SHEETS)
        return false;
    for (const Sheet *other = sheets->items; other != VEC_END(sheets); other++) {
        const Strings *labels =
            other != sheet && other->rows.blocks.count ? &other->rows.blocks.items->parts : NULL;
        size_t explained = 0;
        for (size_t i = 0; labels && i < labels->count; i++) {
            size_t row = 0;
            while (row < count && !same_text(sheet->rows.blocks.items[row].text,
                                             labels->items[i] + (*labels->items[i] == '*')))
                row++;
            explained += row < count;
        }
        if (explained >= FEWEST && explained * 2 > count)
            return true;
    }
    return false;
}

static bool lists_references(Imported *imported, const Sheet *sheet)
{
    const char *id = id_from_name(&imported->scratch, sheet->name);
    return !imported->options.columns && (names_back_matter(id) || same_text(id, "links"));
}

static void read_workbook(Imported *imported, Buffer *content)
{
    Sheets sheets = workbook_read(imported, content);
    size_t tables = 0, headed = 0;
    for (size_t i = 0; i < sheets.count; i++) {
        tables += is_table(&sheets.items[i]);
        headed += is_table(&sheets.items[i]) && !imported->options.columns && has_header(&sheets.items[i]);
    }
    for (size_t i = 0; i < sheets.count; i++) {
        Sheet *sheet = &sheets.items[i];
        imported->part = sheets.count > 1 ? sheet->name : NULL;
        sheet->rows.topic = tables > 1 ? sheet->name : NULL;
        if (is_table(sheet) &&
            ((headed && !has_header(sheet) && !is_two_columns(sheet)) || explains_columns(&sheets, sheet) ||
             (tables > 1 && lists_references(imported, sheet))))
            imported_skip(imported, 0, 0, tr(IMPORT_OTHER_TABLE),
                          imported_excerpt(imported, sheet->rows.blocks.items->text));
        else if (is_table(sheet) || (!tables && !sheet->hidden))
            document_read(&sheet->rows);
        else if (sheet->rows.blocks.count)
            imported_skip(imported, 0, 0, "%s",
                          sheet->hidden ? tr(IMPORT_HIDDEN_SHEET) : tr(IMPORT_NARROW_SHEET));
    }
    for (size_t i = 0; i < sheets.count; i++)
        document_finish(&sheets.items[i].rows);
    imported->part = NULL;
}

static FormatMatch detect(const ImportOptions *options, const Buffer *content)
{
    (void)options;
    return match_archive(content, "xl/workbook.xml");
}

const ImportFormat format_xlsx = {"xlsx", "xlsx xlsm", INPUT_BYTES, detect, read_workbook};
