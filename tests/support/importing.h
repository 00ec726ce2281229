/* The import readers run on bytes, with all that they found in the scratch arena. */
#ifndef TESTS_SUPPORT_IMPORTING_H
#define TESTS_SUPPORT_IMPORTING_H

#include "termtutor/formats/import/imported.h"

typedef struct {
    const char *format;
    Node *header, *entries;
    const char *yaml;     /* the entries as they would be written */
    const char *pairs;    /* a line `id=definition` for each */
    const char *made_as;  /* a letter for each: t for a term, q for a question, r for one with its reverse */
    const char *skipped;  /* a line `LINE: message` for each note, */
    const char *warnings; /* the same for each warning, */
    const char *faults;   /* and for each fault */
    size_t joined, cards, suspended, answers, ratings[5];
    MediaCount media;
} Found;

/* Fails the test if an entry does not read back from its YAML without a fault. */
Found import_bytes(ImportOptions options, const char *bytes, size_t length);
Found import_text(const char *path, const char *text);
/* A file under ../shared. */
Found import_shared(const char *name);

#endif
