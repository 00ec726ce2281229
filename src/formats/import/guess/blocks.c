#include "termtutor/formats/import/guess/blocks.h"

#include "termtutor/base/strings.h"
#include "termtutor/formats/import/guess/labels.h"
#include "termtutor/formats/import/prose.h"

#include <string.h>

Role block_aside(const Block *block, const char **text)
{
    if (block->role && block->role != ROLE_DEFINITION) {
        *text = block->text;
        return block->role;
    }
    Role role = block->kind == BLOCK_TEXT && (block->tight || block->level || *block->text == '*')
                    ? label_of_line(block->text, text)
                    : ROLE_NONE;
    return role == ROLE_NAME || role == ROLE_DEFINITION ? ROLE_NONE : role;
}

bool block_is_aside(const Block *block)
{
    return block_aside(block, &(const char *){NULL}) != ROLE_NONE;
}

size_t block_size(const Block *block)
{
    size_t size = block->kind == BLOCK_ROW ? 0 : strlen(block->text);
    for (size_t i = 0; block->kind == BLOCK_ROW && i < block->parts.count; i++)
        size += strlen(block->parts.items[i]);
    return size;
}

size_t find_term_count(const Find *find)
{
    return find->term ? 1 : find->end - find->first;
}

static int compare_finds(const void *a, const void *b)
{
    return COMPARE(((const Find *)a)->first, ((const Find *)b)->first);
}

void finds_sort(Finds *finds)
{
    VEC_SORT(finds, compare_finds);
}

const char *find_opening(const Document *document, const Find *find)
{
    if (find->rest && *find->rest)
        return find->rest;
    return find->end > find->first + 1 ? document->blocks.items[find->first + 1].text : "";
}

bool block_leads_away(const Block *block)
{
    return block_is_line(block) && block->lead && block->parts.count;
}

bool block_is_line(const Block *block)
{
    return block->kind == BLOCK_TEXT || block->kind == BLOCK_ITEM;
}

bool block_is(const Document *document, size_t index, BlockKind kind)
{
    return index < document->blocks.count && document->blocks.items[index].kind == kind;
}

/* Whether several terms start at `first`, deeper than `level`, and none is only the label `Definition`. */
static bool holds_terms(Document *document, size_t first, int level)
{
    const Block *blocks = document->blocks.items;
    size_t terms = 0;
    for (size_t i = first; block_is(document, first, BLOCK_TERM) && i < document->blocks.count &&
                           blocks[i].level > level && blocks[i].kind != BLOCK_HEADING;
         i++) {
        RoleGuess guess =
            blocks[i].kind == BLOCK_TERM ? role_of_label(&document->arena, blocks[i].text) : (RoleGuess){0};
        if (guess.exact && guess.role == ROLE_DEFINITION)
            return false;
        terms += blocks[i].kind == BLOCK_TERM;
    }
    return terms > 1;
}

/* Terms that follow one another share a definition. One that holds only further terms is their heading. */
static void find_marked_terms(Document *document, Finds *finds)
{
    Block *blocks = document->blocks.items;
    for (size_t i = 0; i < document->blocks.count; i++) {
        if (blocks[i].kind != BLOCK_TERM)
            continue;
        size_t end = i + 1;
        while (block_is(document, end, BLOCK_TERM) && blocks[end].level == blocks[i].level &&
               !blocks[end - 1].undefined)
            end++;
        bool letter = strlen(blocks[i].text) == 1 && block_is(document, i + 1, BLOCK_HEADING);
        if (letter || holds_terms(document, end, blocks[i].level)) {
            blocks[i] = (Block){BLOCK_HEADING, blocks[i].line, blocks[i].last_line,
                                letter ? 1 : DEEPEST_HEADING, .text = blocks[i].text};
            continue;
        }
        while (
            end < document->blocks.count && blocks[end].level > blocks[i].level &&
            blocks[end].kind != BLOCK_HEADING &&
            !(blocks[end].kind == BLOCK_TERM && prose_asks(blocks[i].text) && prose_asks(blocks[end].text)) &&
            !(blocks[end - 1].undefined && blocks[end - 1].level == blocks[i].level))
            end++;
        VEC_PUSH(finds, (Find){LAYOUT_DEFINITION_LIST, i, end, blocks[i].text});
        i = end - 1;
    }
}

static void find_definition_lists(Document *document, Finds *finds)
{
    const Block *blocks = document->blocks.items;
    for (size_t i = 0; i < document->blocks.count; i++) {
        if (blocks[i].kind != BLOCK_TEXT || !block_is(document, i + 1, BLOCK_DEFINITION))
            continue;
        size_t end = i + 2;
        while (block_is(document, end, BLOCK_DEFINITION) ||
               (block_is(document, end, BLOCK_TEXT) && blocks[end].tight &&
                !block_is(document, end + 1, BLOCK_DEFINITION) &&
                !(prose_ends_sentence(blocks[end - 1].text) && prose_is_phrase(blocks[end].text) &&
                  !block_is_aside(&blocks[end]))))
            end++;
        VEC_PUSH(finds, (Find){LAYOUT_DEFINITION_LIST, i, end, blocks[i].text});
        i = end - 1;
    }
}

bool block_is_bold_line(const Block *block)
{
    return starts_with(block->text, "**") &&
           strstr(block->text + 2, "**") == block->text + strlen(block->text) - 2;
}

/* What the file itself marks as a definition holds no other terms, whatever its lines look like. */
static void drop_finds_in_definitions(Document *document, Finds *finds)
{
    bool *inside = ARENA_NEW(&document->arena, bool, document->blocks.count);
    size_t kept = 0;
    for (size_t i = 0; i < finds->count; i++)
        for (size_t k = finds->items[i].first + 1;
             document->blocks.items[finds->items[i].first].kind == BLOCK_TERM && k < finds->items[i].end; k++)
            inside[k] = true;
    for (size_t i = 0; i < finds->count; i++)
        if (!inside[finds->items[i].first])
            finds->items[kept++] = finds->items[i];
    finds->count = kept;
}

void find_terms(Document *document, Finds *finds)
{
    find_marked_terms(document, finds);
    find_definition_lists(document, finds);
    find_pairs(document, finds);
    find_word_list(document, finds);
    find_headed_paragraphs(document, finds);
    find_outlined_terms(document, finds);
    find_alternate_lines(document, finds);
    drop_finds_in_definitions(document, finds);
}
