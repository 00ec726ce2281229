/* pandoc passes over some parts of a word processor's file without a word: text boxes, and lists in a table's
 * cells. */
#ifndef TERMTUTOR_FORMATS_IMPORT_OMISSIONS_H
#define TERMTUTOR_FORMATS_IMPORT_OMISSIONS_H

#include "termtutor/formats/import/imported.h"

#include <jansson.h>

/* Warns of the paragraphs of the archive's XML file `member` that pandoc's `tree` lacks. */
void omissions_report(Imported *imported, const Buffer *archive, const char *member, const json_t *tree);

#endif
