/* Org files: the cards of org-drill, org-fc or anki-editor if there are any, and otherwise a glossary like
 * any other document. */
#include "termtutor/base/strings.h"
#include "termtutor/formats/import/blanks.h"
#include "termtutor/formats/import/draft.h"
#include "termtutor/formats/import/format.h"
#include "termtutor/formats/import/latex_syntax.h"
#include "termtutor/formats/import/lines.h"
#include "termtutor/formats/import/pandoc.h"
#include "termtutor/messages/import.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* Deep headings stay headings, `a_b` is no subscript, and a file's own options leave no part out. */
#define OPTIONS "#+OPTIONS: H:99 ^:{} tags:t arch:t\n"

/* Of anki-editor, whose subheadings are the fields. */
static bool is_anki_note(const Block *block)
{
    return strings_contain(&block->parts, ":anki") || strings_contain(&block->parts, ":anki-reversed");
}

static bool is_card(const Block *block)
{
    return block->kind == BLOCK_HEADING &&
           (strings_contain(&block->parts, ":drill") || strings_contain(&block->parts, ":fc") ||
            strings_contain(&block->parts, ":card") || is_anki_note(block));
}

/* The next heading at `level` or above, or card, after `index`. */
static size_t section_end(const Document *document, size_t index, int level)
{
    const Block *blocks = document->blocks.items;
    for (index++; index < document->blocks.count; index++)
        if (is_card(&blocks[index]) || (blocks[index].kind == BLOCK_HEADING && blocks[index].level <= level))
            break;
    return index;
}

/* `[2026-01-31 Sat 09:00]` */
static bool is_timestamp(const char *at)
{
    return *at == '[' && strspn(at + 1, "0123456789-") == strlen("2026-01-31") && at[5] == '-' &&
           at[11] == ' ';
}

/* `[answer]` or `[answer||hint]`; not a check box, a footnote or a time. */
static size_t blank_at(void *arena, const char *text, const char *at, Blank *blank)
{
    if (*at != '[' && *at != '<')
        return 0;
    /* Many set the marks to `<[` and `]>`, which leaves plain brackets to code. */
    size_t angle = strstr(text, "<[") != NULL;
    if (angle && *at++ != '<')
        return 0;
    size_t length = *at == '[' && (at == text || at[-1] != '!') ? strcspn(at + 1, "[]") : 0;
    if (!length || at[length + 1] != ']' || starts_with(at, "[ ]") || starts_with(at, "[fn:") ||
        is_timestamp(at))
        return 0;
    const char *bar = memchr(at + 1, '|', length), *end = at + 1 + length;
    const char *hint = bar ? bar + strspn(bar, "|") : NULL;
    *blank = (Blank){trimmed(arena, at + 1, (size_t)((bar ? bar : end) - at - 1)),
                     hint ? trimmed(arena, hint, (size_t)(end - hint)) : NULL};
    return length + 2 + angle + (angle && end[1] == '>');
}

/* org-fc's `{{answer}}`, with an optional `{hint}` and then `@card` before the last brace. */
static size_t braced_blank_at(void *arena, const char *text, const char *at, Blank *blank)
{
    (void)text;
    const char *rest = at + 1, *answer = starts_with(at, "{{") ? latex_argument(arena, &rest, '{') : NULL;
    if (!answer)
        return 0;
    const char *hint = *rest == '{' ? latex_argument(arena, &rest, '{') : NULL, *number = NULL;
    if (*rest == '@') {
        char *end;
        number = arena_printf(arena, "%lu", strtoul(rest + 1, &end, 10) + 1);
        rest = end;
    }
    *blank = (Blank){answer, hint, number};
    return *rest == '}' ? (size_t)(rest + 1 - at) : 0;
}

/* The subheadings from `first` on. Their titles matter only where there are several. */
static const char *sections_text(Arena *arena, const Document *document, size_t first, size_t end)
{
    bool alone = first + 1 < end && section_end(document, first, DEEPEST_HEADING) >= end;
    bool plain =
        first + 1 < end && role_of_label(arena, document->blocks.items[first].text).role == ROLE_DEFINITION;
    return blocks_text(arena, document, first + (alone || plain), end);
}

