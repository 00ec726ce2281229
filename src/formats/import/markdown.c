#include "termtutor/formats/import/markdown.h"

#include "termtutor/base/strings.h"
#include "termtutor/formats/import/html.h"
#include "termtutor/formats/import/lines.h"
#include "termtutor/formats/import/markdown_maths.h"
#include "termtutor/formats/import/prose.h"
#include "termtutor/formats/yaml_reader.h"
#include "termtutor/messages/import.h"
#include "termtutor/text/card_text.h"
#include "termtutor/text/fence.h"
#include "termtutor/text/media_name.h"
#include "termtutor/text/utf8.h"

#include <ctype.h>
#include <limits.h>
#include <md4c.h>
#include <stdlib.h>
#include <string.h>

enum { NUMBERED_DEPTH = 8 };

typedef struct {
    Document *document;
    MediaCount *media;
    const char *source, *end, *counted; /* lines are counted up to `counted` */
    int line;
    const char *original; /* of which `source` is a copy with its formulas masked */
    size_t inner_start;   /* in `text`, of an open picture's description or an open script */
    int quote_depth;
    Block block;
    Buffer text;
    int depth, in_link, in_image;
    int spans;                                  /* that are open */
    bool tag_leads;                             /* an open `<b>` opened its block */
    bool span_leads;                            /* the outermost opened its block */
    int numbers[NUMBERED_DEPTH];                /* of the next item of each open list; 0 for a bullet */
    int tag_depth, tag_numbers[NUMBERED_DEPTH]; /* the same, for lists in HTML tags */
    bool has_list_tags, has_paragraph_tags;
    bool in_html, in_details, has_own_text, has_struck, literal_emphasis, after_break;
} Scanner;

static void end_block(Scanner *scanner)
{
    Block *block = &scanner->block;
    if (block->kind == BLOCK_CODE)
        fence_enclose(&scanner->text, 0);
    block->text = text_neutralised(
        &scanner->document->arena,
        prose_trimmed(&scanner->document->arena, buffer_text(&scanner->text), scanner->text.length));
    buffer_truncate(&scanner->text, 0);
    /* Editors leave empty bold type behind. */
    if (block->kind == BLOCK_TEXT && starts_with(block->text, "****") &&
        isalpha((unsigned char)block->text[4]) && !strstr(block->text + 4, "****") && !block->lead)
        block->text += 4;
    if (!*block->text && block->kind == BLOCK_ITEM)
        return;
    block->line = block->line ? block->line : scanner->line;
    block->last_line = scanner->line;
    block->only_link = block->parts.count && !scanner->has_own_text;
    if (block->kind == BLOCK_TEXT)
        block_take_marker(block);
    block->after_break = scanner->after_break;
    scanner->after_break &= !*block->text;
    if (*block->text)
        VEC_PUSH(&scanner->document->blocks, *block);
    *block = (Block){.level = scanner->depth};
    scanner->has_own_text = false;
}

static int enter_block(MD_BLOCKTYPE type, void *detail, void *context)
{
    Scanner *scanner = context;
    end_block(scanner);
    int *number = &scanner->numbers[MIN(scanner->depth, NUMBERED_DEPTH - 1)];
    scanner->in_html = type == MD_BLOCK_HTML;
    scanner->after_break |= type == MD_BLOCK_HR;
    scanner->quote_depth += type == MD_BLOCK_QUOTE;
    if (type == MD_BLOCK_H) {
        scanner->block = (Block){BLOCK_HEADING, .level = (int)((MD_BLOCK_H_DETAIL *)detail)->level};
    } else if (type == MD_BLOCK_OL || type == MD_BLOCK_UL) {
        *number = type == MD_BLOCK_OL ? (int)((MD_BLOCK_OL_DETAIL *)detail)->start : 0;
    } else if (type == MD_BLOCK_LI) {
        scanner->block = (Block){BLOCK_ITEM, .level = scanner->depth++, .number = *number};
        *number += *number > 0;
    } else if (type == MD_BLOCK_CODE && ((MD_BLOCK_CODE_DETAIL *)detail)->fence_char) {
        scanner->block.kind = BLOCK_CODE;
    } else if (type == MD_BLOCK_CODE) {
        /* In a glossary, indented text is more often a further paragraph. */
        scanner->block.level++;
    }
    return 0;
}

