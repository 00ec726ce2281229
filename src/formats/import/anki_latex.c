#include "termtutor/formats/import/anki_latex.h"

#include "termtutor/base/strings.h"
#include "termtutor/text/card_text.h"
#include "termtutor/text/formula.h"

#include <ctype.h>
#include <strings.h>

enum { DEEPEST_GROUP = 16, LONGEST_BLOCK = 16 * 1024 };

static const char *find_closer(const char *at, const char *closer)
{
    for (const char *start = at; *at && at - start < LONGEST_BLOCK; at++)
        if (*at == *closer && strncasecmp(at, closer, strlen(closer)) == 0)
            return at;
    return NULL;
}

/* Gives what follows the `\begin{…}` or `\end{…}` at `at`; for maths, what follows the whole environment. */
static const char *add_environment(Arena *arena, Buffer *out, const char *at, int *item)
{
    const char *name = strchr(at, '{') + 1, *after = name + strcspn(name, "}");
    name = arena_strndup(arena, name, (size_t)(after - name));
    after += *after == '}';
    if (strstr(" itemize enumerate description center flushleft ", arena_printf(arena, " %s ", name))) {
        *item = starts_with(at, "\\begin{enumerate}");
        return after + strspn(after, " \n");
    }
    const char *closer = arena_printf(arena, "\\end{%s}", name),
               *end = at[1] == 'b' ? find_closer(after, closer) : NULL;
    if (!end) {
        buffer_add(out, at, (size_t)(after - at));
        return after;
    }
    end += strlen(closer);
    formula_add(out, arena_strndup(arena, at, (size_t)(end - at)), true);
    return end;
}

/* The length of a command for a font, with its opening brace; 0 for any other. */
static size_t font_command(const char *at)
{
    static const char *const commands[] = {"\\textbf{",    "\\emph{",   "\\textit{",
                                           "\\underline{", "\\textrm{", "\\texttt{"};
    return prefix_length(at, commands, COUNT_OF(commands));
}

/* In LaTeX every pair of dollars is maths. Null if no formula opens at `at`. */
static const char *add_formula(Arena *arena, Buffer *out, const char *text, const char *at)
{
    Formula formula = formula_at(text, at);
    const char *end = !formula.end && *at == '$' && at[1] != '$' ? strchr(at + 1, '$') : NULL;
    if (formula.end)
        buffer_add(out, at, (size_t)(formula.end - at));
    else if (end)
        formula_add(out, arena_strndup(arena, at + 1, (size_t)(end - at - 1)), false);
    return end ? end + 1 : formula.end;
}

/* Bold that closed after a space would show its marks. */
static void add_closer(Buffer *out, const char *closer)
{
    size_t length = out->length;
    while (*closer == '*' && length && strchr(" \n", out->bytes[length - 1]))
        length--;
    const char *gap = length == out->length ? "" : ends_with(out->bytes, "\n") ? "\n" : " ";
    buffer_truncate(out, length);
    buffer_printf(out, "%s%s", closer, gap);
}

static const char accents[] = "`'^~\"";

/* Of `\"o`, `\" o` or `\"{o}`, up to the letter; 0 for anything else. */
static size_t accent_length(const char *at)
{
    if (*at != '\\' || !at[1] || !strchr(accents, at[1]))
        return 0;
    size_t length = 2 + (at[2] == ' ' || at[2] == '{');
    return isalpha((unsigned char)at[length]) && (at[2] != '{' || at[length + 1] == '}') ? length : 0;
}

static const char *add_accented(Buffer *out, const char *at)
{
    static const char *const marks[] = {"\u0300", "\u0301", "\u0302", "\u0303", "\u0308"};
    const char *letter = at + accent_length(at);
    buffer_printf(out, "%c%s", *letter, marks[strchr(accents, at[1]) - accents]);
    return letter + 1 + (at[2] == '{');
}

static void add_text_mode(Arena *arena, Buffer *out, const char *text)
{
    const char *closers[DEEPEST_GROUP];
    size_t depth = 0;
    int item = 0; /* the number of the next; 0 in a list without numbers */
    for (const char *at = text, *end; *at; at = end) {
        if ((end = add_formula(arena, out, text, at)))
            continue;
        end = at + 1;
        if (starts_with(at, "\\begin{") || starts_with(at, "\\end{")) {
            end = add_environment(arena, out, at, &item);
        } else if (starts_with(at, "\\item") && !isalpha((unsigned char)at[5])) {
            buffer_add_text(out, out->length && out->bytes[out->length - 1] != '\n' ? "\n" : "");
            buffer_printf(out, item ? "%d. " : "- ", item);
            item += item > 0;
            end = at + 5 + strspn(at + 5, " ");
        } else if (font_command(at) && depth < DEEPEST_GROUP) {
            buffer_add_text(out, closers[depth++] = starts_with(at, "\\textbf") ? "**" : "");
            end = at + font_command(at);
            end += *closers[depth - 1] ? strspn(end, " ") : 0;
        } else if (*at == '}' && depth) {
            add_closer(out, closers[--depth]);
        } else if (accent_length(at)) {
            end = add_accented(out, at);
        } else if (*at == '\\' && at[1] && strchr("\\%&#_ ", at[1])) {
            buffer_add(out, at[1] == '\\' ? "\n" : at + 1, 1);
            end = at + 2 + (at[1] == '\\' ? strspn(at + 2, " \n") : 0);
        } else {
            if (*at == '{' && depth < DEEPEST_GROUP)
                closers[depth++] = "}";
            buffer_add(out, *at == '~' ? " " : at, 1);
        }
    }
}

/* With a preamble of their own, people also put bare maths between the tags. */
static void add_latex(Arena *arena, Buffer *out, const char *source)
{
    Buffer converted = {0};
    add_text_mode(arena, &converted, source);
    const char *text = buffer_move(&converted, arena);
    if (strpbrk(text, "\\^_=") && !card_text_has(text, RUN_MATHS) && !card_text_has(text, RUN_DISPLAY))
        formula_add(out, source, false);
    else
        buffer_add_text(out, trimmed(arena, text, strlen(text)));
}

const char *anki_latex_to_text(Arena *arena, const char *text)
{
    static const char *const tags[][2] = {{"[$]", "[/$]"}, {"[$$]", "[/$$]"}, {"[latex]", "[/latex]"}};
    if (!strstr(text, "[/"))
        return text;
    Buffer out = {0};
    for (const char *at = text, *end; *at; at = end) {
        size_t tag = 0;
        while (tag < COUNT_OF(tags) && strncasecmp(at, tags[tag][0], strlen(tags[tag][0])) != 0)
            tag++;
        const char *inside = tag < COUNT_OF(tags) ? at + strlen(tags[tag][0]) : NULL;
        if (!inside || !(end = find_closer(inside, tags[tag][1]))) {
            end = *at == '`' && card_text_skip(text, at) ? card_text_skip(text, at) : at + 1;
            buffer_add(&out, at, (size_t)(end - at));
            continue;
        }
        const char *source = trimmed(arena, inside, (size_t)(end - inside));
        if (tag == 2)
            add_latex(arena, &out, source);
        else if (*source)
            formula_add(&out, source, tag == 1);
        end += strlen(tags[tag][1]);
    }
    return buffer_move(&out, arena);
}
