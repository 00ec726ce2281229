/* pandoc's JSON tree into blocks. An element is {"t": type, "c": content}; pandoc-types defines the content.
 */
#include "termtutor/base/strings.h"
#include "termtutor/formats/import/block_writer.h"
#include "termtutor/formats/import/latex_syntax.h"
#include "termtutor/formats/import/omissions.h"
#include "termtutor/formats/import/pandoc.h"
#include "termtutor/messages/card_text.h"
#include "termtutor/messages/import.h"
#include "termtutor/text/media_name.h"

#include <string.h>

enum { LOOKED_AHEAD = 4000, SHORTEST_LOOKUP = 3, LONGEST_REMOVAL = 200 };

typedef struct {
    BlockWriter writer;
    const char *source; /* how far it has been matched, or null */
    int source_line;
    bool embeds_pictures;
    bool in_frame; /* a table of one column, which only frames its text */
} Walk;

/* Both take anything, so that a tree of another shape gives less text and no crash. */
static const json_t *item(const json_t *array, size_t index)
{
    return json_array_get(array, index);
}

static const char *string(const json_t *value)
{
    return json_is_string(value) ? json_string_value(value) : "";
}

static const char *type_of(const json_t *element)
{
    return string(json_object_get(element, "t"));
}

static bool has_class(const json_t *attributes, const char *name)
{
    for (size_t i = 0; i < json_array_size(item(attributes, 1)); i++)
        if (same_text(string(item(item(attributes, 1), i)), name))
            return true;
    return false;
}

static const char *attribute(const json_t *attributes, const char *key)
{
    for (size_t i = 0; i < json_array_size(item(attributes, 2)); i++)
        if (same_text(string(item(item(item(attributes, 2), i), 0)), key))
            return string(item(item(item(attributes, 2), i), 1));
    return "";
}

static void write_elements(Walk *walk, const json_t *elements);

/* Their text, without adding it to the document. */
static const char *text_of(Walk *walk, const json_t *elements)
{
    Walk inner = *walk;
    size_t first = walk->writer.document->blocks.count;
    inner.writer = (BlockWriter){walk->writer.document, walk->writer.line};
    write_elements(&inner, elements);
    const char *text = writer_take_text(&inner.writer, first);
    writer_finish(&inner.writer);
    walk->source = inner.source;
    walk->source_line = inner.source_line;
    walk->writer.line = inner.writer.line;
    return text;
}

/* Words come in the order of the source, so the next place of each gives its line. */
static void follow(Walk *walk, const char *word)
{
    size_t length = strcspn(word, "\n");
    if (!walk->source || length < SHORTEST_LOOKUP)
        return;
    int line = walk->source_line;
    for (const char *at = walk->source; *at && at - walk->source < LOOKED_AHEAD; line += *at++ == '\n') {
        if (*at == *word && strncmp(at, word, length) == 0) {
            walk->source = at + length;
            walk->writer.line = walk->source_line = line;
            return;
        }
    }
}

static void write_str(Walk *walk, const json_t *content)
{
    follow(walk, string(content));
    writer_add_text(&walk->writer, string(content));
}

static void write_strong(Walk *walk, const json_t *content)
{
    walk->writer.bold++;
    write_elements(walk, content);
    walk->writer.bold--;
}

static void write_italic(Walk *walk, const json_t *content)
{
    walk->writer.italic++;
    write_elements(walk, content);
    walk->writer.italic--;
}

static void write_quoted(Walk *walk, const json_t *content)
{
    bool single = same_text(type_of(item(content, 0)), "SingleQuote");
    writer_add_text(&walk->writer, single ? "‘" : "“");
    write_elements(walk, item(content, 1));
    writer_add_text(&walk->writer, single ? "’" : "”");
}

/* Sphinx's roles come as code: :term:`shown <target>`. */
static void write_code(Walk *walk, const json_t *content)
{
    static const char *const in_words[] = {"",    "term", "ref",      "doc",
                                           "dfn", "abbr", "guilabel", "menuselection"};
    Arena *arena = &walk->writer.document->arena;
    const char *role = attribute(item(content, 0), "role"), *code = string(item(content, 1));
    const char *open = *role && ends_with(code, ">") ? strrchr(code, '<') : NULL;
    const char *shown = open && open > code ? trimmed(arena, code, (size_t)(open - code)) : code;
    follow(walk, code);
    if (same_text(role, "term"))
        writer_add_target(
            &walk->writer,
            arena_printf(arena, "#%s", open ? trimmed(arena, open + 1, strlen(open) - 2) : code));
    for (size_t i = 1; i < COUNT_OF(in_words); i++) {
        if (same_text(role, in_words[i])) {
            writer_add_text(&walk->writer, shown);
            return;
        }
    }
    writer_add_code(&walk->writer,
                    *role && *shown == '~' && strchr(shown, '.') ? strrchr(shown, '.') + 1 : shown);
}

