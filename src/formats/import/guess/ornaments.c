#include "termtutor/formats/import/guess/ornaments.h"

#include "termtutor/base/strings.h"
#include "termtutor/formats/import/guess/numbering.h"
#include "termtutor/formats/import/names.h"
#include "termtutor/formats/import/prose.h"
#include "termtutor/text/utf8.h"

#include <ctype.h>
#include <string.h>

enum { FEWEST = 3, FEWEST_SHARED = 4, LONGEST_ORNAMENT = 24 };

static bool is_most(size_t part, size_t whole)
{
    return part * 5 >= whole * 4;
}

static bool is_icon(uint32_t character)
{
    enum { VARIATION_SELECTOR = 0xFE0F, JOINER = 0x200D };
    return (character >= U'🌀' && character <= U'🫿') || character == U'⭐' || character == U'➡' ||
           character == U'✅' || character == VARIATION_SELECTOR || character == JOINER;
}

static const char *past_icons(const char *text)
{
    for (const char *next = text; is_icon(utf8_next(&next));)
        text = next;
    return text;
}

void ornaments_enter_bold(Document *document)
{
    VEC(Block *) lines = {0};
    for (Block *block = document->blocks.items; block != VEC_END(&document->blocks); block++) {
        const char *at = block_is_line(block) ? past_icons(block->text) : block->text;
        if (at > block->text && starts_with(at + (*at == ' '), "**"))
            ARENA_PUSH(&document->arena, &lines, block);
    }
    for (size_t i = 0; lines.count >= FEWEST && lines.count * 3 >= document->blocks.count && i < lines.count;
         i++) {
        const char *text = lines.items[i]->text, *at = past_icons(text);
        lines.items[i]->text =
            arena_printf(&document->arena, "**%.*s %s", (int)(at - text), text, strstr(at, "**") + 2);
    }
}

/* Without a picture, a bullet, a check box or an emoji. The last three are added to `icons`. */
static const char *without_icon(Document *document, int line, const char *term, Buffer *icons)
{
    Imported *imported = document->imported;
    const char *close = starts_with(term, "![") ? strstr(term, "](") : NULL,
               *end = close ? strchr(close, ')') : NULL;
    if (end && end[1]) {
        imported_remove(imported, line, arena_strndup(&imported->scratch, term, (size_t)(end + 1 - term)));
        return end + 1;
    }
    const char *at = past_icons(starts_with(term, "- ") ? term + 2 : prose_past_check_box(term));
    at += strspn(at, " ");
    end = at + strlen(at);
    for (const char *last; end > at && (last = utf8_previous(at, end),
                                       *last == ' ' || is_icon(utf8_next(&(const char *){last})));)
        end = last;
    if (end - at <= 1 || (at == term && !*end))
        return term;
    const char *icon =
        at > term ? prose_trimmed(&imported->scratch, term, (size_t)(at - term)) : end + strspn(end, " ");
    if (*icon && icons->length < LONGEST_ORNAMENT && !strstr(buffer_text(icons), icon))
        buffer_printf(icons, "%s ", icon);
    return arena_strndup(&document->arena, at, (size_t)(end - at));
}

static bool is_letter(const char *at)
{
    enum { PUNCTUATION = 0x2000, LAST_SYMBOL = 0x2BFF, CJK_PUNCTUATION = 0x3000, KANA = 0x3040 };
    uint32_t character = utf8_next(&at);
    if (character < 0x80)
        return isalnum((int)character);
    return character >= U'À' && !(character >= PUNCTUATION && character <= LAST_SYMBOL) &&
           !(character >= CJK_PUNCTUATION && character < KANA) && !(character >= U'！' && character <= U'？');
}

/* The longest start that most of the texts share with one in their middle, up to its last mark. */
static const char *shared_start(Arena *arena, const Strings *texts, bool with_words)
{
    const char *model = texts->items[texts->count / 2], *shared = "";
    bool marked = false;
    for (const char *at = model; *at && at - model < LONGEST_ORNAMENT;) {
        bool letter = is_letter(at);
        marked = !letter && (marked || *at != ' ');
        utf8_next(&at);
        size_t length = (size_t)(at - model), count = 0;
        for (size_t i = 0; i < texts->count; i++)
            count += strncmp(texts->items[i], model, length) == 0 && texts->items[i][length];
        if (!is_most(count, texts->count) || (letter && !with_words))
            break;
        shared = marked ? arena_strndup(arena, model, length) : shared;
    }
    return shared;
}

