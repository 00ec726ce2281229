#include "termtutor/formats/import/guess/reflow.h"

#include "termtutor/base/strings.h"
#include "termtutor/formats/import/guess/dividers.h"
#include "termtutor/formats/import/lines.h"
#include "termtutor/formats/import/names.h"
#include "termtutor/formats/import/prose.h"
#include "termtutor/formats/import/roles.h"
#include "termtutor/messages/import.h"
#include "termtutor/text/utf8.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { NARROWEST_PAGE = 36, WIDEST_PAGE = 140, LONGEST_SENTENCE = 12, MOST_STACKED = 6, HEADER_WITHIN = 30 };

static const char *last_word(const char *text)
{
    const char *space = strrchr(text, ' ');
    return space ? space + 1 : text;
}

static bool has_full_stop(const char *text)
{
    return ends_with(text, ".") || ends_with(text, "。") || ends_with(text, ".)") || ends_with(text, "?") ||
           ends_with(text, "？") || ends_with(text, "!");
}

static bool cannot_end(const char *text)
{
    static const char *const words[] = {"a", "an", "the", "of", "and", "or", "that", "its", "than", "whose"};
    return ends_with(text, ",") || ends_with(text, "，") || ends_with(text, "、") ||
           prose_is_among(last_word(text), words, COUNT_OF(words));
}

/* Whether `line`, of the sentence that `head` starts, goes on in the next block. */
static bool runs_on(const Block *head, const Block *line, int margin)
{
    const Block *next = line + 1;
    if (next->kind != BLOCK_TEXT || !next->tight || has_full_stop(line->text) || ends_with(line->text, ":") ||
        ends_with(line->text, "："))
        return false;
    int width = line->level + text_width(line->text);
    bool lower = islower((unsigned char)*next->text), wide = line != head || width * 5 >= margin * 3;
    if (wide && cannot_end(line->text))
        return true;
    if (divider_find(next->text) && !(lower && isupper((unsigned char)*head->text)))
        return false;
    int word = has_han(next->text) ? 2 : (int)strcspn(next->text, " ") + 1;
    bool bracketed = ends_with(line->text, ")") || ends_with(line->text, "）");
    return lower ? wide : !bracketed && (width + word) * 10 >= margin * 9;
}

/* A hyphen at the margin was put there by the typesetter, unless the word is often the first half of one. */
static void add_line(Buffer *text, const char *line)
{
    static const char *const halves[] = {"non-",  "self-",  "well-", "half-", "cross-", "high-", "low-",
                                         "long-", "short-", "one-",  "two-",  "third-", "real-"};
    const char *word = last_word(buffer_text(text));
    if (!ends_with(word, "-") || !isalpha((unsigned char)*word)) {
        prose_add_wrapped(text, line);
        return;
    }
    bool compound = strchr(word, '-')[1] || !islower((unsigned char)*line) ||
                    !islower((unsigned char)word[strlen(word) - 2]) ||
                    prose_is_among(word, halves, COUNT_OF(halves));
    buffer_truncate(text, text->length - !compound);
    buffer_add_text(text, line);
}

/* Then the few other lines are more likely entries than the ends of some. */
static bool is_all_pairs(const Document *document)
{
    enum { ONE_IN = 30 };
    size_t others = 0;
    for (size_t i = 0; i < document->blocks.count && others * ONE_IN < document->blocks.count; i++)
        others += !divider_find(document->blocks.items[i].text);
    return others * ONE_IN < document->blocks.count;
}

