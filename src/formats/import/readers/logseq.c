/* Logseq's cards. A block tagged #card is answered by its children, or by its {{cloze blanks}}. */
#include "termtutor/base/hash.h"
#include "termtutor/base/strings.h"
#include "termtutor/formats/import/blanks.h"
#include "termtutor/formats/import/format.h"
#include "termtutor/formats/import/guess/dividers.h"
#include "termtutor/formats/import/logseq_blocks.h"
#include "termtutor/formats/import/markdown.h"
#include "termtutor/formats/import/notes.h"
#include "termtutor/messages/import.h"
#include "termtutor/text/card_text.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

enum {
    DEEPEST_ANSWER = 8,
    DEEPEST_QUOTE = 4,
    QUOTED_LIMIT = 8000000,
    PARENTS_SHOWN = 3,
    LONGEST_PARENT = 1000,
    LONGEST_MACRO = 2000
};

typedef struct {
    Imported *imported;
    LogseqBlocks blocks;
    StringMap pages; /* the paths of those that are among the blocks */
    StringMap fronts;
    size_t quoted; /* bytes so far, since blocks may quote each other without end */
    int line;      /* of the block that is being read */
    bool silent;   /* what is removed is not reported */
} Page;

/* A private character stands for the `\\` before a cue while the text is converted. */
#define CUE "\uE000"

/* The last `\\` of the blank at `at` outside its formulas, or null. */
static const char *cue_mark(const char *at)
{
    const char *start = at, *mark = NULL;
    for (const char *next; *at && !starts_with(at, "}}") && !starts_with(at + 1, "{{cloze ");
         at = next ? next : at + 1) {
        next = starts_with(at, "\\\\") ? at + 2 : card_text_skip(start, at);
        mark = starts_with(at, "\\\\") ? at : mark;
    }
    return starts_with(at, "}}") ? mark : NULL;
}

/* `{{cloze answer}}` or `{{cloze answer \\ hint}}`. Logseq hides all of a block's blanks at once. */
static size_t blank_at(void *arena, const char *text, const char *at, Blank *blank)
{
    if (!starts_with(at, "{{cloze "))
        return 0;
    const char *start = at + strlen("{{cloze "), *end = start, *hint = NULL;
    for (const char *next; *end && !starts_with(end, "}}"); end = next ? next : end + 1) {
        next = card_text_skip(text, end);
        hint = starts_with(end, CUE) ? end : hint;
    }
    if (!*end)
        return 0;
    const char *cue = hint ? hint + strlen(CUE) : end;
    *blank = (Blank){trimmed(arena, start, (size_t)((hint ? hint : end) - start)),
                     cue < end ? trimmed(arena, cue, (size_t)(end - cue)) : NULL, "1"};
    return (size_t)(end - at) + strlen("}}");
}

static void report_removed(const Page *page, const char *text, size_t length)
{
    if (!page->silent)
        imported_remove(page->imported, page->line, arena_strndup(&page->imported->scratch, text, length));
}

static bool at_quote(const char *at)
{
    return starts_with(at, "((") && strspn(at + 2, "0123456789abcdef-") == LOGSEQ_ID_LENGTH &&
           starts_with(at + 2 + LOGSEQ_ID_LENGTH, "))");
}

/* The block that `((id))` names, on this page or another of the graph. */
static bool find_quoted(Page *page, const char *quote, size_t *index)
{
    const LogseqGraph *graph = page->imported->options.graph;
    const char *id = arena_strndup(&page->imported->scratch, quote + 2, LOGSEQ_ID_LENGTH), *text, *path;
    if (!string_map_get(&page->blocks.by_id, id, NULL) && graph &&
        graph->find_page(graph->context, id, &text, &path) &&
        string_map_add(&page->pages, path, &(size_t){0}))
        logseq_blocks_add_page(&page->blocks, path, (Lines){text, 1});
    return string_map_get(&page->blocks.by_id, id, index);
}

static void add_expanded(Page *page, Buffer *out, const char *text, int depth);

