/* A reading that is right as a whole may hold a stray entry. Those unlike the rest are kept, and pointed out.
 */
#ifndef TERMTUTOR_FORMATS_IMPORT_GUESS_OUTLIERS_H
#define TERMTUTOR_FORMATS_IMPORT_GUESS_OUTLIERS_H

#include "termtutor/formats/import/guess/blocks.h"

/* `finds` are the chosen ones, in order. */
void outliers_report(Document *document, const Finds *finds);

#endif
