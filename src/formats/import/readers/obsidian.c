/* The cards of Obsidian's Spaced Repetition plugin: `front::back`, `:::` for both ways, `?` or `??` between
 * lines, and paragraphs with ==blanks==. */
#include "termtutor/base/moment.h"
#include "termtutor/base/strings.h"
#include "termtutor/formats/import/blanks.h"
#include "termtutor/formats/import/format.h"
#include "termtutor/formats/import/logseq_blocks.h"
#include "termtutor/formats/import/notes.h"
#include "termtutor/formats/import/obsidian_settings.h"
#include "termtutor/formats/import/prose.h"
#include "termtutor/messages/import.h"
#include "termtutor/text/card_text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define SCHEDULE "<!--SR:"
#define SCHEDULE_CALLOUT "> [!sr|card-metadata]"
#define ID_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-"

typedef struct {
    Imported *imported;
    const ObsidianSettings *settings;
    const char *topic, *card_topic;
    size_t count;
    Prose prose;
    /* The card that is being gathered. */
    Lines start;
    Buffer front, back, schedule;
    bool divided, both_ways;
} Note;

/* The length of a deck's tag, without its `#`, at `at`; or 0. */
static size_t deck_tag_length(const ObsidianSettings *settings, const char *at)
{
    size_t length = strcspn(at, " \t\n,]\"'#");
    for (size_t i = 0; i < settings->tags.count; i++) {
        size_t root = strlen(settings->tags.items[i]);
        if (starts_with(at, settings->tags.items[i]) && (length == root || at[root] == '/'))
            return length;
    }
    return 0;
}

static const char *topic_of_tag(Arena *arena, const char *tag, size_t length)
{
    const char *slash = strrchr(arena_strndup(arena, tag, length), '/');
    return slash ? slash + 1 : "";
}

/* A deck's tag among the `tags` of the front matter, which ends at `end`; or null. */
static const char *front_matter_tag(const ObsidianSettings *settings, const char *text, const char *end)
{
    bool in_tags = false;
    for (const char *at = text; at < end; at++) {
        if (at > text && at[-1] == '\n' && isalpha((unsigned char)*at))
            in_tags = starts_with(at, "tags:") || starts_with(at, "tag:");
        if (in_tags && strchr(" [,\"'#", at[-1]) && deck_tag_length(settings, at))
            return at;
    }
    return NULL;
}

/* The first `mark` in a line that is not in code or a formula. */
static const char *find_mark(const char *line, const char *mark)
{
    for (const char *at = line, *end; *at && *at != '\n'; at = end ? end : at + 1) {
        if (at > line && starts_with(at, mark))
            return at;
        end = card_text_skip(line, at);
    }
    return NULL;
}

static bool is_dense_with_cards(const char *text)
{
    size_t cards = 0, others = 0;
    for (Lines lines = {text}; *lines.at; lines_advance(&lines)) {
        const char *divider = memchr(lines.at, ':', lines_length(&lines)) ? find_mark(lines.at, "::") : NULL;
        /* `std::vector: an array` is a term and its definition. */
        const char *back = divider ? divider + strspn(divider, ":") : "";
        bool card = divider && !strchr(":#", *lines.at) &&
                    strcspn(lines.at, "\t|\n") >= (size_t)(back - lines.at) &&
                    (divider[-1] == ' ' || strcspn(back, ":\t|\n") == strcspn(back, "\n"));
        cards += card ? 1 : starts_with(lines.at, "?\n") || starts_with(lines.at, "??\n") ? 5 : 0;
        others += !lines_at_blank(&lines) && *lines.at != '#';
    }
    return cards * 2 > others;
}