static bool read_card(Document *document, size_t index, const char *topic, bool heading_is_label)
{
    Imported *imported = document->imported;
    Arena *scratch = &imported->scratch;
    const Block *heading = &document->blocks.items[index];
    size_t sections = section_end(document, index, DEEPEST_HEADING),
           end = section_end(document, index, heading->level);
    const char *body = blocks_text(scratch, document, index + 1, sections);
    if (is_timestamp(body) && strchr(body, ']') == body + strlen(body) - 1) {
        imported_remove(imported, heading->line, body);
        body = "";
    }
    BlankFinder *finder = strings_contain(&heading->parts, ":fc") ? braced_blank_at : blank_at;
    Draft draft = {imported, heading->line, true, blanks_marked(scratch, body, finder, scratch)};
    if (!*body && finder == braced_blank_at)
        draft.cloze = blanks_marked(scratch, heading->text, finder, scratch);
    bool sided =
        strings_contain(&heading->parts, ":twosided") || strings_contain(&heading->parts, ":multisided");
    size_t second = sections < end ? section_end(document, sections, heading->level + 1) : end;
    draft_add(&draft, ROLE_TOPIC, topic);
    if (sided && second < end) {
        size_t rest = section_end(document, second, heading->level + 1);
        draft.cloze = NULL;
        draft_add(&draft, ROLE_EXAMPLE, sections_text(scratch, document, rest, end));
        return draft_submit_card(&draft, sections_text(scratch, document, sections, second),
                                 sections_text(scratch, document, second, rest), true);
    }
    const char *answer = sections_text(scratch, document, sections, end);
    if (draft.cloze)
        return draft_submit_card(&draft, "", answer, false);
    if (!*body || (!*answer && !heading_is_label))
        return draft_submit_card(&draft, heading->text, *answer ? answer : body,
                                 strings_contain(&heading->parts, ":double"));
    return draft_submit_card(&draft,
                             heading_is_label ? body : arena_printf(scratch, "%s\n\n%s", heading->text, body),
                             answer, false);
}

/* Where fields are missing, the heading and its own text stand in for them. */
static bool read_anki_note(Document *document, size_t index, const char *topic)
{
    Arena *scratch = &document->imported->scratch;
    const Block *blocks = document->blocks.items;
    size_t first = section_end(document, index, DEEPEST_HEADING),
           end = section_end(document, index, blocks[index].level);
    Draft draft = {document->imported, blocks[index].line, true};
    const char *body = blocks_text(scratch, document, index + 1, first), *sides[2] = {0};
    for (size_t i = first, next; i < end; i = next) {
        next = section_end(document, i, blocks[i].level);
        const char *text = blocks_text(scratch, document, i + 1, next);
        size_t side = sides[0] || role_of_label(scratch, blocks[i].text).role == ROLE_DEFINITION;
        if (sides[side])
            draft_add_labelled(&draft, ROLE_EXTRA, blocks[i].text, text);
        else
            sides[side] = text;
    }
    if (!sides[0]) {
        bool in_body = *body && (sides[1] || strstr(body, "{{c"));
        sides[0] = in_body ? body : blocks[index].text;
        body = in_body ? "" : body;
    }
    draft_add(&draft, sides[1] ? ROLE_EXTRA : ROLE_DEFINITION, body);
    draft_add(&draft, ROLE_TOPIC, topic);
    return draft_submit_card(&draft, sides[0], sides[1] ? sides[1] : body,
                             strings_contain(&blocks[index].parts, ":anki-reversed"));
}

/* Cards are often all headed `Item` or `Noun`, which is no part of the question. */
static void count_headings(const Document *document, StringMap *uses)
{
    for (size_t i = 0; i < document->blocks.count; i++) {
        if (!is_card(&document->blocks.items[i]))
            continue;
        string_map_increment(uses, document->blocks.items[i].text);
    }
}

static void read_cards(Document *document, const StringMap *uses)
{
    Imported *imported = document->imported;
    Block *blocks = document->blocks.items;
    const char *above[DEEPEST_HEADING + 1] = {0};
    size_t count = 0;
    bool for_anki = false;
    for (size_t i = 0; i < document->blocks.count && !imported->refused; i++) {
        if (blocks[i].kind != BLOCK_HEADING || blocks[i].taken)
            continue;
        const char *topic = "";
        for (int level = 1; level <= DEEPEST_HEADING; level++) {
            above[level] = level < blocks[i].level ? above[level] : NULL;
            topic = above[level] ? above[level] : topic;
        }
        blocks[i].taken = true;
        if (!is_card(&blocks[i])) {
            above[blocks[i].level] = blocks[i].text;
            continue;
        }
        size_t repeats = 0;
        string_map_get(uses, blocks[i].text, &repeats);
        for_anki |= is_anki_note(&blocks[i]);
        count += is_anki_note(&blocks[i])
                     ? read_anki_note(document, i, topic)
                     : read_card(document, i, topic, repeats > 1 || same_text(blocks[i].text, "-"));
        for (size_t k = section_end(document, i, blocks[i].level); k-- > i;)
            blocks[k].taken = true;
    }
    imported_understand(imported, blocks->line, blocks[document->blocks.count - 1].last_line,
                        trn(count, IMPORT_READ_AS), count,
                        for_anki ? tr(IMPORT_LAYOUT_ANKI_EDITOR) : tr(IMPORT_LAYOUT_ORG_DRILL));
    document_report_untaken(document);
}

