/* The numbers that count a document's entries, where its format does not mark them as a list. */
#ifndef TERMTUTOR_FORMATS_IMPORT_GUESS_NUMBERING_H
#define TERMTUTOR_FORMATS_IMPORT_GUESS_NUMBERING_H

#include "termtutor/formats/import/guess/blocks.h"

/* The length of a number such as `2.1 `, `3) ` or `Q4: ` that starts the text, or 0. `number` is its last
 * part. */
size_t running_number_length(const char *text, unsigned long *number);
/* Makes items of clauses numbered 1.1, 1.2… */
void numbering_mark_clauses(Document *document);
/* Where indents were lost, puts the items of another bullet under the short item above them. */
void numbering_nest_lists(Document *document);
/* Takes running numbers off the terms. */
void numbering_remove(Finds *finds);

#endif