static FormatMatch detect(const ImportOptions *options, const Buffer *content)
{
    Arena arena = {0};
    const ObsidianSettings *settings =
        options->obsidian ? options->obsidian : obsidian_settings_read(&arena, NULL);
    const char *text = content->bytes;
    bool tagged = (settings->every_note && options->in_vault) || strstr(text, SCHEDULE) ||
                  front_matter_tag(settings, text, lines_past_front_matter((Lines){text, 1}).at);
    for (const char *at = text; !tagged && (at = strchr(at, '#')); at++)
        tagged = (at == text || isspace((unsigned char)at[-1])) && deck_tag_length(settings, at + 1);
    arena_finish(&arena);
    /* In a vault, `key:: value` in an untagged note is another plugin's. */
    return tagged || (!(options->obsidian && options->in_vault) && !strstr(text, "{{c") &&
                      !logseq_has_own_properties(text) && is_dense_with_cards(text))
               ? MATCH_LIKELY
               : MATCH_NONE;
}

/* Cards 2 and 3 of `saas`, which tells what each card does with the blank: ask, show or hide. */
static const char *card_numbers(Arena *arena, const char *text, size_t length)
{
    Buffer numbers = {0};
    if (strspn(text, "0123456789") == length)
        return arena_strndup(arena, text, length);
    if (strspn(text, "ash") != length)
        return NULL;
    for (size_t i = 0; i < length; i++)
        if (text[i] == 'a')
            buffer_printf(&numbers, "%s%zu", numbers.length ? "," : "", i + 1);
    return buffer_move(&numbers, arena);
}

static size_t blank_at(void *context, const char *text, const char *at, Blank *blank)
{
    (void)text;
    const Note *note = context;
    Arena *arena = &note->imported->scratch;
    for (size_t i = 0; i < note->settings->clozes.count; i++) {
        const ClozePattern *pattern = &note->settings->clozes.items[i];
        const char *inside = starts_with(at, pattern->open) ? at + strlen(pattern->open) : " ";
        const char *close = strchr(" =", *inside) ? NULL : find_mark(inside, pattern->close);
        if (!close)
            continue;
        const char *answer = arena_strndup(arena, inside, (size_t)(close - inside)),
                   *end = close + strlen(pattern->close);
        const char *mark = *pattern->after_number ? find_mark(answer, pattern->after_number) : NULL;
        blank->numbers = mark ? card_numbers(arena, answer, (size_t)(mark - answer)) : NULL;
        answer = blank->numbers ? mark + strlen(pattern->after_number) : answer;
        mark = *pattern->before_hint ? find_mark(answer, pattern->before_hint) : NULL;
        blank->answer = mark ? arena_strndup(arena, answer, (size_t)(mark - answer)) : answer;
        blank->hint = mark ? mark + strlen(pattern->before_hint) : NULL;
        /* The hint and the number may follow as footnotes. */
        for (size_t length; (starts_with(end, "^[") || starts_with(end, "[^")) &&
                            end[2 + (length = strcspn(end + 2, "]\n"))] == ']';
             end += length + 3) {
            if (*end == '^')
                blank->hint = arena_strndup(arena, end + 2, length);
            else
                blank->numbers = card_numbers(arena, end + 2, length);
        }
        return (size_t)(end - at);
    }
    return 0;
}

/* Each card has `!due,interval,ease`, or `!fsrs,due,interval,…`. */
static void read_schedule(const Draft *draft, const char *comment)
{
    int card = 0;
    for (const char *at = comment; at && *at; at = strchr(at, '!'), card++) {
        at += *at == '!';
        at += starts_with(at, "fsrs,") ? strlen("fsrs,") : 0;
        const char *comma = at + strcspn(at, ",!");
        if (note_day(at) && *comma == ',')
            draft_schedule(draft, card, note_day(at), strtod(comma + 1, NULL));
    }
}

