#include "termtutor/formats/import/lines.h"

#include "termtutor/base/strings.h"
#include "termtutor/formats/import/prose.h"
#include "termtutor/text/formula.h"

#include <string.h>

enum { LONGEST_BROKEN_CELL = 8, LONGEST_FRONT_MATTER = 100 };

size_t lines_length(const Lines *lines)
{
    return strcspn(lines->at, "\n");
}

void lines_advance(Lines *lines)
{
    lines->at += lines_length(lines);
    lines->at += *lines->at == '\n';
    lines->line++;
}

const char *lines_first_mark(const Lines *lines)
{
    return lines->at + strspn(lines->at, " \t");
}

bool lines_at_blank(const Lines *lines)
{
    return !*lines_first_mark(lines) || *lines_first_mark(lines) == '\n';
}

bool lines_at_fence(const Lines *lines)
{
    return starts_with(lines_first_mark(lines), "```") || starts_with(lines_first_mark(lines), "~~~");
}

Lines lines_past_front_matter(Lines lines)
{
    Lines ahead = lines;
    lines_advance(&ahead);
    if (!starts_with(lines.at, "---\n") || strcspn(ahead.at, ":=\n") == lines_length(&ahead))
        return lines;
    for (; *ahead.at && ahead.line < LONGEST_FRONT_MATTER; lines_advance(&ahead)) {
        if (starts_with(ahead.at, "---")) {
            lines_advance(&ahead);
            return ahead;
        }
    }
    return lines;
}

void lines_skip_front_matter(Lines *lines, Imported *imported)
{
    for (const char *end = lines_past_front_matter(*lines).at; lines->at < end; lines_advance(lines)) {
        if (starts_with(lines->at, "title:") || starts_with(lines->at, "name =")) {
            const char *start = lines->at + strlen("title:");
            start += strspn(start, " \"'");
            size_t length = strcspn(start, "\n");
            imported_title(imported, trimmed(&imported->scratch, start,
                                             length - (length && strchr("\"'", start[length - 1]))));
        }
    }
}

static bool has_mark(const Lines *lines, char mark)
{
    return memchr(lines->at, mark, lines_length(lines)) != NULL;
}

static bool ends_with_pipe(const Lines *lines)
{
    size_t length = lines_length(lines);
    while (length && strchr(" \t", lines->at[length - 1]))
        length--;
    return length && lines->at[length - 1] == '|';
}

static bool is_rule(const Lines *lines)
{
    return strspn(lines->at, "|-:+= \t") == lines_length(lines) && has_mark(lines, '|') &&
           (has_mark(lines, '-') || has_mark(lines, '='));
}

/* As between two prices, `$5 | 6$`, and seldom within a formula. */
static bool has_spaced_pipe(const char *text, const char *end)
{
    while (text < end && !starts_with(text, " | "))
        text++;
    return text < end;
}

static Strings pipe_cells(Arena *arena, const char *text)
{
    Strings cells = {0};
    Buffer cell = {0};
    const char *start = text, *code_end = NULL;
    for (text += *text == '|'; *text && cells.count <= IMPORT_COLUMN_LIMIT; text++) {
        const char *formula_end = code_end ? NULL : formula_at(start, text).end;
        if (formula_end && !has_spaced_pipe(text, formula_end)) {
            buffer_add(&cell, text, (size_t)(formula_end - text));
            text = formula_end - 1;
            continue;
        }
        if (*text == '`')
            code_end = code_end ? NULL : strchr(text + 1, '`');
        if (*text == '|' && !code_end) {
            ARENA_PUSH(arena, &cells, prose_trimmed(arena, buffer_text(&cell), cell.length));
            buffer_truncate(&cell, 0);
            continue;
        }
        text += text[0] == '\\' && text[1] == '|';
        buffer_add_char(&cell, *text);
    }
    if (cell.length)
        ARENA_PUSH(arena, &cells, prose_trimmed(arena, cell.bytes, cell.length));
    buffer_finish(&cell);
    return cells;
}

/* The rest of a broken row ends in a pipe, and does not start with one. A heading or a rule ends it. */
static bool row_goes_on(Lines ahead)
{
    for (int i = 0;
         i < LONGEST_BROKEN_CELL && *ahead.at && !strchr("|#", *lines_first_mark(&ahead)) && !is_rule(&ahead);
         i++, lines_advance(&ahead)) {
        if (ends_with_pipe(&ahead))
            return true;
    }
    return false;
}

static void scan_pipe_row(Lines *lines, Document *document, bool tight)
{
    Arena *scratch = &document->imported->scratch;
    Block row = {.line = lines->line, .tight = tight};
    Buffer text = {0};
    bool may_break = *lines_first_mark(lines) == '|';
    do {
        if (!lines_at_blank(lines))
            prose_add_wrapped(&text, prose_trimmed(scratch, lines->at, lines_length(lines)));
        row.last_line = lines->line;
        lines_advance(lines);
    } while (may_break && row_goes_on(*lines));
    row.is_header = is_rule(lines) && !tight;
    Strings cells = pipe_cells(scratch, buffer_text(&text));
    document_add_row(document, row, &cells);
    buffer_finish(&text);
    arena_reset(scratch);
}

static bool scan_pipe_table(Lines *lines, Document *document)
{
    Lines next = *lines;
    lines_advance(&next);
    bool framed = *lines_first_mark(lines) == '|';
    if (!framed && !(has_mark(lines, '|') && is_rule(&next)))
        return false;
    for (bool tight = false;
         (framed ? *lines_first_mark(lines) == '|' : has_mark(lines, '|')) && !document->imported->refused;
         tight = true) {
        if (is_rule(lines))
            lines_advance(lines);
        else
            scan_pipe_row(lines, document, tight);
    }
    return true;
}

bool lines_scan_table(Lines *lines, Document *document, bool tight)
{
    if (scan_pipe_table(lines, document))
        return true;
    if (!has_mark(lines, '\t'))
        return false;
    Arena *scratch = &document->imported->scratch;
    Block row = {.line = lines->line,
                 .last_line = lines->line,
                 .tight = tight,
                 .text = trimmed(scratch, lines->at, lines_length(lines))};
    block_take_marker(&row);
    bool is_row = row.kind != BLOCK_DEFINITION && strchr(row.text, '\t');
    Strings cells = {0};
    for (const char *at = row.text; is_row && *at && cells.count <= IMPORT_COLUMN_LIMIT; at += *at == '\t') {
        size_t length = strcspn(at, "\t");
        ARENA_PUSH(scratch, &cells, arena_strndup(scratch, at, length));
        at += length;
    }
    if (is_row) {
        document_add_row(document, row, &cells);
        lines_advance(lines);
    }
    arena_reset(scratch);
    return is_row;
}

void lines_scan_text(Lines lines, Document *document)
{
    for (bool tight = false; *lines.at && !document->imported->refused;) {
        if (lines_scan_table(&lines, document, tight)) {
            tight = true;
            continue;
        }
        Block block = {BLOCK_TEXT, lines.line, lines.line, (int)strspn(lines.at, " \t"), tight};
        block.text = prose_trimmed(&document->arena, lines.at, lines_length(&lines));
        bool rule = strlen(block.text) >= 3 && !block.text[strspn(block.text, "-=_*")];
        block_take_marker(&block);
        tight = *block.text && !rule;
        if (tight)
            VEC_PUSH(&document->blocks, block);
        lines_advance(&lines);
    }
}
