#include "termtutor/glossary/question.h"

#include "termtutor/text/fence.h"

bool question_cell_is_asked(const Question *question, size_t cell)
{
    return cell >= question->column_count && cell % question->column_count &&
           !text_is_empty(question->cells.items[cell]);
}

const char *question_with_block(Arena *arena, const char *text, const char *block)
{
    if (!text || !block)
        return text;
    Buffer whole = {0};
    fence_add_closed(&whole, text);
    buffer_add_char(&whole, '\n');
    fence_add(&whole, block);
    return buffer_move(&whole, arena);
}
