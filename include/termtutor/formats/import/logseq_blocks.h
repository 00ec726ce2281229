/* Logseq's pages, cut into blocks as Logseq does. */
#ifndef TERMTUTOR_FORMATS_IMPORT_LOGSEQ_BLOCKS_H
#define TERMTUTOR_FORMATS_IMPORT_LOGSEQ_BLOCKS_H

#include "termtutor/formats/import/lines.h"

#define LOGSEQ_NO_BLOCK SIZE_MAX
enum { LOGSEQ_ID_LENGTH = 36 };

typedef struct {
    Lines start;
    int indent, depth;
    size_t parent;
    const char *text;   /* Markdown, without its bullet, indent, properties and card's tags */
    Strings properties; /* those that Logseq shows, as `key: value` */
    Strings tags;
    Strings removed; /* what Logseq shows and a card cannot */
    bool is_card, is_numbered;
    int due_day;
    double interval;
} LogseqBlock;

/* A zeroed one is empty. A pointer to a block outlasts the adding of pages. */
typedef struct {
    Arena arena;
    VEC(LogseqBlock) all;
    StringMap by_id;
} LogseqBlocks;

/* Borrows the text, which is Markdown or Org as `path` says. Gives the number of its last line. */
int logseq_blocks_add_page(LogseqBlocks *blocks, const char *path, Lines lines);
/* The place after the last block that lies under this one. */
size_t logseq_blocks_end(const LogseqBlocks *blocks, size_t index);
void logseq_blocks_finish(LogseqBlocks *blocks);

bool logseq_at_bullet(const Lines *lines);
/* The length of `#card`, `#[[card]]` or `[[card]]` at `at`, or 0. */
size_t logseq_card_tag_length(const char *at);
/* Whether the line is a property that makes its block a card. */
bool logseq_is_card_property(const char *line);
/* Whether the line is a property that Logseq does not show. */
bool logseq_is_hidden_property(const char *line);
/* Whether the text has a property that Logseq writes by itself, such as `collapsed:: true`. */
bool logseq_has_own_properties(const char *text);

/* The other pages of a graph, whose blocks a page may quote. */
typedef struct LogseqGraph {
    /* Gives the decoded text and the path of the page that has the block of that id, or false. */
    bool (*find_page)(void *context, const char *id, const char **text, const char **path);
    void *context;
} LogseqGraph;

#endif
