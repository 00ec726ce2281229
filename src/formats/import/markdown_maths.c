#include "termtutor/formats/import/markdown_maths.h"

#include "termtutor/base/buffer.h"
#include "termtutor/base/strings.h"
#include "termtutor/formats/import/latex_syntax.h"
#include "termtutor/formats/import/lines.h"
#include "termtutor/text/card_text.h"
#include "termtutor/text/formula.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

/* In Markdown, `\[1\]` and `\(see below\)` are brackets that were escaped. A stray `$$` must not swallow a
 * heading. */
static bool is_meant_as_maths(const char *at, Formula formula)
{
    bool has_sign = false, has_word = false;
    for (const char *in = formula.tex; in < formula.tex_end; in++) {
        if (in[0] == '\n' && in[1] == '#')
            return false;
        has_sign |= strchr("^=+<{", *in) || (*in == '_' && in[-1] != '\\') ||
                    (*in == '\\' && isalpha((unsigned char)in[1]));
        has_word |=
            (unsigned char)*in >= 0xE3 ||
            (islower((unsigned char)in[0]) && islower((unsigned char)in[1]) && islower((unsigned char)in[2]));
    }
    return *at == '$' || has_sign || (!formula.display && !has_word);
}

/* Where the backslash of `\$` must stay, or the dollar would open a formula in the deck. */
static bool guards_formula(const char *at)
{
    return at[0] == '\\' && at[1] == '$' && !isdigit((unsigned char)at[2]) && at[2] != ' ' &&
           at[2 + strcspn(at + 2, "$\n")] == '$';
}

char *markdown_without_formulas(const char *markdown)
{
    char *masked = xstrdup(markdown);
    bool fenced = false;
    for (const char *at = may_hold_formula(markdown) ? markdown : "", *end; *at; at = end) {
        bool at_fence = (at == markdown || at[-1] == '\n') && lines_at_fence(&(Lines){at});
        fenced ^= at_fence;
        if (fenced || at_fence) {
            end = at + strcspn(at, "\n");
            end += *end == '\n';
            continue;
        }
        Formula formula = formula_at(markdown, at);
        end = formula.end && is_meant_as_maths(at, formula) ? formula.end
              : guards_formula(at)                          ? at + 2
                                                            : NULL;
        if (end) {
            memset(masked + (at - markdown), 'x', (size_t)(end - at));
            continue;
        }
        /* A stray backtick opens no code beyond its line. */
        end = *at == '`' && at[1 + strcspn(at + 1, "`\n")] == '`' ? card_text_skip(markdown, at) : NULL;
        end = end ? end : at + 1;
    }
    return masked;
}

/* Of the `\begin{align}…\end{align}` or the like that starts the text, or 0. */
static size_t maths_environment_length(const char *text)
{
    enum { LONGEST_NAME = 16, LONGEST = 4000 };
    char name[LONGEST_NAME], end[2 * LONGEST_NAME];
    if (!starts_with(text, "\\begin{"))
        return 0;
    const char *start = text + strlen("\\begin{");
    snprintf(name, sizeof name, "%.*s", (int)strspn(start, "*abcdefghijklmnopqrstuvwxyz"), start);
    snprintf(end, sizeof end, "\\end{%s}", name);
    const char *found =
        latex_environment_is_maths(name) ? memmem(text, strnlen(text, LONGEST), end, strlen(end)) : NULL;
    return found ? (size_t)(found - text) + strlen(end) : 0;
}

char *markdown_with_marked_environments(const char *markdown)
{
    if (!strstr(markdown, "\n\\begin{"))
        return xstrdup(markdown);
    Buffer marked = {0};
    bool fenced = false;
    for (const char *at = markdown, *end; *at; at = end) {
        bool opens_line = at == markdown || at[-1] == '\n';
        fenced ^= opens_line && lines_at_fence(&(Lines){at});
        size_t length = opens_line && !fenced ? maths_environment_length(at) : 0;
        end = length ? at + length : fenced ? NULL : formula_at(markdown, at).end;
        end = end ? end : at + 1;
        buffer_add_text(&marked, length ? "$$" : "");
        buffer_add(&marked, at, (size_t)(end - at));
        buffer_add_text(&marked, length ? "$$" : "");
    }
    return marked.bytes;
}
