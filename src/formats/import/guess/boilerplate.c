#include "termtutor/formats/import/guess/boilerplate.h"

#include "termtutor/base/strings.h"
#include "termtutor/formats/import/prose.h"
#include "termtutor/messages/import.h"
#include "termtutor/text/utf8.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_BOILERPLATE = 160,
    SHORTEST_PAGE = 4,
    SHORTEST_HEADER = 12,
    LONGEST_FOOTER = 8,
    SHORTEST_ALPHABET = 3
};

typedef enum { CONTENT, PAGE_MARK, NAVIGATION, LETTER } Part;

/* In lower case and without spaces, with `#` for each number: what stays the same from page to page. */
static const char *shape_of(Arena *arena, const Block *block)
{
    const char *text = block->text;
    if (block->kind == BLOCK_ROW || block->kind == BLOCK_CODE || strlen(text) > LONGEST_BOILERPLATE)
        return "";
    char *shape = arena_strdup(arena, text), *out = shape;
    for (; *text; text++) {
        unsigned char byte = (unsigned char)*text;
        if (byte != ' ' && !(isdigit(byte) && isdigit((unsigned char)text[1])))
            *out++ = (char)(isdigit(byte) ? '#' : tolower(byte));
    }
    *out = '\0';
    return shape;
}

static bool is_page_number(const Block *block, const char *shape)
{
    static const char *const whole[] = {"page#", "page#/#", "-#-",    "–#–",       "—#—",
                                        "·#·",   "第#页",   "#|page", "#glossary", "glossary#"};
    static const char *const endings[] = {"page#of#", "[page#]", "页共#页", "页，共#页", "页/共#页"};
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (ends_with(shape, endings[i]))
            return true;
    /* The first dash of `- 4 -` was taken for a bullet. */
    return prose_is_among(shape, whole, COUNT_OF(whole)) ||
           (block->kind == BLOCK_ITEM && (same_text(shape, "#-") || same_text(shape, "#–")));
}

/* A number alone may be a term, so they must count up by one, with room for a page between them. */
static void mark_bare_numbers(const Document *document, const char **shapes, Part *parts)
{
    const Block *blocks = document->blocks.items;
    size_t previous = SIZE_MAX;
    for (size_t i = 0; i < document->blocks.count; i++) {
        if (blocks[i].kind == BLOCK_HEADING || (!same_text(shapes[i], "#") && !same_text(shapes[i], "#/#")))
            continue;
        if (previous != SIZE_MAX && i - previous > SHORTEST_PAGE &&
            strtoul(blocks[i].text, NULL, 10) == strtoul(blocks[previous].text, NULL, 10) + 1)
            parts[previous] = parts[i] = PAGE_MARK;
        previous = i;
    }
}

/* As in `GLOSSARY   G-2`: one gap, and then a page's number. */
static bool carries_page_number(const Block *block, const char *shape)
{
    const char *gap = strstr(block->text, "  ");
    return gap && ends_with(shape, "#") &&
           (strlen(gap + strspn(gap, " ")) <= strlen("G-100") || ends_with(shape, "page#"));
}

/* A running header is a line that comes again at the edge of a page. */
static void mark_running_headers(const Document *document, const char **shapes, Part *parts)
{
    size_t count = document->blocks.count;
    StringMap first_at = {0};
    for (size_t i = 0; i < count; i++) {
        const Block *block = &document->blocks.items[i];
        bool at_edge = i == 0 || parts[i - 1] == PAGE_MARK || (i + 1 < count && parts[i + 1] == PAGE_MARK);
        size_t first = 0;
        /* The title again, with the page's number after it. */
        if (i > SHORTEST_PAGE && strlen(shapes[0]) > SHORTEST_HEADER && starts_with(shapes[i], shapes[0]) &&
            same_text(shapes[i] + strlen(shapes[0]), "#"))
            parts[i] = PAGE_MARK;
        if (parts[i] || !*shapes[i] || prose_ends_sentence(block->text) ||
            !(at_edge || carries_page_number(block, shapes[i])))
            continue;
        if (!string_map_get(&first_at, shapes[i], &first)) {
            string_map_put(&first_at, shapes[i], i);
        } else if (i - first > SHORTEST_PAGE) {
            parts[i] = PAGE_MARK;
            /* On the first page it is the title. */
            parts[first] = first || strchr(shapes[i], '#') ? PAGE_MARK : CONTENT;
        }
    }
    string_map_finish(&first_at);
}

