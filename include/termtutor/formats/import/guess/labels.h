/* Entries whose parts are labelled, as by `Term:`, `Definition:` and `Example:`. */
#ifndef TERMTUTOR_FORMATS_IMPORT_GUESS_LABELS_H
#define TERMTUTOR_FORMATS_IMPORT_GUESS_LABELS_H

#include "termtutor/formats/import/document.h"

/* Gives the labelled lines their roles. A label may also be a heading, or the first cell of a row. */
void labels_apply(Document *document);
/* The role of a line that starts with a label such as `See also:`, with the text after it; or ROLE_NONE.
 */
Role label_of_line(const char *text, const char **rest);

#endif
