#include "termtutor/formats/import/guess/sections.h"

#include "termtutor/base/strings.h"
#include "termtutor/formats/import/guess/choice.h"
#include "termtutor/formats/import/prose.h"
#include "termtutor/text/fold.h"

#include <stdlib.h>
#include <string.h>

enum { FEWEST = 2 };

static bool is_title(const Block *block)
{
    return block->kind == BLOCK_HEADING ||
           (block->kind == BLOCK_TEXT && prose_past_ordinal(block->text) != block->text &&
            prose_is_phrase(block->text));
}

static bool announces_entries(Document *document, const Block *title)
{
    static const char *const words[] = {"questions", "q-a",  "flashcards", "terms",  "definitions",
                                        "简答",      "问答", "论述",       "思考题", "名词解释"};
    const char *id = id_from_name(&document->imported->scratch, title->text);
    bool announces = contains_any(id, words, COUNT_OF(words));
    arena_reset(&document->imported->scratch);
    return announces;
}

/* `document` is narrowed to the section. */
static bool is_all_read(const Document *document)
{
    size_t read = 0, all = 0;
    for (const Block *block = document->blocks.items; block != VEC_END(&document->blocks); block++) {
        size_t size = is_title(block) ? 0 : block_size(block);
        all += size;
        read += block->taken ? size : 0;
    }
    return read * 10 >= all * 9;
}

static void read_section(Document *document, size_t first, size_t end, Finds *chosen)
{
    Block *blocks = document->blocks.items;
    size_t count = document->blocks.count;
    document->blocks.items += first;
    document->blocks.count = end - first;
    Finds all = {0};
    find_terms(document, &all);
    Finds found = choose_finds(document, &all);
    bool believed = found.count >= FEWEST && is_all_read(document);
    document->blocks.items = blocks;
    document->blocks.count = count;
    for (size_t i = first; !believed && i < end; i++)
        blocks[i].taken = false;
    for (Find *find = found.items; believed && find != VEC_END(&found); find++) {
        find->first += first;
        find->end += first;
        VEC_PUSH(chosen, *find);
    }
    free(all.items);
    free(found.items);
}

/* The title before `end` that closes the section at `first`, or else `end`. */
static size_t next_of_rank(const Document *document, size_t first, size_t end)
{
    const Block *blocks = document->blocks.items;
    size_t next = first + 1;
    while (next < end && !(is_title(&blocks[next]) && blocks[next].kind == blocks[first].kind &&
                           blocks[next].level <= blocks[first].level))
        next++;
    return next;
}

void sections_read_others(Document *document, Finds *chosen)
{
    const Block *blocks = document->blocks.items;
    size_t count = document->blocks.count, before = chosen->count;
    for (size_t i = 0; before && i <= before; i++) {
        size_t stop = i < before ? chosen->items[i].first : count;
        for (size_t first = i ? chosen->items[i - 1].end : 0; first < stop; first++) {
            if (!is_title(&blocks[first]) || !announces_entries(document, &blocks[first]))
                continue;
            size_t end = next_of_rank(document, first, stop);
            /* A section that goes on past `stop` has entries already. */
            bool is_free = end > first + FEWEST && (end == count || is_title(&blocks[end]));
            for (size_t k = first; k < end; k++)
                is_free &= !blocks[k].taken;
            if (is_free)
                read_section(document, first + 1, end, chosen);
            first = end - 1;
        }
    }
    finds_sort(chosen);
}
