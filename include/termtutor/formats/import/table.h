/* Rows into terms: which row is a header, what each column is for, and one term a row. */
#ifndef TERMTUTOR_FORMATS_IMPORT_TABLE_H
#define TERMTUTOR_FORMATS_IMPORT_TABLE_H

#include "termtutor/formats/import/document.h"
#include "termtutor/formats/import/roles.h"

enum { TABLE_LABEL_WIDTH = 40 };

typedef struct {
    size_t first, end;   /* its blocks, which are all rows */
    const Block *header; /* may be null, or belong to an earlier table that this one continues */
    bool is_glossary;    /* its header says so */
    bool is_history;     /* of the document's own revisions */
    size_t width;
    Role *roles;
    bool holds_questions;
    bool holds_translations; /* its definitions are headed as such, or by a language */
    bool translates;         /* its definitions are a column headed by a language */
    size_t spare;            /* the column of remarks that every row fills in its own way, or 0 */
    bool defines;            /* its cells look like a glossary's: phrases beside longer text */
} Table;

bool rows_are_same(const Block *a, const Block *b);
/* Whether the cells surely label the columns of a glossary. */
bool table_is_header(Arena *arena, const Strings *cells);
/* The table that starts at the row `first`. `previous` is the one before it, or null. */
Table table_find(Document *document, size_t first, const Table *previous);
/* Gives each column a role: from `--columns`, from its label, or from what its cells look like. */
void table_assign_roles(Document *document, Table *table);
/* `topic` is for rows that name none, and may be null. Gives the number of terms. */
size_t table_read(Document *document, const Table *table, const char *topic);
/* The roles, as in "Term → name, Meaning → definition". */
const char *table_describe(Arena *arena, const Table *table);

#endif