/* Ends the card that is being gathered, at the line `end`. Lines that make none are prose. */
static void end_card(Note *note, const Lines *end)
{
    Imported *imported = note->imported;
    Draft draft = {imported, note->start.line, true};
    bool may_be_card = note->divided;
    for (size_t i = 0; i < note->settings->clozes.count; i++)
        may_be_card = may_be_card || strstr(buffer_text(&note->front), note->settings->clozes.items[i].open);
    const char *front = may_be_card ? note_side_text(&draft, buffer_text(&note->front), true) : "";
    draft.cloze = note->divided ? NULL : blanks_marked(&imported->scratch, front, blank_at, note);
    if (note->divided || draft.cloze) {
        prose_report(&note->prose, imported);
        draft_add(&draft, ROLE_TOPIC, note->card_topic ? note->card_topic : note->topic);
        const char *back = note_side_text(&draft, buffer_text(&note->back), true);
        if (draft_submit_card(&draft, front, back, note->both_ways)) {
            note->count++;
            read_schedule(&draft, buffer_text(&note->schedule));
        }
    } else if (note->front.length) {
        prose_add_line(&note->prose, &note->start);
        note->prose.last_line = end->line - 1;
    }
    buffer_truncate(&note->front, 0);
    buffer_truncate(&note->back, 0);
    buffer_truncate(&note->schedule, 0);
    note->divided = note->both_ways = false;
    note->card_topic = NULL;
    note->start = *end;
    arena_reset(&imported->scratch);
}

/* The line without what Obsidian does not show as text: its schedule, its block id and its decks' tags. A tag
 * alone on its line is for the cards below. */
static const char *visible_text(Note *note, const Lines *lines)
{
    Arena *arena = &note->imported->scratch;
    char *line = arena_strndup(arena, lines->at, lines_length(lines)), *comment = strstr(line, SCHEDULE);
    const char *topic = NULL;
    if (comment) {
        buffer_add(&note->schedule, comment + strlen(SCHEDULE), strcspn(comment + strlen(SCHEDULE), ">"));
        *comment = '\0';
    }
    char *out = line;
    for (const char *at = line; *at;) {
        size_t length =
            *at == '#' && (out == line || out[-1] == ' ') ? deck_tag_length(note->settings, at + 1) : 0;
        topic = topic || !length ? topic : topic_of_tag(&note->imported->arena, at + 1, length);
        at += length ? 1 + length + strspn(at + 1 + length, " ") : 0;
        if (!length)
            *out++ = *at++;
    }
    while (out > line && strchr(" \t", out[-1]))
        out--;
    *out = '\0';
    char *id = strrchr(line, '^');
    if (id && id[1] && !id[1 + strspn(id + 1, ID_CHARACTERS)] && (id == line || id[-1] == ' ') &&
        !strchr(line, '$'))
        id[id > line ? -1 : 0] = '\0';
    bool only_tags = !*line || (*line == '#' && line[1] != '#' && line[1] != ' ' &&
                                !strstr(line, note->settings->one_way) && topic);
    if (topic)
        *(only_tags ? &note->topic : &note->card_topic) = topic;
    return only_tags || starts_with(line, SCHEDULE_CALLOUT) || (comment && same_text(line, ">")) ? "" : line;
}

static void read_one_line_card(Note *note, Lines *lines, const char *line)
{
    const ObsidianSettings *settings = note->settings;
    const char *one = find_mark(line, settings->one_way), *both = find_mark(line, settings->both_ways);
    bool both_ways = both && (!one || strlen(settings->both_ways) > strlen(settings->one_way));
    const char *divider = both_ways ? both : one;
    Block front = {.text = trimmed(&note->imported->scratch, line, (size_t)(divider - line))};
    block_take_marker(&front);
    Note card = *note;
    card.front = card.back = (Buffer){0};
    buffer_add_text(&card.front, front.text + (*front.text == '#' ? strspn(front.text, "# ") : 0));
    buffer_add_text(&card.back, divider + strlen(both_ways ? settings->both_ways : settings->one_way));
    /* The lines above are no part of it. */
    note->schedule = (Buffer){0};
    end_card(note, lines);
    buffer_finish(&note->front);
    buffer_finish(&note->back);
    buffer_finish(&note->schedule);
    note->front = card.front;
    note->back = card.back;
    note->schedule = card.schedule;
    note->card_topic = card.card_topic;
    note->divided = true;
    note->both_ways = both_ways;
    for (lines_advance(lines); starts_with(lines->at + strspn(lines->at, "> "), SCHEDULE) ||
                               starts_with(lines->at, SCHEDULE_CALLOUT);
         lines_advance(lines))
        visible_text(note, lines);
    end_card(note, lines);
}

