/* A glossary's entries look alike. That settles what the finders cannot: where the entries start and stop,
 * and where each one ends. All take the chosen finds, in order, and keep their blocks taken. */
#ifndef TERMTUTOR_FORMATS_IMPORT_GUESS_EDGES_H
#define TERMTUTOR_FORMATS_IMPORT_GUESS_EDGES_H

#include "termtutor/formats/import/guess/blocks.h"

/* Drops what stands before or after the entries and only resembles one, such as `**Note:** …`. */
void edges_drop_strays(Document *document, Finds *finds);
/* Gives an entry the further paragraphs below it, and takes a page's closing words from it. */
void edges_settle_ends(Document *document, Finds *finds);
/* The name of the entry that the block would start, in the scratch arena; or null. */
const char *block_term(Document *document, const Block *block);

#endif
