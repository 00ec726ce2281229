#include "termtutor/formats/import/latex_syntax.h"

#include "termtutor/base/buffer.h"
#include "termtutor/base/strings.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_ARGUMENT = 64 * 1024, LONGEST_NAME = 60 };

/* Whether the word that ends at `end` is a URL, where `%` starts no comment. */
static bool is_in_address(const char *start, const char *end)
{
    for (; end - start > 2 && !strchr(" \t\n}", end[-1]); end--)
        if (end[-3] == ':' && end[-2] == '/' && end[-1] == '/')
            return true;
    return false;
}

const char *latex_without_comments(Arena *arena, const char *text)
{
    char *copy = arena_strdup(arena, text), *out = copy;
    while (*text) {
        if (*text == '\\' && text[1])
            *out++ = *text++;
        else if (*text == '%' && !is_in_address(copy, out)) {
            *out++ = '%';
            text += strcspn(text, "\n");
            continue;
        }
        *out++ = *text++;
    }
    *out = '\0';
    return copy;
}

const char *latex_command(Arena *arena, const char **at)
{
    const char *start = *at + 1, *end = start;
    while (isalpha((unsigned char)*end))
        end++;
    end += end == start && *end;
    *at = end + (*end == '*');
    return arena_strndup(arena, start, (size_t)(end - start));
}

/* The first `stop` outside braces, or where the text or the limit ends. */
static const char *find_outside_braces(const char *text, char stop)
{
    const char *at = text;
    for (int depth = 0; *at && (depth || *at != stop) && at - text < LONGEST_ARGUMENT; at++) {
        depth += (*at == '{') - (*at == '}');
        at += *at == '\\' && at[1];
    }
    return at;
}

const char *latex_argument(Arena *arena, const char **at, char open)
{
    const char *start = *at + strspn(*at, " \t\n%");
    char close = open == '[' ? ']' : '}';
    const char *end = *start == open ? find_outside_braces(start + 1, close) : NULL;
    if (!end || *end != close)
        return NULL;
    *at = end + 1;
    return arena_strndup(arena, start + 1, (size_t)(end - start - 1));
}

const char *latex_key(Arena *arena, const char *pairs, const char *key)
{
    for (const char *end; *pairs; pairs = end + (*end != '\0')) {
        pairs += strspn(pairs, " \t\n%");
        end = find_outside_braces(pairs, ',');
        const char *equals =
            starts_with(pairs, key) ? pairs + strlen(key) + strspn(pairs + strlen(key), " \t") : "";
        if (*equals == '=')
            return trimmed(arena, equals + 1, (size_t)(end - equals - 1));
    }
    return NULL;
}

bool latex_is_among(const char *name, const char *names)
{
    size_t length = strlen(name);
    for (const char *at = names; length && length < LONGEST_NAME && (at = strstr(at + 1, name));)
        if (at[-1] == ' ' && at[length] == ' ')
            return true;
    return false;
}

/* pandoc reads nothing within a command that it does not know. Formulas stay as they are. */
static void add_words(Arena *arena, Buffer *words, const char *at)
{
    buffer_add_text(words, words->length ? " " : "");
    for (bool formula = false; *at;) {
        formula ^= *at == '$';
        if (formula || !strchr("\\{}~", *at)) {
            buffer_add_char(words, *at++);
        } else if (*at != '\\') {
            buffer_add_text(words, *at++ == '~' ? " " : "");
        } else {
            const char *start = at, *name = latex_command(arena, &at);
            if (strstr(name, "cite") || same_text(name, "index") || same_text(name, "label")) {
                latex_argument(arena, &at, '[');
                latex_argument(arena, &at, '{');
            } else if (start[1] && strchr("&%$#_", start[1])) {
                buffer_add_char(words, start[1]);
            } else if (ends_with(name, "dots")) {
                buffer_add_text(words, "…");
            } else if (start[1] && strchr(",; \\", start[1])) {
                buffer_add_char(words, ' ');
            } else if (*at != '{') {
                buffer_add(words, start, (size_t)(at - start));
            }
        }
    }
}

bool latex_environment_is_maths(const char *environment)
{
    return ends_with(environment, "matrix") || starts_with(environment, "equation") ||
           starts_with(environment, "align") || starts_with(environment, "gather") ||
           same_text(environment, "cases");
}

const char *latex_command_text(Arena *arena, const char *command)
{
    static const char layout[] =
        " label index vspace hspace vskip hskip setlength setcounter addtocounter addcontentsline pagestyle "
        "thispagestyle markboth markright newcommand renewcommand providecommand def let newenvironment newtheorem "
        "usepackage documentclass color fontsize glsadd pagenumbering DeclareMathOperator setlist phantom rowcolors ";
    static const char left_out[] =
        " begin ref eqref pageref autoref cref Cref input include bibliography todo marginpar ";
    if (*command == '\\' && (unsigned char)command[1] >= 0x80)
        return command + 1;
    const char *at = command, *name = *at == '\\' ? latex_command(arena, &at) : "";
    if (!*name || latex_is_among(name, layout))
        return "";
    const char *after = at,
               *environment = same_text(name, "begin") ? latex_argument(arena, &after, '{') : NULL;
    if (environment && latex_environment_is_maths(environment))
        return arena_printf(arena, "$$%s$$", trimmed(arena, command, strlen(command)));
    if (latex_is_among(name, left_out) || strstr(name, "cite"))
        return NULL;
    if (same_text(name, "ce"))
        return arena_printf(arena, "$%s$", command);
    Buffer words = {0};
    latex_argument(arena, &at, '[');
    for (const char *argument; (argument = latex_argument(arena, &at, '{'));)
        add_words(arena, &words, argument);
    /* Without arguments it may be a word that another file defines. */
    bool is_spacing = latex_is_among(
        name, " hfill vfill noindent indent newpage clearpage cleardoublepage medskip "
              "smallskip bigskip centering maketitle tableofcontents par quad qquad tiny small "
              "footnotesize scriptsize normalsize large Large LARGE huge Huge xspace linebreak newline "
              "pagebreak raggedright makeglossaries printglossaries leavevmode relax ");
    const char *text = buffer_move(&words, arena);
    return *text ? text : is_spacing || !name[1] ? " " : NULL;
}