static bool is_heading(const char *line)
{
    return *line == '#' && line[strspn(line, "#")] == ' ';
}

static void read_line(Note *note, Lines *lines)
{
    const ObsidianSettings *settings = note->settings;
    Lines next = *lines;
    lines_advance(&next);
    const char *below = trimmed(&note->imported->scratch, next.at, lines_length(&next));
    bool over_divider =
        same_text(below, settings->one_way_line) || same_text(below, settings->both_ways_line);
    /* Someone forgot the blank line between two cards. */
    if (over_divider && note->divided && note->back.length)
        end_card(note, lines);
    Buffer *side = note->divided ? &note->back : &note->front;
    bool scheduled = starts_with(lines->at, SCHEDULE);
    const char *line = visible_text(note, lines), *bare = line + strspn(line, " \t");
    if (!note->divided && (find_mark(line, settings->one_way) || find_mark(line, settings->both_ways))) {
        read_one_line_card(note, lines, line);
        return;
    }
    if (!side->length && !note->divided)
        note->start = *lines;
    bool ends = scheduled || (*settings->end_line && same_text(bare, settings->end_line)) ||
                (lines_at_blank(lines) && !(*settings->end_line && note->divided));
    bool blank = lines_at_blank(lines);
    lines_advance(lines);
    if (ends) {
        end_card(note, &(Lines){lines->at, lines->line - !scheduled});
    } else if (!note->divided && side->length &&
               (same_text(bare, settings->one_way_line) || same_text(bare, settings->both_ways_line))) {
        note->divided = true;
        note->both_ways = same_text(bare, settings->both_ways_line);
    } else if (is_heading(line) && !note->divided) {
        /* A heading is the context of the cards below, unless it is itself the question. */
        if (over_divider)
            buffer_printf(side, "%s\n", line + strspn(line, "# "));
    } else if ((*line && (side->length || bare[strspn(bare, "-_*")])) || blank) {
        buffer_printf(side, "%s\n", line);
    }
}

/* A comment or a block of code may hold blank lines and anything that looks like a card. */
static bool read_enclosed(Note *note, Lines *lines)
{
    Lines start = *lines;
    if (starts_with(lines->at, "<!--") && !starts_with(lines->at, SCHEDULE)) {
        const char *end = strstr(lines->at, "-->");
        while (*lines->at && (!end || lines->at <= end))
            lines_advance(lines);
        imported_remove(note->imported, start.line,
                        arena_strndup(&note->imported->scratch, start.at, (size_t)(lines->at - start.at)));
        return true;
    }
    if (!lines_at_fence(lines))
        return false;
    note->start = note->front.length ? note->start : start;
    for (lines_advance(lines); *lines->at && !lines_at_fence(lines);)
        lines_advance(lines);
    lines_advance(lines);
    buffer_add(note->divided ? &note->back : &note->front, start.at, (size_t)(lines->at - start.at));
    return true;
}

static void read_note(Imported *imported, Buffer *content)
{
    const ObsidianSettings *given = imported->options.obsidian;
    Note note = {imported, given ? given : obsidian_settings_read(&imported->arena, NULL), ""};
    Lines lines = {content->bytes, 1};
    lines_skip_front_matter(&lines, imported);
    const char *tag = front_matter_tag(note.settings, content->bytes, lines.at);
    if (tag)
        note.topic = topic_of_tag(&imported->arena, tag, deck_tag_length(note.settings, tag));
    for (; *lines.at && !imported->refused; arena_reset(&imported->scratch))
        if (!read_enclosed(&note, &lines))
            read_line(&note, &lines);
    end_card(&note, &lines);
    prose_report(&note.prose, imported);
    imported_understand(imported, 1, lines.line - 1, trn(note.count, IMPORT_READ_AS), note.count,
                        tr(IMPORT_LAYOUT_OBSIDIAN));
    buffer_finish(&note.front);
    buffer_finish(&note.back);
    buffer_finish(&note.schedule);
}

const ImportFormat format_obsidian = {"obsidian", "md markdown", INPUT_TEXT,
                                      detect,     read_note,     .holds_cards = true};
