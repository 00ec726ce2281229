/* What every drawing of the graph is made of: terms with their mastery, and arrows between them. */
#ifndef TERMTUTOR_TUTOR_GRAPH_NODE_H
#define TERMTUTOR_TUTOR_GRAPH_NODE_H

#include "termtutor/text/diagram.h"
#include "termtutor/tutor/pages/entry_page.h"

/* The columns that node_draw would like. */
int node_width(Arena *arena, const EntryStyle *style, TermIndex term);
/* "◐ Warp ✗2", in at most `spot.width` columns, as a spot with that id. Returns the columns used. */
int node_draw(Diagram *diagram, const EntryStyle *style, TermIndex term, DiagramSpot spot, bool selected);
/* What a list of links of that kind is headed with. */
const char *node_caption(LinkKind kind);
/* Narrows the widest of `count` widths until together they fit. Returns their sum. */
int widths_fit(int *widths, size_t count, int room);
/* The first of `rows` rows in view, moved from `top` no more than it takes to show `wanted` if that is not
 * -1. */
int window_top(int top, int wanted, int rows, int count);
/* " ↑3 ↓9": how many are out of view on either side. */
const char *window_marks(Arena *arena, int top, int rows, int count);

#endif
