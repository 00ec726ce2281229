/* LaTeX. What pandoc does not take for terms, the entries of the `glossaries` and `acronym` packages and
 * named definitions, is first rewritten as description lists. */
#include "termtutor/base/files.h"
#include "termtutor/base/strings.h"
#include "termtutor/formats/import/format.h"
#include "termtutor/formats/import/latex_syntax.h"
#include "termtutor/formats/import/lines.h"
#include "termtutor/formats/import/pandoc.h"
#include "termtutor/messages/import.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_ARGUMENTS = 9, MOST_WRAPPERS = 64 };

typedef struct {
    const char *name, *long_name, *description; /* the last two may be null */
} Entry;

/* A command of the author's that defines entries. */
typedef struct {
    const char *name, *body, *default_argument;
    long optional_count, argument_count;
} Wrapper;

typedef struct {
    Imported *imported;
    Arena arena;
    VEC(Entry) entries;
    VEC(Wrapper) wrappers;
    StringMap by_label, by_name;
    Buffer macros;             /* the author's other commands, for pandoc to expand */
    const char *entry_command; /* see find_entry_command */
    const char *item_command;  /* of another file, that stands for `\item[…]` */
    bool has_labels;           /* pandoc reads no `description` whose items lack them */
    StringMap defined;         /* the commands that the file defines */
    size_t expanded, unknown;
} Source;

static void add_entry(Source *source, const char *label, Entry entry)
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
        Entry *known = &source->entries.items[index];
        known->long_name = known->long_name ? known->long_name : entry.long_name;
        if (entry.description)
            known->description = known->description ? arena_printf(&source->arena, "%s\n\n%s",
                                                                   known->description, entry.description)
                                                    : entry.description;
    }
    string_map_put(&source->by_label, label, index);
}

