/* To fill a page, a word list is often set as several lists side by side, each under the same header. */
#ifndef TERMTUTOR_FORMATS_IMPORT_GUESS_SIDE_BY_SIDE_H
#define TERMTUTOR_FORMATS_IMPORT_GUESS_SIDE_BY_SIDE_H

#include "termtutor/formats/import/document.h"

/* Puts such lists one below the other. */
void side_by_side_stack(Document *document);

#endif
