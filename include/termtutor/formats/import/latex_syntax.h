/* As much of TeX's syntax as it takes to find a command's arguments. */
#ifndef TERMTUTOR_FORMATS_IMPORT_LATEX_SYNTAX_H
#define TERMTUTOR_FORMATS_IMPORT_LATEX_SYNTAX_H

#include "termtutor/base/arena.h"

/* Line feeds stay, so that lines keep their numbers; a comment leaves its `%`. */
const char *latex_without_comments(Arena *arena, const char *text);
/* The name of the command whose backslash is at `*at`, which is moved past it and any star. */
const char *latex_command(Arena *arena, const char **at);
/* The argument in braces, or in brackets if `open` is '[', that comes next. Null, without moving `*at`, if
 * there is none. */
const char *latex_argument(Arena *arena, const char **at, char open);
/* From `key=value, key={value}`; null if it is not there. */
const char *latex_key(Arena *arena, const char *pairs, const char *key);
/* Whether `name` is one of the words of `names`, which has a space on each side of each. */
bool latex_is_among(const char *name, const char *names);

/* The words in the arguments of a command that pandoc does not know; empty for one that only sets the layout.
 * Null for a reference, a drawing or the like, which is left out. */
const char *latex_command_text(Arena *arena, const char *command);
/* By its name. */
bool latex_environment_is_maths(const char *environment);

#endif