static void read_entry(Source *source, const char *command, const char **at)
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
                  (Entry){name ? name : label, latex_key(arena, pairs, "long"),
                          *command == 'l' ? latex_argument(arena, at, '{')
                                          : latex_key(arena, pairs, "description")});
    } else if (same_text(command, "DeclareAcronym")) {
        const char *pairs = latex_argument(arena, at, '{');
        if (pairs)
            add_entry(source, label,
                      (Entry){latex_key(arena, pairs, "short"), latex_key(arena, pairs, "long")});
    } else if (same_text(command, "nomenclature")) {
        add_entry(source, label, (Entry){label, NULL, latex_argument(arena, at, '{')});
    } else {
        const char *name = latex_argument(arena, at, starts_with(command, "acro") ? '[' : '{');
        const char *long_name = latex_argument(arena, at, '{');
        /* LaTeX would print a further group where it stands, but its author meant it for the entry. */
        const char *more = **at == '{' ? latex_argument(arena, at, '{') : NULL;
        add_entry(source, label,
                  (Entry){name ? name : label, long_name,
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

/* xparse's arguments, such as `O{} m m`: those that are optional come first. */
static void read_document_command(Source *source, const char **at)
{
    Arena *arena = &source->arena;
    const char *name = latex_argument(arena, at, '{');
    name = name ? name + (*name == '\\') : **at == '\\' ? latex_command(arena, at) : NULL;
    const char *kinds = latex_argument(arena, at, '{');
    Wrapper wrapper = {name, latex_argument(arena, at, '{'), ""};
    for (; kinds && *kinds && wrapper.argument_count < MOST_ARGUMENTS; latex_argument(arena, &kinds, '{')) {
        wrapper.optional_count += *kinds == 'O' || *kinds == 'o';
        wrapper.argument_count += strchr("Oom", *kinds++) != NULL;
    }
    if (name && wrapper.body && wraps_entry(wrapper.body) && source->wrappers.count < MOST_WRAPPERS)
        ARENA_PUSH(arena, &source->wrappers, wrapper);
}

static void read_macro(Source *source, const char *start, const char **at)
{
    Arena *arena = &source->arena;
    const char *name = latex_argument(arena, at, '{');
    name = name ? name + (*name == '\\') : **at == '\\' ? latex_command(arena, at) : NULL;
    const char *count = latex_argument(arena, at, '['), *default_argument = latex_argument(arena, at, '[');
    Wrapper wrapper = {name, latex_argument(arena, at, '{'), default_argument, default_argument != NULL};
    if (!name || !wrapper.body)
        return;
    if (!wraps_entry(wrapper.body))
        buffer_printf(&source->macros, "%.*s\n", (int)(*at - start), start);
    else if (count && parse_integer(count, 1, MOST_ARGUMENTS, &wrapper.argument_count) &&
             source->wrappers.count < MOST_WRAPPERS)
        ARENA_PUSH(arena, &source->wrappers, wrapper);
}

static const char *expand(Source *source, const Wrapper *wrapper, const char **at)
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

static void collect(Source *source, const char *text, bool is_expansion);

/* A wrapper, or by its name one that another file defines. */
static void read_other(Source *source, const char *command, const char **at)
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
        add_entry(source, name, (Entry){name, NULL, latex_argument(&source->arena, at, '{')});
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

static const char *past_false_branch(Source *source, const char *at)
{
    while ((at = strchr(at, '\\')))
        if (latex_is_among(latex_command(&source->arena, &at), " fi else "))
            return at;
    return "";
}

/* A wrapper is expanded once: one that calls another is not followed. */
static void collect(Source *source, const char *text, bool is_expansion)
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

/* Of the many kinds of table and of column, pandoc knows few. A plain table has as many as its widest row. */
static void add_table(Arena *arena, Buffer *out, const char **at)
{
    if (starts_with(*at + strspn(*at, " "), "to"))
        *at += strcspn(*at, "{\n");
    while (latex_argument(arena, at, '[') ||
           ((*at)[strspn(*at, " ")] == '{' && latex_argument(arena, at, '{')))
        continue;
    int widest = 1, columns = 1;
    for (const char *c = *at; *c && !starts_with(c, "\\end{") && widest < IMPORT_COLUMN_LIMIT;
         c += 1 + (*c == '\\' && c[1])) {
        columns = starts_with(c, "\\\\") || starts_with(c, "\\tabularnewline") ? 1 : columns + (*c == '&');
        widest = MAX(widest, columns);
    }
    buffer_add_text(out, "\\begin{longtable}{");
    for (int i = 0; i < widest; i++)
        buffer_add_char(out, 'l');
    buffer_add_char(out, '}');
}

/* `\item[Oak]`, unlike a bullet of the author's own such as `\item[--]`. */
static bool is_labelled_item(const char *at)
{
    const char *open =
        starts_with(at, "\\item") ? at + strlen("\\item") + strspn(at + strlen("\\item"), " ") : "";
    return *open == '[' && strcspn(open + 1, "]$") > strlen("--") && !starts_with(open, "[\\textbullet");
}

/* A line that may stand before a list's first item. */
static bool is_setting(const char *line)
{
    return starts_with(line, "\\setlength") || starts_with(line, "\\renewcommand") ||
           starts_with(line, "\\itemsep") || starts_with(line, "\\addtolength");
}

/* pandoc passes over an environment that it does not know, with all that is in it. */
static void add_environment(Source *source, Buffer *out, const char **at, Strings *closings)
{
    static const char known[] =
        " document enumerate table figure verbatim lstlisting minted "
        "equation equation* align align* aligned gather gather* multline multline* eqnarray eqnarray* displaymath math "
        "array cases split matrix pmatrix bmatrix vmatrix Vmatrix Bmatrix smallmatrix gathered alignat alignat* "
        "comment tikzpicture tikzcd thebibliography quote quotation center minipage ";
    Arena *arena = &source->arena;
    const char *name = latex_argument(arena, at, '{'), *closing = "\n\n";
    if (name && (starts_with(name, "tabu") || ends_with(name, "tabular") || ends_with(name, "tabu") ||
                 ends_with(name, "tblr") || starts_with(name, "longtable"))) {
        add_table(arena, out, at);
        ARENA_PUSH(arena, closings, "\\end{longtable}");
        return;
    }
    if (!name || latex_is_among(name, known)) {
        buffer_printf(out, name ? "\\begin{%s}" : "%s", name ? name : "");
        ARENA_PUSH(arena, closings, name ? arena_printf(arena, "\\end{%s}", name) : "");
        return;
    }
    const char *title = latex_argument(arena, at, '[');
    for (const char *argument; **at == '{' && (argument = latex_argument(arena, at, '{'));)
        title = same_text(name, "flashcard") || !title ? argument : title;
    const char *first = *at + strspn(*at, " \t\n%");
    while (is_setting(first))
        *at = first += strcspn(first, "\n") + strspn(first + strcspn(first, "\n"), " \t\n%");
    /* A list that opens with another file's command has that in place of `\item`. */
    const char *after = first, *opening = *first == '\\' ? latex_command(arena, &after) : "item";
    if (same_text(name, "description") && !latex_is_among(opening, " item end ") && *after == '{' &&
        !string_map_get(&source->defined, opening, NULL))
        source->item_command = opening;
    bool is_list = latex_is_among(name, " description itemize ");
    if (is_list || starts_with(first, "\\item")) {
        const char *kind = (same_text(name, "description") && (source->has_labels || source->item_command)) ||
                                   is_labelled_item(first)
                               ? "description"
                               : "itemize";
        buffer_printf(out, "\\begin{%s}", kind);
        closing = arena_printf(arena, "\\end{%s}", kind);
    } else if (title && latex_is_among(
                            name, " definition defn defi dfn def theorem thm lemma flashcard term entry ")) {
        buffer_printf(out, "\\begin{description}\\item[{%s}]", title);
        closing = "\\end{description}";
    }
    ARENA_PUSH(arena, closings, closing);
}

/* What a long table repeats on its later pages. */
static const char *past_running_heads(const char *at)
{
    static const char *const ends[] = {"\\endhead", "\\endfoot", "\\endlastfoot"};
    const char *past = at;
    for (;
         (at = strchr(at, '\\')) && !starts_with(at, "\\end{longtable") && !starts_with(at, "\\endfirsthead");
         at++)
        for (size_t i = 0; i < COUNT_OF(ends); i++)
            past = starts_with(at, ends[i]) ? at + strlen(ends[i]) : past;
    return past;
}

/* Copies text, with a reference to an entry as a link under the entry's name. */
static void add_text(Source *source, Buffer *out, const char *at)
{
    static const char references[] =
        " gls Gls GLS glspl Glspl acrshort acrshortpl acrfull acrlong Acrlong glsentryname "
        "glsentrytext glsname glstext ac acs acl acp acf ";
    Strings closings = {0};
    for (const char *start; (start = strchr(at, '\\'));) {
        buffer_add(out, at, (size_t)(start - at));
        at = start;
        const char *command = latex_command(&source->arena, &at), *label;
        size_t index;
        if (same_text(command, "begin")) {
            add_environment(source, out, &at, &closings);
        } else if (same_text(command, "end") && closings.count && latex_argument(&source->arena, &at, '{')) {
            buffer_add_text(out, closings.items[--closings.count]);
        } else if (latex_is_among(command, " vskip hskip kern ")) {
            at += strspn(at, " -.0123456789");
            at += MIN(strspn(at, "abcdefghijklmnopqrstuvwxyz"), strlen("pt"));
        } else if (latex_is_among(command, " glslink glsdisp ") && latex_argument(&source->arena, &at, '{')) {
            buffer_add_text(out, "\\hyperlink{entry}");
        } else if (same_text(command, "endfirsthead")) {
            buffer_add_text(out, "\\endhead");
            at = past_running_heads(at);
        } else if (same_text(command, source->item_command) &&
                   (label = latex_argument(&source->arena, &at, '{'))) {
            buffer_printf(out, "\\item[{%s}] ", label);
        } else if (same_text(command, "newline")) {
            buffer_add_text(out, "\\\\{}");
        } else if (latex_is_among(command, references) &&
                   (label = latex_argument(&source->arena, &at, '{'))) {
            buffer_printf(out, "\\hyperlink{entry}{%s}%s",
                          string_map_get(&source->by_label, label, &index) ? source->entries.items[index].name
                                                                           : label,
                          ends_with(command, "pl") ? "s" : "");
        } else {
            buffer_add(out, start, (size_t)(at - start));
        }
    }
    buffer_add_text(out, at);
}

static void note_definitions(Source *source, const char *at)
{
    while ((at = strchr(at, '\\'))) {
        const char *command = latex_command(&source->arena, &at);
        if ((same_text(command, "def") || ends_with(command, "command")) && at[*at == '{'] == '\\') {
            at += *at == '{';
            string_map_put(&source->defined, latex_command(&source->arena, &at), 0);
        }
    }
}

/* A command of another file that fills line after line with just two arguments takes a term and its meaning.
 */
static const char *find_entry_command(Source *source, const char *text)
{
    enum { FEWEST = 5 };
    static const char others[] =
        " newcommand renewcommand providecommand setlength setcounter newenvironment newtheorem "
        "href hypertarget hyperlink textcolor frac DeclareMathOperator begin ";
    StringMap uses = {0};
    const char *found = NULL;
    for (Lines lines = {text}; *lines.at && !found; lines_advance(&lines)) {
        const char *at = lines_first_mark(&lines),
                   *command = *at == '\\' ? latex_command(&source->arena, &at) : "";
        size_t count = 0;
        if (strlen(command) < 2 || latex_is_among(command, others) || defines_entry(command) ||
            string_map_get(&source->defined, command, NULL) || !latex_argument(&source->arena, &at, '{'))
            continue;
        const char *meaning = latex_argument(&source->arena, &at, '{');
        if (!meaning || strstr(meaning, "description=") || !strchr("\n%", at[strspn(at, " \t\\")]) ||
            latex_argument(&source->arena, &at, '{'))
            continue;
        string_map_increment(&uses, command);
        found = string_map_get(&uses, command, &count) && count == FEWEST ? command : NULL;
    }
    string_map_finish(&uses);
    return found;
}

static void add_entries(Source *source, Buffer *out)
{
    buffer_printf(out, "%s\\begin{description}\n", buffer_text(&source->macros));
    for (size_t i = 0; i < source->entries.count; i++) {
        const Entry *entry = &source->entries.items[i];
        const char *meaning = entry->description ? entry->description : entry->long_name;
        if (!meaning || !meaning[strspn(meaning, "{} \t\n%")]) {
            imported_skip(source->imported, 0, 0, tr(IMPORT_NO_DEFINITION),
                          imported_excerpt(source->imported, entry->name));
            continue;
        }
        buffer_printf(out, "\\item[{%s}] ", entry->name);
        if (entry->description && entry->long_name)
            buffer_printf(out, PANDOC_SHARED "\n\\item[{%s}] ", entry->long_name);
        buffer_add_text(out, "{}");
        add_text(source, out, meaning);
        buffer_add_text(out, "\n\n");
    }
    buffer_add_text(out, "\\end{description}\n");
}

static void read_latex(Imported *imported, Buffer *content)
{
    Source source = {imported};
    Buffer rewritten = {0};
    const char *text = latex_without_comments(&source.arena, content->bytes);
    source.has_labels = strstr(text, "\\item[") || strstr(text, "\\item [");
    note_definitions(&source, text);
    source.entry_command = find_entry_command(&source, text);
    collect(&source, text, false);
    if (source.entries.count)
        add_entries(&source, &rewritten);
    else
        add_text(&source, &rewritten, text);
    if (source.entries.count && strstr(text, "\\begin{document}"))
        imported_skip(imported, 0, 0, "%s", tr(IMPORT_ONLY_ENTRIES));
    if (source.unknown > source.entries.count / 4)
        imported_doubt(imported, 0, tr(DOUBT_MACROS), source.unknown);
    if (!imported->refused)
        pandoc_import(imported, "latex+raw_tex", &rewritten, text);
    buffer_finish(&rewritten);
    buffer_finish(&source.macros);
    string_map_finish(&source.by_label);
    string_map_finish(&source.by_name);
    string_map_finish(&source.defined);
    arena_finish(&source.arena);
}

static FormatMatch detect(const ImportOptions *options, const Buffer *content)
{
    (void)options;
    static const char *const signs[] = {"\\documentclass", "\\newglossaryentry{", "\\newacronym",
                                        "\\begin{description}"};
    for (const char *at = content->bytes; (at = strchr(at, '\\')); at++)
        for (size_t i = 0; (at == content->bytes || at[-1] == '\n') && i < COUNT_OF(signs); i++)
            if (starts_with(at, signs[i]) && !memchr(at, '\t', strcspn(at, "\n")))
                return MATCH_LIKELY;
    return MATCH_NONE;
}

const ImportFormat format_latex = {"latex", "tex latex", INPUT_TEXT, detect, read_latex};
