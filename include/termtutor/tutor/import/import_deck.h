/* A deck file that an import reads and then changes line by line, so that all else in it stays as written. */
#ifndef TERMTUTOR_TUTOR_IMPORT_IMPORT_DECK_H
#define TERMTUTOR_TUTOR_IMPORT_IMPORT_DECK_H

#include "termtutor/base/error.h"
#include "termtutor/base/string_map.h"
#include "termtutor/base/tree.h"

typedef struct {
    const char *id;
    const char *packed; /* as it will be; null once it is removed */
    size_t size;
    int line; /* where it starts */
} DeckEntry;

typedef struct {
    int line, end_line; /* the lines that it replaces */
    size_t order;
    const char *text;
} LineEdit;

typedef struct {
    const char *path;
    Arena arena, scratch;
    Buffer text;
    VEC(size_t) line_starts;
    Node *root; /* without the entries */
    VEC(DeckEntry) entries;
    size_t written_count; /* the entries that the file has now */
    StringMap by_id;      /* by earlier ids too */
    VEC(LineEdit) edits;
    Buffer appended;
    int indent; /* of the dashes */
} ImportDeck;

/* False, with faults, if the file cannot be read or YAML misreads any of it. Finish it either way. */
bool import_deck_init(ImportDeck *deck, const char *path, Faults *faults);
void import_deck_finish(ImportDeck *deck);

NEVER_NULL Node *import_deck_entry(const ImportDeck *deck, size_t index, Arena *arena);
/* The header without `terms`. */
NEVER_NULL Node *import_deck_header(const ImportDeck *deck, Arena *arena);

/* Each entry, and the header, may be changed once. A null `entry` removes it. */
void import_deck_replace(ImportDeck *deck, size_t index, const Node *entry);
void import_deck_replace_header(ImportDeck *deck, const Node *header);
void import_deck_append(ImportDeck *deck, const Node *entry);
/* The comments among the lines that `written` was read from, each on a line of its own. A change puts them
 * above what it rewrites. */
void import_deck_copy_comments(ImportDeck *deck, const Node *written, int line, int end_line, Buffer *out);
bool import_deck_changed(const ImportDeck *deck);
/* The changed file, which is read back first: false if its layout is one that cannot be changed by lines. */
bool import_deck_render(ImportDeck *deck, Buffer *out);

#endif
