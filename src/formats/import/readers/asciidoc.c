/* AsciiDoc, which pandoc does not read: its description lists, tables, headings, lists and code. */
#include "termtutor/formats/import/asciidoc.h"
#include "termtutor/base/strings.h"
#include "termtutor/formats/import/format.h"
#include "termtutor/formats/import/lines.h"
#include "termtutor/formats/import/prose.h"
#include "termtutor/messages/import.h"
#include "termtutor/text/utf8.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { FENCE_LENGTH = 4, LONGEST_TERM = 300 };

typedef struct {
    BlockWriter writer;
    AsciidocNames names;
    Arena *arena;
    Lines lines;
    const char *attributes; /* the `[…]` line above the block */
    bool attached;          /* what comes next belongs to the open definition, even after a gap */
    bool in_open_block;
} Scanner;

static const char *current_line(const Scanner *scanner)
{
    return trimmed(scanner->arena, scanner->lines.at, lines_length(&scanner->lines));
}

/* The `::` or `;;` after a term. Authors forget the space after it, which an anchor before the term excuses.
 */
static const char *term_end(const char *line)
{
    bool code = false;
    size_t length = strcspn(line, "\n");
    /* A footnote makes a term long. */
    if (length > LONGEST_TERM && starts_with(line + length - strlen("]::"), "]::"))
        return line + length - strlen("::");
    for (const char *at = line; *at && *at != '\n' && at - line < LONGEST_TERM; at++) {
        code ^= *at == '`';
        size_t marks = *at == ':' || *at == ';' ? strspn(at, *at == ':' ? ":" : ";") : 0;
        if (!code && at > line && marks >= 2 && (strchr(" \t\n", at[marks]) || starts_with(line, "[[")))
            return at;
    }
    return NULL;
}

static void add_name(Scanner *scanner, const char *key, const char *value)
{
    string_map_put(&scanner->names.by_key, key, scanner->names.values.count);
    ARENA_PUSH(scanner->arena, &scanner->names.values, value);
}

/* The length of the name in `:name: value`, or 0. */
static size_t attribute_length(const char *line)
{
    size_t length = *line == ':' ? strcspn(line + 1, ": \n") : 0;
    return length && line[length + 1] == ':' ? length : 0;
}

static void collect_names(Scanner *scanner, const char *text)
{
    const char *anchor = NULL;
    add_name(scanner, "nbsp", " ");
    for (Lines lines = {text}; *lines.at; lines_advance(&lines)) {
        const char *at = lines.at, *end = at + lines_length(&lines);
        size_t length = attribute_length(at);
        if (length)
            add_name(scanner, arena_strndup(scanner->arena, at + 1, length),
                     trimmed(scanner->arena, at + length + 2, (size_t)(end - at) - length - 2));
        if (starts_with(at, "[[") || starts_with(at, "[#")) {
            anchor = arena_printf(scanner->arena, "#%.*s", (int)strcspn(at + 2, ",]\n"), at + 2);
            at += strcspn(at, "]\n");
            at += strspn(at, "] ");
        }
        const char *term = *at == '=' ? end : term_end(lines.at);
        at += strspn(at, "= ");
        if (anchor && term > at)
            add_name(scanner, anchor, trimmed(scanner->arena, at, (size_t)(term - at)));
        anchor = at < end ? NULL : anchor;
    }
}

static void write_line(Scanner *scanner, const char *text)
{
    bool hard = ends_with(text, " +");
    asciidoc_write_line(&scanner->writer, &scanner->names,
                        hard ? arena_strndup(scanner->arena, text, strlen(text) - 2) : text);
    writer_break_line(&scanner->writer, hard);
}

/* The lines up to the one that closes the block which `fence` opens. */
static const char *fenced_text(Scanner *scanner, const char *fence)
{
    lines_advance(&scanner->lines);
    const char *start = scanner->lines.at;
    while (*scanner->lines.at && !same_text(current_line(scanner), fence))
        lines_advance(&scanner->lines);
    return arena_strndup(scanner->arena, start, (size_t)(scanner->lines.at - start));
}

/* From `cols="1,2"`, `cols="3*"` or `cols=3`; 0 if it is not given. */
static size_t stated_columns(Arena *arena, const char *attributes)
{
    const char *value = strstr(attributes, "cols=");
    if (!value)
        return 0;
    value += strlen("cols=");
    bool quoted = *value == '"';
    Strings specs = prose_split(
        arena, arena_strndup(arena, value + quoted, strcspn(value + quoted, quoted ? "\"" : ",]")), ",;");
    size_t count = 0;
    for (size_t i = 0; i < specs.count; i++)
        count += strchr(specs.items[i], '*') || (specs.count == 1 && prose_is_number(specs.items[i]))
                     ? MIN(strtoul(specs.items[i], NULL, 10), (size_t)IMPORT_COLUMN_LIMIT)
                     : 1;
    return count;
}

