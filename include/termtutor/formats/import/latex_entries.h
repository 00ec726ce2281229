/* The entries that a LaTeX file defines for `glossaries`, `acronym` or `nomencl`, also through commands of
 * its own. */
#ifndef TERMTUTOR_FORMATS_IMPORT_LATEX_ENTRIES_H
#define TERMTUTOR_FORMATS_IMPORT_LATEX_ENTRIES_H

#include "termtutor/formats/import/imported.h"

typedef struct {
    const char *name, *long_name, *description; /* the last two may be null */
} LatexEntry;

/* A command of the author's that defines entries. */
typedef struct {
    const char *name, *body, *default_argument;
    long optional_count, argument_count;
} LatexWrapper;

typedef struct {
    Imported *imported;
    Arena arena;
    VEC(LatexEntry) entries;
    VEC(LatexWrapper) wrappers;
    StringMap by_label, by_name;
    Buffer macros;             /* the author's other commands, for pandoc to expand */
    const char *entry_command; /* of another file, that takes a term and its meaning */
    const char *item_command;  /* of another file, that stands for `\item[…]` */
    bool has_labels;           /* pandoc reads no `description` whose items lack them */
    StringMap defined;         /* the commands that the file defines */
    size_t expanded, unknown;
} LatexSource;

/* Set `imported`, and zero the rest. `text` has no comments. */
void latex_entries_collect(LatexSource *source, const char *text);
void latex_entries_finish(LatexSource *source);

#endif
