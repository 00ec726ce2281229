#include "termtutor/text/markup_out.h"

#include "termtutor/base/strings.h"
#include "termtutor/text/fence.h"
#include "termtutor/text/markdown.h"
#include "termtutor/text/page.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct {
    void (*plain)(Buffer *out, const char *text);
    void (*code)(Buffer *out, const char *text);
    void (*block)(Buffer *out, const char *text);
    const char *bold, *end_bold;
} Dialect;

static void write_inline(Buffer *out, Arena *arena, const char *text, const Dialect *dialect)
{
    Page page = {arena};
    page_markup(&page, STYLE_PLAIN, text);
    bool bold = false;
    for (size_t i = 0; i < page.open.count; i++) {
        const Span *span = &page.open.items[i];
        if (bold != ((span->style & STYLE_BOLD) != 0))
            buffer_add_text(out, bold ? dialect->end_bold : dialect->bold);
        bold = span->style & STYLE_BOLD;
        ((span->style & STYLE_COLOUR_MASK) == STYLE_CODE ? dialect->code : dialect->plain)(out, span->text);
    }
    buffer_add_text(out, bold ? dialect->end_bold : "");
}

static void convert(Buffer *out, const char *text, const Dialect *dialect)
{
    Arena arena = {0};
    for (FencedBlock block; (block = fence_find(text)).opening; text = block.after) {
        write_inline(out, &arena, trimmed(&arena, text, (size_t)(block.opening - text)), dialect);
        size_t size = (size_t)(block.end - block.code);
        dialect->block(out, arena_strndup(&arena, block.code, size - (size && block.end[-1] == '\n')));
    }
    write_inline(out, &arena, trimmed(&arena, text, strlen(text)), dialect);
    arena_finish(&arena);
}

bool markup_is_anki_tag(const char *text)
{
    static const char *const tags[] = {"[sound:", "[anki:", "[[type:", "[latex]", "[$]", "[$$]"};
    for (size_t i = 0; *text == '[' && i < COUNT_OF(tags); i++)
        if (strncasecmp(text, tags[i], strlen(tags[i])) == 0)
            return true;
    return false;
}

static void html_plain(Buffer *out, const char *text)
{
    for (; *text; text++) {
        const char *escape = *text == '&'               ? "&amp;"
                             : *text == '<'             ? "&lt;"
                             : *text == '>'             ? "&gt;"
                             : *text == '\n'            ? "<br>"
                             : markup_is_anki_tag(text) ? "&#91;"
                                                        : NULL;
        buffer_add(out, escape ? escape : text, escape ? strlen(escape) : 1);
    }
}

static void html_code(Buffer *out, const char *text)
{
    buffer_add_text(out, "<code>");
    html_plain(out, text);
    buffer_add_text(out, "</code>");
}

static void html_block(Buffer *out, const char *text)
{
    buffer_add_text(out, "<pre>");
    html_plain(out, text);
    buffer_add_text(out, "</pre>");
}

void markup_to_html(Buffer *out, const char *text)
{
    convert(out, text, &(Dialect){html_plain, html_code, html_block, "<b>", "</b>"});
}

static bool at_line_start(const Buffer *out)
{
    return !out->length || out->bytes[out->length - 1] == '\n';
}

static void markdown_plain(Buffer *out, const char *text)
{
    char *lines = xstrdup(text), *line = lines;
    for (char *end; (end = strchr(line, '\n')); line = end + 1) {
        *end = '\0';
        markdown_add_run(out, line, at_line_start(out));
        /* Without two spaces, a line break inside a paragraph is lost. */
        buffer_add_text(out, at_line_start(out) || end[1] == '\n' ? "\n" : "  \n");
    }
    markdown_add_run(out, line, at_line_start(out));
    free(lines);
}

static void markdown_code(Buffer *out, const char *text)
{
    buffer_add_char(out, '`');
    for (; *text; text++)
        buffer_add(out, *text == '\n' ? " " : text, 1);
    buffer_add_char(out, '`');
}

static void markdown_block(Buffer *out, const char *text)
{
    buffer_add_text(out, at_line_start(out) ? "" : "\n");
    fence_add(out, text);
    buffer_add_char(out, '\n');
}

void markup_to_markdown(Buffer *out, const char *text)
{
    convert(out, text, &(Dialect){markdown_plain, markdown_code, markdown_block, "**", "**"});
}