typedef struct {
    Buffer text;
    int line, rows, columns;
    Strings row;
    SpannedCells spanned;
    size_t width, rows_done;
    int row_line;
} Cells;

static void end_cell(Scanner *scanner, Cells *cells, bool has_header)
{
    BlockWriter *writer = &scanner->writer;
    size_t first = writer->document->blocks.count;
    writer->line = cells->row_line = cells->row.count ? cells->row_line : cells->line;
    asciidoc_write_line(writer, &scanner->names, buffer_text(&cells->text));
    row_add_cell(scanner->arena, &cells->row, &cells->spanned, writer_take_text(writer, first), cells->rows,
                 cells->columns);
    buffer_truncate(&cells->text, 0);
    if (cells->row.count >= cells->width) {
        writer_add_row(writer, &cells->row, has_header && !cells->rows_done, !cells->rows_done);
        cells->rows_done++;
        cells->row.count = 0;
    }
}

/* Takes the `2+`, `.3+` or `a` that stands before a cell's bar off the text so far. */
static const char *take_cell_spec(Arena *arena, Buffer *text)
{
    size_t start = text->length;
    start -= start && strchr("adehlms", text->bytes[start - 1]);
    while (start && strchr("0123456789.+<>^", text->bytes[start - 1]))
        start--;
    const char *spec = arena_strdup(arena, buffer_text(text) + start);
    bool starts_line = !start || text->bytes[start - 1] == '\n';
    if (!starts_line && !(text->bytes[start - 1] == ' ' && strchr(spec, '+') && spec[1]))
        return "";
    if (!start && !strchr(spec, '+'))
        return "";
    buffer_truncate(text, start);
    return spec;
}

/* Cells follow one another whatever the lines, and the first line tells how many make a row. */
static void scan_table(Scanner *scanner, const char *fence)
{
    Lines lines = {NULL, scanner->lines.line + 1};
    lines.at = fenced_text(scanner, fence);
    Cells cells = {.width = stated_columns(scanner->arena, scanner->attributes)};
    bool has_header = strstr(scanner->attributes, "header") && !strstr(scanner->attributes, "noheader");
    writer_start_block(&scanner->writer, BLOCK_TEXT);
    for (; *lines.at && !scanner->writer.document->imported->refused; lines_advance(&lines)) {
        const char *end = starts_with(lines.at, "//") ? lines.at : lines.at + lines_length(&lines);
        for (const char *at = lines.at;
             !cells.line && !stated_columns(scanner->arena, scanner->attributes) && at < end; at++)
            cells.width += *at == '|';
        for (const char *at = lines.at; at < end; at++) {
            if (*at != '|' || (at > lines.at && at[-1] == '\\')) {
                buffer_add_char(&cells.text, *at);
                continue;
            }
            const char *spec = take_cell_spec(scanner->arena, &cells.text), *dot = strchr(spec, '.');
            if (cells.line)
                end_cell(scanner, &cells, has_header);
            buffer_truncate(&cells.text, 0);
            cells.line = lines.line;
            cells.columns =
                strchr(spec, '+') ? (int)MIN(strtoul(spec, NULL, 10), (size_t)IMPORT_COLUMN_LIMIT) : 1;
            cells.rows = dot && strchr(spec, '+')
                             ? (int)MIN(strtoul(dot + 1, NULL, 10), (size_t)IMPORT_LINE_LIMIT)
                             : 1;
        }
        buffer_add_char(&cells.text, '\n');
    }
    cells.width = 0;
    if (cells.line)
        end_cell(scanner, &cells, has_header);
    buffer_finish(&cells.text);
}

static bool scan_fenced(Scanner *scanner, const char *line)
{
    BlockWriter *writer = &scanner->writer;
    bool is_fence = strlen(line) >= FENCE_LENGTH && !line[strspn(line, (char[]){*line, '\0'})];
    if (starts_with(line, "|==="))
        scan_table(scanner, line);
    else if (is_fence && *line == '/')
        imported_remove(writer->document->imported, writer->line, fenced_text(scanner, line));
    else if (is_fence && *line == '+' &&
             (strstr(scanner->attributes, "stem") || strstr(scanner->attributes, "math")))
        writer_add_formula(writer, fenced_text(scanner, line), true);
    else if ((is_fence && strchr("-.+", *line)) || starts_with(line, "```"))
        writer_add_code_block(writer, fenced_text(scanner, *line == '`' ? "```" : line));
    else if (same_text(line, "--") || (is_fence && strchr("=*_", *line)))
        scanner->in_open_block = writer->depth && !scanner->in_open_block;
    else
        return false;
    writer_end_block(writer);
    return true;
}

