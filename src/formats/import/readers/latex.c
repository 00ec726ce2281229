/* LaTeX. What pandoc does not take for terms, the entries of the `glossaries` and `acronym` packages and
 * named definitions, is first rewritten as description lists. */
#include "termtutor/base/strings.h"
#include "termtutor/formats/import/format.h"
#include "termtutor/formats/import/latex_entries.h"
#include "termtutor/formats/import/latex_syntax.h"
#include "termtutor/formats/import/pandoc.h"
#include "termtutor/messages/import.h"
#include "termtutor/text/utf8.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_COLUMNS = 100 };

static bool names_table(const char *name, size_t length)
{
    static const char *const parts[] = {"tabu", "tblr", "longtable"};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (memmem(name, length, parts[i], strlen(parts[i])))
            return true;
    return false;
}

static bool bounds_table(const char *at)
{
    enum { LONGEST_NAME = 20 };
    const char *name = starts_with(at, "\\begin{") || starts_with(at, "\\end{") ? strchr(at, '{') : NULL,
               *close = name ? memchr(name, '}', strnlen(name, LONGEST_NAME)) : NULL;
    return close && names_table(name, (size_t)(close - name));
}

/* Of the many kinds of table and of column, pandoc knows few. A plain table has as many as its widest row. */
static void add_table(Arena *arena, Buffer *out, const char *name, const char **at)
{
    if (starts_with(*at + strspn(*at, " "), "to"))
        *at += strcspn(*at, "{\n");
    bool has_width = latex_is_among(name, " tabularx tabulary tabular* xltabular ");
    latex_argument(arena, at, '[');
    if (has_width)
        latex_argument(arena, at, '{');
    latex_argument(arena, at, '[');
    latex_argument(arena, at, '{');
    int widest = 1, columns = 1;
    for (const char *c = *at; *c && !bounds_table(c) && widest < IMPORT_COLUMN_LIMIT;
         c += 1 + (*c == '\\' && c[1])) {
        columns = starts_with(c, "\\\\") || starts_with(c, "\\tabularnewline") ? 1 : columns + (*c == '&');
        widest = MAX(widest, columns);
    }
    buffer_add_text(out, "\\begin{longtable}{");
    for (int i = 0; i < widest; i++)
        buffer_add_char(out, 'l');
    buffer_add_char(out, '}');
}

/* `\item[Oak]`, unlike `\item[--]` or `\item[(a)]`. */
static bool is_labelled_item(const char *at)
{
    const char *open =
        starts_with(at, "\\item") ? at + strlen("\\item") + strspn(at + strlen("\\item"), " ") : "";
    const char *label = open + (*open == '[') + (starts_with(open, "[\\textbf{") ? strlen("\\textbf{") : 0);
    size_t letters = 0;
    while (isalpha((unsigned char)label[letters]))
        letters++;
    return *open == '[' && ((letters > 2 && label[letters] != ')') || is_han(utf8_next(&label)));
}

/* Past the settings that may stand before a list's first item. */
static const char *past_settings(Arena *arena, const char *at)
{
    for (;;) {
        const char *start = at + strspn(at, " \t\n%");
        at = start;
        if (*at != '\\' || !latex_is_among(latex_command(arena, &at), " setlength renewcommand addtolength "))
            return start;
        if (*at == '\\')
            latex_command(arena, &at);
        else
            latex_argument(arena, &at, '{');
        if (!latex_argument(arena, &at, '{'))
            return start;
    }
}

/* pandoc passes over an environment that it does not know, with all that is in it. */
static void add_environment(LatexSource *source, Buffer *out, const char **at, Strings *closings)
{
    static const char known[] =
        " document enumerate tabular tabularx longtable table figure verbatim lstlisting minted "
        "equation equation* align align* aligned gather gather* multline multline* eqnarray eqnarray* displaymath math "
        "array cases split matrix pmatrix bmatrix vmatrix Vmatrix Bmatrix smallmatrix gathered alignat alignat* "
        "comment tikzpicture tikzcd thebibliography quote quotation center minipage ";
    Arena *arena = &source->arena;
    const char *name = latex_argument(arena, at, '{'), *closing = "\n\n";
    /* pandoc does know columns of formulas. */
    bool has_formulas = name && memmem(*at, strnlen(*at, LONGEST_COLUMNS), ">{$}", strlen(">{$}"));
    if (name && names_table(name, strlen(name)) && !has_formulas) {
        add_table(arena, out, name, at);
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
        title = same_text(name, "flashcard") || (!title && *argument != '\\') ? argument : title;
    const char *first = *at = past_settings(arena, *at);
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
static void add_text(LatexSource *source, Buffer *out, const char *at)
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

static void add_entries(LatexSource *source, Buffer *out)
{
    buffer_printf(out, "%s\\begin{description}\n", buffer_text(&source->macros));
    for (size_t i = 0; i < source->entries.count; i++) {
        const LatexEntry *entry = &source->entries.items[i];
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
    LatexSource source = {imported};
    Buffer rewritten = {0};
    const char *text = latex_without_comments(&source.arena, content->bytes);
    source.has_labels = strstr(text, "\\item[") || strstr(text, "\\item [");
    latex_entries_collect(&source, text);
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
    latex_entries_finish(&source);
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
