/* A glossary in Markdown. */
#include "termtutor/base/strings.h"
#include "termtutor/formats/import/format.h"
#include "termtutor/formats/import/logseq_blocks.h"
#include "termtutor/formats/import/notes.h"
#include "termtutor/formats/import/site_markup.h"

#include <string.h>

enum { FEWEST_LINKS = 3 };

static FormatMatch detect(const ImportOptions *options, const Buffer *content)
{
    (void)options;
    for (Lines lines = {content->bytes}; *lines.at; lines_advance(&lines)) {
        const char *at = lines.at;
        if ((*at == '#' && at[strspn(at, "#")] == ' ') ||
            starts_with(at + strspn(at, "-|1234567890. "), "**") || starts_with(at, "* **"))
            return MATCH_LIKELY;
    }
    return MATCH_NONE;
}

/* A blank line would end a table that is written in HTML, and make code of its other rows. */
static const char *with_tables_unbroken(Arena *arena, const char *text)
{
    Buffer whole = {0};
    const char *end = text;
    for (Lines lines = {text}; *lines.at; lines_advance(&lines)) {
        size_t length = lines_length(&lines);
        const char *first = lines.at + strspn(lines.at, " \t");
        if (end && first >= end && starts_with(lines.at, "<table"))
            end = strstr(first, "</table>");
        buffer_add(&whole, lines.at, length);
        buffer_add_text(&whole, end && first < end && *first == '\n' ? "<!-- -->\n" : "\n");
    }
    return buffer_move(&whole, arena);
}

/* A tag alone on its line that only groups or styles what it holds. */
static bool is_wrapper(const char *line)
{
    static const char *const names[] = {"div", "section", "center", "article", "main"};
    const char *name = line + 1 + (*line && line[1] == '/'), *end = strchr(line, '>');
    for (size_t i = 0; *line == '<' && end && i < COUNT_OF(names); i++)
        if (starts_with(name, names[i]) && strchr(" >", name[strlen(names[i])]))
            return !end[1] || starts_with(end + 1, "<br");
    return false;
}

/* Many sites read Markdown right below such a tag, where CommonMark sees only HTML. */
static const char *without_wrappers(Arena *arena, const char *text)
{
    Buffer kept = {0};
    bool fenced = false;
    for (Lines lines = {text}; *lines.at; lines_advance(&lines)) {
        Lines next = lines;
        lines_advance(&next);
        fenced ^= lines_at_fence(&lines);
        bool drop = !fenced && *lines.at == '<' && *next.at && strchr("#*-|_", *next.at) &&
                    is_wrapper(trimmed(arena, lines.at, lines_length(&lines)));
        buffer_add(&kept, lines.at, drop ? 0 : lines_length(&lines));
        buffer_add_char(&kept, '\n');
    }
    return buffer_move(&kept, arena);
}

/* Logseq writes lines such as `collapsed:: true` into a page, and shows none of them. */
static const char *without_logseq_properties(Arena *arena, const char *text)
{
    Buffer kept = {0};
    for (Lines lines = {text}; *lines.at; lines_advance(&lines)) {
        bool hidden = logseq_is_hidden_property(lines_first_mark(&lines));
        buffer_add(&kept, lines.at, hidden ? 0 : lines_length(&lines));
        buffer_add_char(&kept, '\n');
    }
    return buffer_move(&kept, arena);
}

static void scan(Document *document, const char *text)
{
    if (logseq_has_own_properties(text))
        text = without_logseq_properties(&document->arena, text);
    if (strstr(text, "<table"))
        text = with_tables_unbroken(&document->arena, text);
    if (strstr(text, "</"))
        text = without_wrappers(&document->arena, text);
    /* One `[[…]]` may be a matrix, or an attribute of C. */
    const char *link = strstr(text, "[[");
    if (document->imported->options.in_vault || (link && strcspn(link, "|#") < strcspn(link, "]\n")) ||
        note_link_targets(&document->arena, text).count >= FEWEST_LINKS)
        text = note_without_wiki_links(&document->arena, text);
    document_scan_markdown(document, without_site_markup(&document->arena, document->imported, text));
}

static void read_markdown(Imported *imported, Buffer *content)
{
    document_import(imported, content, scan);
}

const ImportFormat format_markdown = {"markdown", "md markdown", INPUT_TEXT, detect, read_markdown};