/* pandoc drops the words of a `<<target>>` or a `<<<radio target>>>`, which in a glossary are the term. */
static void remove_target_marks(char *text)
{
    for (char *open = text; (open = strstr(open, " <<")); open++) {
        size_t marks = strspn(open + 1, "<"), length = strcspn(open + 1 + marks, "<>\n");
        char *close = open + 1 + marks + length;
        if (!length || strspn(close, ">") != marks)
            continue;
        if ((marks == 3 && !memchr(open, ',', length)) ||
            (strchr("*-+", open[-1]) && (close[marks] == '\n' || starts_with(close + marks, " ::")))) {
            memset(open + 1, ' ', marks);
            memset(close, ' ', marks);
        }
    }
}

static bool is_private(const char *heading)
{
    return memmem(heading, strcspn(heading, "\n"), ":noexport:", strlen(":noexport:")) != NULL;
}

static bool chooses_parts(const char *line)
{
    static const char *const keywords[] = {"#+OPTIONS:", "#+EXCLUDE_TAGS:", "#+SELECT_TAGS:"};
    for (size_t i = 0; i < COUNT_OF(keywords); i++)
        if (strncasecmp(line, keywords[i], strlen(keywords[i])) == 0)
            return true;
    return false;
}

static void read_org(Imported *imported, Buffer *content)
{
    Buffer source = {0};
    buffer_add_text(&source, OPTIONS);
    /* A glossary that other files draw on is kept from export as a whole. Elsewhere the tag marks private
     * notes. */
    bool all_private = true;
    for (Lines lines = {content->bytes}; *lines.at; lines_advance(&lines))
        all_private &= !starts_with(lines.at, "* ") || is_private(lines.at);
    buffer_add_text(&source, all_private ? "#+EXCLUDE_TAGS: _\n" : "");
    bool in_schedule = false; /* org-fc's drawer */
    for (Lines lines = {content->bytes, 1}; *lines.at; lines_advance(&lines)) {
        const char *mark = lines_first_mark(&lines);
        if (!all_private && *lines.at == '*' && is_private(lines.at))
            imported_skip(imported, lines.line, lines.line, "%s", tr(IMPORT_NOT_EXPORTED));
        in_schedule = starts_with(mark, ":REVIEW_DATA:") ||
                      (in_schedule && (*mark == '|' || starts_with(mark, ":END:")));
        /* pandoc would take the `n.` before a noun's meaning for the number of a list's item. */
        bool is_word_class = starts_with(lines.at, "n. ") || starts_with(lines.at, "v. ");
        if (!chooses_parts(lines.at) && !in_schedule)
            buffer_printf(&source, "%s%.*s\n", is_word_class ? "\u200B" : "", (int)lines_length(&lines),
                          lines.at);
    }
    remove_target_marks(source.bytes);
    Document document = {imported};
    StringMap uses = {0};
    document_scan_pandoc(&document, "org", &source, content->bytes);
    count_headings(&document, &uses);
    if (uses.count)
        read_cards(&document, &uses);
    else
        document_read(&document);
    string_map_finish(&uses);
    document_finish(&document);
    buffer_finish(&source);
}

static FormatMatch detect(const ImportOptions *options, const Buffer *content)
{
    (void)options;
    static const char *const keywords[] = {"#+title:", "#+begin_src", "#+startup:", ":properties:\n"};
    for (Lines lines = {content->bytes}; *lines.at; lines_advance(&lines)) {
        size_t length = lines_length(&lines);
        if (*lines.at == '*' && length > strlen(":drill:") &&
            starts_with(lines.at + length - strlen(":drill:"), ":drill:"))
            return MATCH_LIKELY;
        for (size_t i = 0; strchr("#:", *lines.at) && i < COUNT_OF(keywords); i++)
            if (strncasecmp(lines.at, keywords[i], strlen(keywords[i])) == 0)
                return MATCH_LIKELY;
    }
    return MATCH_NONE;
}

const ImportFormat format_org = {"org", "org", INPUT_TEXT, detect, read_org};
