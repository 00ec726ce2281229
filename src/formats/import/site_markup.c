#include "termtutor/formats/import/site_markup.h"

#include "termtutor/base/strings.h"
#include "termtutor/formats/import/lines.h"
#include "termtutor/text/card_text.h"

#include <string.h>

#define WORD "abcdefghijklmnopqrstuvwxyz-:_"

enum { LONGEST_TAG = 300 };

typedef struct {
    Imported *imported;
    Buffer out;
    size_t glossary; /* the length of the fence that opened it */
    size_t margin;   /* of its terms, or SIZE_MAX before the first */
    size_t directives;
    bool in_code, in_options;
} Page;

static const char *past(const char *at, const char *close)
{
    for (const char *end = at; *end && end - at < LONGEST_TAG; end++)
        if (starts_with(end, close))
            return end + strlen(close);
    return NULL;
}

/* {term}`shown <target>` is a link, and any other role is its code. */
static const char *add_role(Page *page, const char *at)
{
    const char *open = at + 1 + strspn(at + 1, WORD),
               *end = starts_with(open, "}`") ? past(open + 2, "`") : NULL;
    if (!end || open == at + 1)
        return NULL;
    if (!starts_with(at, "{term}"))
        return open + 1;
    const char *shown = open + 2, *target = end[-2] == '>' ? memchr(shown, '<', (size_t)(end - shown)) : NULL;
    int length = (int)((target ? target : end - 1) - shown);
    while (length && shown[length - 1] == ' ')
        length--;
    buffer_printf(&page->out, "[%.*s](<#%.*s>)", length, shown, target ? (int)(end - target) - 3 : length,
                  target ? target + 1 : shown);
    return end;
}

static void add_text(Page *page, const char *line, int number)
{
    for (const char *at = line, *end; *at; at = end) {
        if (starts_with(at, "{%") && (end = past(at, "%}"))) {
            imported_remove(page->imported, number,
                            arena_strndup(&page->imported->scratch, at, (size_t)(end - at)));
        } else if (!(starts_with(at, "{:") && (end = past(at, "}"))) &&
                   !(*at == '{' && (end = add_role(page, at)))) {
            end = card_text_skip(line, at);
            end = end ? end : at + 1;
            buffer_add(&page->out, at, (size_t)(end - at));
        }
    }
}

/* A term becomes a bold item, so that the indented lines below it are its definition. */
static void add_glossary_line(Page *page, const Lines *lines, const char *line)
{
    size_t indent = strspn(line, " \t");
    Lines next = *lines;
    lines_advance(&next);
    page->margin = line[indent] ? MIN(page->margin, indent) : page->margin;
    bool is_term = line[indent] && indent == page->margin && line[indent] != ':' &&
                   strspn(next.at, " \t") > indent && !strchr(":\n", *lines_first_mark(&next));
    buffer_add_text(&page->out, is_term ? "- **" : "");
    add_text(page, trimmed(&page->imported->scratch, line, is_term ? strlen(line) : 0), lines->line);
    add_text(page, is_term ? "**" : line + MIN(indent, page->margin), lines->line);
}

static void add_line(Page *page, const Lines *lines)
{
    const char *line = arena_strndup(&page->imported->scratch, lines->at, lines_length(lines));
    const char *mark = line + strspn(line, " \t");
    size_t fence = strspn(mark, *mark == ':' ? ":" : "`");
    bool opens = fence >= 3 && (*mark == ':' ? mark[fence] : starts_with(mark + fence, "{glossary}"));
    bool closes = fence >= 3 && !mark[fence] && (*mark == ':' || fence == page->glossary);
    page->in_options = page->in_options && *mark == ':' && mark[1] != ' ' && fence == 1;
    if (page->in_code || (lines_at_fence(lines) && !opens && !closes)) {
        page->in_code ^= lines_at_fence(lines);
        buffer_add_text(&page->out, line);
    } else if (opens && starts_with(mark + fence, "{glossary}")) {
        page->glossary = fence;
        page->margin = SIZE_MAX;
        page->in_options = true;
    } else if (opens) {
        const char *title = mark + fence + strspn(mark + fence, " ");
        title += strcspn(title, " ");
        title += strspn(title, " ");
        /* The title of a box that stands by itself may be a term. */
        if (*title && mark == line && !strpbrk(title, "{}=*"))
            buffer_printf(&page->out, "**%s**", title);
        else
            imported_remove(page->imported, lines->line, mark);
        page->directives++;
        page->in_options = true;
    } else if (closes && page->directives) {
        page->directives--;
    } else if (closes) {
        page->glossary = 0;
    } else if (page->glossary && !page->in_options) {
        add_glossary_line(page, lines, line);
    } else if (!page->in_options) {
        add_text(page, line, lines->line);
    }
    buffer_add_char(&page->out, '\n');
}

const char *without_site_markup(Arena *arena, Imported *imported, const char *markdown)
{
    if (!strstr(markdown, "{%") && !strstr(markdown, "{:") && !strstr(markdown, "}`") &&
        !strstr(markdown, "{glossary}") && !strstr(markdown, "\n:::"))
        return markdown;
    Page page = {imported};
    for (Lines lines = {markdown, 1}; *lines.at; lines_advance(&lines), arena_reset(&imported->scratch))
        add_line(&page, &lines);
    return buffer_move(&page.out, arena);
}