static const char *shared_end(const Strings *texts)
{
    const char *model = texts->items[texts->count / 2], *shared = "";
    for (const char *at = model + strlen(model); at > model && strlen(at) < LONGEST_ORNAMENT;) {
        at = utf8_previous(model, at);
        size_t count = 0;
        for (size_t i = 0; i < texts->count; i++)
            count += ends_with(texts->items[i], at) && strlen(texts->items[i]) > strlen(at);
        if (is_letter(at) || strchr("?.)`$", *at) || starts_with(at, "？") || starts_with(at, "）") ||
            !is_most(count, texts->count))
            break;
        shared = at;
    }
    return shared;
}

/* The marks of `--force`, `<div>` and `std::list` are part of them. */
static bool are_words(const Strings *names, size_t start)
{
    size_t words = 0;
    for (size_t i = 0; i < names->count; i++) {
        const char *name = names->items[i] + MIN(start, strlen(names->items[i]));
        words +=
            (isupper((unsigned char)*name) && name[1] && !isupper((unsigned char)name[1])) || has_han(name);
    }
    return words * 2 > names->count;
}

/* Marks on both sides, a label before or a divider after, or a bullet that lacks its space. */
static bool is_ornament(const char *start, const char *end, const Strings *names)
{
    if (strpbrk(start, "`$\\@_(") || starts_with(start, "**") || strstr(start, "¿") || strstr(start, "《"))
        return false;
    if (*end || ends_with(start, ": ") || ends_with(start, "：") || ends_with(start, "] "))
        return true;
    bool any_spaced = false;
    for (size_t i = 0; i < names->count; i++)
        any_spaced |= strchr(names->items[i], ' ') || has_han(names->items[i]);
    return *start && !start[strspn(start, "-*#>+ ")] && any_spaced;
}

static void remove_shared_marks(Document *document, Finds *finds)
{
    Arena *arena = &document->arena;
    Strings names = {0};
    for (const Find *find = finds->items; find != VEC_END(finds); find++)
        if (find->term)
            ARENA_PUSH(arena, &names, find->term);
    if (names.count < FEWEST_SHARED)
        return;
    const char *start = shared_start(arena, &names, true), *end = shared_end(&names);
    if (!are_words(&names, strlen(start)) || !is_ornament(start, end, &names))
        return;
    /* A closing bracket goes only with its opening one. */
    if (!*start && *end != ' ')
        end = "";
    for (Find *find = finds->items; (*start || *end) && find != VEC_END(finds); find++) {
        if (!find->term || !starts_with(find->term, start) ||
            strlen(find->term) <= strlen(start) + strlen(end))
            continue;
        const char *rest = find->term + strlen(start);
        find->term = prose_trimmed(arena, rest, strlen(rest) - (ends_with(rest, end) ? strlen(end) : 0));
    }
    if (*start || *end)
        imported_remove(document->imported, document->blocks.items[finds->items->first].line,
                        arena_printf(arena, "%s…%s", start, end));
}

/* Where the definition starts, or null if that is no line of text. */
static const char **definition_of(Document *document, Find *find)
{
    if (find->rest && *find->rest)
        return &find->rest;
    Block *below = &document->blocks.items[find->first + 1];
    return find->term && find->end > find->first + 1 && below->kind == BLOCK_TEXT ? &below->text : NULL;
}

static void remove_definition_mark(Document *document, Finds *finds)
{
    Strings texts = {0};
    for (size_t i = 0; i < finds->count; i++)
        if (definition_of(document, &finds->items[i]))
            ARENA_PUSH(&document->arena, &texts, *definition_of(document, &finds->items[i]));
    const char *mark = texts.count >= FEWEST_SHARED ? shared_start(&document->arena, &texts, false) : "";
    bool is_divider = *mark && (!mark[strspn(mark, "-=>~:.| ")] || starts_with(mark, "⇒") ||
                                starts_with(mark, "→") || starts_with(mark, "—") || starts_with(mark, "–"));
    /* That of `> 38 °C` is part of it. */
    for (size_t i = 0; is_divider && i < texts.count; i++)
        is_divider =
            !starts_with(texts.items[i], mark) || !isdigit((unsigned char)texts.items[i][strlen(mark)]);
    for (size_t i = 0; is_divider && (ends_with(mark, " ") || *mark & 0x80) && i < finds->count; i++) {
        const char **text = definition_of(document, &finds->items[i]);
        if (text && starts_with(*text, mark) && (*text)[strlen(mark)])
            *text += strlen(mark);
    }
}