static int leave_block(MD_BLOCKTYPE type, void *detail, void *context)
{
    (void)detail;
    Scanner *scanner = context;
    if (scanner->in_html) {
        document_scan_html(scanner->document, buffer_text(&scanner->text), scanner->block.line);
        /* Markdown within `<details>` is the definition of its summary. */
        const char *opened = strstr(buffer_text(&scanner->text), "<details"),
                   *closed = strstr(buffer_text(&scanner->text), "</details");
        bool open = opened ? !strstr(opened, "</details") : scanner->in_details && !closed;
        scanner->depth += open - scanner->in_details;
        scanner->in_details = open;
        buffer_truncate(&scanner->text, 0);
        scanner->block = (Block){0};
        scanner->in_html = false;
    }
    scanner->depth -= type == MD_BLOCK_LI;
    scanner->quote_depth -= type == MD_BLOCK_QUOTE;
    end_block(scanner);
    scanner->block = (Block){.level = scanner->depth};
    return 0;
}

/* Underscores are kept, since in a glossary `__shared__` is a name; so are the stars of `a*b*c`. */
static void add_span_mark(Scanner *scanner, MD_SPANTYPE type)
{
    buffer_add_text(&scanner->text, type == MD_SPAN_STRONG                            ? "**"
                                    : type == MD_SPAN_CODE                            ? "`"
                                    : type == MD_SPAN_U                               ? "_"
                                    : type == MD_SPAN_EM && scanner->literal_emphasis ? "*"
                                                                                      : "");
}

static int enter_span(MD_SPANTYPE type, void *detail, void *context)
{
    Scanner *scanner = context;
    Arena *arena = &scanner->document->arena;
    if (!scanner->spans++)
        scanner->span_leads = !scanner->text.length && type != MD_SPAN_IMG;
    if (type == MD_SPAN_EM)
        scanner->literal_emphasis =
            scanner->text.length && isalnum((unsigned char)scanner->text.bytes[scanner->text.length - 1]);
    if (type == MD_SPAN_A) {
        const MD_ATTRIBUTE *href = &((MD_SPAN_A_DETAIL *)detail)->href;
        ARENA_PUSH(arena, &scanner->block.parts, arena_strndup(arena, href->text, href->size));
    }
    scanner->in_link += type == MD_SPAN_A;
    if (type == MD_SPAN_IMG && !scanner->in_image++)
        scanner->inner_start = scanner->text.length;
    add_span_mark(scanner, type);
    return 0;
}

/* Takes the text since `inner_start` out. */
static const char *take_inner(Scanner *scanner)
{
    size_t start = MIN(scanner->inner_start, scanner->text.length);
    const char *inner = arena_strdup(&scanner->document->arena, buffer_text(&scanner->text) + start);
    buffer_truncate(&scanner->text, start);
    return inner;
}

/* An icon in a heading and a badge that links elsewhere are no part of a card. */
static bool is_decoration(const Scanner *scanner, const char *name)
{
    return scanner->block.kind == BLOCK_HEADING || (scanner->in_link && media_name_is_address(name));
}

static void add_picture(Scanner *scanner, const MD_ATTRIBUTE *source)
{
    const char *description = take_inner(scanner);
    const char *name =
        arena_strndup(&scanner->document->arena, source->size ? source->text : "", source->size);
    bool is_sound = media_kind_of_name(name) == MEDIA_SOUND;
    ++*(is_sound ? &scanner->media->sounds : &scanner->media->pictures);
    if (is_decoration(scanner, name))
        return;
    card_text_add_media(&scanner->text, description, starts_with(name, "data:") ? "embedded.png" : name);
    scanner->has_own_text = true;
}

static int leave_span(MD_SPANTYPE type, void *detail, void *context)
{
    Scanner *scanner = context;
    scanner->in_link -= type == MD_SPAN_A;
    if (type == MD_SPAN_IMG && !--scanner->in_image)
        add_picture(scanner, &((MD_SPAN_IMG_DETAIL *)detail)->src);
    add_span_mark(scanner, type);
    if (!--scanner->spans && scanner->span_leads)
        scanner->block.lead = scanner->text.length;
    return 0;
}

