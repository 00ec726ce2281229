/* The entry of the term under a cursor, beside or below whatever the cursor is in. Zero it to begin. */
#ifndef TERMTUTOR_TUI_GRAPH_ENTRY_PANE_H
#define TERMTUTOR_TUI_GRAPH_ENTRY_PANE_H

#include "termtutor/tui/pager.h"
#include "termtutor/tutor/pages/entry_page.h"

typedef struct {
    TermIndex term;
    Pager pager, second; /* a wide pane has the misconceptions in a second column */
    size_t link_count;
    PageLink link; /* the chosen one, while `pager.link` is set */
} EntryPane;

/* `beside` is a term to tell it apart from, or NO_INDEX. */
void entry_pane_draw(EntryPane *pane, Canvas *canvas, Rect area, const EntryStyle *style, TermIndex term,
                     TermIndex beside);
/* Draws a rule with the term's topic in the top row of `area`, and returns the room under it. */
Rect entry_pane_rule(Canvas *canvas, Rect area, const EntryStyle *style, TermIndex term);
/* Gives the pane the right of a wide room or the bottom of a high one, and draws it there. */
void entry_pane_share(EntryPane *pane, Canvas *canvas, Rect *room, int rows_wanted, const EntryStyle *style,
                      TermIndex term);
bool entry_pane_can_scroll(const EntryPane *pane);
/* A page on, and from the end back to the top. */
void entry_pane_scroll(EntryPane *pane);
/* After the last link comes none. */
void entry_pane_next_link(EntryPane *pane);

#endif
