#include "termtutor/base/pack.h"

#include <string.h>

void pack_number(Buffer *buffer, uint64_t number)
{
    for (; number >= PACK_MORE; number >>= PACK_BITS)
        buffer_add_char(buffer, (char)(number | PACK_MORE));
    buffer_add_char(buffer, (char)number);
}

void pack_text(Buffer *buffer, const char *text)
{
    size_t size = text ? strlen(text) + 1 : 0;
    pack_number(buffer, size);
    buffer_add(buffer, text, size);
}
