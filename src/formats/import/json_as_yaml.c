#include "termtutor/formats/import/json_as_yaml.h"

#include "termtutor/base/strings.h"
#include "termtutor/formats/import/lines.h"
#include "termtutor/text/utf8.h"

#include <stdlib.h>
#include <string.h>

/* JSON writes an emoji as two halves, `\ud83d\ude00`, which YAML does not take. */
static void join_surrogates(Buffer *json)
{
    enum { ESCAPE = 6, HIGH = 0xD800, LOW = 0xDC00, HALF_BITS = 10, FIRST_ASTRAL = 0x10000 };
    Buffer joined = {0};
    for (const char *at = json->bytes; *at;) {
        unsigned long halves[2] = {0};
        for (size_t i = 0; i < 2 && starts_with(at + i * ESCAPE, "\\u") &&
                           strspn(at + i * ESCAPE + 2, "0123456789abcdefABCDEF") >= 4;
             i++)
            halves[i] = strtoul(memcpy((char[ESCAPE]){0}, at + i * ESCAPE + 2, 4), NULL, 16);
        bool is_pair =
            halves[0] >> HALF_BITS == HIGH >> HALF_BITS && halves[1] >> HALF_BITS == LOW >> HALF_BITS;
        size_t length = is_pair ? 2 * ESCAPE : 1 + (*at == '\\' && at[1]);
        if (is_pair)
            utf8_add(&joined, (uint32_t)(FIRST_ASTRAL + ((halves[0] - HIGH) << HALF_BITS) + halves[1] - LOW));
        else
            buffer_add(&joined, at, length);
        at += length;
    }
    buffer_finish(json);
    *json = joined;
}

/* JSON Lines has a record on each line, which a dash makes an item of a list. */
static void list_json_lines(Buffer *json)
{
    Buffer list = {0};
    for (Lines lines = {json->bytes}; *lines.at; lines_advance(&lines))
        buffer_printf(&list, "%s%.*s\n", *lines.at == '{' ? "- " : "", (int)lines_length(&lines), lines.at);
    buffer_finish(json);
    *json = list;
}

void json_as_yaml(Buffer *content)
{
    char first = content->bytes[strspn(content->bytes, " \t\n")];
    if ((first == '{' || first == '[') && (strstr(content->bytes, "\\ud") || strstr(content->bytes, "\\uD")))
        join_surrogates(content);
    if (*content->bytes == '{' && starts_with(content->bytes + strcspn(content->bytes, "\n") - 1, "}\n{"))
        list_json_lines(content);
}
