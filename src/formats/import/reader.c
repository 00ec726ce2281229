#include "termtutor/formats/import/reader.h"

#include "termtutor/base/files.h"
#include "termtutor/base/strings.h"
#include "termtutor/formats/import/charset.h"
#include "termtutor/formats/import/format.h"
#include "termtutor/formats/import/guess/choice.h"
#include "termtutor/formats/import/guess/doubts.h"
#include "termtutor/formats/import/guess/headings.h"
#include "termtutor/formats/import/lines.h"
#include "termtutor/formats/import/prose.h"
#include "termtutor/formats/import/roles.h"
#include "termtutor/formats/import/tidying.h"
#include "termtutor/messages/import.h"
#include "termtutor/text/encoding.h"
#include "termtutor/text/fold.h"

#include <string.h>

static bool is_readable_text(Imported *imported, Buffer *content)
{
    const char *start = buffer_text(content);
    if (content->length > (size_t)IMPORT_TEXT_LIMIT_MIB * MIB)
        imported_refuse(imported, 0, tr(IMPORT_FILE_TOO_LARGE), IMPORT_TEXT_LIMIT_MIB);
    else if (starts_with(start, "%PDF-"))
        imported_refuse(imported, 0, "%s", tr(IMPORT_PDF));
    else if (starts_with(start, "\xD0\xCF\x11\xE0") || starts_with(start, "PK\3\4"))
        imported_refuse(imported, 0, "%s", tr(IMPORT_OFFICE_FILE));
    else
        charset_decode(imported, content);
    if (!imported->refused)
        tidy_pasted_text(content);
    return !imported->refused;
}

static bool lines_are_within_limits(Imported *imported, const char *text)
{
    for (Lines lines = {text, 1}; *lines.at && !imported->refused; lines_advance(&lines)) {
        if (lines.line > IMPORT_LINE_LIMIT)
            imported_refuse(imported, 0, tr(IMPORT_TOO_MANY_LINES), IMPORT_LINE_LIMIT);
        else if (lines_length(&lines) > (size_t)IMPORT_LINE_LIMIT_MIB * MIB)
            imported_refuse(imported, lines.line, tr(IMPORT_LINE_TOO_LONG), IMPORT_LINE_LIMIT_MIB);
    }
    return !imported->refused;
}

static void read_content(Imported *imported, Buffer *content)
{
    const ImportFormat *format = import_format_of_bytes(&imported->options, content);
    if (!format && !is_readable_text(imported, content))
        return;
    format = format ? format : import_format_of_text(&imported->options, content);
    if (format->input == INPUT_TEXT) {
        if (!lines_are_within_limits(imported, content->bytes))
            return;
        tidy_typesetting(content);
    }
    imported->format = format->name;
    imported->options.only_marked &=
        !names_a_glossary(id_from_name(&imported->scratch, path_name(imported->options.path)));
    if (imported->options.only_marked && (format == &format_yaml || format == &format_markdown))
        return;
    if (format->input != INPUT_BYTES && strstr(buffer_text(content), "\n" MARKDOWN_FOR_READING))
        imported_doubt(imported, 0, "%s", tr(IMPORT_OWN_MARKDOWN));
    format->read(imported, content);
}

static bool columns_are_sound(const char *columns, Error *error)
{
    Arena arena = {0};
    Strings names = prose_split(&arena, columns, ",，");
    const char *unknown = NULL;
    bool has_name = false;
    for (size_t i = 0; i < names.count; i++) {
        RoleGuess guess = role_of_label(&arena, names.items[i]);
        unknown = unknown || guess.exact || same_text(names.items[i], "-") ? unknown : names.items[i];
        has_name = has_name || guess.role == ROLE_NAME;
    }
    Buffer known = {0};
    for (Role role = ROLE_COUNT - 1; role > ROLE_NONE; role--)
        buffer_printf(&known, "%s%s", known.length ? ", " : "", role_name(role));
    if (unknown)
        error_set(error, tr(IMPORT_UNKNOWN_COLUMN), unknown, known.bytes);
    else if (!has_name || names.count > IMPORT_COLUMN_LIMIT)
        error_set(error, "%s", tr(IMPORT_COLUMNS_NEED_NAME));
    bool sound = !unknown && has_name && names.count <= IMPORT_COLUMN_LIMIT;
    buffer_finish(&known);
    arena_finish(&arena);
    return sound;
}

bool import_options_check(const ImportOptions *options, Error *error)
{
    if (options->format && !import_format_named(options->format)) {
        Arena arena = {0};
        error_set(error, tr(IMPORT_UNKNOWN_FORMAT), options->format, import_format_names(&arena));
        arena_finish(&arena);
        return false;
    }
    if (options->layout && layout_named(options->layout) == LAYOUT_COUNT) {
        Arena arena = {0};
        error_set(error, tr(IMPORT_UNKNOWN_LAYOUT), options->layout, layout_names(&arena));
        arena_finish(&arena);
        return false;
    }
    if (options->encoding && !encoding_is_known(options->encoding))
        return fail(error, tr(IMPORT_UNKNOWN_ENCODING), options->encoding);
    if (options->separator && (!*options->separator || strpbrk(options->separator, "\n\"")))
        return fail(error, "%s", tr(IMPORT_BAD_SEPARATOR));
    return !options->columns || columns_are_sound(options->columns, error);
}

static int compare_notes(const void *a, const void *b)
{
    const ImportNote *x = a, *y = b;
    return x->line != y->line             ? COMPARE(x->line, y->line)
           : x->last_line != y->last_line ? COMPARE(y->last_line, x->last_line)
                                          : strcmp(x->message, y->message);
}

/* Those of a format without lines stay in the order in which they were made. */
static void sort_notes(ImportNotes *notes)
{
    bool has_lines = false;
    for (size_t i = 0; i < notes->count; i++)
        has_lines |= notes->items[i].line > 0;
    if (has_lines)
        VEC_SORT(notes, compare_notes);
}

bool import_read(Imported *imported, Buffer *content)
{
    read_content(imported, content);
    buffer_finish(content);
    sort_notes(&imported->understood);
    const ImportFormat *format = imported->format ? import_format_named(imported->format) : NULL;
    bool empty_package = format == &format_apkg && !imported->skipped.count;
    imported->found_nothing = !imported->entries.count && !empty_package && !imported->refused;
    if (imported->found_nothing)
        imported_refuse(imported, 0, "%s", tr(IMPORT_NO_TERMS));
    if (!imported->refused && format != &format_apkg)
        doubts_about_entries(imported);
    sort_notes(&imported->skipped);
    sort_notes(&imported->warnings);
    bool doubted = !imported->refused && imported->doubts.count && !imported->options.force;
    for (size_t i = 0; doubted && i < imported->doubts.count; i++) {
        const ImportNote *doubt = &imported->doubts.items[i];
        faults_add(imported->faults, imported->options.path, doubt->line, doubt->line ? 1 : 0, "%s",
                   doubt->message);
    }
    imported->doubted = doubted;
    imported->refused |= doubted;
    return !imported->refused;
}
