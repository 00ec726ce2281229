/* Numbered questions whose answers are lists that no indent sets apart from them. */
#ifndef TERMTUTOR_FORMATS_IMPORT_GUESS_QUESTIONS_H
#define TERMTUTOR_FORMATS_IMPORT_GUESS_QUESTIONS_H

#include "termtutor/formats/import/guess/blocks.h"

/* Makes each a term over its answer, if they count up from 1 and all have one. */
void questions_mark_numbered(Document *document);

#endif
