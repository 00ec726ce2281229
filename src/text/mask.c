#include "termtutor/text/mask.h"

#include "termtutor/base/buffer.h"
#include "termtutor/text/fold.h"
#include "termtutor/text/utf8.h"

#include <string.h>

static uint32_t folded(uint32_t character)
{
    if (character < 0x80)
        return character >= 'A' && character <= 'Z' ? character + ('a' - 'A') : character;
    uint32_t parts[FOLD_MOST];
    return character == 0x2019 ? '\'' : fold_character(character, parts) ? parts[0] : character;
}

static bool is_latin_word_part(uint32_t character)
{
    character = folded(character);
    return (character >= 'a' && character <= 'z') || (character >= '0' && character <= '9') ||
           (character >= 0xC0 && character < 0x530);
}

static bool is_gap(uint32_t character)
{
    return folded(character) == ' ' || character == '-' || character == '\n' || character == '`';
}

/* `ITS` must not hide "its". */
static bool is_short_acronym(const char *name)
{
    return strnlen(name, 5) <= 4 && !strpbrk(name, "abcdefghijklmnopqrstuvwxyz");
}

/* The names as a tree of their letters, so that a place in the text is tried against all at once. */
typedef struct Branch {
    uint32_t letter;
    bool ends_name;
    struct Branch *first, *next;
} Branch;

typedef struct {
    Branch exact, loose; /* short acronyms as written; other names folded */
} Names;

static Branch *branch_for(const Branch *parent, uint32_t letter)
{
    Branch *branch = parent->first;
    while (branch && branch->letter != letter)
        branch = branch->next;
    return branch;
}

static void add_name(Arena *arena, Names *names, const char *name)
{
    bool exact = is_short_acronym(name);
    Branch *branch = exact ? &names->exact : &names->loose;
    for (uint32_t character; (character = utf8_next(&name));) {
        if (is_gap(character))
            continue;
        uint32_t letter = exact ? character : folded(character);
        if (!branch_for(branch, letter))
            branch->first = arena_copy(arena, &(Branch){letter, .next = branch->first}, sizeof *branch);
        branch = branch_for(branch, letter);
    }
    branch->ends_name = true;
}

/* A character of the text, looked up once. The last is a NUL. */
typedef struct {
    uint32_t character, folded;
    bool is_skipped, is_latin;
} Letter;

/* A name may be followed by a plural ending. */
static bool ends_word(const Letter *last)
{
    size_t ending = last[1].character == 'e' && last[2].character == 's' ? 2 : last[1].character == 's';
    return !last->is_latin || !last[1 + ending].is_latin;
}

/* The letters of the longest name that stands at `start`, or 0. */
static size_t match(const Branch *branch, const Letter *start, bool exact)
{
    size_t longest = 0;
    for (const Letter *at = start; (branch = branch_for(branch, exact ? at->character : at->folded));) {
        if (branch->ends_name && ends_word(at))
            longest = (size_t)(at - start) + 1;
        do
            at++;
        while (!exact && at->is_skipped);
    }
    return longest;
}

const char *mask_names(Arena *arena, const char *text, const Strings *names)
{
    Arena work = {0};
    Names tree = {0};
    for (size_t i = 0; i < names->count; i++) {
        add_name(&work, &tree, names->items[i]);
        add_name(&work, &tree, name_unqualified(&work, names->items[i]));
    }
    Letter *letters = ARENA_NEW(&work, Letter, utf8_count(text) + 1), *end = letters;
    for (uint32_t character; (character = utf8_next(&text));)
        *end++ = (Letter){character, folded(character), is_gap(character) && character != '`',
                          is_latin_word_part(character)};
    Buffer masked = {0};
    for (const Letter *at = letters; at < end;) {
        bool inside_word = at > letters && at->is_latin && at[-1].is_latin;
        size_t exact = inside_word ? 0 : match(&tree.exact, at, true),
               loose = inside_word ? 0 : match(&tree.loose, at, false);
        if (exact || loose)
            buffer_add_text(&masked, MASK);
        else
            utf8_add(&masked, at->character);
        at += exact || loose ? MAX(exact, loose) : 1;
    }
    arena_finish(&work);
    return buffer_move(&masked, arena);
}