/* An embedded block brings the blocks under it. */
static void add_quoted(Page *page, Buffer *out, const char *quote, bool embedded, int depth)
{
    size_t first;
    if (depth == DEEPEST_QUOTE || page->quoted > QUOTED_LIMIT || !find_quoted(page, quote, &first)) {
        report_removed(page, quote, LOGSEQ_ID_LENGTH + strlen("(())"));
        return;
    }
    size_t end = embedded ? logseq_blocks_end(&page->blocks, first) : first + 1;
    for (size_t i = first; i < end && out->length < IMPORT_LINE_LIMIT; i++) {
        const LogseqBlock *block = &page->blocks.all.items[i];
        if (i > first)
            buffer_printf(out, "\n%*s- ",
                          2 * MIN(block->depth - page->blocks.all.items[first].depth - 1, DEEPEST_ANSWER),
                          "");
        page->quoted += strlen(block->text) + LOGSEQ_ID_LENGTH;
        add_expanded(page, out, block->text, depth + 1);
    }
}

/* Gives the length of the macro at `at`, or 0 if it is none of Logseq's own. */
static size_t add_macro(Page *page, Buffer *out, const char *at, int depth)
{
    static const char *const names[] = {"{{embed ", "{{query",   "{{cards",     "{{renderer ", "{{function ",
                                        "{{video ", "{{youtube", "{{bilibili ", "{{vimeo ",    "{{tweet "};
    size_t length = prefix_length(at, names, COUNT_OF(names));
    const char *argument = at + length + strspn(at + length, " ");
    while (length && length < LONGEST_MACRO && !strchr("}\n", at[length]))
        length++;
    if (!length || !starts_with(at + length, "}}"))
        return 0;
    bool embeds = starts_with(at, "{{embed ");
    if (embeds && at_quote(argument))
        add_quoted(page, out, argument, true, depth);
    else
        report_removed(page, at, length + 2);
    if (embeds && starts_with(argument, "[["))
        buffer_add(out, argument, (size_t)(at + length - argument));
    return length + 2;
}

/* With each `((id))` as the text of the block that it quotes. In `[words](((id)))` the words stand for it. */
static void add_expanded(Page *page, Buffer *out, const char *text, int depth)
{
    size_t quote_length = LOGSEQ_ID_LENGTH + strlen("(())"), length;
    for (const char *at = text, *cue = NULL; *at; at += length) {
        cue = starts_with(at, "{{cloze ") ? cue_mark(at) : cue;
        if (at == cue) {
            buffer_add_text(out, CUE);
            length = 2;
        } else if (starts_with(at, "](") && at_quote(at + 2)) {
            buffer_add_text(out, "](");
            length = 2 + quote_length;
        } else if (at_quote(at)) {
            add_quoted(page, out, at, false, depth);
            length = quote_length;
        } else if (!(length = starts_with(at, "{{") ? add_macro(page, out, at, depth) : 0)) {
            const char *end = *at == '`' ? card_text_skip(text, at) : NULL;
            length = end ? (size_t)(end - at) : 1;
            buffer_add(out, at, length);
        }
    }
}

static const char *block_text(Page *page, Draft *draft, const LogseqBlock *block, bool with_properties)
{
    Buffer text = {0};
    page->line = block->start.line;
    for (size_t i = 0; i < block->removed.count; i++)
        report_removed(page, block->removed.items[i], strlen(block->removed.items[i]));
    add_expanded(page, &text, block->text, 0);
    for (size_t i = 0; with_properties && i < block->properties.count; i++) {
        buffer_add_char(&text, '\n');
        add_expanded(page, &text, block->properties.items[i], 0);
    }
    return note_side_text(draft, buffer_move(&text, &page->imported->scratch), true);
}

