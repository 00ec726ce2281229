#include "termtutor/formats/import/guess/sections.h"

#include "termtutor/base/strings.h"
#include "termtutor/formats/import/guess/choice.h"
#include "termtutor/formats/import/guess/dividers.h"
#include "termtutor/formats/import/prose.h"
#include "termtutor/text/fold.h"

#include <stdlib.h>
#include <string.h>

enum { FEWEST_ANNOUNCED = 2, FEWEST = 4 };

static bool is_title(const Block *block)
{
    return block->kind == BLOCK_HEADING ||
           (block->kind == BLOCK_TEXT && prose_past_ordinal(block->text) != block->text &&
            prose_is_phrase(block->text));
}

/* A document without headings may have a few plain words for one. */
static bool opens_section(Document *document, size_t index)
{
    const Block *block = &document->blocks.items[index];
    return is_title(block) || (index && block->kind == BLOCK_TEXT && !block->tight &&
                               prose_is_phrase(block->text) && !block_is_pair(document, index, LAYOUT_PAIRS));
}

static bool announces_entries(Document *document, const Block *title)
{
    static const char *const words[] = {"questions", "q-a",  "flashcards", "terms",  "definitions",
                                        "简答",      "问答", "论述",       "思考题", "名词解释"};
    const char *id = id_from_name(&document->imported->scratch, title->text);
    bool announces = false;
    for (size_t i = 0; i < COUNT_OF(words); i++)
        announces |= strstr(id, words[i]) != NULL;
    arena_reset(&document->imported->scratch);
    return announces;
}

/* `document` is narrowed to the section. */
static bool are_entries(Document *document, const Finds *finds, bool announced)
{
    size_t read = 0, all = 0, asking = 0, marked = 0;
    for (const Block *block = document->blocks.items; block != VEC_END(&document->blocks); block++) {
        size_t size = is_title(block) ? 0 : block_size(block);
        all += size;
        read += block->taken ? size : 0;
    }
    for (const Find *find = finds->items; find != VEC_END(finds); find++) {
        asking += prose_asks(find->term);
        marked += prose_is_phrase(find->term) && !block_leads_away(&document->blocks.items[find->first]) &&
                  (find->layout == LAYOUT_HEADINGS ? heading_is_mentioned(document, find->first)
                                                   : find->layout != LAYOUT_ALTERNATE_LINES);
    }
    return read * 10 >= all * 9 && finds->count >= (announced ? FEWEST_ANNOUNCED : FEWEST) &&
           (announced || (asking + marked) * 4 >= finds->count * 3);
}

static void read_section(Document *document, size_t first, size_t end, Finds *chosen)
{
    Block *blocks = document->blocks.items;
    size_t count = document->blocks.count;
    bool titled = is_title(&blocks[first]), announced = titled && announces_entries(document, &blocks[first]);
    /* A heading right over its text may be the first entry. */
    first += blocks[first].kind != BLOCK_HEADING || announced;
    document->blocks.items += first;
    document->blocks.count = end - first;
    Finds all = {0};
    find_terms(document, &all);
    Finds found = choose_finds(document, &all);
    bool believed = are_entries(document, &found, announced);
    document->blocks.items = blocks;
    document->blocks.count = count;
    for (size_t i = first; !believed && i < end; i++)
        blocks[i].taken = false;
    for (Find *find = found.items; believed && find != VEC_END(&found); find++) {
        find->first += first;
        find->end += first;
        find->in_own_section = titled;
        VEC_PUSH(chosen, *find);
    }
    free(all.items);
    free(found.items);
}

void sections_read_others(Document *document, Finds *chosen)
{
    const Block *blocks = document->blocks.items;
    size_t count = document->blocks.count, before = chosen->count;
    for (size_t i = 0; before && i <= before; i++) {
        size_t first = i ? chosen->items[i - 1].end : 0, end = i < before ? chosen->items[i].first : count;
        while (first < end && !opens_section(document, first))
            first++;
        /* What follows the last title belongs with the entries after it. */
        while (end < count && end > first && !is_title(&blocks[end]))
            end--;
        bool free_to_take = end > first + FEWEST_ANNOUNCED;
        for (size_t k = first; k < end; k++)
            free_to_take &= !blocks[k].taken;
        if (free_to_take)
            read_section(document, first, end, chosen);
    }
    finds_sort(chosen);
}
