/* Numbers and strings packed into bytes for the caches, and read back with every bound checked. */
#ifndef TERMTUTOR_BASE_PACK_H
#define TERMTUTOR_BASE_PACK_H

#include "termtutor/base/buffer.h"

#include <stdint.h>

void pack_number(Buffer *buffer, uint64_t number);
/* `text` may be null. */
void pack_text(Buffer *buffer, const char *text);

/* After any read past the end, `broken` is set and reads give 0 or null. */
typedef struct {
    const char *at, *end;
    bool broken;
} Unpacker;

enum { PACK_MORE = 0x80, PACK_BITS = 7 };

static inline uint64_t unpack_number(Unpacker *unpacker)
{
    uint64_t number = 0;
    for (int shift = 0; !unpacker->broken && unpacker->at < unpacker->end && shift < 64; shift += PACK_BITS) {
        unsigned char byte = (unsigned char)*unpacker->at++;
        number |= (uint64_t)(byte & (PACK_MORE - 1)) << shift;
        if (byte < PACK_MORE)
            return number;
    }
    unpacker->broken = true;
    return 0;
}

/* Points into the packed bytes. */
static inline const char *unpack_text(Unpacker *unpacker)
{
    uint64_t size = unpack_number(unpacker);
    if (!size)
        return NULL;
    if (size > (uint64_t)(unpacker->end - unpacker->at) || unpacker->at[size - 1]) {
        unpacker->broken = true;
        return NULL;
    }
    unpacker->at += size;
    return unpacker->at - size;
}

#endif