/* One child is the answer itself, and several are a list. */
static const char *children_text(Page *page, Draft *draft, size_t parent, size_t end)
{
    Arena *scratch = &page->imported->scratch;
    Buffer text = {0};
    int numbers[DEEPEST_ANSWER + 1] = {0};
    for (size_t i = parent + 1; i < end && text.length < IMPORT_LINE_LIMIT; i++) {
        const LogseqBlock *block = &page->blocks.all.items[i];
        const char *marked, *line = block_text(page, draft, block, true);
        if ((marked = blanks_marked(scratch, line, blank_at, scratch)))
            line = blanks_revealed(scratch, marked);
        int depth = MIN(block->depth - page->blocks.all.items[parent].depth, DEEPEST_ANSWER) - 1;
        bool is_item = end - parent > 2 && !starts_with(line, "```");
        numbers[depth + 1] = 0;
        numbers[depth] = block->is_numbered ? numbers[depth] + 1 : 0;
        if (!*line)
            continue;
        buffer_add_text(&text, text.length ? "\n" : "");
        if (is_item && block->is_numbered)
            buffer_printf(&text, "%*s%d. ", 2 * depth, "", numbers[depth]);
        else if (is_item)
            buffer_printf(&text, "%*s- ", 2 * depth, "");
        buffer_add_text(&text, line);
    }
    return buffer_move(&text, scratch);
}

static size_t hidden_blank_at(void *arena, const char *text, const char *at, Blank *blank)
{
    size_t length = blank_at(arena, text, at, blank);
    blank->answer = "…";
    return length;
}

/* Logseq shows the first lines of the blocks above a card, without which `Proof` or `Def` asks nothing. */
static const char *parents_text(Page *page, const LogseqBlock *block)
{
    Arena *scratch = &page->imported->scratch;
    const char *all = "";
    page->silent = true;
    for (int i = 0; i < PARENTS_SHOWN && block->parent != LOGSEQ_NO_BLOCK; i++) {
        block = &page->blocks.all.items[block->parent];
        Buffer expanded = {0};
        char *title = arena_strndup(scratch, block->text, strnlen(block->text, LONGEST_PARENT));
        title[strcspn(title, "\n")] = '\0';
        if (strlen(title) < LONGEST_PARENT && !lines_at_fence(&(Lines){title}))
            add_expanded(page, &expanded, title, 0);
        const char *marked, *line = note_without_wiki_links(scratch, buffer_move(&expanded, scratch));
        line = markdown_to_text(scratch, trimmed(scratch, line, strcspn(line, "\n")), NULL, &(MediaCount){0});
        if ((marked = blanks_marked(scratch, line, hidden_blank_at, scratch)))
            line = blanks_revealed(scratch, marked);
        if (*line && !same_text(line, "$$"))
            all = *all ? arena_printf(scratch, "%s › %s", line, all) : line;
    }
    page->silent = false;
    return all;
}

/* Above what is asked, and not in the name, so that a card keeps its id when it is moved. */
static void show_parents(Arena *arena, Node *entry, const char *parents, const char *front)
{
    const Node *question = node_first(node_get(entry, "questions"));
    Node *cloze = node_get(question, "cloze"), *asked = cloze ? cloze : node_get(question, "question");
    asked = asked ? asked : node_set(entry, "front", node_create_text(arena, front));
    asked->text =
        arena_printf(arena, "%s\n\n%s", cloze ? blanks_hidden(arena, parents, 1) : parents, asked->text);
}

