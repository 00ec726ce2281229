#include "termtutor/formats/import/block_writer.h"

#include "termtutor/base/strings.h"
#include "termtutor/formats/import/html.h"
#include "termtutor/formats/import/prose.h"
#include "termtutor/messages/import.h"
#include "termtutor/text/card_text.h"
#include "termtutor/text/fence.h"
#include "termtutor/text/formula.h"
#include "termtutor/text/utf8.h"

#include <string.h>

enum { LONGEST_HEADING = 60 };

/* Marks hug their words, and bold runs that touch are one, however the document cut them. */
static void add_word(BlockWriter *writer, const char *word, size_t length)
{
    bool bold = writer->bold && writer->block.kind != BLOCK_HEADING && writer->block.kind != BLOCK_TERM;
    bool leads =
        (writer->italic || writer->in_link || *word == '`') && writer->text.length == writer->block.lead;
    buffer_add_text(&writer->text, writer->bold_open && !bold ? "**" : "");
    buffer_add_text(&writer->text, writer->space_owed && writer->text.length ? " " : "");
    buffer_add_text(&writer->text, bold && !writer->bold_open ? "**" : "");
    buffer_add(&writer->text, word, length);
    writer->block.lead = leads ? writer->text.length : writer->block.lead;
    writer->bold_open = bold;
    writer->space_owed = false;
    /* An arrow or a bar beside a link is no text of its own. */
    bool is_sign =
        length <= strlen("→") && (starts_with(word, "\xE2") || starts_with(word, "·") || *word == '|');
    writer->has_own_text = writer->has_own_text || !(writer->in_link || is_sign);
    writer->block.line = writer->block.line ? writer->block.line : writer->line;
    writer->block.last_line = writer->line;
    writer->block.style = writer->block.style ? writer->block.style : writer->style;
}

void writer_add_text(BlockWriter *writer, const char *text)
{
    enum { NO_BREAK_SPACE = 0xA0, SOFT_HYPHEN = 0xAD, ZERO_WIDTH_SPACE = 0x200B };
    for (const char *start = text; *text; start = text) {
        uint32_t character = utf8_next(&text);
        if (character <= ' ' || character == NO_BREAK_SPACE)
            writer->space_owed = true;
        else if (character != SOFT_HYPHEN && character != ZERO_WIDTH_SPACE)
            add_word(writer, start, (size_t)(text - start));
    }
}

/* Adds what `piece` holds as one word, and finishes it. */
static void add_piece(BlockWriter *writer, Buffer *piece)
{
    for (size_t i = 0; i < piece->length; i++)
        piece->bytes[i] = (char)(piece->bytes[i] == '\n' ? ' ' : piece->bytes[i]);
    add_word(writer, buffer_text(piece), piece->length);
    buffer_finish(piece);
}

void writer_add_code(BlockWriter *writer, const char *code)
{
    Buffer span = {0};
    code = trimmed(&writer->document->arena, code, strlen(code));
    if (!*code)
        return;
    buffer_printf(&span, strchr(code, '`') ? "%s" : "`%s`", code);
    add_piece(writer, &span);
}

void writer_add_formula(BlockWriter *writer, const char *tex, bool display)
{
    Buffer formula = {0};
    formula_add(&formula, trimmed(&writer->document->arena, tex, strlen(tex)), display);
    add_piece(writer, &formula);
}

void writer_add_picture(BlockWriter *writer, const char *description, const char *path)
{
    Buffer picture = {0};
    if (!*path || starts_with(path, "data:") || writer->block.kind == BLOCK_HEADING) {
        writer->document->imported->media.pictures++;
        return;
    }
    card_text_add_media(&picture, description, path);
    add_piece(writer, &picture);
}

void writer_add_styled(BlockWriter *writer, const char *tag, const char *text)
{
    Buffer html = {0};
    buffer_printf(&html, "<%s>", tag);
    for (; *text; text++)
        buffer_printf(&html, *text == '<' || *text == '&' ? "&#%d;" : "%c", *text);
    const char *styled = html_to_text(&writer->document->arena, html.bytes, &(MediaCount){0});
    writer_add_text(writer, styled ? styled : "");
    buffer_finish(&html);
}

