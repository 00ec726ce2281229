/* What the headings around the terms mean. In text that was saved from a page they are just short lines. */
#ifndef TERMTUTOR_FORMATS_IMPORT_GUESS_HEADINGS_H
#define TERMTUTOR_FORMATS_IMPORT_GUESS_HEADINGS_H

#include "termtutor/formats/import/guess/blocks.h"

/* `id` is a title as id_from_name gives it. */
bool names_a_glossary(const char *id);
/* Where most headings stand over nothing, as in an outline, those become its lines. */
void headings_demote_empty(Document *document);
/* Where lines in bold stand over lists of pairs, and not over the same few labels, they become headings. */
void headings_from_bold_lines(Document *document);
/* Removes the finds that take the first line for a term when it is the glossary's title. */
void headings_drop_title(Document *document, Finds *finds);
/* In a long document with a chapter that is called a glossary, keeps only the finds of such chapters. */
void headings_keep_glossary(Document *document, Finds *finds);
/* Sets the deck's title and each find's topic, and removes the finds of an appendix. `finds` are in order,
 * and their blocks are taken. */
void headings_apply(Document *document, Finds *finds);
/* Whether a heading or a sheet of that id holds references, an appendix or the like. */
bool names_back_matter(const char *id);

#endif
