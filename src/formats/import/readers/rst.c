/* reStructuredText. pandoc knows no Sphinx, so a `glossary` is first rewritten as a plain definition list. */
#include "termtutor/base/strings.h"
#include "termtutor/formats/import/format.h"
#include "termtutor/formats/import/lines.h"
#include "termtutor/formats/import/pandoc.h"
#include "termtutor/messages/import.h"

#include <string.h>

enum { TAB_WIDTH = 8 };

static int indent_of(const Lines *lines)
{
    int indent = 0;
    for (const char *at = lines->at; *at == ' ' || *at == '\t'; at++)
        indent += *at == ' ' ? 1 : TAB_WIDTH - indent % TAB_WIDTH;
    return indent;
}

static bool is_directive(const Lines *lines, const char *name)
{
    const char *at = lines_first_mark(lines);
    if (!starts_with(at, ".. "))
        return false;
    at += 2 + strspn(at + 2, " ");
    return starts_with(at, name) && starts_with(at + strlen(name) + strspn(at + strlen(name), " "), "::");
}

static Lines next_with_text(Lines lines)
{
    do
        lines_advance(&lines);
    while (*lines.at && lines_at_blank(&lines));
    return lines;
}

/* Sphinx lets several terms share a definition, and a blank line stand before it. Each term but the last is
 * marked, which makes it an alias. */
static void add_term(Arena *arena, Buffer *out, Lines *lines)
{
    int indent = indent_of(lines);
    const char *term = lines_first_mark(lines);
    term = trimmed(arena, term, strcspn(term, "\n"));
    const char *sort_key = strstr(term, " : ");
    buffer_printf(out, "\n%*s%.*s\n", indent, "", (int)(sort_key ? (size_t)(sort_key - term) : strlen(term)),
                  term);
    *lines = next_with_text(*lines);
    if (indent_of(lines) <= indent)
        buffer_printf(out, "%*s" PANDOC_SHARED "\n\n", indent + 2, "");
}

static void rewrite_glossary(Arena *arena, Buffer *out, Lines *lines)
{
    int outer = indent_of(lines), terms = -1;
    buffer_printf(out, "%*s.. container:: glossary\n\n", outer, "");
    for (lines_advance(lines); *lines->at && (lines_at_blank(lines) || indent_of(lines) > outer);) {
        const char *mark = lines_first_mark(lines);
        bool blank = lines_at_blank(lines), option = terms < 0 && starts_with(mark, ":sorted:");
        terms = terms < 0 && !blank && !option ? indent_of(lines) : terms;
        if (!blank && !option && indent_of(lines) <= terms && !starts_with(mark, "..")) {
            add_term(arena, out, lines);
            continue;
        }
        /* pandoc's tabs are narrower than Sphinx's. */
        if (!option)
            buffer_printf(out, "%*s%.*s\n", indent_of(lines), "", (int)strcspn(mark, "\n"), mark);
        lines_advance(lines);
    }
}

static bool has_glossary(const char *text)
{
    for (Lines lines = {text}; *lines.at; lines_advance(&lines))
        if (is_directive(&lines, "glossary"))
            return true;
    return false;
}

/* `:Author: name`, which pandoc gives as a term with its definition. */
static bool is_field(const Lines *lines)
{
    const char *at = lines_first_mark(lines), *close = at + (*at == ':') + strcspn(at + (*at == ':'), ":`\n");
    return *at == ':' && close > at + 1 && *close == ':' && strchr(" \n", close[1]);
}

static void read_rst(Imported *imported, Buffer *content)
{
    Buffer source = {0};
    Arena arena = {0};
    bool beside_glossary = has_glossary(content->bytes), in_options = false;
    for (Lines lines = {content->bytes, 1}; *lines.at; arena_reset(&arena)) {
        in_options = starts_with(lines_first_mark(&lines), ".. ") || (in_options && is_field(&lines));
        if (is_directive(&lines, "glossary")) {
            rewrite_glossary(&arena, &source, &lines);
            continue;
        }
        /* The sandbox would refuse the whole document for it. */
        if (is_directive(&lines, "include") || is_directive(&lines, "literalinclude")) {
            imported_skip(imported, lines.line, lines.line, tr(IMPORT_OTHER_FILE),
                          trimmed(&arena, lines.at, lines_length(&lines)));
            buffer_printf(&source, "%*s..\n", indent_of(&lines), "");
        } else if (beside_glossary && is_field(&lines) && !in_options) {
            const char *field = lines_first_mark(&lines) + 1;
            buffer_printf(&source, "%*s%.*s\n", indent_of(&lines), "", (int)strcspn(field, "\n"), field);
        } else {
            buffer_printf(&source, "%.*s\n", (int)lines_length(&lines), lines.at);
        }
        lines_advance(&lines);
    }
    pandoc_import(imported, "rst", &source, content->bytes);
    buffer_finish(&source);
    arena_finish(&arena);
}

static FormatMatch detect(const ImportOptions *options, const Buffer *content)
{
    (void)options;
    for (Lines lines = {content->bytes}; *lines.at; lines_advance(&lines))
        if (is_directive(&lines, "glossary") ||
            (starts_with(lines.at, ".. _") && lines.at[lines_length(&lines) - 1] == ':'))
            return MATCH_LIKELY;
    return MATCH_NONE;
}

const ImportFormat format_rst = {"rst", "rst rest", INPUT_TEXT, detect, read_rst};
