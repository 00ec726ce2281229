/* The hits of a search, with what matched picked out. */
#ifndef TERMTUTOR_TUTOR_PAGES_SEARCH_PAGE_H
#define TERMTUTOR_TUTOR_PAGES_SEARCH_PAGE_H

#include "termtutor/glossary/search.h"
#include "termtutor/tutor/pages/entry_page.h"

typedef struct {
    const Search *search;
    Hit hit;
    bool in_name; /* a name is matched even inside its words */
} Highlight;

/* Borrows the highlight. */
RunWriter highlight_writer(const Highlight *highlight);
/* One line within the page's width: the name and then, from column `name_columns`, the other name, alias or
 * text that matched, or else the definition. */
void search_page_hit(Page *page, const EntryStyle *style, const Search *search, Hit hit, int name_columns,
                     Style name_style);

#endif
