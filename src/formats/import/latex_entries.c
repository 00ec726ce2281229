#include "termtutor/formats/import/latex_entries.h"

#include "termtutor/base/files.h"
#include "termtutor/base/strings.h"
#include "termtutor/formats/import/latex_syntax.h"
#include "termtutor/formats/import/lines.h"
#include "termtutor/formats/import/pandoc.h"
#include "termtutor/messages/import.h"

#include <string.h>

enum { MOST_ARGUMENTS = 9, MOST_WRAPPERS = 64 };

static void add_entry(LatexSource *source, const char *label, LatexEntry entry)
{
    size_t index = source->entries.count;
    if (!label || !entry.name || strchr(label, '#'))
        return;
    const char *inside = entry.name, *bare = latex_argument(&source->arena, &inside, '{');
    entry.name = bare && !*inside ? bare : entry.name;
    /* A link to the entry itself has the name as its second argument. */
    const char *link = entry.name + (starts_with(entry.name, "\\glslink") ? strlen("\\glslink") : 0);
    const char *shown = link > entry.name && latex_argument(&source->arena, &link, '{')
                            ? latex_argument(&source->arena, &link, '{')
                            : NULL;
    entry.name = shown && !*link ? shown : entry.name;
    /* A name that is only a command of another file would come out empty. */
    const char *rest = entry.name, *command = *rest == '\\' ? latex_command(&source->arena, &rest) : NULL;
    if (command && !rest[strspn(rest, "{} ")] && !strstr(buffer_text(&source->macros), command))
        entry.name = command;
    /* An acronym and its explanation are often two entries of one name. */
    if (string_map_add(&source->by_name, entry.name, &index)) {
        ARENA_PUSH(&source->arena, &source->entries, entry);
    } else {
        LatexEntry *known = &source->entries.items[index];
        known->long_name = known->long_name ? known->long_name : entry.long_name;
        if (entry.description)
            known->description = known->description ? arena_printf(&source->arena, "%s\n\n%s",
                                                                   known->description, entry.description)
                                                    : entry.description;
    }
    string_map_put(&source->by_label, label, index);
}

static void read_entry(LatexSource *source, const char *command, const char **at)
{
    Arena *arena = &source->arena;
    const char *options = latex_argument(arena, at, '['), *label = latex_argument(arena, at, '{');
    if (ends_with(command, "entry")) {
        const char *pairs = latex_argument(arena, at, '{');
        if (!pairs) {
            imported_skip(source->imported, 0, 0, tr(IMPORT_OPEN_BRACE), label ? label : command);
            return;
        }
        const char *name = latex_key(arena, pairs, "name");
        add_entry(source, label,
                  (LatexEntry){name ? name : label, latex_key(arena, pairs, "long"),
                               *command == 'l' ? latex_argument(arena, at, '{')
                                               : latex_key(arena, pairs, "description")});
    } else if (same_text(command, "DeclareAcronym")) {
        const char *pairs = latex_argument(arena, at, '{');
        if (pairs)
            add_entry(source, label,
                      (LatexEntry){latex_key(arena, pairs, "short"), latex_key(arena, pairs, "long")});
    } else if (same_text(command, "nomenclature")) {
        add_entry(source, label, (LatexEntry){label, NULL, latex_argument(arena, at, '{')});
    } else {
        const char *name = latex_argument(arena, at, starts_with(command, "acro") ? '[' : '{');
        const char *long_name = latex_argument(arena, at, '{');
        /* LaTeX would print a further group where it stands, but its author meant it for the entry. */
        const char *more = **at == '{' ? latex_argument(arena, at, '{') : NULL;
        add_entry(source, label,
                  (LatexEntry){name ? name : label, long_name,
                               options ? latex_key(arena, options, "description") : more});
    }
}

static bool defines_entry(const char *command)
{
    return latex_is_among(command,
                          " newglossaryentry longnewglossaryentry newacronym newabbreviation acro acrodef "
                          "DeclareAcronym nomenclature ");
}

