/* What an element of a web page is for, going by its tag, its classes and what it holds. */
#ifndef TERMTUTOR_FORMATS_IMPORT_HTML_ELEMENTS_H
#define TERMTUTOR_FORMATS_IMPORT_HTML_ELEMENTS_H

#include "termtutor/formats/import/html_tree.h"

/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define EACH_CHILD(child, node) \
    for (GumboNode *const *child = (GumboNode **)(node)->v.element.children.data, \
                          *const *child##_end = child ? child + (node)->v.element.children.length : child; \
         child != child##_end; child++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* GUMBO_TAG_LAST for a node that is no element. */
GumboTag element_tag(const GumboNode *node);
/* Empty if it is absent. */
const char *element_attribute(const GumboNode *node, const char *name);
bool element_has_class(const GumboNode *node, const char *name);
bool element_is_invisible(const GumboNode *node);
bool element_is_navigation(const GumboNode *node);
/* Without its end tag, it has taken in the rest of the page. */
bool element_is_left_open(const GumboNode *node);
bool tag_is_block(GumboTag tag);
/* Older pages are laid out with tables: of one column, or of a few cells that hold the page. */
bool table_is_layout(const GumboNode *table);
/* A span that only the page's styles set apart: by its class, or as the first of two that make a paragraph.
 */
bool element_is_styled_term(const GumboNode *node);

#endif
