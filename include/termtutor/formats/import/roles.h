/* What a column, a field or a key is for, going by its label in English or Chinese. */
#ifndef TERMTUTOR_FORMATS_IMPORT_ROLES_H
#define TERMTUTOR_FORMATS_IMPORT_ROLES_H

#include "termtutor/base/arena.h"

typedef enum {
    ROLE_NONE,
    ROLE_CLAIM,
    ROLE_TRUTH,
    ROLE_PITFALL, /* a plain misconception note */
    ROLE_WHY,
    ROLE_CONFUSED_WITH,
    ROLE_REQUIRES,
    ROLE_PART_OF,
    ROLE_RELATED,
    ROLE_EXAMPLE,
    ROLE_SOURCE,
    ROLE_TAGS,
    ROLE_TOPIC,
    ROLE_ALIAS,
    ROLE_ID,
    ROLE_ORIGIN,
    ROLE_SKIP,
    ROLE_DEFINITION,
    ROLE_EXTRA, /* whatever else is said of the term */
    ROLE_NAME,
    ROLE_COUNT
} Role;

typedef struct {
    Role role;
    bool exact; /* the whole label is a known one, not only a word of it */
} RoleGuess;

RoleGuess role_of_label(Arena *arena, const char *label);
bool label_names_language(Arena *arena, const char *label);
/* As `en`, `rus` or `pt-BR`. Many are also words, so one alone tells nothing. */
bool label_is_language_code(Arena *arena, const char *label);
/* Whether it heads a translation, or a short or long form, which goes with another name. */
bool label_names_other_form(Arena *arena, const char *label);
/* Whether it heads questions or the fronts of cards, and not terms. */
bool label_asks(Arena *arena, const char *label);
/* Its name in `--columns` and in reports. */
const char *role_name(Role role);

#endif