/* `A | B | C` */
static bool is_alphabet(const char *text)
{
    int letters = 0;
    for (char last = 0; *text; text++) {
        if (strchr(" |·•-–#[]*09", *text))
            continue;
        if (!isupper((unsigned char)*text) || *text <= last || isupper((unsigned char)text[1]))
            return false;
        last = *text;
        letters++;
    }
    return letters >= SHORTEST_ALPHABET;
}

static bool is_navigation(const Block *block, const char *shape)
{
    static const char *const links[] = {"backtotop", "↑backtotop",    "returntotop",
                                        "topofpage", "skiptocontent", "skiptomaincontent",
                                        "返回顶部",  "回到顶部",      "返回目录"};
    bool trail = starts_with(shape, "home>") || starts_with(shape, "首页>") || starts_with(shape, "当前位置");
    bool credit = starts_with(shape, "imagecredit:") || starts_with(shape, "lastupdated:") ||
                  starts_with(shape, "wasthispagehelpful");
    bool form = strstr(shape, ":____") || strstr(shape, "：____");
    return trail || credit || form || prose_is_among(shape, links, COUNT_OF(links)) ||
           (block->kind != BLOCK_ROW && block->kind != BLOCK_CODE && is_alphabet(block->text));
}

static bool may_navigate(const Document *document, size_t index)
{
    const Block *block = &document->blocks.items[index];
    /* The summary of a `<details>` that hides an answer comes as a term. */
    if (block->kind == BLOCK_TERM)
        return block[-1].kind == BLOCK_HEADING || ends_with(block[-1].text, "?") ||
               ends_with(block[-1].text, "?**");
    return block->kind == BLOCK_TEXT && block->only_link &&
           (*block->parts.items[0] == '#' || !block->tight) && !strstr(block->parts.items[0], "://") &&
           block[-1].kind != BLOCK_HEADING && block[-1].kind != BLOCK_TERM;
}

/* A link or a button that comes again and again, such as `Back to top`. */
static void mark_recurring_links(const Document *document, const char **shapes, Part *parts)
{
    enum { FEWEST = 3 };
    StringMap uses = {0};
    for (size_t i = 1; i < document->blocks.count; i++)
        if (*shapes[i] && may_navigate(document, i))
            string_map_increment(&uses, document->blocks.items[i].text);
    for (size_t i = 1, count = 0; i < document->blocks.count; i++)
        if (string_map_get(&uses, document->blocks.items[i].text, &count) && count >= FEWEST &&
            may_navigate(document, i))
            parts[i] = NAVIGATION;
    string_map_finish(&uses);
}

/* A notice of copyright near the end, and the short links after it. */
static void mark_footer(const Document *document, const char **shapes, Part *parts)
{
    size_t count = document->blocks.count;
    bool in_footer = false;
    for (size_t i = count - MIN(count, LONGEST_FOOTER); i < count; i++) {
        in_footer = starts_with(shapes[i], "©#") || starts_with(shapes[i], "copyright©") ||
                    starts_with(shapes[i], "版权所有©") ||
                    (in_footer && *shapes[i] && prose_is_phrase(document->blocks.items[i].text));
        parts[i] = in_footer ? NAVIGATION : parts[i];
    }
}

/* The capital of `A`, `Aa` or `— A —`, or 0. */
static int letter_of(const Block *block)
{
    if (block->kind == BLOCK_ROW || block->kind == BLOCK_TERM)
        return 0;
    const char *at = block->text + strspn(block->text, "*-—–[ ");
    if (!isupper((unsigned char)*at))
        return 0;
    const char *rest = at + 1 + (at[1] == tolower((unsigned char)*at));
    return rest[strspn(rest, "*-—–] ")] ? 0 : *at;
}

