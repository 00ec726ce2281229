#include "termtutor/formats/import/logseq_blocks.h"

#include "termtutor/base/path.h"
#include "termtutor/base/strings.h"
#include "termtutor/formats/import/notes.h"
#include "termtutor/formats/import/prose.h"
#include "termtutor/text/card_text.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { TAB_WIDTH = 4, DEEPEST_ORG_HEADING = 20, LONGEST_TAG = 200, MOST_VALUES = 100 };

/* One block while it is read. */
typedef struct {
    Arena *arena;
    LogseqBlock block;
    Node *values; /* of the properties that Logseq hides */
    Buffer text;
    bool highlighted;
    const char *closer; /* of the code, formula or drawer that is open */
    enum { KEEP_LINES, KEEP_AS_CODE, DROP_LINES, READ_PROPERTIES } treatment;
} Reading;

static bool starts_like(const char *text, const char *start)
{
    return strncasecmp(text, start, strlen(start)) == 0;
}

/* Of `#word`, `#[[some words]]` or `[[some words]]`, or 0. A stop at the end of a word is no part of it. */
static size_t tag_length(const char *at)
{
    const char *name = at + (*at == '#');
    size_t length = 0;
    bool bracketed = starts_with(name, "[[");
    if (!bracketed && name == at)
        return 0;
    name += bracketed ? 2 : 0;
    while (length < LONGEST_TAG && !strchr(bracketed ? "[]\n" : " \t\n#,!?'\":", name[length]))
        length++;
    while (!bracketed && length && strchr(".;", name[length - 1]))
        length--;
    bool sound = length && (!bracketed || starts_with(name + length, "]]"));
    return sound ? (size_t)(name - at) + length + (bracketed ? 2 : 0) : 0;
}

/* `card/anything` lies under the page `card`, and so refers to it too. */
size_t logseq_card_tag_length(const char *at)
{
    const char *name = at + (*at == '#');
    name += starts_with(name, "[[") ? 2 : 0;
    size_t length = name > at && starts_like(name, "card") ? tag_length(at) : 0;
    return length && (strchr("/]", name[4]) || name + 4 == at + length) ? length : 0;
}

bool logseq_at_bullet(const Lines *lines)
{
    const char *mark = lines_first_mark(lines);
    return *mark == '-' && strchr(" \t\n", mark[1]);
}

static size_t heading_mark_length(const char *line)
{
    size_t hashes = strspn(line, "#");
    return hashes && line[hashes] == ' ' ? hashes + strspn(line + hashes, " ") : 0;
}

/* Of the key in `key:: value`, or 0. */
static size_t key_length(const char *line)
{
    size_t key = strcspn(line, " :\n");
    return starts_with(line + key, "::") && strchr(" \n", line[key + 2]) ? key : 0;
}

/* Only `tags` takes bare words for pages. */
bool logseq_is_card_property(const char *line)
{
    size_t key = key_length(line);
    bool is_tags = starts_like(line, "tags::"), at_item = is_tags;
    for (const char *at = line + key + 2; key && *at && *at != '\n'; at++) {
        const char *after = at_item && starts_like(at, "card") ? at + 4 + strspn(at + 4, " ") : NULL;
        if (logseq_card_tag_length(at) || (after && (strchr(",\n", *after) || starts_with(after, "，"))))
            return true;
        at_item = is_tags && (*at == ',' || starts_with(at - 2, "，") || (at_item && *at == ' '));
    }
    return false;
}

bool logseq_has_own_properties(const char *text)
{
    for (const char *at = text; (at = strstr(at, " id:: ")); at++)
        if (strspn(at + strlen(" id:: "), "0123456789abcdef-") == LOGSEQ_ID_LENGTH)
            return true;
    return strstr(text, " collapsed:: true") || strstr(text, " logseq.order-list-type:: ");
}

static void add_tag(Reading *reading, const char *written, size_t length)
{
    char *tag = arena_strndup(reading->arena, written, length);
    tag += strspn(tag, "#[");
    tag[strcspn(tag, "]")] = '\0';
    for (char *space = tag; (space = strchr(space, ' '));)
        *space = '-';
    if (*tag && strcasecmp(tag, "card") != 0)
        ARENA_PUSH(reading->arena, &reading->block.tags, tag);
}

