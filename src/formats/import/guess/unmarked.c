/* The finders of terms that no mark sets apart: only their script, their indent or their place among the
 * lines. */
#include "termtutor/base/strings.h"
#include "termtutor/formats/import/guess/blocks.h"
#include "termtutor/formats/import/guess/dividers.h"
#include "termtutor/formats/import/guess/numbering.h"
#include "termtutor/formats/import/names.h"
#include "termtutor/formats/import/prose.h"
#include "termtutor/text/utf8.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_LONE_ENTRY = 4, SHORTEST_POINT = 16 };

/* Where a line turns from Chinese to another script, or the other way; null unless it does so just once. */
static const char *script_change(const char *text)
{
    bool starts_chinese =
        (unsigned char)*text >= 0x80 && character_width(utf8_next(&(const char *){text})) == 2;
    for (const char *at = text; (at = strchr(at, ' ')) && at - text < HEADWORD_BYTES; at++) {
        const char *next = at + 1;
        uint32_t character = utf8_next(&next);
        if (starts_chinese ? character < 0x80 && isalpha((int)character) : is_han(character))
            return starts_chinese && has_han(at) ? NULL : at;
    }
    return NULL;
}

/* The same in a word list, where the space may have been left out. */
static const char *translation_in(const char *text)
{
    const char *change = script_change(text), *at = text;
    while (isalpha((unsigned char)*at) || (*at && strchr(" -.'/", *at)))
        at++;
    return change                                                                                  ? change
           : at - text > 2 && at - text < HEADWORD_BYTES && is_han(utf8_next(&(const char *){at})) ? at
                                                                                                   : NULL;
}

void finds_part_names(Document *document, Finds *finds)
{
    size_t bilingual = 0;
    for (size_t i = 0; i < finds->count; i++)
        bilingual +=
            finds->items[i].term && has_han(finds->items[i].term) && strpbrk(finds->items[i].term, "aeiouy");
    for (size_t i = 0; bilingual >= 2 && bilingual * 3 >= finds->count * 2 && i < finds->count; i++) {
        const char *term = finds->items[i].term;
        if (!term || prose_asks(term) || strpbrk(term, "([") || name_pronunciation(term) ||
            strstr(term, "（"))
            continue;
        const char *slash = strchr(term, '/'), *change = script_change(term);
        change = slash && has_han(term) &&
                         has_han(slash) !=
                             has_han(arena_strndup(&document->arena, term, (size_t)(slash - term))) &&
                         !change
                     ? slash
                     : change;
        if (change && !strstr(term, " / "))
            finds->items[i].term =
                arena_printf(&document->arena, "%.*s（%s）", (int)(change - term), term, change + 1);
    }
}

/* Of the finds from `first` on, keeps the long runs with nothing between them and a short line at the head of
 * each. */
static void keep_runs(const Document *document, Finds *finds, size_t first)
{
    enum { SHORTEST_RUN = 8 };
    Find *items = finds->items;
    size_t kept = first;
    for (size_t i = first, end; i < finds->count; i = MAX(end, i + 1)) {
        for (end = i; end < finds->count && (end == i || items[end].first == items[end - 1].end) &&
                      prose_is_phrase(document->blocks.items[items[end].first].text);)
            end++;
        for (size_t k = i; end - i >= SHORTEST_RUN && k < end; k++)
            items[kept++] = items[k];
    }
    finds->count = kept;
}

void find_word_list(Document *document, Finds *finds)
{
    size_t before = finds->count;
    for (size_t i = 0; i < document->blocks.count; i++) {
        const Block *block = &document->blocks.items[i];
        const char *change = block_is_line(block) ? translation_in(block->text) : NULL;
        if (!change || divider_find(block->text) || prose_part_of_speech(block->text) ||
            name_pronunciation(block->text) == change + 1)
            continue;
        Find find = {LAYOUT_WORD_LIST, i, i + 1,
                     prose_trimmed(&document->arena, block->text, (size_t)(change - block->text)),
                     change + (*change == ' ')};
        divider_split_after_sound(&document->arena, block->text, &find);
        VEC_PUSH(finds, find);
    }
    /* Chinese prose about computers also changes script all the time. */
    if ((finds->count - before) * 4 < document->blocks.count * 3 && !document->imported->options.layout)
        keep_runs(document, finds, before);
}

