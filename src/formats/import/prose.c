#include "termtutor/formats/import/prose.h"

#include "termtutor/base/strings.h"
#include "termtutor/text/utf8.h"

#include <string.h>

enum { PHRASE_WIDTH = 70, PHRASE_WORDS = 9 };

static size_t space_at(const char *text, size_t length)
{
    static const char *const wide[] = {"\xC2\xA0", "\xE3\x80\x80", "\xE2\x80\x8B", "\xEF\xBB\xBF",
                                       "\xE2\x80\xAF"};
    if ((unsigned char)*text < 0x80)
        return *text == ' ' || *text == '\t' || *text == '\n';
    for (size_t i = 0; i < COUNT_OF(wide); i++)
        if (length >= strlen(wide[i]) && starts_with(text, wide[i]))
            return strlen(wide[i]);
    return 0;
}

const char *prose_trimmed(Arena *arena, const char *text, size_t length)
{
    const char *end = text + length;
    for (size_t step; text < end && (step = space_at(text, (size_t)(end - text)));)
        text += step;
    for (const char *last;
         end > text && (last = utf8_previous(text, end), space_at(last, (size_t)(end - last)));)
        end = last;
    return text == end ? "" : arena_strndup(arena, text, (size_t)(end - text));
}

static bool is_one_of(uint32_t character, const char *marks)
{
    for (uint32_t mark; (mark = utf8_next(&marks));)
        if (mark == character)
            return true;
    return false;
}

Strings prose_split(Arena *arena, const char *text, const char *marks)
{
    Strings parts = {0};
    for (const char *start = text, *end = text; *end;) {
        end = text;
        uint32_t character = utf8_next(&text);
        if (character && !is_one_of(character, marks))
            continue;
        const char *part = prose_trimmed(arena, start, (size_t)(end - start));
        if (*part)
            ARENA_PUSH(arena, &parts, part);
        start = text;
    }
    return parts;
}

void prose_add_wrapped(Buffer *text, const char *line)
{
    if (text->length) {
        const char *last = utf8_previous(text->bytes, text->bytes + text->length), *first = line;
        if (character_width(utf8_next(&last)) < 2 || character_width(utf8_next(&first)) < 2)
            buffer_add_char(text, ' ');
    }
    buffer_add_text(text, line);
}

bool prose_is_chinese(const char *text)
{
    bool han = false;
    for (uint32_t character; (character = utf8_next(&text));) {
        if (character >= 0x3041 && character <= 0x30FA)
            return false;
        han = han || is_han(character);
    }
    return han;
}

double prose_han_share(const char *text)
{
    size_t han = 0, all = 0;
    for (uint32_t character; (character = utf8_next(&text)); all++)
        han += is_han(character);
    return all ? (double)han / (double)all : 0;
}

bool prose_ends_sentence(const char *text)
{
    if (!*text)
        return false;
    const char *last = utf8_previous(text, text + strlen(text));
    return is_one_of(utf8_next(&last), ".!;,:。！；，：…");
}

bool prose_is_phrase(const char *text)
{
    if (!*text || text[text_fitting(text, PHRASE_WIDTH)] || prose_ends_sentence(text) || strstr(text, "。"))
        return false;
    int words = 1;
    for (; *text; text++)
        words += *text == ' ' && text[1] != '/';
    return words <= PHRASE_WORDS;
}

bool prose_has_question_mark(const char *text)
{
    return strchr(text, '?') || strstr(text, "？");
}

bool prose_asks(const char *text)
{
    /* None may open a definition, as `分析` and `Compare` do. */
    static const char *const orders[] = {
        "简述",     "试述",       "论述",        "简要",          "请简",        "请列",
        "请说明",   "请解释",     "请比较",      "请分析",        "试比较",      "试分析",
        "试说明",   "Define ",    "Explain ",    "Describe ",     "Name the ",   "List the ",
        "Discuss ", "Expliquez ", "Définissez ", "Erklären Sie ", "Nennen Sie ", "Сформулируйте ",
        "Дайте ",   "Опишите ",   "Объясните "};
    const char *start = text + strspn(text, "0123456789.)* ");
    start += starts_with(start, "、") ? strlen("、") : 0;
    if (prefix_length(start, orders, COUNT_OF(orders)) &&
        (ends_with(start, ".") || ends_with(start, ".**") || strstr(start, "。")))
        return true;
    /* Its page or its marks may follow. */
    return ends_with(text, "?") || ends_with(text, "?**") || ends_with(text, "？**") ||
           ends_with(text, "？") || (strstr(text, "？（") && ends_with(text, "）"));
}

bool prose_part_of_speech(const char *text)
{
    static const char *const parts[] = {"n.", "v.", "vt.", "vi.", "a.", "adj.", "adv.", "prep.", "conj."};
    return prefix_length(text, parts, COUNT_OF(parts));
}

bool prose_is_statement(const char *text)
{
    enum { FEWEST_STOPPED = 6, FEWEST_WORDS = 13 };
    int words = 1;
    for (const char *at = text; *at && *at != '('; at++)
        words += *at == ' ';
    return !prose_has_question_mark(text) && !prose_asks(text) &&
           (strstr(text, "。") || words >= (ends_with(text, ".") ? FEWEST_STOPPED : FEWEST_WORDS));
}

const char *prose_without_colon(Arena *arena, const char *text)
{
    size_t length = strlen(text),
           colon = ends_with(text, "：") ? strlen("：") : ends_with(text, ":") && !ends_with(text, "::");
    return colon && colon < length ? prose_trimmed(arena, text, length - colon) : text;
}

const char *prose_past_ordinal(const char *text)
{
    const char *at = text;
    uint32_t character = 0;
    int digits = 0;
    while (is_one_of(character = utf8_next(&at), "一二三四五六七八九十"))
        digits++;
    return digits && character == U'、' && *at ? at : text;
}

const char *prose_past_check_box(const char *text)
{
    static const char *const boxes[] = {"[ ] ", "[x] ", "[X] "};
    return text + prefix_length(text, boxes, COUNT_OF(boxes));
}

bool prose_is_among(const char *text, const char *const *words, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (same_text(text, words[i]))
            return true;
    return false;
}

bool prose_is_nothing(const char *text)
{
    static const char *const marks[] = {"", "-", "--", "—", "——", "–", "/", "…", "N/A", "n/a"};
    return prose_is_among(text, marks, COUNT_OF(marks));
}

bool prose_is_number(const char *text)
{
    return strspn(text, "0123456789") && !text[strspn(text, "0123456789.")];
}

bool prose_is_address(const char *text)
{
    return (starts_with(text, "http://") || starts_with(text, "https://") || starts_with(text, "www.")) &&
           !strchr(text, ' ');
}
