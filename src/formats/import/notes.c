#include "termtutor/formats/import/notes.h"

#include "termtutor/base/moment.h"
#include "termtutor/base/path.h"
#include "termtutor/base/strings.h"
#include "termtutor/formats/import/markdown.h"
#include "termtutor/messages/import.h"
#include "termtutor/text/card_text.h"
#include "termtutor/text/media_name.h"
#include "termtutor/text/utf8.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_COMMENT = 20000 };

static const char *past_comment(const char *at, bool wiki)
{
    const char *close = starts_with(at, "<!--") ? "-->" : wiki && starts_with(at, "%%") ? "%%" : NULL;
    for (const char *end = at + 2; close && *end && end - at < LONGEST_COMMENT; end++)
        if (starts_with(end, close))
            return end + strlen(close);
    return NULL;
}

/* `inside` is `note#heading|words`, where only the first or the second part is needed. */
static void add_wiki_link(Arena *arena, Buffer *out, const char *inside, bool embedded)
{
    const char *bar = strchr(inside, '|'), *target = trimmed(arena, inside, strcspn(inside, "|\\"));
    const char *note = trimmed(arena, target, strcspn(target, "#")), *dot = strrchr(note, '.');
    /* Excalidraw can keep a picture beside each drawing. */
    if (embedded && same_text(dot, ".excalidraw"))
        buffer_printf(out, "![](<%s.png>)", note);
    else if (embedded && media_kind_of_name(note) != MEDIA_NONE)
        buffer_printf(out, "![](<%s>)", note);
    else
        buffer_printf(out, "[%s](<#%s>)", bar ? bar + 1 : target + (*target == '#'),
                      *note ? path_name(note) : target + 1);
}

const char *note_without_wiki_links(Arena *arena, const char *markdown)
{
    if (!strstr(markdown, "[["))
        return markdown;
    Buffer out = {0};
    bool fenced = false;
    for (const char *at = markdown, *end; *at; at = end) {
        fenced ^= (at == markdown || at[-1] == '\n') && lines_at_fence(&(Lines){at});
        const char *open = at + (*at == '!');
        size_t length =
            !fenced && starts_with(open, "[[") && !strchr(" |", open[2]) ? strcspn(open + 2, "[]<>\n") : 0;
        if (length && starts_with(open + 2 + length, "]]")) {
            add_wiki_link(arena, &out, arena_strndup(arena, open + 2, length), open > at);
            end = open + length + strlen("[[]]");
            continue;
        }
        end = fenced ? NULL : card_text_skip(markdown, at);
        end = end ? end : at + 1;
        buffer_add(&out, at, (size_t)(end - at));
    }
    return buffer_move(&out, arena);
}

Strings note_link_targets(Arena *arena, const char *markdown)
{
    enum { MOST_LINKS = 50, LONGEST_NAME = 200 };
    Strings targets = {0};
    for (const char *at = markdown; targets.count < MOST_LINKS && (at = strstr(at, "[[")); at += 2) {
        size_t length = strcspn(at + 2, "[]|#\\\n");
        if (!length || length > LONGEST_NAME || !strchr("]|#\\", at[2 + length]) ||
            !utf8_valid(at + 2, length))
            continue;
        const char *name = text_neutralised(arena, path_name(trimmed(arena, at + 2, length)));
        if (*name && !strings_contain(&targets, name))
            ARENA_PUSH(arena, &targets, name);
    }
    return targets;
}

const char *note_side_text(Draft *draft, const char *markdown, bool wiki)
{
    Imported *imported = draft->imported;
    const char *embed = wiki ? strstr(markdown, "![[") : NULL;
    const char *embedded =
        embed ? arena_strndup(&imported->scratch, embed + 3, strcspn(embed + 3, "]|#\n")) : "";
    if (embed && !strchr(embedded, '.'))
        imported_warn(imported, draft->line, tr(IMPORT_EMBEDDED_NOTE), imported_excerpt(imported, embedded));
    markdown = wiki ? note_without_wiki_links(&imported->scratch, markdown) : markdown;
    Buffer text = {0};
    Strings links = {0};
    Lines lines = {markdown};
    bool fenced = lines_at_fence(&lines);
    for (const char *at = markdown, *end; *at; at = end) {
        if (!fenced && (end = past_comment(at, wiki))) {
            if (!starts_with(at, "<!--SR:"))
                imported_remove(imported, draft->line,
                                arena_strndup(&imported->scratch, at, (size_t)(end - at)));
            continue;
        }
        end = fenced ? NULL : card_text_skip(markdown, at);
        end = end ? end : at + 1;
        /* Two spaces make Markdown keep the break. */
        bool breaks = *at == '\n' && (wiki || at[1] == '|');
        buffer_add_text(&text, breaks && !fenced && !lines_at_fence(&lines) ? "  " : "");
        buffer_add(&text, at, (size_t)(end - at));
        if (*at == '\n') {
            lines.at = end;
            fenced ^= lines_at_fence(&lines);
        }
    }
    const char *side =
        markdown_to_text(&imported->scratch, trimmed(&imported->scratch, buffer_text(&text), text.length),
                         &links, &imported->media);
    buffer_finish(&text);
    for (size_t i = 0; i < links.count; i++)
        if (*links.items[i] == '#')
            draft_add_link(draft, links.items[i] + 1);
    return side;
}

void prose_add_line(Prose *prose, const Lines *lines)
{
    if (!prose->start)
        *prose = (Prose){lines->at, lines->line};
    prose->last_line = lines->line;
}

void prose_report(Prose *prose, Imported *imported)
{
    if (prose->start)
        imported_skip(imported, prose->line, prose->last_line, tr(IMPORT_NOT_A_CARD),
                      imported_excerpt(
                          imported, trimmed(&imported->scratch, prose->start, strcspn(prose->start, "\n"))));
    prose->start = NULL;
}

int note_day(const char *text)
{
    enum { EARLIEST_YEAR = 2001, LATEST_YEAR = 2200, MONTHS = 12, LONGEST_MONTH = 31 };
    long parts[3];
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        char *end;
        parts[i] = strtol(text, &end, 10);
        text = end + (*end == '-');
    }
    long year = MAX(parts[0], parts[2]), day = MIN(parts[0], parts[2]);
    return year >= EARLIEST_YEAR && year <= LATEST_YEAR && parts[1] >= 1 && parts[1] <= MONTHS && day >= 1 &&
                   day <= LONGEST_MONTH
               ? day_of_date((int)year, (int)parts[1], (int)day)
               : 0;
}