bool logseq_is_hidden_property(const char *line)
{
    static const char *const hidden[] = {"id::",      "collapsed::",  "heading::",    "background-color::",
                                         "ls-type::", "created-at::", "updated-at::", "card-",
                                         "hl-",       "logseq.",      "query-",       "template"};
    for (size_t i = 0; key_length(line) && i < COUNT_OF(hidden); i++)
        if (starts_like(line, hidden[i]))
            return true;
    return false;
}

static void read_property(Reading *reading, const char *line)
{
    const char *key = arena_strndup(reading->arena, line, key_length(line)), *value = line + strlen(key) + 2;
    value = trimmed(reading->arena, value, strlen(value));
    bool makes_card = logseq_is_card_property(line);
    reading->block.is_card |= makes_card;
    if (logseq_is_hidden_property(line)) {
        if (reading->values->count < MOST_VALUES)
            node_set(reading->values, key, node_create_text(reading->arena, value));
        return;
    }
    if (starts_like(line, "tags::")) {
        Strings tags = prose_split(reading->arena, value, ",，#]");
        for (size_t i = 0; i < tags.count; i++)
            add_tag(reading, tags.items[i], strlen(tags.items[i]));
    } else if (*value && logseq_card_tag_length(value) != strlen(value)) {
        ARENA_PUSH(reading->arena, &reading->block.properties,
                   arena_printf(reading->arena, "%s: %s", key, value));
    }
}

static void remove_text(Reading *reading, const char *text, size_t length)
{
    ARENA_PUSH(reading->arena, &reading->block.removed, arena_strndup(reading->arena, text, length));
}

/* Ticking a task off must not change its card. */
static const char *past_task_marks(Reading *reading, const char *line)
{
    static const char *const markers[] = {"TODO ",     "DOING ",     "DONE ",       "NOW ",
                                          "LATER ",    "WAIT ",      "WAITING ",    "STARTED ",
                                          "CANCELED ", "CANCELLED ", "IN-PROGRESS "};
    const char *at = line + prefix_length(line, markers, COUNT_OF(markers));
    at += starts_with(at, "[#") && at[2] && starts_with(at + 3, "] ") ? strlen("[#A] ") : 0;
    if (at > line)
        remove_text(reading, line, (size_t)(at - line) - 1);
    return at;
}

/* After the tags that start here, and the spaces among them. A `[[link]]` is part of the sentence. */
static const char *past_tags(const char *at)
{
    for (size_t length; (length = *at == '#' ? tag_length(at) : logseq_card_tag_length(at));)
        at += length + strspn(at + length, " \t");
    return at;
}

/* Tags beside `#card`, or at the end of its block's lines, file the card and are no part of its question. */
static const char *read_tags(Reading *reading, const char *line, const char *at)
{
    const char *end = past_tags(at);
    bool has_card = false;
    for (const char *tag = at; tag < end; tag++)
        has_card |= logseq_card_tag_length(tag) > 0;
    reading->block.is_card |= has_card;
    bool is_word = *at == '[' && at > line && *end;
    if (is_word || !(has_card || (reading->block.is_card && !*end))) {
        buffer_add(&reading->text, at, (size_t)(end - at));
        return end;
    }
    for (; at < end; at += tag_length(at), at += strspn(at, " \t"))
        add_tag(reading, at, tag_length(at));
    if (*end && strchr(".,;:!?", *end) && reading->text.length &&
        reading->text.bytes[reading->text.length - 1] == ' ')
        buffer_truncate(&reading->text, reading->text.length - 1);
    return end;
}

/* What a `#` within it does not tag: code, a formula, an escape or an address. */
static const char *past_literal(const char *line, const char *at)
{
    if (*at == '\\' && at[1] == '#')
        return at + 2;
    if (starts_with(at, "://") || starts_with(at, "]("))
        return at + strcspn(at, " )");
    return card_text_skip(line, at);
}

