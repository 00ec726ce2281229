/* What a piece of someone's text looks like. */
#ifndef TERMTUTOR_FORMATS_IMPORT_PROSE_H
#define TERMTUTOR_FORMATS_IMPORT_PROSE_H

#include "termtutor/base/buffer.h"

/* Without white space at either end, no-break and ideographic spaces included. */
const char *prose_trimmed(Arena *arena, const char *text, size_t length);
/* The parts between any of the characters of `marks`, trimmed, without empty ones. */
Strings prose_split(Arena *arena, const char *text, const char *marks);
/* Appends a line that was wrapped: after a space, unless both sides are Chinese. */
void prose_add_wrapped(Buffer *text, const char *line);

/* Without the colon that a term on a line of its own may end in. */
const char *prose_without_colon(Arena *arena, const char *text);
const char *prose_past_check_box(const char *text);
/* After a leading `一、`, if there is one. */
const char *prose_past_ordinal(const char *text);

/* Has Chinese characters and no Japanese kana. */
bool prose_is_chinese(const char *text);
/* The share of its characters that are Chinese. */
double prose_han_share(const char *text);
bool prose_ends_sentence(const char *text);
/* Short, and not a sentence: it could be a term or a heading. */
bool prose_is_phrase(const char *text);
bool prose_is_among(const char *text, const char *const *words, size_t count);
/* Empty, or a dash or the like that stands for an empty cell. */
bool prose_is_nothing(const char *text);
/* A sentence of some length that is no question, and so no name. */
bool prose_is_statement(const char *text);
bool prose_has_question_mark(const char *text);
/* A question, or a task with a full stop, such as `Define osmosis.` */
bool prose_asks(const char *text);
/* Whether it starts with one, as `n. a tree` does. */
bool prose_part_of_speech(const char *text);
bool prose_is_number(const char *text);
/* Of a web page, and nothing else. */
bool prose_is_address(const char *text);

#endif
