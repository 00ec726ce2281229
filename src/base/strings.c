#include "termtutor/base/strings.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

bool same_text(const char *a, const char *b)
{
    return a && b ? *a == *b && strcmp(a, b) == 0 : a == b;
}

bool starts_with(const char *text, const char *prefix)
{
    return !*prefix || (*text == *prefix && strncmp(text, prefix, strlen(prefix)) == 0);
}

bool ends_with(const char *text, const char *suffix)
{
    size_t length = strlen(text), tail = strlen(suffix);
    return length >= tail && strcmp(text + length - tail, suffix) == 0;
}

size_t prefix_length(const char *text, const char *const *prefixes, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (starts_with(text, prefixes[i]))
            return strlen(prefixes[i]);
    return 0;
}

bool contains_any(const char *text, const char *const *parts, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (strstr(text, parts[i]))
            return true;
    return false;
}

bool strings_contain(const Strings *strings, const char *text)
{
    for (size_t i = 0; i < strings->count; i++)
        if (same_text(strings->items[i], text))
            return true;
    return false;
}

int compare_strings(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static bool is_space(char byte)
{
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

char *trimmed(Arena *arena, const char *text, size_t length)
{
    for (; length && is_space(*text); length--)
        text++;
    while (length && is_space(text[length - 1]))
        length--;
    return arena_strndup(arena, text, length);
}

bool parse_number(const char *text, double *number)
{
    char *end;
    *number = strtod(text, &end);
    return end != text && !*end && isfinite(*number);
}

bool parse_integer(const char *text, long low, long high, long *number)
{
    char *end;
    errno = 0;
    *number = strtol(text, &end, 10);
    return end != text && !*end && !errno && *number >= low && *number <= high;
}
