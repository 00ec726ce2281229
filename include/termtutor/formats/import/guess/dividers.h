/* Where, within one line, a term ends and its definition starts. */
#ifndef TERMTUTOR_FORMATS_IMPORT_GUESS_DIVIDERS_H
#define TERMTUTOR_FORMATS_IMPORT_GUESS_DIVIDERS_H

#include "termtutor/formats/import/guess/blocks.h"
#include "termtutor/formats/import/roles.h"

/* The first mark such as a colon or a dash outside brackets and code, if what comes before it could be a
 * term. */
const char *divider_find(const char *text);
/* Sets the layout, term and rest of `find`, if the block has both a term and a divider. */
bool divider_split(Arena *arena, const Document *document, const Block *block, Find *find);
/* Sets the term and rest of `find` for a line such as `oak [əʊk] n. a tree`. */
bool divider_split_after_sound(Arena *arena, const char *text, Find *find);
/* Whether most lines run on from their term with no mark of its own: `Oak. A tree`, `Oak means a tree`. */
bool dividers_are_run_in(Document *document);
/* Where few lines have a usual divider: the mark that most of them have after a few words, or null. */
const char *divider_of_document(Document *document);
/* Whether such a mark is common within names and sentences too. */
bool divider_is_weak(const char *mark);

#endif
