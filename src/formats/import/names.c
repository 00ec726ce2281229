#include "termtutor/formats/import/names.h"

#include "termtutor/base/strings.h"
#include "termtutor/formats/import/prose.h"
#include "termtutor/text/utf8.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum { MOST_ALIASES = 64, LONGEST_HEADWORD = 300, LONGEST_ABBREVIATION = 10 };

static const char *unwrapped(Arena *arena, const char *text, const char *open, const char *close)
{
    size_t length = strlen(text), marks = strlen(open) + strlen(close);
    if (length <= marks || !starts_with(text, open) ||
        strstr(text + strlen(open), close) != text + length - strlen(close))
        return text;
    return prose_trimmed(arena, text + strlen(open), length - marks);
}

const char *name_cleaned(Arena *arena, const char *text)
{
    /* Most names have no marks, and no white space but single spaces inside. */
    if (!strpbrk(text, "{*_`\n\t\xC2\xE3") && !strstr(text, "  "))
        return prose_trimmed(arena, text, strlen(text));
    const char *anchor = ends_with(text, "}") ? strstr(text, "{#") : NULL;
    if (anchor && anchor != text && anchor[-1] != '$' && anchor[2] != '}')
        text = unwrapped(arena, prose_trimmed(arena, text, (size_t)(anchor - text)), "[", "]");
    /* Bold, unlike the underscores of `__init__` and `__FILE__`. */
    if (starts_with(text, "__") && !islower((unsigned char)text[2]) &&
        (has_han(text) || strpbrk(text, "aeiouy")))
        text = unwrapped(arena, text, "__", "__");
    if (text[0] == '_' && isalpha((unsigned char)text[1]))
        text = unwrapped(arena, text, "_", "_");
    const char *bold = strstr(text, "**");
    bool has_bold = bold && strstr(bold + 2, "**") && !strchr(text, '`');
    Buffer line = {0};
    for (text = unwrapped(arena, text, "**", "**"); *text; text++) {
        bool space = strchr(" \n\t", *text) || starts_with(text, "\xC2\xA0");
        if (has_bold && starts_with(text, "**"))
            text++;
        else if (!space)
            buffer_add_char(&line, *text);
        else if (line.length && line.bytes[line.length - 1] != ' ')
            buffer_add_char(&line, ' ');
        text += space && *text == '\xC2';
    }
    const char *name = prose_trimmed(arena, buffer_text(&line), line.length);
    buffer_finish(&line);
    return unwrapped(arena, unwrapped(arena, name, "`", "`"), "【", "】");
}

static bool is_known(const Names *names, const char *name)
{
    for (size_t i = 0; i < names->aliases.count; i++)
        if (strcasecmp(names->aliases.items[i], name) == 0)
            return true;
    return (names->first && strcasecmp(names->first, name) == 0) || same_text(names->chinese, name);
}

void names_add_alias(Arena *arena, Names *names, const char *alias)
{
    alias = name_cleaned(arena, alias);
    if (!prose_is_nothing(alias) && names->aliases.count < MOST_ALIASES && !is_known(names, alias))
        ARENA_PUSH(arena, &names->aliases, alias);
}

static Strings between_slashes(Arena *arena, const char *name)
{
    Strings parts = {0};
    for (const char *slash; (slash = strstr(name, " / ")); name = slash + 3)
        ARENA_PUSH(arena, &parts, prose_trimmed(arena, name, (size_t)(slash - name)));
    ARENA_PUSH(arena, &parts, name);
    return parts;
}

static void add_name(Arena *arena, Names *names, const char *name)
{
    name = name_cleaned(arena, name);
    Strings parts = between_slashes(arena, name);
    if (parts.count == 2 && prose_han_share(parts.items[0]) + prose_han_share(parts.items[1]) == 1 &&
        has_han(parts.items[0]) != has_han(parts.items[1])) {
        add_name(arena, names, parts.items[0]);
        add_name(arena, names, parts.items[1]);
        return;
    }
    const char **place = prose_is_chinese(name) ? &names->chinese : &names->first;
    if (*place)
        names_add_alias(arena, names, name);
    else if (*name)
        *place = name;
    for (size_t i = 0; parts.count > 1 && !strchr(name, '(') && i < parts.count; i++)
        names_add_alias(arena, names, parts.items[i]);
}

/* `ADT` of `algebraic data types`: it has capitals, and its letters occur in order. */
static bool abbreviates(const char *abbreviation, const char *full)
{
    if (strlen(abbreviation) > LONGEST_ABBREVIATION || strlen(full) < 2 * strlen(abbreviation) ||
        strchr(abbreviation, ' '))
        return false;
    int capitals = 0;
    for (; *abbreviation; abbreviation++) {
        unsigned char letter = (unsigned char)*abbreviation;
        capitals += isupper(letter) != 0;
        while (isalpha(letter) && *full && tolower((unsigned char)*full) != tolower(letter))
            full++;
        if (isalpha(letter) && !*full++)
            return false;
    }
    return capitals >= 2;
}

