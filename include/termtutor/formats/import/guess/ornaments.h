/* What nearly all entries start or end with is the document's way of setting them, and no part of any. */
#ifndef TERMTUTOR_FORMATS_IMPORT_GUESS_ORNAMENTS_H
#define TERMTUTOR_FORMATS_IMPORT_GUESS_ORNAMENTS_H

#include "termtutor/formats/import/guess/blocks.h"

/* Where many lines have an emoji before their bold term, moves it inside the stars. */
void ornaments_enter_bold(Document *document);
/* Takes running numbers, icons and shared marks off the terms, and a shared mark off their definitions. */
void ornaments_remove(Document *document, Finds *finds);

#endif