static void scan_term(Scanner *scanner, const char *line, const char *end)
{
    BlockWriter *writer = &scanner->writer;
    size_t marks = strspn(end, *end == ':' ? ":" : ";");
    writer_start_block(writer, BLOCK_TERM);
    writer->depth = *end == ';' ? FENCE_LENGTH - 1 : (int)MIN(marks, (size_t)FENCE_LENGTH) - 2;
    write_line(scanner, arena_strndup(scanner->arena, line, (size_t)(end - line)));
    writer_start_block(writer, BLOCK_TEXT);
    writer->depth++;
    write_line(scanner, end + marks);
    scanner->attached = !end[marks];
}

/* The older style of heading has a line of its own length below it. Its level, or 0. */
static size_t underline_level(const Scanner *scanner, const char *line)
{
    static const char marks[] = "=-~^+";
    Lines next = scanner->lines;
    lines_advance(&next);
    const char *rule = trimmed(scanner->arena, next.at, lines_length(&next)), *mark = strchr(marks, *rule);
    bool fits = *rule && mark && *line != '.' && !rule[strspn(rule, (char[]){*rule, '\0'})] &&
                strlen(rule) > FENCE_LENGTH && !ends_with(line, ":") && !ends_with(line, "：") &&
                labs((long)strlen(rule) - (long)utf8_count(line)) <= 2 && !term_end(line);
    return fits ? (size_t)(mark - marks) + 1 : 0;
}

static void scan_content(Scanner *scanner, const char *line, bool after_gap)
{
    BlockWriter *writer = &scanner->writer;
    size_t level = strspn(line, *line == '#' ? "#" : "="), bullets = strspn(line, *line == '.' ? "." : "*-");
    bool is_item = bullets && line[bullets] == ' ', indented = strchr(" \t", *scanner->lines.at);
    if (after_gap && !scanner->attached && !scanner->in_open_block && !is_item && !indented)
        writer->depth = 0;
    scanner->attached = false;
    if (scan_fenced(scanner, line))
        return;
    size_t underlined = after_gap && !is_item && !indented ? underline_level(scanner, line) : 0;
    if (underlined || (level && line[level] == ' ')) {
        writer_start_block(writer, BLOCK_HEADING);
        writer->block.level = (int)MIN(underlined ? underlined : level, (size_t)DEEPEST_HEADING);
        writer->depth = 0;
        write_line(scanner, underlined ? line : line + level);
        if (underlined)
            lines_advance(&scanner->lines);
        writer_start_block(writer, BLOCK_TEXT);
    } else if (is_item) {
        writer_start_block(writer, BLOCK_ITEM);
        writer->block.level += (int)MIN(bullets, (size_t)DEEPEST_HEADING) - 1;
        write_line(scanner, line + bullets);
    } else if (term_end(line)) {
        scan_term(scanner, line, term_end(line));
    } else {
        write_line(scanner,
                   line + (*line == '.' && (isalpha((unsigned char)line[1]) || line[1] & 0x80) && after_gap));
    }
}

static void scan(Document *document, const char *text)
{
    Arena names = {0}, arena = {0};
    Scanner scanner = {{document}, .arena = &names, {text, 1}, ""};
    document->has_markup = true;
    collect_names(&scanner, text);
    scanner.arena = &arena;
    for (bool after_gap = true; *scanner.lines.at && !document->imported->refused;
         lines_advance(&scanner.lines)) {
        const char *line = current_line(&scanner);
        scanner.writer.line = scanner.lines.line;
        if (!*line || same_text(line, "+")) {
            writer_end_block(&scanner.writer);
            scanner.attached |= *line == '+';
            after_gap = true;
        } else if (starts_with(line, "include::")) {
            imported_skip(document->imported, scanner.lines.line, scanner.lines.line, tr(IMPORT_OTHER_FILE),
                          line);
        } else if (*line == '[' && ends_with(line, "]") && !term_end(line)) {
            scanner.attributes = line[1] == '[' ? scanner.attributes : arena_strdup(&names, line);
        } else if (!(starts_with(line, "//") && line[2] != '/') && !attribute_length(line) &&
                   !starts_with(line, "ifdef::") && !starts_with(line, "ifndef::") &&
                   !starts_with(line, "endif::") && !same_text(line, "<<<") && !same_text(line, "'''")) {
            scan_content(&scanner, line, after_gap);
            scanner.attributes = "";
            after_gap = false;
        }
        arena_reset(&arena);
    }
    writer_finish(&scanner.writer);
    string_map_finish(&scanner.names.by_key);
    arena_finish(&names);
    arena_finish(&arena);
}

static void read_asciidoc(Imported *imported, Buffer *content)
{
    document_import(imported, content, scan);
}

static FormatMatch detect(const ImportOptions *options, const Buffer *content)
{
    (void)options;
    for (Lines lines = {content->bytes}; *lines.at; lines_advance(&lines))
        if (starts_with(lines.at, "[glossary]\n") || starts_with(lines.at, "|===\n") ||
            starts_with(lines.at, ":toc:"))
            return MATCH_LIKELY;
    return MATCH_NONE;
}

const ImportFormat format_asciidoc = {"asciidoc", "adoc asciidoc asc", INPUT_TEXT, detect, read_asciidoc};
