/* What the screens that read the glossary have in common. */
#ifndef TERMTUTOR_TUI_GRAPH_BROWSING_H
#define TERMTUTOR_TUI_GRAPH_BROWSING_H

#include "termtutor/text/diagram.h"
#include "termtutor/tui/app.h"
#include "termtutor/tutor/pages/entry_page.h"

/* With progress, and with the names in definitions as links. */
EntryStyle browsing_style(Tutor *tutor);
/* The term of a full id; NO_INDEX for null too. */
TermIndex browsing_find(const App *app, const char *id);
/* Each spot becomes an ACTION_CLICK_ROW hotspot, whose value is its id. */
void browsing_draw(Canvas *canvas, Rect area, const Diagram *diagram);
/* Shows a term in the graph: in the one under this screen if there is one, so that its trail goes on.
 * Otherwise a graph opens over this screen or, unless `stay` is set, in its place. */
void browsing_show(App *app, TermIndex term, bool stay);

/* In screens/browse.c: recentres that screen, if it is a graph. */
bool browse_go_to(const Screen *screen, TermIndex term);

#endif
