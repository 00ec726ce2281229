/* A web page or a part of one, without its navigation. */
#include "termtutor/formats/import/html.h"
#include "termtutor/base/files.h"
#include "termtutor/base/hash.h"
#include "termtutor/base/strings.h"
#include "termtutor/formats/import/block_writer.h"
#include "termtutor/formats/import/format.h"
#include "termtutor/formats/import/html_elements.h"
#include "termtutor/formats/import/html_tree.h"
#include "termtutor/messages/import.h"

#include <string.h>
#include <strings.h>

enum { PAGE_BUDGET_MIB = 400 };

typedef struct {
    BlockWriter writer;
    int first_line, nesting;
} Page;

static void gather_text(Buffer *text, const GumboNode *node, int depth)
{
    if (node->type == GUMBO_NODE_TEXT || node->type == GUMBO_NODE_WHITESPACE)
        buffer_add_text(text, node->v.text.text);
    else if (element_tag(node) == GUMBO_TAG_BR)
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
        if (element_tag(*child) != GUMBO_TAG_LI) {
            write_node(page, *child);
            continue;
        }
        number += element_tag(node) == GUMBO_TAG_OL;
        write_as(page, *child, (Block){BLOCK_ITEM, .level = page->writer.depth, .number = number}, 1);
    }
}

/* What opens is the definition of its summary. */
static void write_details(Page *page, const GumboNode *node)
{
    EACH_CHILD(child, node)
    if (element_tag(*child) == GUMBO_TAG_SUMMARY)
        write_as(page, *child, (Block){BLOCK_TERM}, 0);
    page->writer.depth++;
    EACH_CHILD(child, node)
    if (element_tag(*child) != GUMBO_TAG_SUMMARY)
        write_node(page, *child);
    writer_end_block(&page->writer);
    page->writer.depth--;
}

static int span_of(const GumboNode *cell, const char *name)
{
    long span;
    return parse_integer(element_attribute(cell, name), 1, IMPORT_COLUMN_LIMIT, &span) ? (int)span : 1;
}

static void write_row(Page *page, const GumboNode *row, SpannedCells *spanned, bool is_first)
{
    BlockWriter *writer = &page->writer;
    Strings cells = {0};
    bool all_labels = true;
    EACH_CHILD(child, row)
    {
        if (element_tag(*child) != GUMBO_TAG_TD && element_tag(*child) != GUMBO_TAG_TH)
            continue;
        size_t first = writer->document->blocks.count;
        write_children(page, *child);
        row_add_cell(&writer->document->arena, &cells, spanned, writer_take_text(writer, first),
                     span_of(*child, "rowspan"), span_of(*child, "colspan"));
        all_labels = all_labels && element_tag(*child) == GUMBO_TAG_TH;
    }
    row_add_cell(&writer->document->arena, &cells, spanned, NULL, 0, 0);
    writer->line = page->first_line + (int)row->v.element.start_pos.line - 1;
    writer_add_row(writer, &cells,
                   cells.count > 1 && (all_labels || element_tag(row->parent) == GUMBO_TAG_THEAD), is_first);
}

static void write_table(Page *page, const GumboNode *table)
{
    writer_start_block(&page->writer, BLOCK_TEXT);
    if (table_is_layout(table)) {
        write_children(page, table);
        return;
    }
    SpannedCells spanned = {0};
    size_t rows = 0;
    EACH_CHILD(group, table)
    {
        if (element_tag(*group) == GUMBO_TAG_CAPTION)
            write_node(page, *group);
        else if (element_tag(*group) != GUMBO_TAG_LAST)
            EACH_CHILD(row, *group)
        if (element_tag(*row) == GUMBO_TAG_TR)
            write_row(page, *row, &spanned, !rows++);
    }
}

static void write_link(Page *page, const GumboNode *node)
{
    BlockWriter *writer = &page->writer;
    const char *target = element_attribute(node, "href"), *place = strchr(target, '#');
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

static bool write_inline(Page *page, const GumboNode *node)
{
    BlockWriter *writer = &page->writer;
    GumboTag tag = element_tag(node);
    if (tag == GUMBO_TAG_BR) {
        writer_break_line(writer, true);
    } else if (tag == GUMBO_TAG_A) {
        write_link(page, node);
    } else if (tag == GUMBO_TAG_IMG) {
        writer_add_picture(writer, element_attribute(node, "alt"), element_attribute(node, "src"));
    } else if (tag == GUMBO_TAG_CODE || tag == GUMBO_TAG_TT) {
        writer_add_code(writer, text_of(page, node));
    } else if (tag == GUMBO_TAG_MATH && *element_attribute(node, "alttext")) {
        writer_add_formula(writer, element_attribute(node, "alttext"), false);
    } else if (tag == GUMBO_TAG_SUP && element_has_class(node, "reference")) {
        imported_remove(writer->document->imported, writer->line, text_of(page, node));
    } else if (tag == GUMBO_TAG_SUP || tag == GUMBO_TAG_SUB || tag == GUMBO_TAG_S || tag == GUMBO_TAG_DEL ||
               tag == GUMBO_TAG_RUBY) {
        write_converted(page, node);
    } else if (tag == GUMBO_TAG_B || tag == GUMBO_TAG_STRONG || tag == GUMBO_TAG_DFN ||
               element_is_styled_term(node)) {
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
        element_tag(node) == GUMBO_TAG_HR || element_tag(node) == GUMBO_TAG_MAIN ||
        (document->blocks.count > first + 1 && document->blocks.items[first].kind == BLOCK_HEADING);
}

/* A heading that holds paragraphs has lost its end tag. */
static bool holds_paragraphs(Page *page, const GumboNode *node)
{
    enum { LONGEST_HEADING = 100 };
    size_t count = 0;
    EACH_CHILD(child, node) count += element_tag(*child) == GUMBO_TAG_P;
    return count > 1 || (count && strlen(text_of(page, node)) > LONGEST_HEADING);
}

static void write_element(Page *page, const GumboNode *node)
{
    BlockWriter *writer = &page->writer;
    GumboTag tag = element_tag(node);
    bool is_heading = tag >= GUMBO_TAG_H1 && tag <= GUMBO_TAG_H6;
    bool on_one_line = writer->block.kind == BLOCK_TERM || writer->block.kind == BLOCK_HEADING;
    if (write_inline(page, node))
        return;
    if (on_one_line) {
        writer->space_owed |= tag_is_block(tag);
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
    } else if (tag_is_block(tag) || tag == GUMBO_TAG_LI || is_heading) {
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
    if (node->type != GUMBO_NODE_ELEMENT || element_is_invisible(node) || imported->refused)
        return;
    int line = page->first_line + (int)node->v.element.start_pos.line - 1;
    if (page->nesting == ELEMENT_DEPTH_LIMIT) {
        imported_refuse(imported, line, tr(IMPORT_TOO_DEEP), ELEMENT_DEPTH_LIMIT);
    } else if (element_is_navigation(node) && !element_is_left_open(node)) {
        const char *text = text_of(page, node);
        if (text[strspn(text, " \t\n")])
            imported_skip(imported, line, MAX(line, page->first_line + (int)node->v.element.end_pos.line - 1),
                          tr(IMPORT_BOILERPLATE), imported_excerpt(imported, text + strspn(text, " \t\n")));
    } else {
        uint64_t outer = page->writer.style;
        if (*element_attribute(node, "class") && element_tag(node) != GUMBO_TAG_A)
            page->writer.style = hash_text(element_attribute(node, "class")) + element_tag(node);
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
