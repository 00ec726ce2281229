/* Recognises an imported flashcard even if a newer version of the importer reads its text differently. */
#ifndef TERMTUTOR_TUTOR_IMPORT_CARD_IDENTITY_H
#define TERMTUTOR_TUTOR_IMPORT_CARD_IDENTITY_H

#include "termtutor/base/tree.h"

/* The letters and digits of its front and its answer, without pictures and the targets of links. */
const char *card_letters(Arena *arena, const Node *entry);
/* The same, up to the end of the first paragraph of its answer or its cloze. */
const char *card_opening_letters(Arena *arena, const Node *entry);

/* The same, of a term's definition alone. */
const char *definition_letters(Arena *arena, const Node *entry);
/* Whether the letters of the name that an entry has `now` are all in the one that it had `before`. */
bool name_is_within(Arena *arena, const Node *before, const Node *now);

/* A long front is the question `card`, and a short one the entry's own card. History goes by which it is, so
 * an entry keeps the form that it had `before`. True if it was changed. */
bool card_keep_form(Arena *arena, Node *entry, const Node *before);

/* Where blanks are numbered by their place, each keeps the id that it had `before`, though another is found
 * ahead of it. */
void card_keep_blank_ids(Arena *arena, Node *entry, const Node *before);

#endif
