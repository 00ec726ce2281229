/* Finds the page that holds a block which a Logseq card quotes. No file is read until one is asked for. */
#ifndef TERMTUTOR_TUTOR_IMPORT_QUOTED_PAGES_H
#define TERMTUTOR_TUTOR_IMPORT_QUOTED_PAGES_H

#include "termtutor/tutor/import/source_files.h"

/* Set `files`, and zero the rest. */
typedef struct {
    const InputFiles *files;
    const char **texts; /* by file; null for one without ids */
    StringMap by_id;
    Arena arena;
} QuotedPages;

/* The `find_page` of a LogseqGraph whose context is a QuotedPages. What it gives lasts until the finish. */
bool quoted_pages_find(void *context, const char *id, const char **text, const char **path);
void quoted_pages_finish(QuotedPages *pages);

#endif
