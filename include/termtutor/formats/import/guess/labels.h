/* Entries whose parts are labelled, as by `Term:`, `Definition:` and `Example:`. */
#ifndef TERMTUTOR_FORMATS_IMPORT_GUESS_LABELS_H
#define TERMTUTOR_FORMATS_IMPORT_GUESS_LABELS_H

#include "termtutor/formats/import/document.h"

/* Gives the labelled lines their roles. A label may also be a heading, or the first cell of a row. */
void labels_apply(Document *document);

#endif
