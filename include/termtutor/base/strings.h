/* Comparing, trimming and parsing byte strings. */
#ifndef TERMTUTOR_BASE_STRINGS_H
#define TERMTUTOR_BASE_STRINGS_H

#include "termtutor/base/arena.h"

#include <stdint.h>

/* Null equals only null. */
bool same_text(const char *a, const char *b);
bool starts_with(const char *text, const char *prefix);
bool ends_with(const char *text, const char *suffix);
/* The length of the first of the prefixes that the text starts with, or 0. */
size_t prefix_length(const char *text, const char *const *prefixes, size_t count);
bool contains_any(const char *text, const char *const *parts, size_t count);
bool strings_contain(const Strings *strings, const char *text);
/* For sorting an array of strings. */
int compare_strings(const void *a, const void *b);

/* ASCII only, whatever the locale. They take a byte or a code point. */
static inline bool is_ascii_digit(int64_t character)
{
    return character >= '0' && character <= '9';
}

static inline bool is_ascii_letter(int64_t character)
{
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

/* The first `length` bytes without ASCII white space at either end. */
char *trimmed(Arena *arena, const char *text, size_t length);
/* The whole of `text` as a finite number; the decimal mark is always a point. */
bool parse_number(const char *text, double *number);
bool parse_integer(const char *text, long low, long high, long *number);

#endif
