/* Notes often change their layout from one section to the next: terms in pairs, then questions as headings.
 */
#ifndef TERMTUTOR_FORMATS_IMPORT_GUESS_SECTIONS_H
#define TERMTUTOR_FORMATS_IMPORT_GUESS_SECTIONS_H

#include "termtutor/formats/import/guess/blocks.h"

/* Reads a section whose title announces terms or questions, and which gave none, as a document of its own. */
void sections_read_others(Document *document, Finds *chosen);

#endif