static void add_line(Reading *reading, const char *line)
{
    for (const char *at = line, *end; *at; at = end) {
        bool is_size = starts_with(at, "{:height") || starts_with(at, "{:width");
        if (is_size) {
            end = at + strcspn(at, "}");
            end += *end != '\0';
        } else if (*at == '#' ? tag_length(at) : logseq_card_tag_length(at)) {
            end = read_tags(reading, line, at);
        } else if (starts_with(at, "^^") && (reading->highlighted || strstr(at + 2, "^^"))) {
            reading->highlighted = !reading->highlighted;
            buffer_add_text(&reading->text, "**");
            end = at + 2;
        } else {
            end = past_literal(line, at);
            end = end ? end : at + 1;
            buffer_add(&reading->text, at, (size_t)(end - at));
        }
    }
    buffer_add_char(&reading->text, '\n');
}

/* True if the line opens a run of lines that are not prose. */
static bool open_run(Reading *reading, const char *line)
{
    const char *mark = line + strspn(line, " \t");
    bool is_formula = starts_with(mark, "$$") && !strstr(mark + 2, "$$");
    if (is_formula || lines_at_fence(&(Lines){line})) {
        reading->closer = is_formula ? "$$" : *mark == '`' ? "```" : "~~~";
        reading->treatment = KEEP_LINES;
        buffer_printf(&reading->text, "%s\n", line);
    } else if (starts_like(mark, "#+BEGIN_SRC") || starts_like(mark, "#+BEGIN_EXAMPLE")) {
        reading->closer = "#+END_";
        reading->treatment = KEEP_AS_CODE;
        buffer_add_text(&reading->text, "```\n");
    } else if (starts_like(mark, "#+BEGIN_QUERY") || starts_like(mark, "#+BEGIN_COMMENT")) {
        reading->closer = "#+END_";
        reading->treatment = DROP_LINES;
        remove_text(reading, mark, strlen(mark));
    } else if (starts_like(mark, ":LOGBOOK:") || starts_like(mark, ":PROPERTIES:")) {
        reading->closer = ":END:";
        reading->treatment = starts_like(mark, ":LOGBOOK:") ? DROP_LINES : READ_PROPERTIES;
    }
    return reading->closer;
}

static void continue_run(Reading *reading, const char *line)
{
    const char *mark = line + strspn(line, " \t");
    const char *formula_end = same_text(reading->closer, "$$") ? strstr(line, "$$") : NULL;
    bool closes = formula_end || starts_like(mark, reading->closer);
    int key = *mark == ':' ? (int)strcspn(mark + 1, ": ") : 0;
    if (formula_end) {
        buffer_add(&reading->text, line, (size_t)(formula_end + 2 - line));
        add_line(reading, formula_end + 2);
    } else if (reading->treatment == KEEP_LINES || reading->treatment == KEEP_AS_CODE) {
        buffer_printf(&reading->text, "%s\n", closes && reading->treatment == KEEP_AS_CODE ? "```" : line);
    } else if (reading->treatment == READ_PROPERTIES && !closes && key && mark[key + 1] == ':') {
        read_property(reading, arena_printf(reading->arena, "%.*s:: %s", key, mark + 1, mark + key + 2));
    }
    reading->closer = closes ? NULL : reading->closer;
}

static void read_line(Reading *reading, const char *line, bool is_first)
{
    if (reading->closer) {
        continue_run(reading, line);
    } else if (key_length(line)) {
        read_property(reading, line);
    } else if (starts_with(line, "SCHEDULED: <") || starts_with(line, "DEADLINE: <")) {
        remove_text(reading, line, strlen(line));
    } else if (!open_run(reading, line) && !starts_with(line, "#+")) {
        line += heading_mark_length(line);
        add_line(reading, is_first ? past_task_marks(reading, line) : line);
    }
}

/* Only a fence holds on to a bullet that is not indented under its block. */
static bool starts_block(const Reading *reading, const Lines *lines, size_t margin)
{
    if (reading->closer && (strchr("`~", *reading->closer) || strspn(lines->at, " \t") >= MAX(margin, 1)))
        return false;
    return logseq_at_bullet(lines) || heading_mark_length(lines->at);
}

