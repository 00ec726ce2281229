/* Validity decides nothing: `ö` in UTF-8 is the common character 枚 in GB18030, and one common character in
 * seven is a letter in UTF-8. So the bytes are read both ways, each character is charged for how surprising
 * it is where it stands, and the cheaper reading wins. */
#include "termtutor/text/gb18030.h"

#include "termtutor/base/memory.h"
#include "termtutor/text/utf8.h"

/* Rough estimates, in bits. ASCII is the same in both readings, and free. */
enum {
    COST_GB_SYMBOL = 9,
    COST_COMMON_HANZI = 12,
    COST_UNCOMMON_HANZI = 17,
    COST_RARE_HANZI = 19,
    COST_BESIDE_WORD = 4,
    COST_INSIDE_WORD = 10,
    COST_OF_ASCII = 5,
    COST_IN_WORD = 7,
    COST_LATIN_1 = 9,
    COST_ALONE = 12,
    COST_UNUSUAL = 27,
    COST_BAD_BYTE = 14,
    COST_OF_DAMAGE = 12 /* once, for a file that has any bad byte */
};

typedef struct {
    const unsigned char *start, *end; /* a NUL stands at `end` */
} Bytes;

static bool within(unsigned byte, unsigned first, unsigned last)
{
    return byte >= first && byte <= last;
}

/* How many of the two neighbours of a character are small ASCII letters. */
static int letters_around(Bytes bytes, const unsigned char *at, size_t length)
{
    return (at > bytes.start && within(at[-1], 'a', 'z')) + within(at[length], 'a', 'z');
}

/* 0 for a bad byte. */
static size_t gb_length(const unsigned char *at)
{
    if (!within(at[0], 0x81, 0xFE))
        return 0;
    if (within(at[1], '0', '9'))
        return within(at[2], 0x81, 0xFE) && within(at[3], '0', '9') ? 4 : 0;
    return within(at[1], 0x40, 0xFE) && at[1] != 0x7F ? 2 : 0;
}

/* GB2312 has its symbols first, then the common characters, then the others. GBK adds the rare ones. */
static int gb_pair_cost(const unsigned char *at, int letters)
{
    bool in_gb2312 = at[1] >= 0xA1;
    if (in_gb2312 && within(at[0], 0xA1, 0xA9))
        return COST_GB_SYMBOL;
    int cost = in_gb2312 && within(at[0], 0xB0, 0xD7)   ? COST_COMMON_HANZI
               : in_gb2312 && within(at[0], 0xD8, 0xF7) ? COST_UNCOMMON_HANZI
                                                        : COST_RARE_HANZI;
    return cost + (letters == 2 ? COST_INSIDE_WORD : letters * COST_BESIDE_WORD) -
           (at[1] < 0x80) * COST_OF_ASCII;
}

/* Infinite where most pairs end in ASCII, as an accent and the letter after it do in Windows-1252. */
static int64_t cost_as_gb18030(Bytes bytes)
{
    int64_t cost = 0, high_pairs_ahead = 0;
    bool damaged = false;
    const unsigned char *last_end = bytes.start;
    for (const unsigned char *at = bytes.start; at < bytes.end;) {
        if (*at < 0x80) {
            at++;
            continue;
        }
        size_t length = gb_length(at);
        if (length == 2) {
            /* The second byte of the last character is no letter, whatever it looks like. */
            cost += gb_pair_cost(at, letters_around((Bytes){last_end, bytes.end}, at, length));
            high_pairs_ahead += at[1] >= 0x80 ? 1 : -1;
        } else {
            cost += length ? COST_GB_SYMBOL : COST_BAD_BYTE;
            damaged |= !length;
        }
        last_end = at += length ? length : 1;
    }
    return high_pairs_ahead < 0 ? INT64_MAX : cost + (damaged ? COST_OF_DAMAGE : 0);
}

/* What is pasted from Windows-1252 is mostly a small letter, a quote or a dash in a word, or starts °C or µs.
 * One letter beside it is no word, since the second byte of a character in GBK may be one. */
static int bad_byte_cost(Bytes bytes, const unsigned char *at)
{
    if (*at == 0xB0 || *at == 0xB5)
        return within(at[1], 'A', 'z') ? COST_IN_WORD : COST_BAD_BYTE;
    const unsigned char *word_end = at - (at > bytes.start && at[-1] >= 0xDF);
    bool after_word = word_end - bytes.start >= 2 && within(word_end[-1], 'a', 'z') && word_end[-2] < 0x80,
         before_word = within(at[1], 'a', 'z') && within(at[2], 'a', 'z');
    return (after_word || before_word) && (*at >= 0xDF || within(*at, 0x91, 0x97)) ? COST_IN_WORD
                                                                                   : COST_BAD_BYTE;
}

static bool is_everyday(uint32_t character)
{
    /* Latin, Greek, Cyrillic, Hebrew, Arabic; Vietnamese and symbols; kana; Chinese; Korean; full-width forms
     * and emoji. */
    static const uint32_t ranges[][2] = {
        {0xA0, 0x17F},    {0x386, 0x3CE},   {0x400, 0x45F},   {0x5D0, 0x5EA},   {0x621, 0x64A},
        {0x1E00, 0x27FF}, {0x3000, 0x30FF}, {0x4E00, 0x9FFF}, {0xAC00, 0xD7A3}, {0xFF00, 0x1FAFF}};
    for (size_t i = 0; i < COUNT_OF(ranges); i++)
        if (within(character, ranges[i][0], ranges[i][1]))
            return true;
    return false;
}

static int character_cost(uint32_t character, uint32_t previous, int letters)
{
    enum { ALPHABET_SIZE = 0x80, LAST_LATIN_OR_ACCENT = 0x36F };
    if (character / ALPHABET_SIZE == previous / ALPHABET_SIZE ||
        (letters && character <= LAST_LATIN_OR_ACCENT))
        return COST_IN_WORD;
    return !is_everyday(character) ? COST_UNUSUAL : character <= 0xFF ? COST_LATIN_1 : COST_ALONE;
}

static int64_t cost_as_damaged_utf8(Bytes bytes)
{
    int64_t cost = COST_OF_DAMAGE;
    uint32_t previous = 0;
    for (const unsigned char *at = bytes.start; at < bytes.end;) {
        if (*at < 0x80) {
            previous = *at++;
            continue;
        }
        const char *next = (const char *)at;
        uint32_t character = utf8_next(&next);
        size_t length = (size_t)(next - (const char *)at);
        cost += length == 1 ? bad_byte_cost(bytes, at)
                            : character_cost(character, previous, letters_around(bytes, at, length));
        previous = character;
        at += length;
    }
    return cost;
}

bool gb18030_is_likely(const Buffer *content)
{
    const unsigned char *start = (const unsigned char *)buffer_text(content);
    Bytes bytes = {start, start + content->length};
    int64_t cost = cost_as_gb18030(bytes);
    return cost < INT64_MAX && cost <= cost_as_damaged_utf8(bytes);
}