/* One pair alone is likelier a definition with a colon in it. */
static bool heads_nested_pairs(Document *document, size_t index)
{
    const Block *blocks = document->blocks.items;
    return block_is_pair(document, index + 1, LAYOUT_BOLD_TERMS) ||
           (block_is_pair(document, index + 1, LAYOUT_PAIRS) && index + 2 < document->blocks.count &&
            blocks[index + 2].kind != BLOCK_HEADING && blocks[index + 2].level > blocks[index].level);
}

static bool is_within_item(const Block *item, const Block *block)
{
    return block->kind != BLOCK_HEADING &&
           (block->level > item->level || (block->kind == BLOCK_TEXT && block->tight && item[1].on_new_line));
}

/* A term without a bullet, over points with one: their end, or 0. Bare words or pairs would make it a
 * heading. */
static size_t end_of_points(Document *document, size_t index)
{
    const Block *blocks = document->blocks.items;
    const char *term = prose_without_colon(&document->imported->scratch, blocks[index].text);
    bool is_term = blocks[index].kind == BLOCK_TEXT && !blocks[index].only_link &&
                   !block_is_aside(&blocks[index]) && !blocks[index].tight &&
                   (prose_is_phrase(term) || prose_asks(term)) && !divider_find(term);
    arena_reset(&document->imported->scratch);
    size_t end = index + 1, points = 0, pairs = 0, words = 0;
    for (; is_term &&
           (block_is(document, end, BLOCK_ITEM) ||
            (points && end < document->blocks.count && blocks[end].kind != BLOCK_HEADING &&
             (blocks[end].tight || blocks[end].level > MAX(blocks[index].level, blocks[index + 1].level))));
         end++) {
        points += blocks[end].kind == BLOCK_ITEM;
        pairs += block_is_pair(document, end, LAYOUT_PAIRS);
        words += text_width(blocks[end].text) < SHORTEST_POINT || blocks[end].only_link;
    }
    return points && (points == 1 || (pairs * 2 <= points && words * 2 <= points)) ? end : 0;
}

static void find_terms_over_points(Document *document, Finds *finds)
{
    enum { FEWEST = 4 };
    size_t before = finds->count, covered = 0;
    for (size_t i = 0; i < document->blocks.count; i++) {
        size_t end = end_of_points(document, i);
        if (!end)
            continue;
        VEC_PUSH(finds, (Find){LAYOUT_OUTLINE, i, end, document->blocks.items[i].text});
        covered += end - i;
        i = end - 1;
    }
    if ((finds->count - before < FEWEST || covered * 2 < document->blocks.count) &&
        !document->imported->options.layout)
        finds->count = before;
}

void find_outlined_terms(Document *document, Finds *finds)
{
    const Block *blocks = document->blocks.items;
    size_t before = finds->count, covered = 0;
    for (size_t i = 0; i < document->blocks.count; i++) {
        if (blocks[i].kind != BLOCK_ITEM ||
            !(prose_is_phrase(blocks[i].text) || prose_asks(blocks[i].text)) || blocks[i].only_link ||
            !(block_is(document, i + 1, BLOCK_ITEM) ||
              (block_is(document, i + 1, BLOCK_TEXT) &&
               (!blocks[i + 1].tight || blocks[i + 1].on_new_line))) ||
            !is_within_item(&blocks[i], &blocks[i + 1]) || block_is_pair(document, i, LAYOUT_PAIRS) ||
            heads_nested_pairs(document, i))
            continue;
        size_t end = i + 2;
        while (end < document->blocks.count && is_within_item(&blocks[i], &blocks[end]))
            end++;
        VEC_PUSH(finds, (Find){LAYOUT_OUTLINE, i, end, blocks[i].text});
        covered += end - i;
        i = end - 1;
    }
    /* Lists within definitions are nested too. */
    if ((finds->count - before < 2 || covered * 3 < document->blocks.count * 2) &&
        !document->imported->options.layout)
        keep_runs(document, finds, before);
    if (finds->count == before)
        find_terms_over_points(document, finds);
}

static bool heads_pairs(Document *document, size_t index)
{
    enum { FEWEST = 3 };
    size_t end = index + 1;
    while (end <= index + FEWEST && block_is(document, end, BLOCK_TEXT) &&
           (document->blocks.items[end].tight || end == index + 1) &&
           document->blocks.items[end].level <= document->blocks.items[index].level &&
           block_is_pair(document, end, LAYOUT_PAIRS))
        end++;
    return end > index + FEWEST;
}

