/* The ways in which glossaries lay terms out over lines, other than in tables. Each finder lists what would
 * be terms if the file were in its layout, and document_read believes the best. */
#ifndef TERMTUTOR_FORMATS_IMPORT_GUESS_BLOCKS_H
#define TERMTUTOR_FORMATS_IMPORT_GUESS_BLOCKS_H

#include "termtutor/formats/import/document.h"
#include "termtutor/formats/import/roles.h"

enum { HEADWORD_BYTES = 300 };

typedef enum {
    LAYOUT_GLOSSARY_TABLE, /* its header says what it is */
    LAYOUT_DEFINITION_LIST,
    LAYOUT_BOLD_TERMS,
    LAYOUT_OTHER_TABLE,
    LAYOUT_PAIRS,     /* `term: definition` */
    LAYOUT_WORD_LIST, /* `tensor 张量` */
    LAYOUT_HEADINGS,
    LAYOUT_OUTLINE, /* a bullet, with its definition in those below it */
    LAYOUT_ALTERNATE_LINES,
    LAYOUT_COUNT
} Layout;

typedef struct {
    Layout layout;
    size_t first, end; /* its blocks */
    const char *term;  /* null for a table */
    const char *rest;  /* the part of the definition that is in the first block, or null */
    size_t table;
    bool defines; /* a table of short names beside longer text */
    const char *topic;
    const char *remark; /* that stood after the term, such as its page; or null */
} Find;

typedef VEC(Find) Finds;

/* Into the order of the document. */
void finds_sort(Finds *finds);
/* One, or the rows of a table. */
size_t find_term_count(const Find *find);
/* The first line of its definition, or "". */
const char *find_opening(const Document *document, const Find *find);

/* Runs every finder, those of marked terms and definition lists too. */
void find_terms(Document *document, Finds *finds);
/* Each appends its finds in order; they do not overlap. */
/* Both LAYOUT_BOLD_TERMS and LAYOUT_PAIRS. */
void find_pairs(Document *document, Finds *finds);
void find_word_list(Document *document, Finds *finds);
void find_headed_paragraphs(Document *document, Finds *finds);
void find_outlined_terms(Document *document, Finds *finds);
void find_alternate_lines(Document *document, Finds *finds);

/* Once headed paragraphs are chosen: adds, and takes, the headings of their rank over a list, a table or
 * code. */
void find_other_headed(Document *document, Finds *finds);
/* Once pairs are chosen: adds, and takes, each heading with one paragraph that does not introduce them. */
void find_headed_beside_pairs(Document *document, Finds *finds);

/* Where most terms are in two languages, brackets the second name of `Antigen 抗原`. Elsewhere that is one
 * name, like `Cache 行`. */
void finds_part_names(Document *document, Finds *finds);

/* Whether the text below a heading uses its words, as a definition does its term. */
bool heading_is_mentioned(Document *document, size_t index);
/* The bytes of its text. */
size_t block_size(const Block *block);
/* Whether it is all in bold. */
bool block_is_bold_line(const Block *block);
/* Whether most lines that start in bold are so to their end. */
bool bold_terms_stand_alone(const Document *document);
/* Whether it starts with a link, as the lines of a reading list do. */
bool block_leads_away(const Block *block);
/* Whether it is text or an item. */
bool block_is_line(const Block *block);
/* False past the last block. */
bool block_is(const Document *document, size_t index, BlockKind kind);
/* Whether it starts with a term and a divider, in that layout or a surer one. */
bool block_is_pair(Document *document, size_t index, Layout layout);
/* The role of a line such as `Example: …` that belongs to the entry above it, with its text; or ROLE_NONE.
 */
Role block_aside(const Block *block, const char **text);
bool block_is_aside(const Block *block);

#endif
