#include "termtutor/text/utf8.h"

#include <string.h>
#include <utf8proc.h>
#include <wchar.h>

uint32_t utf8_next(const char **text)
{
    unsigned char first = (unsigned char)**text;
    if (first < 0x80) {
        *text += first != 0;
        return first;
    }
    utf8proc_int32_t character;
    utf8proc_ssize_t length =
        utf8proc_iterate((const utf8proc_uint8_t *)*text, (utf8proc_ssize_t)strnlen(*text, 4), &character);
    *text += length > 0 ? length : 1;
    return length > 0 ? (uint32_t)character : REPLACEMENT_CHARACTER;
}

const char *utf8_previous(const char *start, const char *at)
{
    do
        at--;
    while (at > start && ((unsigned char)*at & 0xC0) == 0x80);
    return at;
}

void utf8_add(Buffer *buffer, uint32_t character)
{
    if (character < 0x80) {
        buffer_add_char(buffer, (char)character);
        return;
    }
    utf8proc_uint8_t bytes[4];
    buffer_add(buffer, bytes, (size_t)utf8proc_encode_char((utf8proc_int32_t)character, bytes));
}

/* Eight bytes at a time, since whole decks pass through here. */
static size_t ascii_words_length(const utf8proc_uint8_t *text, size_t length)
{
    size_t at = 0;
    for (uint64_t word; at + sizeof word <= length; at += sizeof word) {
        memcpy(&word, text + at, sizeof word);
        if (word & UINT64_C(0x8080808080808080))
            break;
    }
    return at;
}

size_t utf8_valid_length(const char *bytes, size_t length)
{
    const utf8proc_uint8_t *text = (const utf8proc_uint8_t *)bytes;
    size_t valid = 0;
    while (valid < length) {
        if (text[valid] < 0x80) {
            valid += ascii_words_length(text + valid + 1, length - valid - 1) + 1;
            continue;
        }
        utf8proc_int32_t character;
        utf8proc_ssize_t step =
            utf8proc_iterate(text + valid, (utf8proc_ssize_t)(length - valid), &character);
        if (step <= 0)
            break;
        valid += (size_t)step;
    }
    return valid;
}

bool utf8_valid(const char *bytes, size_t length)
{
    return utf8_valid_length(bytes, length) == length;
}

size_t utf8_count(const char *text)
{
    size_t count = 0;
    while (utf8_next(&text))
        count++;
    return count;
}

uint32_t character_narrowed(uint32_t character)
{
    enum { FIRST_WIDE = 0xFF01, LAST_WIDE = 0xFF5E, IDEOGRAPHIC_SPACE = 0x3000 };
    if (character >= FIRST_WIDE && character <= LAST_WIDE)
        return character - FIRST_WIDE + '!';
    return character == IDEOGRAPHIC_SPACE ? ' ' : character;
}

bool is_han(uint32_t character)
{
    return (character >= 0x3400 && character <= 0x9FFF) || (character >= 0xF900 && character <= 0xFAFF) ||
           (character >= 0x20000 && character <= 0x3FFFF);
}

bool has_han(const char *text)
{
    for (uint32_t character; (character = utf8_next(&text));)
        if (is_han(character))
            return true;
    return false;
}

bool is_control(uint32_t character)
{
    return character < 0x20 || (character >= 0x7F && character <= 0x9F) ||
           (character >= 0x2028 && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
}

static bool is_unwanted(uint32_t character)
{
    return is_control(character) && character != '\n' && character != '\t';
}

static bool is_clean(const char *text)
{
    for (;;) {
        while ((*text >= ' ' && *text <= '~') || *text == '\n')
            text++;
        uint32_t character = utf8_next(&text);
        if (!character || is_unwanted(character) || character == REPLACEMENT_CHARACTER)
            return !character;
    }
}

const char *text_neutralised(Arena *arena, const char *text)
{
    if (is_clean(text))
        return text;
    Buffer clean = {0};
    for (uint32_t character; (character = utf8_next(&text));)
        if (character != '\r')
            utf8_add(&clean, is_unwanted(character) ? REPLACEMENT_CHARACTER : character);
    return buffer_move(&clean, arena);
}

int character_width(uint32_t character)
{
    if (character >= 0x20 && character < 0x7F)
        return 1;
    int width = wcwidth((wchar_t)character);
    return width < 0 ? 1 : width;
}

int text_width(const char *text)
{
    int width = 0;
    for (uint32_t character; (character = utf8_next(&text));)
        width += character_width(character);
    return width;
}

size_t text_fitting(const char *text, int columns)
{
    for (const char *at = text;;) {
        const char *before = at;
        uint32_t character = utf8_next(&at);
        columns -= character_width(character);
        if (!character || columns < 0)
            return (size_t)(before - text);
    }
}

const char *text_shortened(Arena *arena, const char *text, int columns)
{
    if (text[text_fitting(text, columns)])
        text = columns < 1 ? "" : arena_printf(arena, "%.*s…", (int)text_fitting(text, columns - 1), text);
    if (!strpbrk(text, "\n\t"))
        return text;
    char *line = arena_strdup(arena, text);
    for (char *at = line; (at = strpbrk(at, "\n\t"));)
        *at = ' ';
    return line;
}