static bool wraps_entry(const char *body)
{
    return strstr(body, "newglossaryentry") || strstr(body, "\\newacronym");
}

/* The command that is being defined, with or without braces; or null. */
static const char *defined_name(Arena *arena, const char **at)
{
    const char *name = latex_argument(arena, at, '{');
    return name ? name + (*name == '\\') : **at == '\\' ? latex_command(arena, at) : NULL;
}

/* xparse's arguments, such as `O{} m m`: those that are optional come first. */
static void read_document_command(LatexSource *source, const char **at)
{
    Arena *arena = &source->arena;
    const char *name = defined_name(arena, at);
    const char *kinds = latex_argument(arena, at, '{');
    LatexWrapper wrapper = {name, latex_argument(arena, at, '{'), ""};
    for (; kinds && *kinds && wrapper.argument_count < MOST_ARGUMENTS; latex_argument(arena, &kinds, '{')) {
        wrapper.optional_count += *kinds == 'O' || *kinds == 'o';
        wrapper.argument_count += strchr("Oom", *kinds++) != NULL;
    }
    if (name && wrapper.body && wraps_entry(wrapper.body) && source->wrappers.count < MOST_WRAPPERS)
        ARENA_PUSH(arena, &source->wrappers, wrapper);
}

static void read_macro(LatexSource *source, const char *start, const char **at)
{
    Arena *arena = &source->arena;
    const char *name = defined_name(arena, at);
    const char *count = latex_argument(arena, at, '['), *default_argument = latex_argument(arena, at, '[');
    LatexWrapper wrapper = {name, latex_argument(arena, at, '{'), default_argument, default_argument != NULL};
    if (!name || !wrapper.body)
        return;
    if (!wraps_entry(wrapper.body))
        buffer_printf(&source->macros, "%.*s\n", (int)(*at - start), start);
    else if (count && parse_integer(count, 1, MOST_ARGUMENTS, &wrapper.argument_count) &&
             source->wrappers.count < MOST_WRAPPERS)
        ARENA_PUSH(arena, &source->wrappers, wrapper);
}

static const char *expand(LatexSource *source, const LatexWrapper *wrapper, const char **at)
{
    const char *arguments[MOST_ARGUMENTS] = {0};
    for (long i = 0; i < wrapper->argument_count; i++) {
        bool optional = i < wrapper->optional_count;
        arguments[i] = latex_argument(&source->arena, at, optional ? '[' : '{');
        arguments[i] = arguments[i] ? arguments[i] : optional ? wrapper->default_argument : "";
    }
    Buffer text = {0};
    for (const char *body = wrapper->body; *body && text.length < MIB; body++) {
        if (*body == '#' && body[1] >= '1' && body[1] < '1' + wrapper->argument_count)
            buffer_add_text(&text, arguments[*++body - '1']);
        else
            buffer_add_char(&text, *body);
    }
    source->expanded += text.length;
    if (source->expanded > (size_t)PANDOC_INPUT_LIMIT_MIB * MIB)
        imported_refuse(source->imported, 0, tr(IMPORT_DOCUMENT_TOO_LARGE), PANDOC_INPUT_LIMIT_MIB);
    return buffer_move(&text, &source->arena);
}

static void collect(LatexSource *source, const char *text, bool is_expansion);