static void add_markup_tag(Scanner *scanner, const char *name, const char *tag, size_t length)
{
    Arena *arena = &scanner->document->arena;
    bool closes = tag[1] == '/', is_script = same_text(name, "sub") || same_text(name, "sup");
    if (same_text(name, "br")) {
        buffer_add_char(&scanner->text, '\n');
    } else if (same_text(name, "b") || same_text(name, "strong") || same_text(name, "dfn") ||
               same_text(name, "u")) {
        if (closes && scanner->tag_leads && !scanner->block.lead)
            scanner->block.lead = scanner->text.length;
        scanner->tag_leads = !closes && !scanner->text.length;
    } else if (same_text(name, "s") || same_text(name, "del") || same_text(name, "strike")) {
        buffer_add_text(&scanner->text, "~~");
    } else if (same_text(name, "rt")) {
        buffer_add_char(&scanner->text, closes ? ')' : '(');
    } else if (same_text(name, "img")) {
        const char *picture = html_to_text(arena, arena_strndup(arena, tag, length), scanner->media);
        buffer_add_text(&scanner->text, picture && !is_decoration(scanner, strstr(picture, "://") ? "//" : "")
                                            ? picture
                                            : "");
    } else if ((is_script || same_text(name, "rp")) && !closes) {
        scanner->inner_start = scanner->text.length;
    } else if (is_script || same_text(name, "rp")) {
        const char *inner = take_inner(scanner);
        if (is_script && *inner)
            html_add_script(&scanner->text, inner, same_text(name, "sup"));
        scanner->inner_start = SIZE_MAX;
    }
}

/* `name` is the tag from its name on. */
static void add_list_tag(Scanner *scanner, const char *name, bool closes)
{
    Buffer *text = &scanner->text;
    while (text->length && text->bytes[text->length - 1] == ' ')
        buffer_truncate(text, text->length - 1);
    if (text->length && text->bytes[text->length - 1] != '\n')
        buffer_add_char(text, '\n');
    if (!starts_with(name, "li")) {
        scanner->tag_depth = CLAMP(scanner->tag_depth + (closes ? -1 : 1), 0, NUMBERED_DEPTH - 1);
        const char *start = strstr(name, "start=");
        start = start ? start + strlen("start=") : "1";
        long first = strtol(start + strspn(start, "\"'"), NULL, 10);
        if (!closes)
            scanner->tag_numbers[scanner->tag_depth] = *name == 'o' ? (int)CLAMP(first, 1, SHRT_MAX) : 0;
    } else if (!closes) {
        int *number = &scanner->tag_numbers[scanner->tag_depth];
        buffer_printf(text, "%*s", 2 * (scanner->tag_depth - 1), "");
        if (*number)
            buffer_printf(text, "%d. ", (*number)++);
        else
            buffer_add_text(text, "- ");
    }
}

/* A paragraph within a table's cell, or a heading that md4c takes for text, as it does all but `<h1>`. */
static bool add_block_tag(Scanner *scanner, const char *name, bool closes)
{
    if (scanner->has_paragraph_tags && same_text(name, "p")) {
        if (scanner->text.length && !ends_with(buffer_text(&scanner->text), "\n\n"))
            buffer_add_text(&scanner->text, "\n\n");
        return true;
    }
    if (name[0] != 'h' || !name[1] || !strchr("23456", name[1]) || name[2] ||
        (closes ? scanner->block.kind != BLOCK_HEADING
                : scanner->text.length || scanner->block.kind != BLOCK_TEXT))
        return false;
    if (closes)
        end_block(scanner);
    else
        scanner->block = (Block){BLOCK_HEADING, scanner->line, .level = name[1] - '0'};
    return true;
}

