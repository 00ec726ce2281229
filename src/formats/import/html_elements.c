#include "termtutor/formats/import/html_elements.h"

#include "termtutor/base/strings.h"

#include <string.h>

GumboTag element_tag(const GumboNode *node)
{
    return node->type == GUMBO_NODE_ELEMENT ? node->v.element.tag : GUMBO_TAG_LAST;
}

const char *element_attribute(const GumboNode *node, const char *name)
{
    const GumboAttribute *found = gumbo_get_attribute(&node->v.element.attributes, name);
    return found ? found->value : "";
}

bool element_has_class(const GumboNode *node, const char *name)
{
    const char *classes = element_attribute(node, "class");
    for (const char *at = classes; (at = strstr(at, name)); at++)
        if ((at == classes || at[-1] == ' ') && strchr(" ", at[strlen(name)]))
            return true;
    return false;
}

static bool is_among(GumboTag tag, const GumboTag *tags, size_t count)
{
    while (count && tags[count - 1] != tag)
        count--;
    return count > 0;
}

bool element_is_invisible(const GumboNode *node)
{
    static const GumboTag tags[] = {GUMBO_TAG_HEAD,     GUMBO_TAG_SCRIPT, GUMBO_TAG_STYLE, GUMBO_TAG_TITLE,
                                    GUMBO_TAG_NOSCRIPT, GUMBO_TAG_SELECT, GUMBO_TAG_SVG,   GUMBO_TAG_RP};
    return is_among(element_tag(node), tags, COUNT_OF(tags)) ||
           same_text(element_attribute(node, "aria-hidden"), "true") ||
           element_has_class(node, "headerlink") || element_has_class(node, "mw-editsection");
}

static bool holds_sections(const GumboNode *node)
{
    EACH_CHILD(child, node)
    {
        GumboTag tag = element_tag(*child);
        if (tag == GUMBO_TAG_SECTION || tag == GUMBO_TAG_ARTICLE || tag == GUMBO_TAG_DL ||
            tag == GUMBO_TAG_HEADER)
            return true;
    }
    return false;
}

bool element_is_navigation(const GumboNode *node)
{
    const char *role = element_attribute(node, "role");
    return element_tag(node) == GUMBO_TAG_NAV || element_tag(node) == GUMBO_TAG_FOOTER ||
           same_text(role, "navigation") || same_text(role, "contentinfo") || same_text(role, "banner") ||
           same_text(role, "search") || element_has_class(node, "navbar") ||
           element_has_class(node, "footer") || element_has_class(node, "sidebar") ||
           (element_tag(node) == GUMBO_TAG_BUTTON && element_tag(node->parent) == GUMBO_TAG_A &&
            *element_attribute(node->parent, "href") != '#') ||
           (element_tag(node) == GUMBO_TAG_HEADER && element_tag(node->parent) == GUMBO_TAG_BODY &&
            !holds_sections(node));
}

bool element_is_left_open(const GumboNode *node)
{
    return !node->v.element.original_end_tag.length && element_tag(node) != GUMBO_TAG_FOOTER;
}

bool tag_is_block(GumboTag tag)
{
    static const GumboTag tags[] = {
        GUMBO_TAG_P,      GUMBO_TAG_DIV,    GUMBO_TAG_SECTION, GUMBO_TAG_ARTICLE,    GUMBO_TAG_ASIDE,
        GUMBO_TAG_HEADER, GUMBO_TAG_MAIN,   GUMBO_TAG_HR,      GUMBO_TAG_BLOCKQUOTE, GUMBO_TAG_FIGURE,
        GUMBO_TAG_DL,     GUMBO_TAG_CENTER, GUMBO_TAG_FORM,    GUMBO_TAG_FIGCAPTION, GUMBO_TAG_CAPTION,
        GUMBO_TAG_TD,     GUMBO_TAG_TH,     GUMBO_TAG_BUTTON,  GUMBO_TAG_ADDRESS,    GUMBO_TAG_FIELDSET};
    return is_among(tag, tags, COUNT_OF(tags));
}

static bool holds_structure(const GumboNode *node, int depth)
{
    EACH_CHILD(child, node)
    {
        GumboTag tag = element_tag(*child);
        if (tag == GUMBO_TAG_TABLE || tag == GUMBO_TAG_DL || tag == GUMBO_TAG_H1 || tag == GUMBO_TAG_H2 ||
            (tag != GUMBO_TAG_LAST && depth && holds_structure(*child, depth - 1)))
            return true;
    }
    return false;
}

static size_t count_cells(const GumboNode *row)
{
    size_t cells = 0;
    EACH_CHILD(child, row)
    cells += element_tag(*child) == GUMBO_TAG_TD || element_tag(*child) == GUMBO_TAG_TH;
    return cells;
}

bool table_is_layout(const GumboNode *table)
{
    enum { LOOK_DEPTH = 6, PLAIN_ROWS_FOR_EACH = 4 };
    size_t wide = 0, structured = 0;
    EACH_CHILD(group, table)
    {
        if (element_tag(*group) == GUMBO_TAG_LAST)
            continue;
        EACH_CHILD(row, *group)
        {
            wide += element_tag(*row) == GUMBO_TAG_TR && count_cells(*row) > 1;
            structured += element_tag(*row) == GUMBO_TAG_TR && holds_structure(*row, LOOK_DEPTH);
        }
    }
    return wide <= structured * PLAIN_ROWS_FOR_EACH;
}

bool element_is_styled_term(const GumboNode *node)
{
    if (element_tag(node) != GUMBO_TAG_SPAN)
        return false;
    const GumboVector *siblings = &node->parent->v.element.children;
    const char *classes = element_attribute(node, "class");
    return element_has_class(node, "term") || ends_with(classes, "-term") ||
           (siblings->length == 2 && siblings->data[0] == node &&
            element_tag(siblings->data[1]) == GUMBO_TAG_SPAN && tag_is_block(element_tag(node->parent)) &&
            !*element_attribute(node, "style"));
}
