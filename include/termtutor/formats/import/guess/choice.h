/* Chooses among the layouts. The one that finds the most different terms is believed, unless it leaves much
 * of the text unexplained. So are the self-evident ones beside it, such as a table headed "Term |
 * Definition"; anything else is prose that happens to fit. */
#ifndef TERMTUTOR_FORMATS_IMPORT_GUESS_CHOICE_H
#define TERMTUTOR_FORMATS_IMPORT_GUESS_CHOICE_H

#include "termtutor/formats/import/guess/blocks.h"

/* The layout of that name in `--layout`, or LAYOUT_COUNT. Takes null. */
Layout layout_named(const char *name);
/* As a list for a message. */
const char *layout_names(Arena *arena);
/* Notes which layouts `--layout` could choose. A reading in doubt also reports them, with their terms. */
void offer_layouts(Document *document, const Finds *all, bool in_doubt);

/* The finds that are believed, in order and with their blocks taken. The caller frees them. */
Finds choose_finds(Document *document, const Finds *all);

#endif
