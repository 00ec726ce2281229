/* A text file as a run of blocks. Plain text, Markdown and spreadsheets are each cut into blocks by a scanner
 * of their own; finding the terms among them is then the same for all. */
#ifndef TERMTUTOR_FORMATS_IMPORT_DOCUMENT_H
#define TERMTUTOR_FORMATS_IMPORT_DOCUMENT_H

#include "termtutor/formats/import/imported.h"
#include "termtutor/formats/import/roles.h"

typedef enum {
    BLOCK_TEXT,       /* one line of a paragraph */
    BLOCK_HEADING,    /* one that is marked as such */
    BLOCK_ITEM,       /* the first line of a list item, without its bullet */
    BLOCK_DEFINITION, /* the first line after the `:` of a definition list */
    BLOCK_CODE,
    BLOCK_ROW,
    BLOCK_TERM /* one that is marked as such; the deeper blocks after it define it */
} BlockKind;

enum { DEEPEST_HEADING = 6 };

typedef struct {
    BlockKind kind;
    int line, last_line;
    int level;      /* of a heading, or how far anything else is indented */
    bool tight;     /* no empty line comes before it */
    bool is_header; /* a row with a rule under it */
    bool numbered;
    bool only_link;   /* all its text is a link */
    bool taken;       /* by a term, a topic or a note */
    const char *text; /* of a row: its first cell with text */
    Strings parts;    /* the cells of a row; the link targets of anything else */
    bool on_new_line; /* tight, after a break that its author meant */
    int number; /* of an item in a numbered list; a row's count of cells, with the empty ones at its end */
    uint32_t marker;  /* the same for items whose typed bullets or numbers look alike; else 0 */
    Role role;        /* that the label before its text gave it */
    bool after_break; /* a rule comes before it, or the end of an element that held a heading and its text */
    uint64_t style;   /* the same for the blocks of a page that have one tag and class; else 0 */
    size_t lead;      /* the bytes at the start of its text that are in italics, code or a link */
    bool undefined;   /* a term whose definition was left empty, and so does not share the next one's */
} Block;

typedef struct {
    Imported *imported;
    Arena arena;
    VEC(Block) blocks;
    size_t cell_count;
    const char *separator; /* set if the whole file is one table */
    const char *topic;     /* of the terms that are under no heading */
    bool has_markup;     /* its format marks its paragraphs and headings, so no line was broken by a margin */
    bool run_in;         /* see dividers_are_run_in */
    bool bold_lines;     /* see bold_terms_stand_alone */
    const char *divider; /* see divider_of_document */
    /* What the first lines of Anki's text files tell. */
    struct {
        bool present, html;
        size_t notetype_column, deck_column, tags_column, guid_column; /* from 1 */
        const char *tags, *notetype;
    } anki;
} Document;

/* `text` is decoded and neutralised. */
void document_scan_markdown(Document *document, const char *text);
/* `html` starts on that line of the file. */
void document_scan_html(Document *document, const char *html, int first_line);
/* Cuts `content` into blocks with `scan`, finishes it, and reads the document. */
void document_import(Imported *imported, Buffer *content, void (*scan)(Document *, const char *));

/* Adds the terms to `imported`, and says what was skipped. */
void document_read(Document *document);
/* Reports the blocks that are not taken as skipped. */
void document_report_untaken(Document *document);
void document_finish(Document *document);

/* Adds a row unless all its cells are empty, which gives false. Refuses the file at the limits on cells. */
bool document_add_row(Document *document, Block row, const Strings *cells);
/* The cells of a table's earlier rows that reach down into later ones. Zeroed for each table. */
typedef struct {
    const char *text[IMPORT_COLUMN_LIMIT];
    int rows_left[IMPORT_COLUMN_LIMIT];
} SpannedCells;

/* Adds a cell that spans so many rows and columns to `row`, after those that reach into it. A null `text`
 * ends the row. */
void row_add_cell(Arena *arena, Strings *row, SpannedCells *spanned, const char *text, int rows, int columns);
/* Appends a block to a text: as the same line, a list item or a new paragraph. `margin` is the level of an
 * item that is not indented. */
void block_append(Buffer *text, const Block *block, int margin);
/* The level of the first item among those blocks. */
int blocks_margin(const Document *document, size_t first, size_t end);
const char *blocks_text(Arena *arena, const Document *document, size_t first, size_t end);
/* Takes a bullet, a number or a definition's colon off a line of text, and sets the kind to match. */
void block_take_marker(Block *block);

#endif