void reflow_wrapped_lines(Document *document)
{
    Block *blocks = document->blocks.items;
    size_t count = document->blocks.count, kept = 0;
    int margin = 0;
    for (size_t i = 0; i < count && margin <= WIDEST_PAGE; i++)
        if (block_is_line(&blocks[i]))
            margin = MAX(margin, blocks[i].level + text_width(blocks[i].text));
    if (margin < NARROWEST_PAGE || margin > WIDEST_PAGE || is_all_pairs(document))
        return;
    for (size_t i = 0, last; i < count; i = last + 1) {
        Block block = blocks[i];
        for (last = i; block_is_line(&block) && last + 1 < count && last - i < LONGEST_SENTENCE &&
                       runs_on(&blocks[i], &blocks[last], margin);)
            last++;
        /* Without a full stop to end them, long lines are only long. */
        if (last > i && !has_full_stop(blocks[last].text))
            last = i;
        Buffer text = {0};
        for (size_t k = i; last > i && k <= last; k++)
            add_line(&text, blocks[k].text);
        for (size_t k = i + 1; k <= last; k++)
            for (size_t link = 0; link < blocks[k].parts.count; link++)
                ARENA_PUSH(&document->arena, &block.parts, blocks[k].parts.items[link]);
        block.text = last > i ? buffer_move(&text, &document->arena) : block.text;
        block.last_line = blocks[last].last_line;
        blocks[kept++] = block;
    }
    document->blocks.count = kept;
}

void reflow_broken_rows(Document *document)
{
    enum { MOST_LINES = 20 };
    Block *blocks = document->blocks.items;
    size_t kept = 0;
    for (size_t i = 0; i < document->blocks.count; i++) {
        Block *row = kept ? &blocks[kept - 1] : NULL;
        const char **cell = row && row->kind == BLOCK_ROW && row->parts.count > 1
                                ? &row->parts.items[row->parts.count - 1]
                                : NULL;
        if (!cell || blocks[i].kind != BLOCK_TEXT || blocks[i].line != row->last_line + 1 ||
            blocks[i].line - row->line > MOST_LINES || text_width(*cell) < NARROWEST_PAGE ||
            has_full_stop(*cell) || !islower((unsigned char)*blocks[i].text) ||
            divider_find(blocks[i].text) || text_width(blocks[i].text) < NARROWEST_PAGE / 3) {
            blocks[kept++] = blocks[i];
            continue;
        }
        *cell = arena_printf(&document->arena, "%s %s", prose_trimmed(&document->arena, *cell, strlen(*cell)),
                             blocks[i].text);
        row->last_line = blocks[i].last_line;
    }
    document->blocks.count = kept;
}

/* The texts of up to `most` lines from `first` on. */
static Strings stacked(Document *document, size_t first, size_t most)
{
    Strings cells = {0};
    for (size_t i = first;
         i < document->blocks.count && cells.count < most && document->blocks.items[i].kind == BLOCK_TEXT;
         i++)
        ARENA_PUSH(&document->arena, &cells, document->blocks.items[i].text);
    return cells;
}

/* How many labels of a header are stacked from `first` on; 0 if they are none. */
static size_t header_height(Document *document, size_t first)
{
    Arena *scratch = &document->imported->scratch;
    Strings labels = stacked(document, first, MOST_STACKED);
    size_t height = 0;
    bool named = false, defined = false;
    for (RoleGuess guess;
         height < labels.count && (guess = role_of_label(scratch, labels.items[height])).exact; height++) {
        /* After the definition's column, a label such as `Concept` is the first term. */
        if (defined && guess.role == ROLE_NAME)
            break;
        named = named || guess.role == ROLE_NAME;
        defined = defined || guess.role == ROLE_DEFINITION;
    }
    return named && defined ? height : 0;
}

void reflow_stacked_cells(Document *document)
{
    size_t first = 0, height = 0, count = document->blocks.count;
    while (first < MIN(count, HEADER_WITHIN) && !(height = header_height(document, first)))
        first++;
    Block *blocks = document->blocks.items;
    size_t kept = first, i = first;
    /* A missing cell or a heading throws the count out, and that ends the table. */
    for (Strings cells;
         height && (cells = stacked(document, i, height)).count == height && prose_is_phrase(cells.items[0]);
         i += height) {
        if (i > first && height == 2 && text_width(cells.items[1]) < text_width(cells.items[0]))
            break;
        blocks[kept++] = (Block){BLOCK_ROW,          blocks[i].line,         blocks[i + height - 1].last_line,
                                 .tight = i > first, .text = cells.items[0], .parts = cells};
    }
    while (i < count)
        blocks[kept++] = blocks[i++];
    document->blocks.count = kept;
}

static bool is_pronunciation(const Document *document, size_t index)
{
    return block_is(document, index, BLOCK_TEXT) && *document->blocks.items[index].text &&
           !document->blocks.items[index].text[pronunciation_length(document->blocks.items[index].text)];
}

