/* A deck file that an import reads and then changes line by line, so that all else in it stays as written. */
#ifndef TERMTUTOR_TUTOR_IMPORT_DECK_EDITOR_H
#define TERMTUTOR_TUTOR_IMPORT_DECK_EDITOR_H

#include "termtutor/base/error.h"
#include "termtutor/base/string_map.h"
#include "termtutor/base/tree.h"

typedef struct {
    const char *id;
    const char *packed; /* as it will be; null once it is removed */
    size_t size;
    int line; /* where it starts */
    bool replaced, unchecked;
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
    Buffer appended, packing;
    int indent; /* of the dashes */
} DeckEditor;

/* False, with faults, if the file cannot be read or YAML misreads any of it. Finish it either way. */
bool deck_editor_init(DeckEditor *deck, const char *path, Faults *faults);
/* The same for a decoded text, which it takes over. */
bool deck_editor_init_text(DeckEditor *deck, const char *path, Buffer text, Faults *faults);
void deck_editor_finish(DeckEditor *deck);

NEVER_NULL Node *deck_editor_entry(const DeckEditor *deck, size_t index, Arena *arena);
/* Its lines as the file has them, up to the next entry. The length is 0 for the last. */
const char *deck_editor_entry_text(const DeckEditor *deck, size_t index, size_t *length);
/* The header without `terms`. */
NEVER_NULL Node *deck_editor_header(const DeckEditor *deck, Arena *arena);

/* Each entry, and the header, may be changed once. A null `entry` removes it. */
void deck_editor_replace(DeckEditor *deck, size_t index, const Node *entry);
void deck_editor_replace_header(DeckEditor *deck, const Node *header);
void deck_editor_append(DeckEditor *deck, const Node *entry);
/* The comments among the lines that `written` was read from, each on a line of its own. A change puts them
 * above what it rewrites. */
void deck_editor_copy_comments(DeckEditor *deck, const Node *written, int line, int end_line, Buffer *out);
bool deck_editor_changed(const DeckEditor *deck);
/* The changed file, whose changes are read back first: false if its layout is one that cannot be changed by
 * lines. Call it once. */
bool deck_editor_render(DeckEditor *deck, Buffer *out);

#endif