void writer_add_target(BlockWriter *writer, const char *target)
{
    Arena *arena = &writer->document->arena;
    ARENA_PUSH(arena, &writer->block.parts, arena_strdup(arena, target));
}

void writer_add_target_from(BlockWriter *writer, size_t start)
{
    if (start < writer->text.length)
        writer_add_target(writer, arena_printf(&writer->document->arena, "#%s", writer->text.bytes + start));
}

void writer_end_block(BlockWriter *writer)
{
    Document *document = writer->document;
    Block *block = &writer->block;
    if (!writer->text.length) {
        block->tight = block->on_new_line = false;
        return;
    }
    buffer_add_text(&writer->text, writer->bold_open ? "**" : "");
    block->text = text_neutralised(&document->arena,
                                   prose_trimmed(&document->arena, writer->text.bytes, writer->text.length));
    static const char *const word_processors[] = {"docx", "odt", "rtf"};
    /* In a word processor, a heading's style may have run on into its text. */
    if (block->kind == BLOCK_HEADING && text_width(block->text) > LONGEST_HEADING &&
        ends_with(block->text, ".") && !block->parts.count && !prose_asks(block->text) &&
        prose_is_among(document->imported->format, word_processors, COUNT_OF(word_processors)))
        block->kind = BLOCK_TEXT;
    block->after_break = writer->after_break;
    block->only_link = block->parts.count && !writer->has_own_text;
    block->level = block->kind == BLOCK_HEADING || block->kind == BLOCK_ITEM ? block->level : writer->depth;
    if (block->kind == BLOCK_TEXT)
        block_take_marker(block);
    if (document->blocks.count >= IMPORT_LINE_LIMIT)
        imported_refuse(document->imported, 0, tr(IMPORT_TOO_MANY_LINES), IMPORT_LINE_LIMIT);
    else if (*block->text)
        VEC_PUSH(&document->blocks, *block);
    *block = (Block){0};
    buffer_truncate(&writer->text, 0);
    writer->space_owed = writer->bold_open = writer->has_own_text = writer->after_break = false;
}

void writer_start_block(BlockWriter *writer, BlockKind kind)
{
    writer_end_block(writer);
    writer->block = (Block){kind, .level = writer->depth};
}

void writer_end_definition(BlockWriter *writer)
{
    Document *document = writer->document;
    writer_start_block(writer, BLOCK_TEXT);
    Block *last = document->blocks.count ? &document->blocks.items[document->blocks.count - 1] : NULL;
    if (last && last->kind == BLOCK_TERM)
        last->undefined = true;
}

void writer_break_line(BlockWriter *writer, bool hard)
{
    if (writer->block.kind == BLOCK_HEADING || writer->block.kind == BLOCK_TERM) {
        writer->space_owed = true;
        return;
    }
    bool continues = writer->text.length;
    writer_end_block(writer);
    writer->block.tight = continues;
    writer->block.on_new_line = continues && hard;
}

void writer_add_code_block(BlockWriter *writer, const char *code)
{
    writer_start_block(writer, BLOCK_CODE);
    writer->block.line = writer->block.last_line = writer->line;
    code += strspn(code, "\n");
    size_t length = strlen(code);
    while (length && strchr(" \t\n", code[length - 1]))
        length--;
    if (length)
        fence_add(&writer->text, arena_strndup(&writer->document->arena, code, length));
    writer_start_block(writer, BLOCK_TEXT);
}

const char *writer_take_text(BlockWriter *writer, size_t first)
{
    Document *document = writer->document;
    writer_start_block(writer, BLOCK_TEXT);
    const char *text = blocks_text(&document->arena, document, first, document->blocks.count);
    document->blocks.count = first;
    return text;
}

void writer_add_row(BlockWriter *writer, const Strings *cells, bool is_header, bool is_first)
{
    Block row = {BLOCK_ROW, writer->line, writer->line, writer->depth, !is_first, is_header};
    document_add_row(writer->document, row, cells);
    arena_reset(&writer->document->imported->scratch);
}

void writer_finish(BlockWriter *writer)
{
    writer_end_block(writer);
    buffer_finish(&writer->text);
}
