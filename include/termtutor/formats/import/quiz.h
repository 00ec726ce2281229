/* A multiple-choice question in a table or a record. It becomes a flashcard that shows its options, since a
 * deck's own choice questions need a reason for each wrong one. */
#ifndef TERMTUTOR_FORMATS_IMPORT_QUIZ_H
#define TERMTUTOR_FORMATS_IMPORT_QUIZ_H

#include "termtutor/formats/import/draft.h"

/* Whether the label is that of the option with this index, from 0: `B`, `option_b`, `Choice 2`. */
bool label_names_option(Arena *arena, const char *label, size_t index);
/* Whether it is that of a list of them. */
bool label_names_options(Arena *arena, const char *label);

/* What the file calls its options. */
typedef enum { KEYS_NONE, KEYS_LETTERS, KEYS_NUMBERS } OptionKeys;

/* Puts the options under the draft's question, and the right one's text in place of its key. Unless the
 * options are numbered, a number may count from 0 or 1, and casts doubt on the file. False, with the draft
 * unchanged, if its answer names no option. */
bool quiz_apply(Draft *draft, const Strings *options, OptionKeys keys);

#endif