/* Only tags that people use for looks are markup: `vector<T>` is text. */
static void add_tag(Scanner *scanner, const char *tag, size_t length)
{
    static const char *const markup[] = {
        "a",  "b",   "i",    "u",   "em",     "strong", "span", "font", "code", "kbd",  "sub",   "sup", "img",
        "br", "dfn", "abbr", "del", "strike", "ruby",   "rt",   "rp",   "ins",  "mark", "small", "s"};
    const char *name = tag + 1 + (length > 1 && tag[1] == '/');
    size_t letters = 0;
    while (name + letters < tag + length && islower((unsigned char)name[letters]))
        letters++;
    if (scanner->has_list_tags && letters == 2 &&
        (starts_with(name, "ol") || starts_with(name, "ul") ||
         (scanner->tag_depth && starts_with(name, "li")))) {
        add_list_tag(scanner, arena_strndup(&scanner->document->arena, name, (size_t)(tag + length - name)),
                     tag[1] == '/');
        return;
    }
    if (add_block_tag(scanner, arena_strndup(&scanner->document->arena, name, strcspn(name, " \n/>")),
                      tag[1] == '/'))
        return;
    /* `<s>` alone is the token that starts a sentence. */
    for (size_t i = 0; i < COUNT_OF(markup) - !scanner->has_struck; i++) {
        if (letters == strlen(markup[i]) && strncmp(name, markup[i], letters) == 0) {
            add_markup_tag(scanner, markup[i], tag, length);
            return;
        }
    }
    if (length < 2 || tag[1] != '!')
        buffer_add(&scanner->text, tag, length);
}

/* A formula may run over several lines of a quotation. */
static void add_unquoted(Scanner *scanner, const char *text, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        buffer_add_char(&scanner->text, text[i]);
        for (int depth = text[i] == '\n' ? scanner->quote_depth : 0; depth > 0; depth--) {
            size_t indent = i + 1 < size ? strspn(text + i + 1, " ") : 0;
            i += i + 1 + indent < size && text[i + 1 + indent] == '>' ? indent + 1 : 0;
        }
    }
}

static int take_text(MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE size, void *context)
{
    Scanner *scanner = context;
    Arena *arena = &scanner->document->arena;
    /* md4c tells no lines, but most of its text points into the source. */
    if ((uintptr_t)text >= (uintptr_t)scanner->source && (uintptr_t)text < (uintptr_t)scanner->end) {
        for (; scanner->counted < text; scanner->counted++)
            scanner->line += scanner->original[scanner->counted - scanner->source] == '\n';
        scanner->block.line = scanner->block.line ? scanner->block.line : scanner->line;
        text = scanner->original + (text - scanner->source);
    }
    bool line_end = type == MD_TEXT_SOFTBR || type == MD_TEXT_BR;
    if (line_end || (type == MD_TEXT_CODE && *text == '\n' && scanner->block.kind != BLOCK_CODE)) {
        end_block(scanner);
        scanner->block.tight = true;
        scanner->block.on_new_line = type == MD_TEXT_BR;
    } else if (type == MD_TEXT_HTML && !scanner->in_html) {
        add_tag(scanner, text, size);
    } else if (type == MD_TEXT_ENTITY) {
        const char *decoded = html_to_text(arena, arena_strndup(arena, text, size), scanner->media);
        buffer_add_text(&scanner->text, decoded && *decoded ? decoded : " ");
    } else {
        bool after_list = type == MD_TEXT_NORMAL && scanner->has_list_tags && scanner->text.length &&
                          scanner->text.bytes[scanner->text.length - 1] == '\n';
        for (; after_list && size && *text == ' '; size--)
            text++;
        add_unquoted(scanner, text, size);
        /* A bar between links is no text of its own. */
        bool is_bar = size <= strlen(" · ") && strspn(text, " |·") >= size;
        scanner->has_own_text = scanner->has_own_text || !(scanner->in_link || scanner->in_image || is_bar);
    }
    return 0;
}

static void scan(Document *document, const char *original, MediaCount *media, unsigned flags)
{
    char *source = markdown_without_formulas(original);
    Scanner scanner = {document,
                       media,
                       source,
                       source + strlen(source),
                       source,
                       1,
                       original,
                       SIZE_MAX,
                       .has_list_tags = strstr(original, "</li>"),
                       .has_paragraph_tags = strstr(original, "</p>"),
                       .has_struck = strstr(original, "</s>")};
    MD_PARSER parser = {0,           flags | MD_FLAG_UNDERLINE | MD_FLAG_PERMISSIVEURLAUTOLINKS,
                        enter_block, leave_block,
                        enter_span,  leave_span,
                        take_text};
    md_parse(source, (MD_SIZE)(scanner.end - source), &parser, &scanner);
    buffer_finish(&scanner.text);
    free(source);
}

