/* Blocks of code in deck text. A line that starts with three or more backticks, and has no others, opens one.
 * The next such line with as many closes it, so a longer fence can hold a shorter one. */
#ifndef TERMTUTOR_TEXT_FENCE_H
#define TERMTUTOR_TEXT_FENCE_H

#include "termtutor/base/buffer.h"

typedef struct {
    const char *opening;    /* null if there is no block */
    const char *code, *end; /* whole lines; `end` is the closing fence, or the end of the text */
    const char *after;
} FencedBlock;

/* The first block in `text`, which starts a line. */
FencedBlock fence_find(const char *text);
/* Adds `code` between fences that nothing in it can close, with no line feed after the last. */
void fence_add(Buffer *out, const char *code);
/* Fences the lines of `text` from byte `start` on, in the same way. */
void fence_enclose(Buffer *text, size_t start);
/* Adds deck text, and closes a block that it leaves open. */
void fence_add_closed(Buffer *out, const char *text);

#endif
