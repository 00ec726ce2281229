/* A web page or a part of one, without its navigation. */
#include "termtutor/formats/import/html.h"
#include "termtutor/base/files.h"
#include "termtutor/base/hash.h"
#include "termtutor/base/strings.h"
#include "termtutor/formats/import/block_writer.h"
#include "termtutor/formats/import/format.h"
#include "termtutor/formats/import/html_tree.h"
#include "termtutor/messages/import.h"

#include <string.h>
#include <strings.h>

enum { PAGE_BUDGET_MIB = 400 };

typedef struct {
    BlockWriter writer;
    int first_line, nesting;
} Page;

/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define EACH_CHILD(child, node) \
    for (GumboNode *const *child = (GumboNode **)(node)->v.element.children.data, \
                          *const *child##_end = child ? child + (node)->v.element.children.length : child; \
         child != child##_end; child++)
/* NOLINTEND(bugprone-macro-parentheses) */

static GumboTag tag_of(const GumboNode *node)
{
    return node->type == GUMBO_NODE_ELEMENT ? node->v.element.tag : GUMBO_TAG_LAST;
}

static const char *attribute(const GumboNode *node, const char *name)
{
    const GumboAttribute *found = gumbo_get_attribute(&node->v.element.attributes, name);
    return found ? found->value : "";
}

static bool has_class(const GumboNode *node, const char *name)
{
    const char *classes = attribute(node, "class");
    for (const char *at = classes; (at = strstr(at, name)); at++)
        if ((at == classes || at[-1] == ' ') && strchr(" ", at[strlen(name)]))
            return true;
    return false;
}

static void gather_text(Buffer *text, const GumboNode *node, int depth)
{
    if (node->type == GUMBO_NODE_TEXT || node->type == GUMBO_NODE_WHITESPACE)
        buffer_add_text(text, node->v.text.text);
    else if (tag_of(node) == GUMBO_TAG_BR)
        buffer_add_char(text, '\n');
    else if (node->type == GUMBO_NODE_ELEMENT && depth < ELEMENT_DEPTH_LIMIT)
        EACH_CHILD(child, node) gather_text(text, *child, depth + 1);
}

static const char *text_of(Page *page, const GumboNode *node)
{
    Buffer text = {0};
    gather_text(&text, node, 0);
    return buffer_move(&text, &page->writer.document->arena);
}

static bool is_among(GumboTag tag, const GumboTag *tags, size_t count)
{
    while (count && tags[count - 1] != tag)
        count--;
    return count > 0;
}

static bool is_invisible(const GumboNode *node)
{
    static const GumboTag tags[] = {GUMBO_TAG_HEAD,     GUMBO_TAG_SCRIPT, GUMBO_TAG_STYLE, GUMBO_TAG_TITLE,
                                    GUMBO_TAG_NOSCRIPT, GUMBO_TAG_SELECT, GUMBO_TAG_SVG,   GUMBO_TAG_RP};
    return is_among(tag_of(node), tags, COUNT_OF(tags)) ||
           same_text(attribute(node, "aria-hidden"), "true") || has_class(node, "headerlink") ||
           has_class(node, "mw-editsection");
}

static bool holds_sections(const GumboNode *node)
{
    EACH_CHILD(child, node)
    {
        GumboTag tag = tag_of(*child);
        if (tag == GUMBO_TAG_SECTION || tag == GUMBO_TAG_ARTICLE || tag == GUMBO_TAG_DL ||
            tag == GUMBO_TAG_HEADER)
            return true;
    }
    return false;
}

static bool is_navigation(const GumboNode *node)
{
    const char *role = attribute(node, "role");
    return tag_of(node) == GUMBO_TAG_NAV || tag_of(node) == GUMBO_TAG_FOOTER ||
           same_text(role, "navigation") || same_text(role, "contentinfo") || same_text(role, "banner") ||
           same_text(role, "search") || has_class(node, "navbar") || has_class(node, "footer") ||
           has_class(node, "sidebar") ||
           (tag_of(node) == GUMBO_TAG_BUTTON && tag_of(node->parent) == GUMBO_TAG_A) ||
           (tag_of(node) == GUMBO_TAG_HEADER && tag_of(node->parent) == GUMBO_TAG_BODY &&
            !holds_sections(node));
}

/* Without its end tag, it has taken in the rest of the page. */
static bool is_left_open(const GumboNode *node)
{
    return !node->v.element.original_end_tag.length && tag_of(node) != GUMBO_TAG_FOOTER;
}

static bool is_block(GumboTag tag)
{
    static const GumboTag tags[] = {
        GUMBO_TAG_P,      GUMBO_TAG_DIV,    GUMBO_TAG_SECTION, GUMBO_TAG_ARTICLE,    GUMBO_TAG_ASIDE,
        GUMBO_TAG_HEADER, GUMBO_TAG_MAIN,   GUMBO_TAG_HR,      GUMBO_TAG_BLOCKQUOTE, GUMBO_TAG_FIGURE,
        GUMBO_TAG_DL,     GUMBO_TAG_CENTER, GUMBO_TAG_FORM,    GUMBO_TAG_FIGCAPTION, GUMBO_TAG_CAPTION,
        GUMBO_TAG_TD,     GUMBO_TAG_TH,     GUMBO_TAG_BUTTON,  GUMBO_TAG_ADDRESS,    GUMBO_TAG_FIELDSET};
    return is_among(tag, tags, COUNT_OF(tags));
}

static void write_node(Page *page, const GumboNode *node);

static void write_children(Page *page, const GumboNode *node)
{
    EACH_CHILD(child, node) write_node(page, *child);
}

static void write_as(Page *page, const GumboNode *node, Block block, int indent)
{
    BlockWriter *writer = &page->writer;
    writer_end_block(writer);
    writer->block = block;
    writer->depth += indent;
    write_children(page, node);
    writer_start_block(writer, BLOCK_TEXT);
    writer->depth -= indent;
}

static void write_list(Page *page, const GumboNode *node)
{
    int number = 0;
    writer_end_block(&page->writer);
    EACH_CHILD(child, node)
    {
        if (tag_of(*child) != GUMBO_TAG_LI) {
            write_node(page, *child);
            continue;
        }
        number += tag_of(node) == GUMBO_TAG_OL;
        write_as(page, *child, (Block){BLOCK_ITEM, .level = page->writer.depth, .number = number}, 1);
    }
}

/* What opens is the definition of its summary. */
static void write_details(Page *page, const GumboNode *node)
{
    EACH_CHILD(child, node)
    if (tag_of(*child) == GUMBO_TAG_SUMMARY)
        write_as(page, *child, (Block){BLOCK_TERM}, 0);
    page->writer.depth++;
    EACH_CHILD(child, node)
    if (tag_of(*child) != GUMBO_TAG_SUMMARY)
        write_node(page, *child);
    writer_end_block(&page->writer);
    page->writer.depth--;
}

static int span_of(const GumboNode *cell, const char *name)
{
    long span;
    return parse_integer(attribute(cell, name), 1, IMPORT_COLUMN_LIMIT, &span) ? (int)span : 1;
}

static void write_row(Page *page, const GumboNode *row, SpannedCells *spanned, bool is_first)
{
    BlockWriter *writer = &page->writer;
    Strings cells = {0};
    bool all_labels = true;
    EACH_CHILD(child, row)
    {
        if (tag_of(*child) != GUMBO_TAG_TD && tag_of(*child) != GUMBO_TAG_TH)
            continue;
        size_t first = writer->document->blocks.count;
        write_children(page, *child);
        row_add_cell(&writer->document->arena, &cells, spanned, writer_take_text(writer, first),
                     span_of(*child, "rowspan"), span_of(*child, "colspan"));
        all_labels = all_labels && tag_of(*child) == GUMBO_TAG_TH;
    }
    row_add_cell(&writer->document->arena, &cells, spanned, NULL, 0, 0);
    writer->line = page->first_line + (int)row->v.element.start_pos.line - 1;
    writer_add_row(writer, &cells, cells.count > 1 && (all_labels || tag_of(row->parent) == GUMBO_TAG_THEAD),
                   is_first);
}

static bool holds_structure(const GumboNode *node, int depth)
{
    EACH_CHILD(child, node)
    {
        GumboTag tag = tag_of(*child);
        if (tag == GUMBO_TAG_TABLE || tag == GUMBO_TAG_DL || tag == GUMBO_TAG_H1 || tag == GUMBO_TAG_H2 ||
            (tag != GUMBO_TAG_LAST && depth && holds_structure(*child, depth - 1)))
            return true;
    }
    return false;
}

static size_t count_cells(const GumboNode *row)
{
    size_t cells = 0;
    EACH_CHILD(child, row) cells += tag_of(*child) == GUMBO_TAG_TD || tag_of(*child) == GUMBO_TAG_TH;
    return cells;
}

/* Older pages are laid out with tables: of one column, or of a few cells that hold the page. */
static bool is_layout(const GumboNode *table)
{
    enum { LOOK_DEPTH = 6, PLAIN_ROWS_FOR_EACH = 4 };
    size_t wide = 0, structured = 0;
    EACH_CHILD(group, table)
    {
        if (tag_of(*group) == GUMBO_TAG_LAST)
            continue;
        EACH_CHILD(row, *group)
        {
            wide += tag_of(*row) == GUMBO_TAG_TR && count_cells(*row) > 1;
            structured += tag_of(*row) == GUMBO_TAG_TR && holds_structure(*row, LOOK_DEPTH);
        }
    }
    return wide <= structured * PLAIN_ROWS_FOR_EACH;
}

static void write_table(Page *page, const GumboNode *table)
{
    writer_start_block(&page->writer, BLOCK_TEXT);
    if (is_layout(table)) {
        write_children(page, table);
        return;
    }
    SpannedCells spanned = {0};
    size_t rows = 0;
    EACH_CHILD(group, table)
    {
        if (tag_of(*group) == GUMBO_TAG_CAPTION)
            write_node(page, *group);
        else if (tag_of(*group) != GUMBO_TAG_LAST)
            EACH_CHILD(row, *group)
        if (tag_of(*row) == GUMBO_TAG_TR)
            write_row(page, *row, &spanned, !rows++);
    }
}

static void write_link(Page *page, const GumboNode *node)
{
    BlockWriter *writer = &page->writer;
    const char *target = attribute(node, "href"), *place = strchr(target, '#');
    size_t start = writer->text.length;
    writer->in_link += *target != '\0';
    if (*target)
        writer_add_target(writer, place && !strstr(target, "://") ? place : target);
    write_children(page, node);
    writer->in_link -= *target != '\0';
    if (place && !strstr(target, "://"))
        writer_add_target_from(writer, start);
}

/* As an Anki field's are, from the element's source. */
static void write_converted(Page *page, const GumboNode *node)
{
    const GumboElement *element = &node->v.element;
    Arena *arena = &page->writer.document->arena;
    const char *start = element->original_tag.data, *end = element->original_end_tag.data;
    const char *text =
        start && end > start
            ? html_to_text(arena, arena_strndup(arena, start, (size_t)(end - start)), &(MediaCount){0})
            : NULL;
    writer_add_text(&page->writer, text ? text : text_of(page, node));
}

/* A span that only the page's styles set apart: by its class, or as the first of two that make a paragraph.
 */
static bool is_styled_term(const GumboNode *node)
{
    if (tag_of(node) != GUMBO_TAG_SPAN)
        return false;
    const GumboVector *siblings = &node->parent->v.element.children;
    const char *classes = attribute(node, "class");
    return has_class(node, "term") || ends_with(classes, "-term") ||
           (siblings->length == 2 && siblings->data[0] == node &&
            tag_of(siblings->data[1]) == GUMBO_TAG_SPAN && is_block(tag_of(node->parent)) &&
            !*attribute(node, "style"));
}

static bool write_inline(Page *page, const GumboNode *node)
{
    BlockWriter *writer = &page->writer;
    GumboTag tag = tag_of(node);
    if (tag == GUMBO_TAG_BR) {
        writer_break_line(writer, true);
    } else if (tag == GUMBO_TAG_A) {
        write_link(page, node);
    } else if (tag == GUMBO_TAG_IMG) {
        writer_add_picture(writer, attribute(node, "alt"), attribute(node, "src"));
    } else if (tag == GUMBO_TAG_CODE || tag == GUMBO_TAG_TT) {
        writer_add_code(writer, text_of(page, node));
    } else if (tag == GUMBO_TAG_MATH && *attribute(node, "alttext")) {
        writer_add_formula(writer, attribute(node, "alttext"), false);
    } else if (tag == GUMBO_TAG_SUP && has_class(node, "reference")) {
        imported_remove(writer->document->imported, writer->line, text_of(page, node));
    } else if (tag == GUMBO_TAG_SUP || tag == GUMBO_TAG_SUB || tag == GUMBO_TAG_S || tag == GUMBO_TAG_DEL ||
               tag == GUMBO_TAG_RUBY) {
        write_converted(page, node);
    } else if (tag == GUMBO_TAG_B || tag == GUMBO_TAG_STRONG || tag == GUMBO_TAG_DFN ||
               is_styled_term(node)) {
        writer->bold++;
        write_children(page, node);
        writer->bold--;
        writer->space_owed |= tag == GUMBO_TAG_SPAN;
    } else if (tag == GUMBO_TAG_I || tag == GUMBO_TAG_EM || tag == GUMBO_TAG_U || tag == GUMBO_TAG_MARK) {
        writer->italic++;
        write_children(page, node);
        writer->italic--;
    } else {
        return false;
    }
    return true;
}

static void write_division(Page *page, const GumboNode *node)
{
    BlockWriter *writer = &page->writer;
    const Document *document = writer->document;
    writer_end_block(writer);
    size_t first = document->blocks.count;
    write_children(page, node);
    writer_end_block(writer);
    writer->after_break |=
        tag_of(node) == GUMBO_TAG_HR || tag_of(node) == GUMBO_TAG_MAIN ||
        (document->blocks.count > first + 1 && document->blocks.items[first].kind == BLOCK_HEADING);
}

/* A heading that holds paragraphs has lost its end tag. */
static bool holds_paragraphs(Page *page, const GumboNode *node)
{
    enum { LONGEST_HEADING = 100 };
    size_t count = 0;
    EACH_CHILD(child, node) count += tag_of(*child) == GUMBO_TAG_P;
    return count > 1 || (count && strlen(text_of(page, node)) > LONGEST_HEADING);
}

static void write_element(Page *page, const GumboNode *node)
{
    BlockWriter *writer = &page->writer;
    GumboTag tag = tag_of(node);
    bool is_heading = tag >= GUMBO_TAG_H1 && tag <= GUMBO_TAG_H6;
    bool on_one_line = writer->block.kind == BLOCK_TERM || writer->block.kind == BLOCK_HEADING;
    if (write_inline(page, node))
        return;
    if (on_one_line) {
        writer->space_owed |= is_block(tag);
        write_children(page, node);
    } else if (is_heading && !holds_paragraphs(page, node)) {
        write_as(page, node, (Block){BLOCK_HEADING, .level = (int)(tag - GUMBO_TAG_H1) + 1}, 0);
    } else if (tag == GUMBO_TAG_DT) {
        write_as(page, node, (Block){BLOCK_TERM}, 0);
    } else if (tag == GUMBO_TAG_DD) {
        write_as(page, node, (Block){BLOCK_TEXT}, 1);
        writer_end_definition(writer);
    } else if (tag == GUMBO_TAG_UL || tag == GUMBO_TAG_OL) {
        write_list(page, node);
    } else if (tag == GUMBO_TAG_DETAILS) {
        write_details(page, node);
    } else if (tag == GUMBO_TAG_TABLE) {
        write_table(page, node);
    } else if (tag == GUMBO_TAG_PRE) {
        writer_add_code_block(writer, text_of(page, node));
    } else if (is_block(tag) || tag == GUMBO_TAG_LI || is_heading) {
        write_division(page, node);
    } else {
        write_children(page, node);
    }
}

static void write_node(Page *page, const GumboNode *node)
{
    Imported *imported = page->writer.document->imported;
    if (node->type == GUMBO_NODE_TEXT || node->type == GUMBO_NODE_WHITESPACE) {
        page->writer.line = page->first_line + (int)node->v.text.start_pos.line - 1;
        writer_add_text(&page->writer, node->v.text.text);
    }
    if (node->type != GUMBO_NODE_ELEMENT || is_invisible(node) || imported->refused)
        return;
    int line = page->first_line + (int)node->v.element.start_pos.line - 1;
    if (page->nesting == ELEMENT_DEPTH_LIMIT) {
        imported_refuse(imported, line, tr(IMPORT_TOO_DEEP), ELEMENT_DEPTH_LIMIT);
    } else if (is_navigation(node) && !is_left_open(node)) {
        const char *text = text_of(page, node);
        if (text[strspn(text, " \t\n")])
            imported_skip(imported, line, MAX(line, page->first_line + (int)node->v.element.end_pos.line - 1),
                          tr(IMPORT_BOILERPLATE), imported_excerpt(imported, text + strspn(text, " \t\n")));
    } else {
        uint64_t outer = page->writer.style;
        if (*attribute(node, "class") && tag_of(node) != GUMBO_TAG_A)
            page->writer.style = hash_text(attribute(node, "class")) + tag_of(node);
        page->nesting++;
        write_element(page, node);
        page->writer.style = outer;
        page->nesting--;
    }
}

void document_scan_html(Document *document, const char *html, int first_line)
{
    Arena tree = {0};
    Page page = {{document}, first_line};
    const GumboNode *root = html_parse(&tree, html, (size_t)PAGE_BUDGET_MIB * MIB);
    if (root)
        write_node(&page, root);
    else
        imported_refuse(document->imported, 0, tr(IMPORT_PAGE_TOO_LARGE), PAGE_BUDGET_MIB, HTML_TIME_LIMIT_S);
    writer_finish(&page.writer);
    arena_finish(&tree);
}

static void scan(Document *document, const char *text)
{
    document->has_markup = true;
    document_scan_html(document, text, 1);
}

static void read_page(Imported *imported, Buffer *content)
{
    document_import(imported, content, scan);
}

static FormatMatch detect(const ImportOptions *options, const Buffer *content)
{
    (void)options;
    const char *start = content->bytes + strspn(content->bytes, " \t\n");
    if (strncasecmp(start, "<!doctype html", strlen("<!doctype html")) == 0 ||
        strncasecmp(start, "<html", strlen("<html")) == 0)
        return MATCH_CERTAIN;
    static const char *const closing[] = {"</dd>", "</td>", "</body>", "</li>", "</h1>", "</h2>", "</h3>"};
    /* The cells of a flashcard file hold HTML too, with tabs between them. */
    bool first_line_is_row = memchr(start, '\t', strcspn(start, "\n"));
    for (size_t i = 0; *start == '<' && !first_line_is_row && i < COUNT_OF(closing); i++)
        if (strstr(start, closing[i]))
            return MATCH_LIKELY;
    return MATCH_NONE;
}

const ImportFormat format_html = {"html", "html htm xhtml", INPUT_EXACT_TEXT, detect, read_page};