/* The bracket that the last one closes. */
static const char *opening_bracket(const char *text)
{
    int depth = 0;
    for (const char *at = text + strlen(text); at > text;) {
        at = utf8_previous(text, at);
        depth += (*at == ')' || starts_with(at, "）")) - (*at == '(' || starts_with(at, "（"));
        if (depth <= 0)
            return (*at == '(' || starts_with(at, "（")) && depth == 0 && at > text ? at : NULL;
    }
    return NULL;
}

static bool is_part_of_speech(const char *text)
{
    return strlen(text) <= strlen("形容词") && (ends_with(text, ".") || same_text(text, "名词") ||
                                                same_text(text, "动词") || same_text(text, "形容词"));
}

static bool is_phonetic(uint32_t character)
{
    return (character >= U'ɐ' && character <= U'˿') || character == U'æ' || character == U'ŋ' ||
           character == U'ð';
}

size_t pronunciation_length(const char *text)
{
    static const char *const varieties[] = {"英", "美", "UK", "US", "BrE", "AmE"};
    const char *end = text;
    bool phonetic = false;
    for (;;) {
        const char *open = end + strspn(end, end > text ? " ,;" : "");
        open += prefix_length(open, varieties, COUNT_OF(varieties));
        open += strspn(open, " :");
        const char *close = *open == '[' || *open == '/' ? strchr(open + 1, *open == '[' ? ']' : '/') : NULL;
        if (!close || close - text > LONGEST_HEADWORD || close[1] == '(' || (*open == '/' && open[1] == ' '))
            return phonetic ? (size_t)(end - text) : 0;
        while (open < close)
            phonetic |= is_phonetic(utf8_next(&open));
        end = close + 1;
    }
}

const char *name_pronunciation(const char *headword)
{
    if (!ends_with(headword, "]") && !ends_with(headword, "/"))
        return NULL;
    for (const char *space = headword; (space = strchr(space, ' ')) && space - headword < LONGEST_HEADWORD;
         space++)
        if (pronunciation_length(space + 1) == strlen(space + 1))
            return space + 1;
    return NULL;
}

void names_add_headword(Arena *arena, Names *names, const char *headword)
{
    headword = name_cleaned(arena, headword);
    const char *sound = name_pronunciation(headword);
    if (sound) {
        names_add_headword(arena, names, prose_trimmed(arena, headword, (size_t)(sound - headword)));
        names_add_alias(arena, names, sound);
        return;
    }
    const char *open = strlen(headword) <= LONGEST_HEADWORD ? opening_bracket(headword) : NULL;
    if (!open) {
        add_name(arena, names, headword);
        return;
    }
    bool wide = *open != '(';
    const char *start = open + (wide ? strlen("（") : 1),
               *end = utf8_previous(headword, headword + strlen(headword));
    const char *outer = prose_trimmed(arena, headword, (size_t)(open - headword)),
               *inner = prose_trimmed(arena, start, (size_t)(end - start));
    Strings parts = prose_split(arena, inner, has_han(inner) && !strstr(inner, "，") ? ",;；" : "，；");
    bool other_language = false;
    for (size_t i = 0; i < parts.count; i++)
        other_language = other_language || prose_is_chinese(parts.items[i]) != prose_is_chinese(outer);
    bool renames =
        other_language || (wide && !has_han(outer)) || abbreviates(inner, outer) || abbreviates(outer, inner);
    if (!renames || !parts.count || is_part_of_speech(inner)) {
        add_name(arena, names, headword);
        return;
    }
    add_name(arena, names, outer);
    for (size_t i = 0; i < parts.count; i++)
        add_name(arena, names, parts.items[i]);
}

Node *names_node(Arena *arena, const Names *names)
{
    if (!names->first || !names->chinese)
        return names->first || names->chinese
                   ? node_create_text(arena, names->first ? names->first : names->chinese)
                   : NULL;
    Node *node = node_create(arena, NODE_MAP);
    node_set(node, "en", node_create_text(arena, names->first));
    node_set(node, "zh", node_create_text(arena, names->chinese));
    return node;
}

Node *name_node(Arena *arena, const char *title)
{
    Names names = {0};
    names_add_headword(arena, &names, title);
    Node *node = names.aliases.count ? NULL : names_node(arena, &names);
    return node ? node : node_create_text(arena, name_cleaned(arena, title));
}