/* The lines of pronunciations from `first` on: their end. */
static size_t past_pronunciations(const Document *document, size_t first)
{
    enum { MOST = 3 };
    size_t end = first;
    while (end - first < MOST && is_pronunciation(document, end))
        end++;
    return end;
}

void reflow_pronunciations(Document *document)
{
    Block *blocks = document->blocks.items;
    size_t count = document->blocks.count, kept = 0;
    for (size_t i = 0, end; i < count; i = end) {
        Block word = blocks[i];
        end = past_pronunciations(document, i + 1);
        /* With no meaning after it, the sound is what is to be learnt. */
        if (end == i + 1 || !block_is_line(&word) || !prose_is_phrase(word.text) || divider_find(word.text) ||
            end == count || !block_is_line(&blocks[end]) || is_pronunciation(document, end + 1))
            end = i + 1;
        for (size_t k = i + 1; k < end; k++) {
            word.text = arena_printf(&document->arena, "%s %s", word.text, blocks[k].text);
            word.last_line = blocks[k].last_line;
        }
        blocks[kept++] = word;
    }
    document->blocks.count = kept;
}

void reflow_reversed_cards(Document *document)
{
    enum { FEWEST = 5 };
    Block *blocks = document->blocks.items;
    size_t count = document->blocks.count, reversed = 0;
    for (size_t i = 0; i < count; i += 2) {
        if (count % 2 || blocks[i].tight || !blocks[i + 1].tight || blocks[i].kind != BLOCK_TEXT ||
            blocks[i + 1].kind != BLOCK_TEXT)
            return;
        reversed += !prose_has_question_mark(blocks[i].text) && !prose_is_phrase(blocks[i].text) &&
                    prose_is_phrase(blocks[i + 1].text) && !strpbrk(blocks[i].text, ":_") &&
                    !isdigit((unsigned char)*blocks[i + 1].text) &&
                    strlen(blocks[i].text) > 2 * strlen(blocks[i + 1].text);
    }
    if (reversed < FEWEST || reversed * 3 <= count)
        return;
    imported_warn(document->imported, blocks->line, "%s", tr(IMPORT_REVERSED));
    for (size_t i = 0; i < count; i += 2) {
        const char *meaning = blocks[i].text;
        blocks[i].text = blocks[i + 1].text;
        blocks[i + 1].text = meaning;
    }
}

static size_t count_lines(const char *text)
{
    size_t count = 0;
    for (; (text = strchr(text, '\n')); text++)
        count++;
    return count;
}

void reflow_preformatted(Document *document)
{
    enum { MOST_OTHER_BLOCKS = 3, FEWEST_LINES_EACH = 6 };
    size_t code = 0, all = 0, lines = 0, fences = 0;
    bool is_program = false;
    for (const Block *block = document->blocks.items; block != VEC_END(&document->blocks); block++) {
        all += block_size(block);
        code += block->kind == BLOCK_CODE ? block_size(block) : 0;
        lines += block->kind == BLOCK_CODE ? count_lines(block->text) : 0;
        fences += block->kind == BLOCK_CODE;
        is_program |=
            block->kind == BLOCK_CODE && (strstr(block->text, " = \"") || strstr(block->text, ";\n") ||
                                          strstr(block->text, "{\n") || strstr(block->text, "):\n"));
    }
    if (!code || is_program || code * 5 < all * 4 || document->blocks.count - fences > MOST_OTHER_BLOCKS ||
        lines < fences * FEWEST_LINES_EACH)
        return;
    Block *old = document->blocks.items;
    size_t count = document->blocks.count;
    memset(&document->blocks, 0, sizeof document->blocks);
    for (const Block *block = old; block < old + count; block++) {
        const char *inside = block->kind == BLOCK_CODE ? strchr(block->text, '\n') : NULL;
        if (inside)
            lines_scan_text(
                (Lines){arena_strndup(&document->arena, inside + 1, (size_t)(strrchr(inside, '\n') - inside)),
                        block->line},
                document);
        else
            VEC_PUSH(&document->blocks, *block);
    }
    document->has_markup = false;
    free(old);
}