/* An area that was marked in a PDF is a picture, which Logseq names after the block. */
static const char *text_of(const Reading *reading, const char *path)
{
    const char *text = trimmed(reading->arena, buffer_text(&reading->text), reading->text.length);
    const char *page = node_get_text(reading->values, "hl-page"), *id = node_get_text(reading->values, "id"),
               *stamp = node_get_text(reading->values, "hl-stamp"), *name = path_stem(reading->arena, path);
    if (!same_text(text, "[:span]") || !page || !id || !stamp || !starts_with(name, "hls__"))
        return text;
    return arena_printf(reading->arena, "![](<../assets/%s/%s_%s_%s.png>)", name + strlen("hls__"), page, id,
                        stamp);
}

static LogseqBlock read_block(LogseqBlocks *blocks, const char *path, Lines *lines)
{
    Reading reading = {&blocks->arena, {*lines}, node_create(&blocks->arena, NODE_MAP)};
    LogseqBlock *block = &reading.block;
    size_t margin = strspn(lines->at, " \t") + (logseq_at_bullet(lines) ? 2 : 0);
    for (const char *at = lines->at; *at == ' ' || *at == '\t'; at++)
        block->indent += *at == '\t' ? TAB_WIDTH : 1;
    do {
        bool is_first = lines->at == block->start.at;
        size_t skipped = MIN(is_first ? lines_length(lines) : strspn(lines->at, " \t"), margin);
        read_line(&reading, arena_strndup(&blocks->arena, lines->at + skipped, lines_length(lines) - skipped),
                  is_first);
        lines_advance(lines);
    } while (*lines->at && !starts_block(&reading, lines, margin));
    const char *id = node_get_text(reading.values, "id"),
               *due = node_get_text(reading.values, "card-next-schedule"),
               *interval = node_get_text(reading.values, "card-last-interval");
    if (id)
        string_map_add(&blocks->by_id, id, &(size_t){blocks->all.count});
    block->due_day = due ? note_day(due) : 0;
    block->interval = interval ? strtod(interval, NULL) : 0;
    block->is_numbered = node_get(reading.values, "logseq.order-list-type");
    block->text = text_of(&reading, path);
    buffer_finish(&reading.text);
    return *block;
}

/* With its headings as bullets. */
static const char *org_as_outline(Arena *arena, Lines lines)
{
    Buffer out = {0};
    for (int margin = 0; *lines.at; lines_advance(&lines)) {
        int length = (int)lines_length(&lines), stars = (int)strspn(lines.at, "*");
        if (stars && strchr(" \n", lines.at[stars])) {
            margin = 2 * MIN(stars, DEEPEST_ORG_HEADING);
            buffer_printf(&out, "%*s-%.*s\n", margin - 2, "", length - stars, lines.at + stars);
        } else {
            buffer_printf(&out, "%*s%.*s\n", margin, "", length, lines.at);
        }
    }
    return buffer_move(&out, arena);
}

int logseq_blocks_add_page(LogseqBlocks *blocks, const char *path, Lines lines)
{
    lines.at = ends_with(path, ".org") ? org_as_outline(&blocks->arena, lines) : lines.at;
    for (size_t above = LOGSEQ_NO_BLOCK; *lines.at; above = blocks->all.count - 1) {
        LogseqBlock block = read_block(blocks, path, &lines);
        while (above != LOGSEQ_NO_BLOCK && blocks->all.items[above].indent >= block.indent)
            above = blocks->all.items[above].parent;
        block.parent = above;
        block.depth = above == LOGSEQ_NO_BLOCK ? 0 : blocks->all.items[above].depth + 1;
        ARENA_PUSH(&blocks->arena, &blocks->all, block);
    }
    return lines.line - 1;
}

size_t logseq_blocks_end(const LogseqBlocks *blocks, size_t index)
{
    size_t end = index + 1;
    while (end < blocks->all.count && blocks->all.items[end].depth > blocks->all.items[index].depth)
        end++;
    return end;
}

void logseq_blocks_finish(LogseqBlocks *blocks)
{
    string_map_finish(&blocks->by_id);
    arena_finish(&blocks->arena);
}