static bool read_card(Page *page, size_t index, size_t end)
{
    const LogseqBlock *block = &page->blocks.all.items[index];
    Arena *scratch = &page->imported->scratch;
    Draft draft = {page->imported, block->start.line, true};
    const char *front = block_text(page, &draft, block, false), *parents = parents_text(page, block);
    if (!*front) {
        front = parents;
        parents = "";
    }
    /* The same words under other parents are another card, and no repeat. */
    size_t first_parents = (size_t)hash_text(parents);
    string_map_add(&page->fronts, arena_strdup(&page->blocks.arena, front), &first_parents);
    if (first_parents != (size_t)hash_text(parents))
        draft_add(&draft, ROLE_ORIGIN,
                  arena_printf(scratch, "%016" PRIx64, hash_mix(hash_text(parents)) + hash_text(front)));
    draft.cloze = blanks_marked(scratch, front, blank_at, scratch);
    for (size_t i = 0; i < block->tags.count; i++)
        draft_add(&draft, ROLE_TAGS, block->tags.items[i]);
    for (size_t i = 0; i < block->properties.count; i++)
        draft_add(&draft, ROLE_EXTRA, note_side_text(&draft, block->properties.items[i], true));
    const char *back = children_text(page, &draft, index, end);
    Find pair = {0};
    /* With nothing below it, a term and its meaning on one line are the two sides. */
    if (!*back && !draft.cloze && starts_with(front, "**") &&
        divider_split(scratch, &(Document){page->imported}, &(Block){BLOCK_TEXT, .text = front}, &pair) &&
        *pair.rest) {
        front = pair.term;
        back = pair.rest;
    }
    draft_add(&draft, ROLE_NAME, draft.cloze ? "" : front);
    draft_add(&draft, ROLE_DEFINITION, back);
    Node *entry = draft_entry(&draft);
    if (entry && *parents)
        show_parents(scratch, entry, parents, front);
    if (!entry || !imported_add(page->imported, entry, draft.line, false))
        return false;
    if (block->due_day)
        draft_schedule(&draft, 0, block->due_day, block->interval);
    return true;
}

static void read_page(Imported *imported, Buffer *content)
{
    Page page = {imported};
    Lines lines = {content->bytes, 1};
    Prose prose = {0};
    size_t count = 0, untagged = 0, answered_until = 0;
    lines_skip_front_matter(&lines, imported);
    int last_line = logseq_blocks_add_page(&page.blocks, imported->options.path, lines);
    for (size_t i = 0, own = page.blocks.all.count; i < own && !imported->refused;
         i++, arena_reset(&imported->scratch)) {
        const LogseqBlock *block = &page.blocks.all.items[i];
        if (block->is_card ||
            (i >= answered_until && strstr(block->text, "{{cloze ") &&
             blanks_marked(&imported->scratch, block->text, blank_at, &imported->scratch))) {
            size_t end = logseq_blocks_end(&page.blocks, i);
            prose_report(&prose, imported);
            bool added = read_card(&page, i, end);
            count += added;
            untagged += added && !block->is_card;
            answered_until = MAX(answered_until, end);
        } else if (i >= answered_until && *block->text) {
            prose_add_line(&prose, &block->start);
        }
    }
    prose_report(&prose, imported);
    imported_understand(imported, 1, last_line, trn(count, IMPORT_READ_AS), count,
                        untagged
                            ? arena_printf(&imported->scratch, tr(IMPORT_LAYOUT_LOGSEQ_UNTAGGED), untagged)
                            : tr(IMPORT_LAYOUT_LOGSEQ));
    string_map_finish(&page.pages);
    string_map_finish(&page.fronts);
    logseq_blocks_finish(&page.blocks);
}

static FormatMatch detect(const ImportOptions *options, const Buffer *content)
{
    bool in_outline = false, is_org = ends_with(options->path, ".org");
    for (Lines lines = lines_past_front_matter((Lines){content->bytes}); *lines.at; lines_advance(&lines)) {
        const char *mark = lines_first_mark(&lines);
        in_outline =
            is_org ? *lines.at == '*' : logseq_at_bullet(&lines) || (in_outline && strchr(" \t", *lines.at));
        if (starts_with(mark, "card-repeats::") || (in_outline && logseq_is_card_property(mark)))
            return MATCH_LIKELY;
        /* In any other list, `page#card` and `(#card` are addresses. */
        for (const char *at = lines.at; in_outline && *at && *at != '\n'; at++)
            if ((*at == '{' && starts_with(at, "{{cloze ")) ||
                ((*at == '#' || *at == '[') && at > lines.at && !isalnum((unsigned char)at[-1]) &&
                 !strchr("(`/#", at[-1]) && logseq_card_tag_length(at)))
                return MATCH_LIKELY;
    }
    return MATCH_NONE;
}

const ImportFormat format_logseq = {"logseq", "md markdown org", INPUT_TEXT,
                                    detect,   read_page,         .holds_cards = true};