/* A letter may be a term too. They are headings if most stand over more than a word with that initial. */
static void mark_letters(const Document *document, Part *parts)
{
    const Block *blocks = document->blocks.items;
    size_t count = document->blocks.count, letters = 0, headings = 0;
    for (size_t i = 0; i + 1 < count; i++) {
        int letter = letter_of(&blocks[i]);
        if (!letter || letter_of(&blocks[i + 1]))
            continue;
        const char *next = blocks[i + 1].text + strspn(blocks[i + 1].text, "*_`\"“");
        bool one_word = !strchr(next, ' ') && (i + 2 == count || letter_of(&blocks[i + 2]));
        letters++;
        headings += toupper((unsigned char)*next) == letter && !one_word;
    }
    for (size_t i = 0; headings >= 2 && headings * 4 >= letters * 3 && i + 1 < count; i++) {
        /* Under the heading C, the next C is the language. */
        bool again = i && parts[i - 1] == LETTER && letter_of(&blocks[i - 1]) == letter_of(&blocks[i]);
        if (letter_of(&blocks[i]) && !again && blocks[i + 1].kind != BLOCK_HEADING)
            parts[i] = LETTER;
    }
}

/* The length of an encyclopedia's `[edit]` at the end of a heading, or of its `[12]` after a sentence, which
 * `a[12]` is not. */
static size_t footnote_at(const char *at, bool after_stop)
{
    if (same_text(at, "[edit]") || same_text(at, "[编辑]"))
        return strlen(at);
    if (starts_with(at, "[citation needed]"))
        return strlen("[citation needed]");
    size_t digits = strspn(at + 1, "0123456789");
    return after_stop && digits && at[digits + 1] == ']' ? digits + 2 : 0;
}

static void remove_footnote_marks(Document *document, Block *block)
{
    if (block->kind == BLOCK_ROW || block->kind == BLOCK_CODE || !strchr(block->text + 1, '[') ||
        strchr(block->text, '`'))
        return;
    Buffer text = {0}, marks = {0};
    for (const char *at = block->text; *at;) {
        const char *last = text.length ? utf8_previous(text.bytes, text.bytes + text.length) : NULL;
        size_t length = last && *at == '[' ? footnote_at(at, *last == '.' || same_text(last, "。")) : 0;
        buffer_add(length ? &marks : &text, at, MAX(length, 1));
        at += MAX(length, 1);
    }
    block->text = prose_trimmed(&document->arena, text.bytes, text.length);
    if (marks.length)
        imported_remove(document->imported, block->line, marks.bytes);
    buffer_finish(&text);
    buffer_finish(&marks);
}

static bool breaks_off(const Block *before, const Block *after)
{
    return before->kind != BLOCK_ROW && !prose_is_phrase(before->text)
               ? !prose_ends_sentence(before->text) || islower((unsigned char)*after->text)
               : islower((unsigned char)*after->text) || has_han(after->text);
}

static void close_up(Document *document, const Part *parts)
{
    Imported *imported = document->imported;
    Block *blocks = document->blocks.items;
    size_t kept = 0;
    for (size_t i = 0, end; i < document->blocks.count; i = end) {
        for (end = i + 1; parts[i] && end < document->blocks.count && parts[end] == parts[i];)
            end++;
        if (parts[i] == PAGE_MARK || parts[i] == NAVIGATION)
            imported_skip(imported, blocks[i].line, blocks[end - 1].last_line, tr(IMPORT_BOILERPLATE),
                          imported_excerpt(imported, blocks[i].text));
        if (!parts[i]) {
            blocks[kept++] = blocks[i];
        } else if (end < document->blocks.count) {
            blocks[end].tight = parts[i] == PAGE_MARK && kept && breaks_off(&blocks[kept - 1], &blocks[end]);
            blocks[end].after_break |= blocks[i].after_break || parts[i] == LETTER;
        }
        arena_reset(&imported->scratch);
    }
    document->blocks.count = kept;
}

void boilerplate_remove(Document *document)
{
    Arena arena = {0};
    size_t count = document->blocks.count;
    const char **shapes = ARENA_NEW(&arena, const char *, count);
    Part *parts = ARENA_NEW(&arena, Part, count);
    for (size_t i = 0; i < count; i++) {
        Block *block = &document->blocks.items[i];
        if (*block->text)
            remove_footnote_marks(document, block);
        shapes[i] = shape_of(&arena, block);
        parts[i] = is_page_number(block, shapes[i])  ? PAGE_MARK
                   : is_navigation(block, shapes[i]) ? NAVIGATION
                                                     : CONTENT;
    }
    mark_bare_numbers(document, shapes, parts);
    mark_running_headers(document, shapes, parts);
    mark_recurring_links(document, shapes, parts);
    mark_footer(document, shapes, parts);
    mark_letters(document, parts);
    close_up(document, parts);
    arena_finish(&arena);
}