/* A page, the marks for an answer, or the paper that asked for it. */
static bool is_remark(const char *text, bool after_question)
{
    static const char *const pages[] = {"pp.", "pg.", "p.", "pg ", "page ", "Page ", "P.", "P", "第"};
    static const char *const units[] = {"分", "页", "marks", "mark", "pts"};
    static const char *const words[] = {"真题", "重点", "必考", "常考"};
    const char *number = text + prefix_length(text, pages, COUNT_OF(pages));
    /* `P0` and `P50` may be names. */
    if (*text == 'P' && number == text + 1 && !after_question)
        return false;
    number += strspn(number, " ");
    const char *unit = number + strspn(number, "0123456789-, ");
    return contains_any(text, words, COUNT_OF(words)) ||
           (isdigit((unsigned char)*number) &&
            (*unit ? prose_is_among(unit, units, COUNT_OF(units)) : number > text));
}

static Find without_remark(Arena *arena, Find find)
{
    static const char *const brackets[][2] = {{"(", ")"}, {"（", "）"}, {"[", "]"}, {"【", "】"}};
    for (size_t i = 0; find.term && i < COUNT_OF(brackets); i++) {
        const char *open = NULL;
        for (const char *at = ends_with(find.term, brackets[i][1]) ? find.term : "";
             *at && (at = strstr(at + 1, brackets[i][0]));)
            open = at;
        const char *inside = open ? open + strlen(brackets[i][0]) : NULL,
                   *remark =
                       open ? prose_trimmed(arena, inside, strlen(inside) - strlen(brackets[i][1])) : "";
        if (open && is_remark(remark, prose_asks(find.term))) {
            find.term = prose_trimmed(arena, find.term, (size_t)(open - find.term));
            find.remark = remark;
            break;
        }
    }
    return find;
}

/* One or two may be names, as in `Cytochrome (P450)`. */
static void part_remarks(Document *document, Finds *finds)
{
    Arena *scratch = &document->imported->scratch;
    size_t count = 0;
    for (size_t i = 0; i < finds->count; i++, arena_reset(scratch))
        count += without_remark(scratch, finds->items[i]).remark != NULL;
    for (size_t i = 0; count >= FEWEST && count * 4 >= finds->count && i < finds->count; i++)
        finds->items[i] = without_remark(&document->arena, finds->items[i]);
}

/* In `Dropout - [link](…)`, the last word only says that there is an address. */
static void part_link(Document *document, Find *find)
{
    const Block *block = &document->blocks.items[find->first];
    const char *word = strrchr(find->term, ' ');
    if (!word || word == find->term || block->parts.count != 1 || !prose_is_address(block->parts.items[0]) ||
        block->only_link || (find->rest && *find->rest))
        return;
    bool divided = strchr("-|", word[-1]) != NULL;
    RoleGuess guess = role_of_label(&document->arena, word);
    if ((divided || strchr("([", word[1])) && guess.exact && guess.role == ROLE_SOURCE &&
        word - divided > find->term) {
        find->term = prose_trimmed(&document->arena, find->term, (size_t)(word - divided - find->term));
        find->remark = block->parts.items[0];
    }
}

/* As in `🔴 light` and `🟢 light`. */
static bool icons_tell_apart(Document *document, const Finds *finds)
{
    StringMap first = {0};
    bool differ = false;
    for (size_t i = 0; i < finds->count && !differ; i++) {
        const char *term = finds->items[i].term;
        if (!term || !strchr(term, '\xF0'))
            continue;
        Buffer plain = {0};
        uint32_t character;
        for (const char *at = term; (character = utf8_next(&at));)
            if (!is_icon(character))
                utf8_add(&plain, character);
        size_t other = i;
        string_map_add(&first, buffer_move(&plain, &document->arena), &other);
        differ = !same_text(finds->items[other].term, term);
    }
    string_map_finish(&first);
    return differ;
}

void ornaments_remove(Document *document, Finds *finds)
{
    Buffer icons = {0};
    bool keeps_icons = icons_tell_apart(document, finds);
    for (Find *find = finds->items; find != VEC_END(finds); find++) {
        if (!find->term)
            continue;
        const char *term = keeps_icons ? find->term
                                       : without_icon(document, document->blocks.items[find->first].line,
                                                      find->term, &icons);
        term = prose_without_colon(&document->arena,
                                   starts_with(term, "**") ? name_cleaned(&document->arena, term) : term);
        find->term = prose_past_ordinal(term);
        part_link(document, find);
    }
    if (icons.length)
        imported_remove(document->imported, document->blocks.items[finds->items->first].line, icons.bytes);
    buffer_finish(&icons);
    numbering_remove(finds);
    part_remarks(document, finds);
    remove_shared_marks(document, finds);
    remove_definition_mark(document, finds);
}