static void write_math(Walk *walk, const json_t *content)
{
    writer_add_formula(&walk->writer, string(item(content, 1)),
                       same_text(type_of(item(content, 0)), "DisplayMath"));
}

static void write_linked(Walk *walk, const json_t *text, const char *target)
{
    size_t start = walk->writer.text.length;
    writer_add_target(&walk->writer, target);
    walk->writer.in_link++;
    write_elements(walk, text);
    walk->writer.in_link--;
    if (*target == '#')
        writer_add_target_from(&walk->writer, start);
}

static void write_link(Walk *walk, const json_t *content)
{
    write_linked(walk, item(content, 1), string(item(item(content, 2), 0)));
}

static void write_image(Walk *walk, const json_t *content)
{
    Imported *imported = walk->writer.document->imported;
    const char *name = string(item(item(content, 2), 0));
    if (!walk->embeds_pictures || (imported->media_source && media_kind_of_name(name) != MEDIA_NONE)) {
        writer_add_picture(&walk->writer, text_of(walk, item(content, 1)), name);
        return;
    }
    imported->media.pictures++;
    imported_skip(imported, 0, 0, tr(IMPORT_PICTURE_LEFT_OUT), imported_excerpt(imported, name));
}

static void write_note(Walk *walk, const json_t *content)
{
    Walk aside = *walk;
    aside.source = NULL;
    imported_remove(walk->writer.document->imported, walk->writer.line, text_of(&aside, content));
}

static void write_span(Walk *walk, const json_t *content)
{
    Arena *arena = &walk->writer.document->arena;
    const json_t *attributes = item(content, 0);
    if (has_class(attributes, "tag"))
        writer_add_target(&walk->writer, arena_printf(arena, ":%s", attribute(attributes, "tag-name")));
    else if (has_class(attributes, "spurious-link"))
        write_linked(walk, item(content, 1), arena_printf(arena, "#%s", attribute(attributes, "target")));
    else if (!has_class(attributes, "todo") && !has_class(attributes, "done"))
        write_elements(walk, item(content, 1));
}

static void write_raw_inline(Walk *walk, const json_t *content)
{
    const char *format = string(item(content, 0)), *raw = string(item(content, 1));
    const char *text = ends_with(format, "tex") ? latex_command_text(&walk->writer.document->arena, raw) : "";
    if (!text && strlen(raw) > LONGEST_REMOVAL && starts_with(raw, "\\begin{description}"))
        imported_doubt(walk->writer.document->imported, walk->writer.line, tr(DOUBT_UNREAD_LIST),
                       imported_excerpt(walk->writer.document->imported, raw));
    else if (!text)
        imported_remove(walk->writer.document->imported, walk->writer.line, raw);
    else if (starts_with(raw, "<br"))
        writer_break_line(&walk->writer, true);
    else if (same_text(raw, "<b>") || same_text(raw, "<strong>"))
        walk->writer.bold++;
    else if (same_text(raw, "</b>") || same_text(raw, "</strong>"))
        walk->writer.bold -= walk->writer.bold > 0;
    else
        writer_add_text(&walk->writer, text);
}

static void write_paragraph(Walk *walk, const json_t *content)
{
    write_elements(walk, content);
    writer_end_block(&walk->writer);
    walk->writer.bold = 0;
}

static void write_raw_block(Walk *walk, const json_t *content)
{
    const char *raw = string(item(content, 1));
    if (same_text(string(item(content, 0)), "html"))
        document_scan_html(walk->writer.document, raw, walk->writer.line);
    else
        write_raw_inline(walk, content);
    writer_end_block(&walk->writer);
}

static void write_lines(Walk *walk, const json_t *lines)
{
    for (size_t i = 0; i < json_array_size(lines); i++) {
        write_elements(walk, item(lines, i));
        writer_break_line(&walk->writer, true);
    }
    writer_end_block(&walk->writer);
}

static void write_code_block(Walk *walk, const json_t *content)
{
    follow(walk, string(item(content, 1)));
    writer_add_code_block(&walk->writer, string(item(content, 1)));
}

