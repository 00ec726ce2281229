#include "termtutor/formats/import/tidying.h"

#include "termtutor/base/strings.h"
#include "termtutor/text/utf8.h"

#include <string.h>

static void remove_colours(Buffer *text)
{
    char *out = strchr(text->bytes, '\x1B');
    if (!out)
        return;
    for (const char *at = out; *at;) {
        size_t length = starts_with(at, "\x1B[") ? 2 + strspn(at + 2, "0123456789;") : 0;
        if (length && at[length] == 'm')
            at += length + 1;
        else
            *out++ = *at++;
    }
    buffer_truncate(text, (size_t)(out - text->bytes));
}

static void remove_fence(Buffer *text)
{
    const char *body = starts_with(text->bytes, "```") ? strchr(text->bytes, '\n') : NULL;
    const char *close = body ? strstr(body, "\n```") : NULL;
    if (!close || close[strspn(close, "`\n ")])
        return;
    memmove(text->bytes, body, (size_t)(close + 1 - body));
    buffer_truncate(text, (size_t)(close + 1 - body));
}

/* A PDF's page breaks, and Word's breaks within a paragraph. */
static void remove_breaks(Buffer *text)
{
    char *out = text->bytes + strcspn(text->bytes, "\f\v");
    for (const char *at = out; *at; at++) {
        if (*at != '\f' && *at != '\v')
            *out++ = *at;
        else if (out > text->bytes && out[-1] != '\n')
            *out++ = ' ';
    }
    buffer_truncate(text, (size_t)(out - text->bytes));
}

void tidy_pasted_text(Buffer *text)
{
    remove_colours(text);
    remove_breaks(text);
    remove_fence(text);
    Arena arena = {0};
    const char *clean = text_neutralised(&arena, text->bytes);
    if (clean != text->bytes) {
        buffer_truncate(text, 0);
        buffer_add_text(text, clean);
    }
    arena_finish(&arena);
}

void tidy_typesetting(Buffer *text)
{
    /* None is shorter than what it becomes. */
    static const char *const plain[][2] = {{"\xC2\xA0", " "}, {"\xC2\xAD", ""}, {"ﬀ", "ff"}, {"ﬁ", "fi"},
                                           {"ﬂ", "fl"},       {"ﬃ", "ffi"},     {"ﬄ", "ffl"}};
    char *out = text->bytes + strcspn(text->bytes, "\xC2\xEF");
    for (const char *at = out; *at;) {
        size_t i = *at == '\xC2' || *at == '\xEF' ? 0 : COUNT_OF(plain);
        while (i < COUNT_OF(plain) && !starts_with(at, plain[i][0]))
            i++;
        if (i == COUNT_OF(plain)) {
            *out++ = *at++;
            continue;
        }
        for (const char *letter = plain[i][1]; *letter;)
            *out++ = *letter++;
        at += strlen(plain[i][0]);
    }
    buffer_truncate(text, (size_t)(out - text->bytes));
}
