/* What has been imported into one deck, as it was imported and source by source: the file
 * `imports/DECK.yaml`.
 *
 * It is laid out as a deck. An entry is there once for each source that gave it, with further keys that say
 * so. Records of earlier versions lack those keys, and their entries have no source. */
#ifndef TERMTUTOR_TUTOR_IMPORT_IMPORT_RECORD_H
#define TERMTUTOR_TUTOR_IMPORT_IMPORT_RECORD_H

#include "termtutor/tutor/import/deck_editor.h"

#define NO_PLACE SIZE_MAX

/* One entry as one source gave it. */
typedef struct {
    const char *id;
    const char *source;  /* null if it is not known */
    const char *file_id; /* the id that the source itself gave, or null */
    bool retired;        /* pruned, but kept to reserve its id in case the entry returns */
    size_t recorded;     /* its place in ImportRecord.file, or NO_PLACE */
    size_t next;         /* the next version with this id, or NO_PLACE */
    const char *text;    /* its lines, where the deck has the very same; else null */
    size_t length;

    /* What the present import makes of it. */
    size_t entry;          /* the imported entry that continues it, or NO_PLACE */
    size_t successor;      /* the imported entry that has its text under another name, or NO_PLACE */
    bool adopted;          /* it comes from another source, or from the user */
    const char *former_id; /* if the import changes its id */
} ImportVersion;

typedef struct {
    DeckEditor file;
    VEC(ImportVersion) versions;
    StringMap first; /* the first version with each id */
    Arena arena;
} ImportRecord;

/* False, and empty, if the file is there and cannot be read. Finish it either way. It borrows from `deck`,
 * which must be as it was read. */
bool import_record_init(ImportRecord *record, const char *path, const DeckEditor *deck);
void import_record_finish(ImportRecord *record);
/* Returns its place. */
size_t import_record_add(ImportRecord *record, const char *id, const char *source);
/* As it was last imported, without the record's own keys; null for a version that is new. */
Node *import_record_entry(const ImportRecord *record, const ImportVersion *version, Arena *arena);
/* Follows the entry that was written last, with the keys that it needs after the version `previous`. */
void import_record_write_keys(Buffer *out, const ImportVersion *version, const ImportVersion *previous,
                              Arena *arena);

#endif
