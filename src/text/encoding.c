#include "termtutor/text/encoding.h"

#include "termtutor/base/files.h"
#include "termtutor/base/strings.h"
#include "termtutor/messages/files.h"
#include "termtutor/text/gb18030.h"
#include "termtutor/text/utf8.h"

#include <iconv.h>
#include <string.h>

enum { SAMPLE = 4096 };

/* In place, and up to the first bad byte if there is one. */
static bool convert(Buffer *content, const char *encoding)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        buffer_truncate(content, 0);
        return false;
    }
    /* Two bytes of either encoding become at most four. */
    size_t left = content->length, room = content->length * 2 + 4;
    Buffer converted = {0};
    char *in = content->bytes, *out = buffer_reserve(&converted, room);
    bool done = iconv(converter, &in, &left, &out, &room) != (size_t)-1;
    iconv_close(converter);
    converted.length = (size_t)(out - converted.bytes);
    *out = '\0';
    buffer_finish(content);
    *content = converted;
    return done;
}

/* Without a mark, UTF-16 shows by the zero bytes of its ASCII characters, line ends at least. */
static const char *utf16_order(const Buffer *content)
{
    const char *bytes = buffer_text(content);
    if (strncmp(bytes, "\xFF\xFE", 2) == 0)
        return "UTF-16LE";
    if (strncmp(bytes, "\xFE\xFF", 2) == 0)
        return "UTF-16BE";
    size_t zeros[2] = {0}, sample = MIN(content->length, SAMPLE);
    for (size_t i = 0; i < sample; i++)
        zeros[i % 2] += !bytes[i];
    if ((zeros[0] + zeros[1]) * 100 <= sample)
        return NULL;
    /* UTF-16 that also passes for UTF-8 is mostly ASCII, and so full of zeros. A few are just damage. */
    if ((zeros[0] + zeros[1]) * 4 < sample && (content->length % 2 || utf8_valid(bytes, content->length)))
        return NULL;
    return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
}

static void normalise(Buffer *content)
{
    char *bytes = content->bytes;
    size_t from = starts_with(bytes, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0, to = 0;
    if (!from && !memchr(bytes, '\r', content->length))
        return;
    for (; from < content->length; from++) {
        if (bytes[from] != '\r')
            bytes[to++] = bytes[from];
        else if (bytes[from + 1] != '\n')
            bytes[to++] = '\n';
    }
    buffer_truncate(content, to);
}

/* Leaves UTF-8, which may hold a NUL. On failure, that is what came before the first bad byte. */
static bool make_utf8(Buffer *content)
{
    bool marked = starts_with(content->bytes, BYTE_ORDER_MARK);
    const char *order = marked ? NULL : utf16_order(content);
    if (order)
        return convert(content, order);
    size_t valid = utf8_valid_length(content->bytes, content->length);
    if (valid == content->length)
        return true;
    if (!marked && gb18030_is_likely(content))
        return convert(content, "GB18030");
    buffer_truncate(content, valid);
    return false;
}

static void report_at_end(const char *text, const char *path, Faults *faults)
{
    int line = 1;
    for (const char *end; (end = strchr(text, '\n')); text = end + 1)
        line++;
    faults_add(faults, path, line, (int)utf8_count(text) + 1, "%s", tr(FILE_NOT_TEXT));
}

bool text_decode(Buffer *content, const char *path, Faults *faults)
{
    buffer_reserve(content, 0);
    bool sound = make_utf8(content);
    const char *zero = memchr(content->bytes, 0, content->length);
    if (zero)
        buffer_truncate(content, (size_t)(zero - content->bytes));
    normalise(content);
    if (!sound || zero)
        report_at_end(content->bytes, path, faults);
    return sound && !zero;
}

bool text_read_file(const char *path, Buffer *content, Faults *faults)
{
    Error error;
    if (file_read(path, content, &error))
        return text_decode(content, path, faults);
    faults_add(faults, path, 0, 0, "%s", error.message);
    return false;
}