static void write_indented(Walk *walk, const json_t *blocks)
{
    walk->writer.depth++;
    write_elements(walk, blocks);
    writer_start_block(&walk->writer, BLOCK_TEXT);
    walk->writer.depth--;
}

static void write_items(Walk *walk, const json_t *items, int first_number)
{
    for (size_t i = 0; i < json_array_size(items); i++) {
        writer_start_block(&walk->writer, BLOCK_ITEM);
        walk->writer.block.number = first_number ? first_number + (int)i : 0;
        write_indented(walk, item(items, i));
    }
}

static void write_bullets(Walk *walk, const json_t *content)
{
    write_items(walk, content, 0);
}

static void write_numbered(Walk *walk, const json_t *content)
{
    json_int_t first = json_integer_value(item(item(content, 0), 0));
    write_items(walk, item(content, 1), (int)CLAMP(first, 1, IMPORT_LINE_LIMIT));
}

static bool is_shared(const json_t *definitions)
{
    const json_t *paragraph = json_object_get(item(item(definitions, 0), 0), "c");
    return same_text(string(json_object_get(item(paragraph, 0), "c")), PANDOC_SHARED);
}

static void write_definitions(Walk *walk, const json_t *content)
{
    for (size_t i = 0; i < json_array_size(content); i++) {
        const json_t *definitions = item(item(content, i), 1);
        writer_start_block(&walk->writer, BLOCK_TERM);
        write_elements(walk, item(item(content, i), 0));
        writer_start_block(&walk->writer, BLOCK_TEXT);
        if (is_shared(definitions))
            continue;
        for (size_t k = 0; k < json_array_size(definitions); k++)
            write_indented(walk, item(definitions, k));
        writer_end_definition(&walk->writer);
    }
}

static void write_heading(Walk *walk, const json_t *content)
{
    BlockWriter *writer = &walk->writer;
    const char *kind = attribute(item(content, 1), "drill_card_type");
    kind = *kind ? kind : attribute(item(content, 1), "fc_type");
    json_int_t level = json_integer_value(item(content, 0));
    writer_start_block(writer, BLOCK_HEADING);
    writer->block.level = (int)CLAMP(level, 1, DEEPEST_HEADING);
    if (*kind)
        writer_add_target(writer, arena_printf(&writer->document->arena, ":%s", kind));
    const char *note_type = attribute(item(content, 1), "anki_note_type");
    if (*note_type)
        writer_add_target(writer, strcasestr(note_type, "revers") ? ":anki-reversed" : ":anki");
    write_elements(walk, item(content, 2));
    /* A card's heading may be only its tag. */
    if (!writer->text.length && writer->block.parts.count && *writer->block.parts.items[0] == ':')
        writer_add_text(writer, "-");
    writer_start_block(writer, BLOCK_TEXT);
}

static void write_rows(Walk *walk, const json_t *rows, bool is_head, size_t *count)
{
    Arena *arena = &walk->writer.document->arena;
    SpannedCells spanned = {0};
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = item(item(rows, i), 1);
        Strings cells = {0};
        if (walk->in_frame) {
            write_elements(walk, item(item(row, 0), 4));
            continue;
        }
        for (size_t k = 0; k < json_array_size(row); k++)
            row_add_cell(arena, &cells, &spanned, text_of(walk, item(item(row, k), 4)),
                         (int)json_integer_value(item(item(row, k), 2)),
                         (int)json_integer_value(item(item(row, k), 3)));
        row_add_cell(arena, &cells, &spanned, NULL, 0, 0);
        writer_add_row(&walk->writer, &cells, is_head, !(*count)++);
    }
}

static void write_table(Walk *walk, const json_t *content)
{
    size_t count = 0;
    bool outer = walk->in_frame;
    walk->in_frame = json_array_size(item(content, 2)) == 1;
    writer_start_block(&walk->writer, BLOCK_TEXT);
    write_elements(walk, item(item(content, 1), 1));
    /* Word calls any first row a header unless it is told otherwise, so there the cells decide. */
    write_rows(walk, item(item(content, 3), 1), !walk->embeds_pictures, &count);
    for (size_t i = 0; i < json_array_size(item(content, 4)); i++)
        for (size_t part = 2; part <= 3; part++)
            write_rows(walk, item(item(item(content, 4), i), part), false, &count);
    write_rows(walk, item(item(content, 5), 1), false, &count);
    walk->in_frame = outer;
}

/* Sphinx's box, whose title is not in the source. */
static void write_see_also(Walk *walk, const json_t *blocks)
{
    writer_start_block(&walk->writer, BLOCK_TEXT);
    writer_add_text(&walk->writer, "See also ");
    write_elements(walk, blocks);
}