/* How much the block and the next look like a term and its definition; 0 for not at all. */
static double pair_score(Document *document, size_t index, bool is_quiz)
{
    const Block *term = &document->blocks.items[index], *next = term + 1;
    bool asks = prose_asks(term->text) || (is_quiz && prose_has_question_mark(term->text));
    if (!block_is_line(term) ||
        !(block_is(document, index + 1, BLOCK_TEXT) || block_is(document, index + 1, BLOCK_CODE) ||
          (block_is(document, index + 1, BLOCK_ITEM) && term->kind == BLOCK_TEXT &&
           next->level > term->level && !block_is_pair(document, index + 1, LAYOUT_PAIRS))) ||
        (!asks && ends_with(next->text, "?") && (is_quiz || !strchr(next->text, '.'))) ||
        block_is_aside(term) || block_is_aside(next) ||
        (starts_with(term->text, "**") && starts_with(next->text, "**")) ||
        !(asks || prose_is_phrase(prose_without_colon(&document->arena, term->text))))
        return 0;
    if (!asks && block_is_pair(document, index, LAYOUT_PAIRS) && !ends_with(term->text, ":") &&
        !ends_with(term->text, "：") && !block_is_bold_line(term) &&
        block_is_pair(document, index + 1, LAYOUT_PAIRS) && prose_is_phrase(next->text))
        return 0;
    if (!asks && heads_pairs(document, index))
        return 0;
    /* Among questions, a short line is likelier an answer. */
    if (is_quiz && !asks && index && prose_asks(term[-1].text))
        return 0;
    bool set_apart = !term->tight && next->tight && (index + 2 == document->blocks.count || !next[1].tight);
    double longer = (double)text_width(next->text) / MAX(1, text_width(term->text));
    /* The colon that makes the next line no phrase makes it a likelier term. */
    bool next_is_term = prose_is_phrase(prose_without_colon(&document->arena, next->text));
    return 2 * (!next_is_term || asks) + (ends_with(term->text, ":") && !ends_with(next->text, ":")) +
           2 * set_apart + (next->level > term->level) + (!has_han(term->text) && has_han(next->text)) +
           (longer > 1 ? MIN(longer, 4) / 4 : 0);
}

/* Where most of the least indented lines stand over indented ones, only they can be terms: their level. */
static int hanging_margin(const Document *document)
{
    const Block *blocks = document->blocks.items;
    int margin = INT_MAX;
    size_t lines = 0, heads = 0;
    for (size_t i = 0; i < document->blocks.count; i++)
        margin = blocks[i].kind == BLOCK_TEXT ? MIN(margin, blocks[i].level) : margin;
    for (size_t i = 0; i < document->blocks.count; i++) {
        bool outer = blocks[i].kind == BLOCK_TEXT && blocks[i].level == margin;
        lines += outer;
        heads += outer && block_is(document, i + 1, BLOCK_TEXT) && blocks[i + 1].level > margin;
    }
    return heads >= 2 && heads * 3 >= lines * 2 ? margin : INT_MAX;
}

static int gap_before(const Block *block)
{
    return block->tight ? 0 : MAX(1, block->line - block[-1].last_line - 1);
}

/* Cards that gaps of at least `gap` lines part: the first line of each is its front. False, with none added,
 * unless nearly all have a back and are too short to be sections. */
static bool find_groups(Document *document, Finds *finds, int gap)
{
    enum { FEWEST = 5, LONGEST = 3 };
    const Block *blocks = document->blocks.items;
    size_t before = finds->count, groups = 0, short_groups = 0, named = 0, divided = 0;
    /* A title may stand right above card number 1. */
    unsigned long number = 0;
    bool titled = document->blocks.count > 2 && blocks[1].tight && blocks[2].tight &&
                  !running_number_length(blocks[0].text, &number) &&
                  running_number_length(blocks[1].text, &number) && number == 1 &&
                  !running_number_length(blocks[2].text, &number);
    for (size_t i = titled, end; i < document->blocks.count; i = end, groups++) {
        for (end = i + 1; end < document->blocks.count && gap_before(&blocks[end]) < gap;)
            end++;
        const char *front = prose_without_colon(&document->arena, blocks[i].text);
        if (end == i + 1 || blocks[i].kind != BLOCK_TEXT || blocks[i + 1].kind == BLOCK_ROW)
            continue;
        short_groups += end - i <= LONGEST;
        named += prose_is_phrase(front) || prose_asks(front) || prose_has_question_mark(front) ||
                 strstr(front, "[...]");
        divided += block_is_pair(document, i + 1, LAYOUT_PAIRS);
        VEC_PUSH(finds, (Find){LAYOUT_ALTERNATE_LINES, i, end, front});
    }
    size_t found = finds->count - before;
    if (found >= FEWEST && found * 10 >= groups * 9 && short_groups * 3 >= found * 2 &&
        named * 10 >= found * 8 && divided * 3 < found)
        return true;
    finds->count = before;
    return false;
}

