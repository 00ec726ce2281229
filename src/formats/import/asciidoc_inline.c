#include "termtutor/base/strings.h"
#include "termtutor/formats/import/asciidoc.h"
#include "termtutor/text/utf8.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_SPAN = 1000, DEEPEST = 8 };

typedef struct {
    BlockWriter *writer;
    const AsciidocNames *names;
    Arena *arena;
    int depth;
} Inline;

static void write_text(Inline line, const char *text);

/* The text between `open`, at `*at`, and `close`, which `*at` is moved past. */
static const char *enclosed(const Inline *line, const char **at, const char *open, const char *close)
{
    if (!starts_with(*at, open))
        return NULL;
    const char *start = *at + strlen(open);
    for (const char *end = start; *end && end - start < LONGEST_SPAN; end++) {
        if (*end == *close && starts_with(end, close) && (end == start || end[-1] != '\\')) {
            *at = end + strlen(close);
            return arena_strndup(line->arena, start, (size_t)(end - start));
        }
    }
    return NULL;
}

/* A single mark counts only around whole words, and a double one anywhere. */
static const char *marked(const Inline *line, const char **at, char mark, bool in_word)
{
    const char twice[] = {mark, mark, '\0'}, *after = *at, *inside = enclosed(line, at, twice, twice);
    if (inside || in_word)
        return inside;
    inside = enclosed(line, &after, twice + 1, twice + 1);
    if (!inside || !*inside || *inside == ' ' || ends_with(inside, " ") || isalnum((unsigned char)*after))
        return NULL;
    *at = after;
    return inside;
}

static const char *look_up(const Inline *line, const char *key)
{
    size_t index;
    return string_map_get(&line->names->by_key, key, &index) ? line->names->values.items[index] : NULL;
}

static void write_reference(const Inline *line, const char *anchor, const char *words)
{
    anchor = strchr(anchor, '#') ? strchr(anchor, '#') + 1 : anchor;
    const char *term = look_up(line, arena_printf(line->arena, "#%s", anchor));
    writer_add_target(line->writer, arena_printf(line->arena, "#%s", term ? term : anchor));
    write_text(*line, *words ? words : term ? term : anchor);
}

/* `name:target[words]`, or an address with words. */
static bool write_macro(const Inline *line, const char **at)
{
    size_t length = strspn(*at, "abcdefghijklmnopqrstuvwxyz");
    if (!length || (*at)[length] != ':' ||
        (length > strlen("footnote") && starts_with(*at + length - strlen("footnote"), "footnote:")))
        return false;
    const char *target = *at + length + 1 + ((*at)[length + 1] == ':'),
               *after = target + strcspn(target, "[ ");
    const char *name = arena_strndup(line->arena, *at, length);
    target = arena_strndup(line->arena, target, (size_t)(after - target));
    const char *words = enclosed(line, &after, "[", "]");
    if (!words)
        return false;
    *at = after;
    if (same_text(name, "xref"))
        write_reference(line, target, words);
    else if (same_text(name, "image"))
        writer_add_picture(line->writer, NULL, target);
    else if (same_text(name, "stem") || ends_with(name, "math"))
        writer_add_formula(line->writer, words, false);
    else if (same_text(name, "icon"))
        writer_add_text(line->writer, strstr(target, "arrow") && strstr(target, "right") ? "→" : "");
    else if (starts_with(name, "footnote"))
        imported_remove(line->writer->document->imported, line->writer->line, words);
    else if (!same_text(name, "anchor") && !same_text(name, "indexterm"))
        write_text(*line, *words ? arena_strndup(line->arena, words, strcspn(words, "^")) : target);
    return true;
}

static bool write_span(const Inline *line, const char **at, bool in_word)
{
    BlockWriter *writer = line->writer;
    const char *inside, *after = *at;
    if (enclosed(line, at, "[[", "]]") || enclosed(line, at, "(((", ")))") || enclosed(line, at, "[#", "]") ||
        enclosed(line, at, "[.", "]"))
        return true;
    if ((inside = enclosed(line, at, "<<", ">>"))) {
        size_t length = strcspn(inside, ",");
        write_reference(line, trimmed(line->arena, inside, length),
                        inside + length + strspn(inside + length, ", "));
    } else if ((inside = marked(line, at, '`', in_word))) {
        writer_add_code(writer, inside);
    } else if ((inside = marked(line, at, '*', in_word))) {
        writer->bold++;
        write_text(*line, inside);
        writer->bold--;
    } else if ((inside = marked(line, at, '_', in_word)) || (inside = marked(line, at, '#', in_word)) ||
               (inside = enclosed(line, at, "((", "))"))) {
        writer->italic++;
        write_text(*line, inside);
        writer->italic--;
    } else if (strchr("^~", **at) &&
               (inside = enclosed(line, &after, **at == '^' ? "^" : "~", **at == '^' ? "^" : "~")) &&
               *inside && !strchr(inside, ' ')) {
        writer_add_styled(writer, **at == '^' ? "sup" : "sub", inside);
        *at = after;
    } else if ((inside = enclosed(line, &after, "{", "}")) && look_up(line, inside)) {
        /* Its value may hold macros. Attributes within it could grow without end. */
        static const AsciidocNames none;
        write_text((Inline){writer, &none, line->arena, line->depth}, look_up(line, inside));
        *at = after;
    } else {
        return !in_word && write_macro(line, at);
    }
    return true;
}

static void write_text(Inline line, const char *text)
{
    line.depth++;
    for (const char *at = text; *at;) {
        bool in_word = at > text && isalnum((unsigned char)at[-1]);
        bool escaped = *at == '\\' && at[1] && strchr("*_`#^~{[<|", at[1]);
        /* A footnote follows its word without a space. */
        if (!escaped && line.depth <= DEEPEST &&
            write_span(&line, &at, in_word && !starts_with(at, "footnote:")))
            continue;
        const char *start = at += escaped;
        char character[sizeof(uint32_t) + 1] = {0};
        utf8_next(&at);
        writer_add_text(line.writer, memcpy(character, start, (size_t)(at - start)));
    }
}

void asciidoc_write_line(BlockWriter *writer, const AsciidocNames *names, const char *line)
{
    Arena arena = {0};
    write_text((Inline){writer, names, &arena}, line);
    arena_finish(&arena);
}