static void write_div(Walk *walk, const json_t *content)
{
    if (has_class(item(content, 0), "cell") && has_class(item(content, 0), "code"))
        imported_remove(walk->writer.document->imported, walk->writer.line, tr(IMPORT_CODE_CELL));
    else if (same_text(string(item(item(content, 0), 0)), "citations"))
        write_note(walk, item(content, 1));
    else if (has_class(item(content, 0), "seealso") && walk->writer.depth)
        write_see_also(walk, item(content, 1));
    else if (!has_class(item(content, 0), "index") && !has_class(item(content, 0), "toctree"))
        write_elements(walk, item(content, 1));
}

static void write_second(Walk *walk, const json_t *content)
{
    write_elements(walk, item(content, 1));
}

static void write_figure(Walk *walk, const json_t *content)
{
    write_elements(walk, item(content, 2));
}

static void write_element(Walk *walk, const json_t *element)
{
    static const struct {
        const char *type;
        void (*write)(Walk *walk, const json_t *content);
    } writers[] = {{"Str", write_str},
                   {"Strong", write_strong},
                   {"Emph", write_italic},
                   {"Underline", write_italic},
                   {"SmallCaps", write_italic},
                   {"Quoted", write_quoted},
                   {"Cite", write_second},
                   {"Code", write_code},
                   {"Math", write_math},
                   {"Link", write_link},
                   {"Image", write_image},
                   {"Note", write_note},
                   {"Span", write_span},
                   {"RawInline", write_raw_inline},
                   {"Para", write_paragraph},
                   {"Plain", write_paragraph},
                   {"LineBlock", write_lines},
                   {"CodeBlock", write_code_block},
                   {"RawBlock", write_raw_block},
                   {"BlockQuote", write_indented},
                   {"BulletList", write_bullets},
                   {"OrderedList", write_numbered},
                   {"DefinitionList", write_definitions},
                   {"Header", write_heading},
                   {"Table", write_table},
                   {"Div", write_div},
                   {"Figure", write_figure}};
    static const char *const styles[][2] = {{"Superscript", "sup"}, {"Subscript", "sub"}, {"Strikeout", "s"}};
    const char *type = type_of(element);
    const json_t *content = json_object_get(element, "c");
    if (same_text(type, "Space")) {
        writer_add_text(&walk->writer, " ");
        return;
    }
    /* pandoc joins a book's terms of one definition with line breaks. */
    if (same_text(type, "LineBreak") && walk->writer.block.kind == BLOCK_TERM &&
        same_text(walk->writer.document->imported->format, "epub"))
        writer_start_block(&walk->writer, BLOCK_TERM);
    else if (ends_with(type, "Break"))
        writer_break_line(&walk->writer, same_text(type, "LineBreak"));
    for (size_t i = 0; i < COUNT_OF(styles); i++)
        if (same_text(type, styles[i][0]))
            writer_add_styled(&walk->writer, styles[i][1], text_of(walk, content));
    for (size_t i = 0; i < COUNT_OF(writers); i++)
        if (same_text(type, writers[i].type))
            writers[i].write(walk, content);
}

/* jansson's limit on nesting bounds the recursion. */
static void write_elements(Walk *walk, const json_t *elements)
{
    for (size_t i = 0; i < json_array_size(elements) && !walk->writer.document->imported->refused; i++)
        write_element(walk, item(elements, i));
}

void document_scan_pandoc(Document *document, const char *from, const Buffer *input, const char *source)
{
    json_t *tree = pandoc_parse(document->imported, from, input);
    Walk titling = {{document}}, walk = {{document, source != NULL}, source, 1, .embeds_pictures = !source};
    const json_t *title = json_object_get(json_object_get(tree, "meta"), "title");
    document->has_markup = true;
    imported_title(document->imported, text_of(&titling, json_object_get(title, "c")));
    write_elements(&walk, json_object_get(tree, "blocks"));
    writer_finish(&walk.writer);
    if (tree && (same_text(from, "docx") || same_text(from, "odt")))
        omissions_report(document->imported, input,
                         same_text(from, "odt") ? "content.xml" : "word/document.xml", tree);
    json_decref(tree);
}

void pandoc_import(Imported *imported, const char *from, const Buffer *input, const char *source)
{
    Document document = {imported};
    document_scan_pandoc(&document, from, input, source);
    document_read(&document);
    document_finish(&document);
}
