#include "termtutor/text/fence.h"

#include <stdlib.h>
#include <string.h>

enum { SHORTEST_FENCE = 3 };

static const char *next_line(const char *line)
{
    const char *end = strchr(line, '\n');
    return end ? end + 1 : line + strlen(line);
}

/* 0 if the line is no fence. */
static size_t fence_length(const char *line)
{
    size_t length = *line == '`' ? strspn(line, "`") : 0;
    return length >= SHORTEST_FENCE && line[length + strcspn(line + length, "`\n")] != '`' ? length : 0;
}

FencedBlock fence_find(const char *text)
{
    while (*text && !fence_length(text))
        text = next_line(text);
    if (!*text)
        return (FencedBlock){0};
    size_t length = fence_length(text);
    const char *code = next_line(text), *end = code;
    while (*end && fence_length(end) != length)
        end = next_line(end);
    return (FencedBlock){text, code, end, next_line(end)};
}

static void add_backticks(Buffer *out, size_t count)
{
    while (count--)
        buffer_add_char(out, '`');
}

void fence_add(Buffer *out, const char *code)
{
    size_t length = SHORTEST_FENCE;
    for (const char *at = code; (at = strchr(at, '`'));) {
        size_t run = strspn(at, "`");
        length = MAX(length, run + 1);
        at += run;
    }
    add_backticks(out, length);
    buffer_printf(out, "\n%s\n", code);
    add_backticks(out, length);
}

void fence_enclose(Buffer *text, size_t start)
{
    if (text->length > start && text->bytes[text->length - 1] == '\n')
        buffer_truncate(text, text->length - 1);
    char *code = xstrdup(buffer_text(text) + start);
    buffer_truncate(text, start);
    fence_add(text, code);
    free(code);
}

void fence_add_closed(Buffer *out, const char *text)
{
    buffer_add_text(out, text);
    for (FencedBlock block; (block = fence_find(text)).opening; text = block.after) {
        if (!*block.end) {
            buffer_add_char(out, '\n');
            add_backticks(out, fence_length(block.opening));
        }
    }
}
