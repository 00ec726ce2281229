/* The little Markdown that deck text may use. Anything unmatched is shown as written. */
#include "termtutor/text/markup.h"

#include "termtutor/base/buffer.h"
#include "termtutor/base/strings.h"
#include "termtutor/text/fence.h"

#include <ctype.h>
#include <string.h>

static const char *bold_end(const char *start, const char *at)
{
    /* `2**10` and `char **argv` open nothing. */
    if (!starts_with(at, "**") || (unsigned char)at[2] <= ' ' || at[2] == '*' ||
        (at > start && (unsigned char)at[-1] < 0x80 && isalnum((unsigned char)at[-1])))
        return NULL;
    const char *end = strstr(at + 3, "**");
    return end && end[-1] != ' ' ? end : NULL;
}

static void add_run(Page *page, Style style, const char *run, const RunWriter *writer)
{
    if (writer)
        writer->add(writer->context, page, style, run);
    else
        page_add(page, style, run);
}

static void add_inline(Page *page, Style style, const char *text, const RunWriter *writer)
{
    const char *plain = text, *at = text;
    while ((at = strpbrk(at, "`*"))) {
        const char *code = *at == '`' && at[1] != '`' ? strchr(at + 1, '`') : NULL,
                   *bold = bold_end(text, at);
        if (!code && !bold) {
            at++;
            continue;
        }
        add_run(page, style, arena_strndup(page->arena, plain, (size_t)(at - plain)), writer);
        if (code)
            add_run(page, (Style)((style & ~STYLE_COLOUR_MASK) | STYLE_CODE),
                    arena_strndup(page->arena, at + 1, (size_t)(code - at - 1)), writer);
        else
            add_inline(page, style | STYLE_BOLD, arena_strndup(page->arena, at + 2, (size_t)(bold - at - 2)),
                       writer);
        plain = at = code ? code + 1 : bold + 2;
    }
    add_run(page, style, plain, writer);
}

static void add_blocks(Page *page, Style style, const char *text, const RunWriter *writer)
{
    for (FencedBlock block; (block = fence_find(text)).opening;) {
        int indent = page->indent, hang = page->hang;
        add_inline(page, style, trimmed(page->arena, text, (size_t)(block.opening - text)), writer);
        page_end(page);
        page->indent += hang ? hang : 2;
        for (const char *line = block.code; line < block.end; line += *line == '\n') {
            size_t length = strcspn(line, "\n");
            page_add(page, STYLE_CODE, arena_strndup(page->arena, line, length));
            page_end_rigid(page);
            line += length;
        }
        page->indent = indent;
        text = block.after + strspn(block.after, "\n");
        if (*text)
            page_hang(page, hang);
    }
    add_inline(page, style, text, writer);
}

void page_markup(Page *page, Style style, const char *text)
{
    add_blocks(page, style, text, NULL);
}

void page_text(Page *page, Style style, Text text, Language language)
{
    markup_text(page, style, text, language, NULL);
}

void markup_text(Page *page, Style style, Text text, Language language, const RunWriter *writer)
{
    int hang = page->hang;
    const char *second = text_second(text, language);
    const char *first = text_in(text, language), *fence = fence_find(first).opening;
    /* Code that ends both versions is shown once. */
    if (second && fence && same_text(fence, fence_find(second).opening))
        first = trimmed(page->arena, first, (size_t)(fence - first));
    add_blocks(page, style, first, writer);
    page_end(page);
    if (second) {
        page_hang(page, hang);
        add_blocks(page, (Style)(style & ~STYLE_BOLD), second, writer);
        page_end(page);
    }
}

const char *markup_stripped(Arena *arena, const char *text)
{
    Page page = {arena};
    add_inline(&page, STYLE_PLAIN, text, NULL);
    Buffer plain = {0};
    for (size_t i = 0; i < page.open.count; i++)
        for (const char *at = page.open.items[i].text; *at; at++)
            buffer_add(&plain, *at == '\n' ? " " : at, 1);
    return buffer_move(&plain, arena);
}
