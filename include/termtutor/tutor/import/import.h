/* Brings a file into the user's decks, or brings a deck up to date with it.
 *
 * What was last imported is kept in `imports/` beside `decks/`. Against it, a change in the file can be told
 * from an edit by the user, and both are kept. */
#ifndef TERMTUTOR_TUTOR_IMPORT_IMPORT_H
#define TERMTUTOR_TUTOR_IMPORT_IMPORT_H

#include "termtutor/formats/import/imported.h"
#include "termtutor/tutor/tutor.h"

typedef struct {
    ImportOptions options;
    const char *deck; /* null takes the name from the file */
    bool dry_run;
    bool prune; /* removes the unedited terms that were imported earlier and that the file no longer has */
} ImportRequest;

typedef struct {
    size_t added, updated, unchanged;
    size_t deleted;  /* by the user, and not brought back */
    size_t vanished; /* from the file, and kept */
    size_t pruned;
    Strings conflicts; /* terms in which the file and the user changed the same thing; the user's stays */
} ImportChanges;

typedef struct {
    Imported imported;
    Faults faults;
    const char *deck, *path;
    bool existed;
    ImportChanges changes;
    size_t new_answers, suspended;
} ImportResult;

/* False, with `result->faults`, if nothing could be imported; then nothing has changed. Finish the result
 * either way. */
bool tutor_import(Tutor *tutor, const ImportRequest *request, ImportResult *result);
void import_result_finish(ImportResult *result);

#endif
