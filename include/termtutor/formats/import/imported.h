/* Where every import reader puts what it finds: entries with the keys of a deck, the history of their cards,
 * and an account of the file, by line. Entries are kept packed, so that large files take little memory. */
#ifndef TERMTUTOR_FORMATS_IMPORT_IMPORTED_H
#define TERMTUTOR_FORMATS_IMPORT_IMPORTED_H

#include "termtutor/base/error.h"
#include "termtutor/base/meter.h"
#include "termtutor/base/string_map.h"
#include "termtutor/base/tree.h"
#include "termtutor/formats/csv.h"

/* docs/limits.md lists these. */
enum {
    IMPORT_TEXT_LIMIT_MIB = 64,
    IMPORT_LINE_LIMIT = 1000000,
    IMPORT_LINE_LIMIT_MIB = 2,
    IMPORT_MARKUP_LIMIT = 3000000,
    IMPORT_CELL_LIMIT = 4000000,
    IMPORT_COLUMN_LIMIT = CSV_COLUMN_LIMIT,
    IMPORT_TERM_LIMIT = 300000,
    IMPORT_DECK_LIMIT_MIB = 128,
    IMPORT_REPEAT_LIMIT = 20,
    IMPORT_NOTE_LIMIT = 10000
};

typedef enum { HEADER_GUESS, HEADER_PRESENT, HEADER_ABSENT } HeaderChoice;

/* Only `path` is needed; it names the file in faults, and its extension is a hint. */
typedef struct {
    const char *path;
    const char *format;    /* "csv", "markdown" and so on */
    const char *columns;   /* what each column is for, as in "name,skip,definition" */
    const char *separator; /* between cells: the text itself, or a name such as "tab" */
    HeaderChoice header;
    const Meter *meter;
    const char *encoding; /* as iconv names it */
    const char *layout;   /* of a document: see layout_named */
    bool force;           /* a doubtful reading is kept */
    bool in_vault;        /* one of a folder's notes, where `[[words]]` is a link */
    bool
        only_marked; /* among notes with cards: terms are not guessed, unless the file is called a glossary */
    const struct ObsidianSettings *obsidian; /* of the vault around the file, if it has any */
    const struct LogseqGraph *graph;         /* the files that are imported with it; may be null */
    const char *package; /* the path of one that is too large for memory: see anki_archive_read_file */
} ImportOptions;

/* Lines count from 1; 0 where the file has none. */
typedef struct {
    int line, last_line;
    const char *message;
    const char *file; /* null where there is only one */
} ImportNote;

typedef struct {
    ImportNote *items; /* the first IMPORT_NOTE_LIMIT */
    size_t count, capacity, left_out;
} ImportNotes;

/* What its author made an entry for. */
typedef enum {
    MADE_AS_TERM,     /* a glossary's, which may be asked either way */
    MADE_AS_QUESTION, /* a front and a back */
    MADE_AS_REVERSED, /* the same, with a card for the other way: the question `reverse` */
    MADE_AS_TAGGED    /* a front and a back, in a file that says which of its rows are */
} MadeAs;

typedef struct {
    const char *key; /* what makes two entries one: see entry_key */
    const char *id;
    bool id_is_given; /* by the file, and so never changed */
    bool verbatim;    /* from a termtutor deck: its links are ids already */
    int line, repeats;
    const char *packed;
    size_t size;
    const char *source; /* the absolute path of its file, where an import has several; else null */
    MadeAs made_as;
    const struct MediaSource *media_source; /* of its package, where an import has several files */
} ImportedEntry;

typedef struct {
    size_t entry;
    const char *question; /* the id after `#`, or null for the term's own card */
    uint64_t source;      /* the same whenever and wherever this card is imported */
    bool suspended;
    int64_t changed_ms;
} ImportedCard;

typedef struct {
    int64_t ms;
    uint32_t card;
    int rating, duration_ms;
    int interval_days; /* that the other program then set, where it keeps no earlier answers; else 0 */
} ImportedAnswer;

typedef struct {
    size_t pictures, sounds;
} MediaCount;

typedef struct {
    ImportOptions options;
    Faults *faults;
    bool refused;       /* a fault was added, and readers stop */
    bool doubted;       /* that was only for its `doubts` */
    bool found_nothing; /* or only because it holds no term */
    const char *format, *encoding;
    const char *part;  /* the sheet that is being read, which notes then name */
    MadeAs made_as;    /* of the entry that imported_add takes next */
    size_t last_added; /* the entry that it last added to */
    Node *header;      /* a map of `deck`, `title`, `topics` and so on, as far as the file tells */
    VEC(ImportedEntry) entries;
    VEC(ImportedCard) cards;
    VEC(ImportedAnswer) answers; /* by card, oldest first */
    ImportNotes understood, skipped;
    ImportNotes warnings;    /* about entries that were kept, and may be wrong */
    ImportNotes doubts;      /* reasons to think that the file was misread */
    ImportNotes named_links; /* each name that a label or column gave as a link, and is nowhere else */
    Strings layouts;         /* of a document: those that have some terms. The names are never freed */
    size_t joined;
    bool has_links;
    bool is_whole_deck; /* of a handout: a term that it lacks was removed by its author */
    MediaCount media;
    const struct MediaSource *media_source;   /* of a package; null where the files lie beside the source */
    VEC(const struct MediaSource *) packages; /* those of several files. All are destroyed at the finish */
    Arena arena;
    Arena scratch; /* for building one entry; imported_add empties it */
    StringMap by_key, by_topic, by_name;
    /* Where only some of a deck's files are read: the entries of the others, for links to lead to. */
    StringMap others;
    Strings other_ids;
    size_t packed_bytes;
} Imported;

void imported_init(Imported *imported, const ImportOptions *options, Faults *faults);
void imported_finish(Imported *imported);

void imported_refuse(Imported *imported, int line, const char *format, ...) PRINTF_LIKE(3, 4);
void imported_understand(Imported *imported, int line, int last_line, const char *format, ...)
    PRINTF_LIKE(4, 5);
void imported_skip(Imported *imported, int line, int last_line, const char *format, ...) PRINTF_LIKE(4, 5);
void imported_warn(Imported *imported, int line, const char *format, ...) PRINTF_LIKE(3, 4);
void imported_doubt(Imported *imported, int line, const char *format, ...) PRINTF_LIKE(3, 4);
/* Says that `text` was taken out of an entry. */
void imported_remove(Imported *imported, int line, const char *text);
/* Remembers the name, to report it if it leads to no term. */
void imported_expect_link(Imported *imported, int line, const char *name);
/* The start of a text, for quoting in a note. */
const char *imported_excerpt(Imported *imported, const char *text);

/* Declares a topic in the header, and gives its id. */
const char *imported_topic(Imported *imported, const char *title);
/* Keeps the first title that is offered. */
void imported_title(Imported *imported, const char *title);

/* Adds an entry, or joins it to an earlier one of the same key. One that a deck could not hold is skipped
 * with the reason, and the result is false. */
bool imported_add(Imported *imported, Node *entry, int line, bool verbatim);
/* Makes `entry` the content of `kept`. */
void imported_pack(Imported *imported, ImportedEntry *kept, const Node *entry);
/* As it was added: without a settled id. Its text lives as long as `imported`. */
Node *imported_unpack(const ImportedEntry *entry, Arena *arena);

/* An entry's `origin`, else its name without regard to case, spaces and hyphens. */
const char *entry_key(Arena *arena, const Node *entry);

#endif
