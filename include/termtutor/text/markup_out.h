/* Deck text in other markup languages. All but its code and bold is escaped, so that it reads as it does
 * here. */
#ifndef TERMTUTOR_TEXT_MARKUP_OUT_H
#define TERMTUTOR_TEXT_MARKUP_OUT_H

#include "termtutor/base/buffer.h"

/* Whether `text` starts with what Anki would play, speak, ask to be typed or run through LaTeX. */
bool markup_is_anki_tag(const char *text);
void markup_to_html(Buffer *out, const char *text);
/* CommonMark. */
void markup_to_markdown(Buffer *out, const char *text);

#endif
