/* Text files as people save them. */
#ifndef TERMTUTOR_TEXT_ENCODING_H
#define TERMTUTOR_TEXT_ENCODING_H

#include "termtutor/base/buffer.h"
#include "termtutor/base/error.h"

/* Turns the bytes of a file into UTF-8 with line feeds and no byte-order mark, in place. It reads UTF-8,
 * UTF-16 with or without a mark, and GB18030, with any line ends. Anything else adds a fault for `path`
 * at the first bad byte of the encoding that it most resembles, and `content` is cut off there. */
bool text_decode(Buffer *content, const char *path, Faults *faults);
/* Reads a file and decodes it; a failure of either is a fault. */
bool text_read_file(const char *path, Buffer *content, Faults *faults);

#endif
