/* Builds a document's blocks for a reader that walks a tree of elements, as HTML's and pandoc's do. */
#ifndef TERMTUTOR_FORMATS_IMPORT_BLOCK_WRITER_H
#define TERMTUTOR_FORMATS_IMPORT_BLOCK_WRITER_H

#include "termtutor/formats/import/document.h"

enum { ELEMENT_DEPTH_LIMIT = 200 };

/* Set `document`, and zero the rest. The reader keeps `line`, `depth`, `bold`, `italic` and `in_link` up to
 * date. */
typedef struct {
    Document *document;
    int line;
    int depth;                 /* of lists and definitions */
    int bold, italic, in_link; /* how many such elements are open */
    uint64_t style;            /* of the blocks that are being written */
    Block block;
    Buffer text;
    bool space_owed, bold_open, has_own_text;
    bool after_break; /* for the next block */
} BlockWriter;

/* Runs of white space become one space. */
void writer_add_text(BlockWriter *writer, const char *text);
void writer_add_code(BlockWriter *writer, const char *code);
void writer_add_formula(BlockWriter *writer, const char *tex, bool display);
void writer_add_picture(BlockWriter *writer, const char *description, const char *path);
/* Text that is raised or lowered, or struck: `tag` is "sup", "sub" or "s". */
void writer_add_styled(BlockWriter *writer, const char *tag, const char *text);
/* Notes the link of the open block. One that starts with `#` leads to another term. */
void writer_add_target(BlockWriter *writer, const char *target);
/* The text of the open block from byte `start` on, as the name of a term that it links to. */
void writer_add_target_from(BlockWriter *writer, size_t start);

/* Ends the open block. One without text leaves its kind to the next, as a list item does to its paragraph. */
void writer_end_block(BlockWriter *writer);
/* Ends the open block, and starts one of this kind at the writer's depth. */
void writer_start_block(BlockWriter *writer, BlockKind kind);
/* Ends a definition. If it was empty, the term before it has none. */
void writer_end_definition(BlockWriter *writer);
/* The next line of a paragraph. A hard break is kept in a definition; a soft one is a space. */
void writer_break_line(BlockWriter *writer, bool hard);
void writer_add_code_block(BlockWriter *writer, const char *code);

/* Ends the open block, removes the blocks from `first` on, and gives their text: for a table's cell. */
const char *writer_take_text(BlockWriter *writer, size_t first);
void writer_add_row(BlockWriter *writer, const Strings *cells, bool is_header, bool is_first);
void writer_finish(BlockWriter *writer);

#endif
