/* The rules for loose text find something in almost any file, so what they found is judged before it is kept.
 */
#ifndef TERMTUTOR_FORMATS_IMPORT_GUESS_DOUBTS_H
#define TERMTUTOR_FORMATS_IMPORT_GUESS_DOUBTS_H

#include "termtutor/formats/import/guess/blocks.h"

/* `all` are the finds of every layout, and `chosen` those that were read, whose blocks are taken. */
void doubts_about_layout(Document *document, const Finds *all, const Finds *chosen);
/* Of tables of `rows` rows, which gave `terms` terms. */
void doubts_about_rows(Imported *imported, size_t rows, size_t terms);
/* What the entries themselves give away, in any format. */
void doubts_about_entries(Imported *imported);

#endif
