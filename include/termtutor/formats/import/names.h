/* A headword as glossaries write it, such as `HBM（High Bandwidth Memory，高带宽内存）`, taken apart. */
#ifndef TERMTUTOR_FORMATS_IMPORT_NAMES_H
#define TERMTUTOR_FORMATS_IMPORT_NAMES_H

#include "termtutor/base/tree.h"

typedef struct {
    const char *first; /* in any language but Chinese; either may be null */
    const char *chinese;
    Strings aliases;
} Names;

/* On one line, without marks for bold, code, quotation or an anchor. */
const char *name_cleaned(Arena *arena, const char *text);
/* Of the `[əʊk]` or `UK /əʊk/ US /oʊk/` that starts the text, or 0. */
size_t pronunciation_length(const char *text);
/* The `[əʊk]` or `/əʊk/` that ends a headword, or null. */
const char *name_pronunciation(const char *headword);
/* Each part of the headword fills its language's place if that is free, and is an alias otherwise. A
 * qualifier, as in `address (n.)`, stays in its name. */
void names_add_headword(Arena *arena, Names *names, const char *headword);
/* Unless it is known already. */
void names_add_alias(Arena *arena, Names *names, const char *alias);
/* Text, or a map of `en` and `zh`. Null if there is no name. */
Node *names_node(Arena *arena, const Names *names);
/* The same for one heading or title, which loses no part. */
NEVER_NULL Node *name_node(Arena *arena, const char *title);

#endif