const char *markdown_to_text(Arena *arena, const char *markdown, Strings *links, MediaCount *media)
{
    if (!strpbrk(markdown, "*[<&\\\n") || strlen(markdown) > YAML_TEXT_LIMIT_KIB * 1024)
        return markdown;
    /* A word in front keeps `> 0` or `# of threads` from being read as a block. */
    bool one_line = !strchr(markdown, '\n');
    Document document = {0};
    scan(&document, one_line ? arena_printf(arena, "x %s", markdown) : markdown, media, MD_FLAG_NOHTMLBLOCKS);
    Buffer text = {0};
    for (size_t i = 0; i < document.blocks.count; i++) {
        const Block *block = &document.blocks.items[i];
        block_append(&text, block, 0);
        for (size_t k = 0; links && k < block->parts.count; k++)
            ARENA_PUSH(arena, links, arena_strdup(arena, block->parts.items[k]));
    }
    document_finish(&document);
    const char *result = buffer_move(&text, arena);
    return one_line && *result ? prose_trimmed(arena, result + 1, strlen(result + 1)) : result;
}

/* The first `rows` blocks and the others are each in order. */
static void merge_by_line(Document *document, size_t rows)
{
    Block *blocks = document->blocks.items, *tables = xmalloc((rows + 1) * sizeof *tables);
    for (size_t i = 0; i < rows; i++)
        tables[i] = blocks[i];
    for (size_t row = 0, other = rows, out = 0; row < rows;)
        blocks[out++] = other < document->blocks.count && blocks[other].line < tables[row].line
                            ? blocks[other++]
                            : tables[row++];
    free(tables);
}

/* Takes the tables out of `source`, since md4c knows only those that keep to the letter of the rules. */
static void scan_tables(Document *document, char *source)
{
    Lines lines = {source, 1};
    lines_skip_front_matter(&lines, document->imported);
    char *from = source;
    for (bool fenced = false, tight = false; !document->imported->refused;) {
        for (; from < lines.at; from++)
            *from = *from == '\n' ? '\n' : ' ';
        if (!*lines.at)
            break;
        fenced ^= lines_at_fence(&lines);
        tight = !fenced && lines_scan_table(&lines, document, tight);
        if (!tight) {
            lines_advance(&lines);
            from = source + (lines.at - source);
        }
    }
}

/* `###Term`, as older Markdown allowed. One `#` alone may start a tag. */
static bool has_unspaced_headings(const char *source)
{
    for (const char *at = source; (at = strstr(at, "\n##")); at++)
        if (!strchr(" \t\n", at[1 + strspn(at + 1, "#")]))
            return true;
    return false;
}

void document_scan_markdown(Document *document, const char *text)
{
    Imported *imported = document->imported;
    char *source = markdown_with_marked_environments(text);
    scan_tables(document, source);
    for (size_t i = 0; i < document->blocks.count; i++, arena_reset(&imported->scratch)) {
        Strings *cells = &document->blocks.items[i].parts;
        for (size_t k = 0; k < cells->count; k++) {
            const char *cell = markdown_to_text(&imported->scratch, cells->items[k], NULL, &imported->media);
            if (!same_text(cell, cells->items[k]))
                cells->items[k] = arena_strdup(&document->arena, cell);
        }
    }
    size_t rows = document->blocks.count, marks = 0;
    for (const char *at = source; (at = strpbrk(at, "*_`[]<>&\\!:")); at++)
        marks++;
    if (marks > IMPORT_MARKUP_LIMIT)
        imported_refuse(imported, 0, tr(IMPORT_TOO_MUCH_MARKUP), IMPORT_MARKUP_LIMIT);
    if (!imported->refused)
        scan(document, source, &imported->media,
             has_unspaced_headings(source) ? MD_FLAG_PERMISSIVEATXHEADERS : 0);
    free(source);
    merge_by_line(document, rows);
}
