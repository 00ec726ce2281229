#include "termtutor/formats/import/guess/questions.h"

#include "termtutor/base/strings.h"
#include "termtutor/formats/import/prose.h"

#include <string.h>

enum { FEWEST = 3 };

typedef struct {
    size_t first, end;
} Question;

static bool is_option(const char *text)
{
    text += *text == '(';
    return *text && strchr("Bb", *text) && text[1] &&
           (strchr(".)", text[1]) || starts_with(text + 1, "、") || starts_with(text + 1, "．"));
}

/* The points of an answer count from 1 again, so the next number may be one of them. */
static bool is_next(const Block *question, const Block *block)
{
    bool next_point = block - 1 != question && block[-1].numbered && block[-1].number + 1 == block->number;
    return block->numbered && block->level <= question->level &&
           (prose_asks(block->text) || (block->number == question->number + 1 && !next_point));
}

static size_t answer_end(const Document *document, size_t first)
{
    const Block *blocks = document->blocks.items;
    size_t end = first + 1;
    while (end < document->blocks.count && block_is_line(&blocks[end]) &&
           !is_next(&blocks[first], &blocks[end]) &&
           prose_past_ordinal(blocks[end].text) == blocks[end].text &&
           (blocks[end].tight || blocks[end].kind == BLOCK_ITEM || end == first + 1))
        end++;
    return end;
}

/* Not if it has options or parts of its own. */
static bool is_answered(const Block *blocks, Question question)
{
    for (size_t i = question.first + 1; i < question.end; i++)
        if (is_option(blocks[i].text) || prose_asks(blocks[i].text) || blocks[i].role)
            return false;
    return question.end > question.first + 1;
}

void questions_mark_numbered(Document *document)
{
    Block *blocks = document->blocks.items;
    VEC(Question) questions = {0};
    size_t asking = 0, listed = 0;
    int number = 0;
    for (size_t i = 0; i < document->blocks.count; i++) {
        if (!blocks[i].numbered ||
            !(prose_asks(blocks[i].text) || (number && blocks[i].number == number + 1)))
            continue;
        Question question = {i, answer_end(document, i)};
        if ((blocks[i].number != 1 && blocks[i].number != number + 1) || !is_answered(blocks, question))
            return;
        ARENA_PUSH(&document->arena, &questions, question);
        asking += prose_asks(blocks[i].text);
        listed += blocks[i + 1].kind == BLOCK_ITEM && blocks[i + 1].level <= blocks[i].level;
        number = blocks[i].number;
        i = question.end - 1;
    }
    if (!listed || asking < FEWEST || asking * 3 < questions.count * 2)
        return;
    for (const Question *question = questions.items; question != VEC_END(&questions); question++) {
        Block *head = &blocks[question->first];
        *head = (Block){BLOCK_TERM, head->line, head->last_line, head->level, .text = head->text};
        for (size_t i = question->first + 1; i < question->end; i++)
            blocks[i].level = MAX(blocks[i].level, head->level + 1);
    }
}