/* A wrapper, or by its name one that another file defines. */
static void read_other(LatexSource *source, const char *command, const char **at)
{
    for (size_t i = 0; i < source->wrappers.count; i++) {
        if (same_text(command, source->wrappers.items[i].name)) {
            collect(source, expand(source, &source->wrappers.items[i], at), true);
            return;
        }
    }
    const char *after = *at;
    if (same_text(command, source->entry_command)) {
        const char *name = latex_argument(&source->arena, at, '{');
        add_entry(source, name, (LatexEntry){name, NULL, latex_argument(&source->arena, at, '{')});
        return;
    }
    if (string_map_get(&source->defined, command, NULL))
        return;
    bool is_new = starts_with(command, "new") &&
                  (strcasestr(command, "gl") || strcasestr(command, "acr") || strcasestr(command, "term"));
    if (!(is_new || (strcasestr(command, "entry") && !starts_with(command, "gls"))) ||
        strstr(command, "style"))
        return;
    const char *label = latex_argument(&source->arena, &after, '{');
    if (label && latex_argument(&source->arena, &after, '{')) {
        imported_skip(source->imported, 0, 0, tr(IMPORT_UNKNOWN_ENTRY), label, command);
        source->unknown++;
    }
}

static const char *past_false_branch(LatexSource *source, const char *at)
{
    while ((at = strchr(at, '\\')))
        if (latex_is_among(latex_command(&source->arena, &at), " fi else "))
            return at;
    return "";
}

/* A wrapper is expanded once: one that calls another is not followed. */
static void collect(LatexSource *source, const char *text, bool is_expansion)
{
    for (const char *at = text, *start; !source->imported->refused && (start = at = strchr(at, '\\'));) {
        const char *command = latex_command(&source->arena, &at);
        if (same_text(command, "begin") && starts_with(at, "{comment}"))
            at = strstr(at, "\\end{comment}") ? strstr(at, "\\end{comment}") : "";
        else if (same_text(command, "iffalse"))
            at = past_false_branch(source, at);
        else if (defines_entry(command))
            read_entry(source, command, &at);
        else if (latex_is_among(command, " newcommand renewcommand providecommand DeclareMathOperator "))
            read_macro(source, start, &at);
        else if (ends_with(command, "DocumentCommand"))
            read_document_command(source, &at);
        else if (!is_expansion)
            read_other(source, command, &at);
    }
}

static void note_definitions(LatexSource *source, const char *at)
{
    while ((at = strchr(at, '\\'))) {
        const char *command = latex_command(&source->arena, &at);
        if ((same_text(command, "def") || ends_with(command, "command")) && at[*at == '{'] == '\\') {
            at += *at == '{';
            string_map_put(&source->defined, latex_command(&source->arena, &at), 0);
        }
    }
}

/* A command of another file that makes up most of this one, with just two arguments, takes a term and its
 * meaning.
 */
static const char *find_entry_command(LatexSource *source, const char *text)
{
    enum { FEWEST = 5 };
    const char *found = NULL;
    size_t count = 0, bytes = 0;
    for (Lines lines = {text}; *lines.at; lines_advance(&lines)) {
        const char *at = lines_first_mark(&lines),
                   *command = *at == '\\' ? latex_command(&source->arena, &at) : "";
        if (strlen(command) < 2 || ends_with(command, "command") || defines_entry(command) ||
            string_map_get(&source->defined, command, NULL) || !latex_argument(&source->arena, &at, '{'))
            continue;
        const char *meaning = latex_argument(&source->arena, &at, '{');
        if (!meaning || strstr(meaning, "description=") || latex_argument(&source->arena, &at, '{'))
            continue;
        /* Until one recurs, each is given up for the next. */
        if (count < 2 && !same_text(command, found)) {
            found = command;
            count = bytes = 0;
        }
        count += same_text(command, found);
        bytes += same_text(command, found) ? (size_t)(at - lines.at) : 0;
    }
    return count >= FEWEST && bytes * 3 > strlen(text) * 2 ? found : NULL;
}

void latex_entries_collect(LatexSource *source, const char *text)
{
    note_definitions(source, text);
    source->entry_command = find_entry_command(source, text);
    collect(source, text, false);
}

void latex_entries_finish(LatexSource *source)
{
    buffer_finish(&source->macros);
    string_map_finish(&source->by_label);
    string_map_finish(&source->by_name);
    string_map_finish(&source->defined);
    arena_finish(&source->arena);
}