/* Where the lines alternate strictly, a third line and a stray one after it are a card with a long front. */
static void pair_strays(const Document *document, Finds *finds, size_t first)
{
    enum { ONE_IN = 10 };
    const Block *blocks = document->blocks.items;
    size_t longer = 0, count = finds->count;
    for (size_t i = first; i < count; i++)
        longer += finds->items[i].end != finds->items[i].first + 2 ||
                  (i + 1 < count && finds->items[i].end != finds->items[i + 1].first);
    for (size_t i = first; longer * ONE_IN <= count - first && i + 1 < count; i++) {
        size_t front = finds->items[i].first + 2;
        if (finds->items[i].end != front + 1 || finds->items[i + 1].first != front + 2 ||
            blocks[front].kind != BLOCK_TEXT || !blocks[front + 1].tight ||
            prose_ends_sentence(blocks[front].text) || block_is_aside(&blocks[front]))
            continue;
        finds->items[i].end = front;
        VEC_PUSH(finds, (Find){LAYOUT_ALTERNATE_LINES, front, front + 2, blocks[front].text});
    }
    if (finds->count > count)
        finds_sort(&(Finds){finds->items + first, finds->count - first});
}

/* Titles and headings throw strict alternation out of step, so the lines are paired for the best total score.
 */
void find_alternate_lines(Document *document, Finds *finds)
{
    const Block *blocks = document->blocks.items;
    size_t count = document->blocks.count, before = finds->count, covered = 0;
    if (same_text(document->imported->format, "text") &&
        (find_groups(document, finds, 1) || find_groups(document, finds, 2)))
        return;
    double *best = xcalloc(count + 2, sizeof *best);
    int margin = hanging_margin(document);
    size_t questions = 0;
    for (size_t i = 0; i < count; i++)
        questions += prose_asks(blocks[i].text);
    for (size_t i = count; i-- > 0;)
        best[i] = MAX(best[i + 1],
                      best[i + 2] +
                          (blocks[i].level > margin ? 0 : pair_score(document, i, questions * 3 >= count)));
    for (size_t i = 0; i < count; i++) {
        if (best[i] == best[i + 1])
            continue;
        size_t end = i + 2;
        while (end < count && best[end] == best[end + 1] &&
               ((blocks[end].kind == BLOCK_ITEM &&
                 (blocks[i].kind != BLOCK_ITEM || blocks[end].level > blocks[i].level)) ||
                block_is_aside(&blocks[end]) ||
                (blocks[end].kind == BLOCK_TEXT && blocks[end].level > blocks[i].level) ||
                (blocks[end].kind == BLOCK_TEXT && blocks[end].tight && !prose_is_phrase(blocks[end].text))))
            end++;
        /* Among them may be a pair whose sentence runs on. */
        Find pair = {0};
        if (!islower((unsigned char)*blocks[i + 1].text) ||
            !divider_split(&document->arena, document, &blocks[i], &pair) || !*pair.rest)
            pair = (Find){.term = prose_without_colon(&document->arena, blocks[i].text)};
        VEC_PUSH(finds, (Find){LAYOUT_ALTERNATE_LINES, i, end, pair.term, pair.rest});
        covered += end - i;
        i = end - 1;
    }
    /* Any list of words has some lines that are longer than the one before, and any text a title. */
    bool swallows = finds->count - before == 1 && covered > LONGEST_LONE_ENTRY;
    if ((swallows || covered * 2 < count || best[0] < 0.8 * (double)(finds->count - before)) &&
        !document->imported->options.layout)
        finds->count = before;
    pair_strays(document, finds, before);
    free(best);
}
