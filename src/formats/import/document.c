/* What every scanner does to the blocks of a document. */
#include "termtutor/formats/import/document.h"
#include "termtutor/base/strings.h"
#include "termtutor/formats/import/prose.h"
#include "termtutor/messages/import.h"
#include "termtutor/text/utf8.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static size_t bullet_length(const char *text)
{
    static const char *const bullets[] = {"- ", "* ", "+ ", "-\t", "*\t", "– ", "o\t", "§\t", "•",
                                          "·",  "●",  "○",  "◦",   "▪",   "■",  "□",   "◆",   "◇",
                                          "‣",  "・", "➢",  "➤",   "►",   "▶",  "★",   "✓"};
    size_t length = prefix_length(text, bullets, COUNT_OF(bullets));
    if (length)
        return length;
    /* Word's bullets are characters of its symbol fonts, which have private codes. */
    const char *next = text;
    uint32_t character = utf8_next(&next);
    return character >= 0xF020 && character <= 0xF0FF ? (size_t)(next - text) : 0;
}

/* Of `1. `, `1、`, `(1)` or `①`. */
static size_t number_length(const char *text)
{
    static const char *const after_number[] = {". ", ") ", ".\t", ")\t", "、", "．", "）"};
    const char *next = text;
    uint32_t character = utf8_next(&next);
    if (character >= U'①' && character <= U'⒛')
        return (size_t)(next - text);
    if (isalpha((unsigned char)*text) &&
        (starts_with(next, ")\t") || starts_with(next, ") ") || starts_with(next, ".\t")))
        return strlen("a)");
    const char *start = character == '(' || character == U'（' ? next : text,
               *end = start + strspn(start, "0123456789");
    size_t mark = end > start ? prefix_length(end, after_number, COUNT_OF(after_number)) : 0;
    if (mark)
        return (size_t)(end - text) + mark;
    /* Without a space it must not be part of the term, as in `802.1Q`. */
    bool joined = end > start && (*end == '.' || *end == ')') &&
                  ((unsigned char)end[1] >= 0x80 || isupper((unsigned char)end[1]));
    return joined ? (size_t)(end - text) + 1 : 0;
}

/* `①one; ②two` is a sentence that counts its parts. */
static bool counts_within(const char *text)
{
    if (strchr(text, ':') || strstr(text, "："))
        return false;
    return (starts_with(text, "①") && strstr(text, "②")) ||
           (starts_with(text, "（1）") && strstr(text, "（2）")) ||
           (starts_with(text, "(1)") && strstr(text, "(2)"));
}

static uint32_t marker_style(const char *text, bool numbered)
{
    uint32_t first = utf8_next(&text);
    if (!numbered)
        return first;
    if (is_ascii_digit(first)) {
        text += strspn(text, "0123456789");
        return *text == ')' || starts_with(text, "）") ? ')' : '1';
    }
    return first == '(' || first == U'（' ? '(' : first < 0x80 ? 'a' : U'①';
}

void block_take_marker(Block *block)
{
    bool definition = starts_with(block->text, ": ") || starts_with(block->text, ":\t");
    size_t number = number_length(block->text),
           length = definition ? 1 : MAX(number, bullet_length(block->text));
    if (!length || counts_within(block->text))
        return;
    block->marker = marker_style(block->text, number > 0);
    block->lead = 0;
    block->kind = definition ? BLOCK_DEFINITION : BLOCK_ITEM;
    block->numbered = number > 0;
    block->number = number ? (int)MIN(strtoul(block->text + (*block->text == '('), NULL, 10),
                                      (unsigned long)IMPORT_LINE_LIMIT)
                           : 0;
    block->text += length + strspn(block->text + length, " \t");
}

bool document_add_row(Document *document, Block row, const Strings *cells)
{
    Imported *imported = document->imported;
    document->cell_count += cells->count;
    if (cells->count > IMPORT_COLUMN_LIMIT || document->cell_count > IMPORT_CELL_LIMIT)
        imported_refuse(imported, row.line, tr(IMPORT_TOO_MANY_CELLS), IMPORT_COLUMN_LIMIT,
                        IMPORT_CELL_LIMIT);
    row.kind = BLOCK_ROW;
    row.text = NULL;
    row.number = (int)cells->count;
    row.parts = (Strings){ARENA_NEW(&document->arena, const char *, cells->count)};
    for (size_t i = 0; i < cells->count; i++) {
        const char *cell = cells->items[i];
        bool empty = !*prose_trimmed(&imported->scratch, cell, strlen(cell));
        row.parts.items[i] = empty ? "" : arena_strdup(&document->arena, cell);
        row.parts.count = empty ? row.parts.count : i + 1;
        row.text = row.text || empty ? row.text : row.parts.items[i];
    }
    if (row.text)
        VEC_PUSH(&document->blocks, row);
    return row.text != NULL;
}

void row_add_cell(Arena *arena, Strings *row, SpannedCells *spanned, const char *text, int rows, int columns)
{
    while (row->count < IMPORT_COLUMN_LIMIT && spanned->rows_left[row->count] > 0) {
        spanned->rows_left[row->count]--;
        ARENA_PUSH(arena, row, spanned->text[row->count]);
    }
    for (int i = 0; text && i < MAX(columns, 1) && row->count <= IMPORT_COLUMN_LIMIT; i++) {
        if (row->count < IMPORT_COLUMN_LIMIT) {
            spanned->text[row->count] = i ? "" : text;
            spanned->rows_left[row->count] = rows - 1;
        }
        ARENA_PUSH(arena, row, i ? "" : text);
    }
}

void block_append(Buffer *text, const Block *block, int margin)
{
    enum { DEEPEST_ITEM = 4 };
    if (block->kind == BLOCK_TEXT && block->tight && !block->on_new_line) {
        prose_add_wrapped(text, block->text);
        return;
    }
    bool in_list = block->kind == BLOCK_ITEM || (block->kind == BLOCK_ROW && block->tight);
    if (text->length)
        buffer_add_text(text, in_list || block->on_new_line ? "\n" : "\n\n");
    if (block->kind == BLOCK_ITEM) {
        buffer_printf(text, "%*s", 2 * CLAMP(block->level - margin, 0, DEEPEST_ITEM), "");
        buffer_printf(text, block->number ? "%d. " : "- ", block->number);
    }
    if (block->kind == BLOCK_ROW)
        for (size_t i = 0; i < block->parts.count; i++)
            buffer_printf(text, "%s%s", i ? " | " : "", block->parts.items[i]);
    else
        buffer_printf(text, block->kind == BLOCK_TERM ? "**%s**" : "%s", block->text);
}

int blocks_margin(const Document *document, size_t first, size_t end)
{
    for (size_t i = first; i < end; i++)
        if (document->blocks.items[i].kind == BLOCK_ITEM)
            return document->blocks.items[i].level;
    return 0;
}

const char *blocks_text(Arena *arena, const Document *document, size_t first, size_t end)
{
    Buffer text = {0};
    int margin = blocks_margin(document, first, end);
    for (size_t i = first; i < end; i++)
        block_append(&text, &document->blocks.items[i], margin);
    return buffer_move(&text, arena);
}

void document_import(Imported *imported, Buffer *content, void (*scan)(Document *, const char *))
{
    Document document = {imported};
    scan(&document, buffer_text(content));
    buffer_finish(content);
    document_read(&document);
    document_finish(&document);
}

void document_finish(Document *document)
{
    free(document->blocks.items);
    arena_finish(&document->arena);
}
