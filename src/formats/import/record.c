#include "termtutor/formats/import/record.h"

#include "termtutor/base/strings.h"
#include "termtutor/formats/deck/term_reader.h"
#include "termtutor/formats/import/draft.h"
#include "termtutor/formats/import/markdown.h"
#include "termtutor/formats/import/prose.h"
#include "termtutor/formats/import/quiz.h"
#include "termtutor/messages/import.h"

#include <string.h>

/* A two-letter code. Indonesian is `id`, which a deck writes `id-ID`. */
static const char *language_of(const Node *member)
{
    const char *key = member->key;
    if (strspn(key, "abcdefghijklmnopqrstuvwxyz") != 2 || (key[2] && key[2] != '-' && key[2] != '_'))
        return NULL;
    return !same_text(key, "id") ? key : member->kind == NODE_MAP ? "id-ID" : NULL;
}

static void add_text(Draft *draft, Role role, const char *label, const char *text, const char *language)
{
    Imported *imported = draft->imported;
    Strings links = {0};
    if (label && role != ROLE_NAME && same_text(text, "null"))
        return;
    if (role == ROLE_DEFINITION || role == ROLE_EXAMPLE || (role == ROLE_NAME && strstr(text, "](")))
        text = markdown_to_text(&imported->scratch, prose_trimmed(&imported->scratch, text, strlen(text)),
                                &links, &imported->media);
    for (size_t i = 0; i < links.count; i++)
        if (*links.items[i] == '#')
            draft_add(draft, ROLE_RELATED, links.items[i] + 1);
    if (language)
        draft_add_in(draft, role, text, language);
    else
        draft_add_labelled(draft, role, label, text);
}

static void add_members(Draft *draft, const Node *map, const char *language);

/* A phrase or a kind of the term, with a name and a meaning of its own, is an example of it. */
static void add_sub_entry(Draft *draft, const Node *entry)
{
    Buffer text = {0};
    NODE_EACH (member, entry)
        if (member->text && *member->text)
            buffer_printf(&text, "%s%s", text.length ? ": " : "", member->text);
    draft_add(draft, ROLE_EXTRA, buffer_move(&text, &draft->imported->scratch));
}

/* Whether the map is a definition or a source in parts, whose own keys say nothing else. */
static bool holds_parts(Arena *arena, Role role, const Node *map)
{
    return map->kind == NODE_MAP && map->key && !field_is_by_language(map) &&
           ((role == ROLE_DEFINITION && map->first && (map->count == 1 || map->first->kind == NODE_LIST)) ||
            role == ROLE_SOURCE) &&
           !record_has_role(arena, map, ROLE_DEFINITION, true) &&
           !record_has_role(arena, map, ROLE_NAME, true);
}

static void add_value(Draft *draft, Role role, const char *label, const Node *value, const char *language)
{
    if (value->text) {
        add_text(draft, role, label, value->text, language);
    } else if (value->kind == NODE_MAP && !value->key && role != ROLE_DEFINITION &&
               draft->values[ROLE_DEFINITION].count &&
               record_has_role(&draft->imported->scratch, value, ROLE_NAME, false)) {
        add_sub_entry(draft, value);
    } else if (holds_parts(&draft->imported->scratch, role, value)) {
        NODE_EACH (part, value)
            add_value(draft, part == value->first || role == ROLE_SOURCE ? role : ROLE_EXTRA, part->key, part,
                      language);
    } else if (value->kind == NODE_MAP && !field_is_by_language(value)) {
        add_members(draft, value, language);
    } else {
        NODE_EACH (child, value)
            add_value(draft, role, label, child, child->key ? child->key : language);
    }
}

/* Where a word is given in two languages already, a `translation` is that of its example. */
static bool translates_example(Arena *arena, const Node *map, const Node *member)
{
    size_t languages = 0, examples = 0;
    NODE_EACH (other, same_text(member->key, "translation") ? map : NULL) {
        languages += label_names_language(arena, other->key);
        examples += role_of_label(arena, other->key).role == ROLE_EXAMPLE;
    }
    return languages >= 2 && examples;
}

/* Where no key says which it is: the second of two languages, or else the longest text of an unknown key. */
static const Node *implied_definition(Arena *arena, const Node *map)
{
    const Node *longest = NULL, *translation = NULL;
    bool named = false;
    if (map->kind == NODE_MAP && node_get(map, "a") && (node_get(map, "q") || node_get(map, "name")))
        return node_get(map, "a");
    NODE_EACH (member, map->kind == NODE_MAP ? map : NULL) {
        Role role =
            translates_example(arena, map, member) ? ROLE_EXAMPLE : role_of_label(arena, member->key).role;
        bool is_language = label_names_language(arena, member->key) ||
                           (role != ROLE_SOURCE && label_is_language_code(arena, member->key));
        if ((role == ROLE_DEFINITION && !same_text(member->text, "")) || member->kind == NODE_MAP)
            return NULL;
        if ((member->text || member->kind == NODE_LIST) && named && is_language && !translation)
            translation = member;
        if (member->text && role == ROLE_NONE && !prose_is_address(member->text) &&
            (!longest || strlen(member->text) > strlen(longest->text)))
            longest = member;
        named |= role == ROLE_NAME || is_language;
    }
    return longest && (!translation || (!prose_is_phrase(longest->text) && !strchr(longest->text, '<')))
               ? longest
               : translation;
}

/* Where no key says which it is: the first text of an unknown key. */
static const Node *implied_name(Arena *arena, const Node *map)
{
    const Node *first = NULL;
    NODE_EACH (member, map->kind == NODE_MAP ? map : NULL) {
        Role role = role_of_label(arena, member->key).role;
        if (role == ROLE_NAME || member->kind == NODE_MAP)
            return NULL;
        if (!first && role == ROLE_NONE && member->text && *member->text && !prose_is_number(member->text) &&
            !prose_is_address(member->text))
            first = member;
    }
    return first;
}

static const Node *find_options(Arena *arena, const Node *map)
{
    NODE_EACH (member, map)
        if (member->first && member->first->text && label_names_options(arena, member->key))
            return member;
    return NULL;
}

/* English first, since ids and the order of languages follow it. */
static void add_members(Draft *draft, const Node *map, const char *language)
{
    const Node *english = node_get(map, "en"),
               *definition = map->key && !language && draft->values[ROLE_DEFINITION].count
                                 ? NULL
                                 : implied_definition(&draft->imported->scratch, map);
    if (english && !english->text)
        add_members(draft, english, "en");
    NODE_EACH (member, map->kind == NODE_MAP ? map : NULL) {
        if (member->kind == NODE_MAP && language_of(member)) {
            if (member != english)
                add_members(draft, member, language_of(member));
            continue;
        }
        Role role = member == definition ? ROLE_DEFINITION
                                         : role_of_label(&draft->imported->scratch, member->key).role;
        if (role == ROLE_DEFINITION && translates_example(&draft->imported->scratch, map, member))
            role = ROLE_EXAMPLE;
        if (role == ROLE_NONE && !draft->values[ROLE_NAME].count &&
            label_is_language_code(&draft->imported->scratch, member->key))
            role = ROLE_NAME;
        /* A whole block under `def` or the like is a language whose code was mistyped. */
        if (member->kind == NODE_MAP && english && !english->text && !language)
            imported_skip(draft->imported, member->key_line, member->key_line, tr(IMPORT_NOT_A_LANGUAGE),
                          imported_excerpt(draft->imported, member->key));
        else
            add_value(draft, role, member->key, member, language);
    }
}

bool record_has_role(Arena *arena, const Node *map, Role role, bool deep)
{
    NODE_EACH (member, map->kind == NODE_MAP ? map : NULL) {
        if (deep && member->kind == NODE_MAP && language_of(member) &&
            record_has_role(arena, member, role, false))
            return true;
        RoleGuess guess = role_of_label(arena, member->key);
        if (guess.role == role && guess.exact && (member->kind != NODE_LIST || role != ROLE_NAME))
            return true;
    }
    return false;
}

static void add_record(Draft *draft, const Node *record, bool named)
{
    Arena *scratch = &draft->imported->scratch;
    const Node *name = named ? NULL : implied_name(scratch, record), *options = find_options(scratch, record);
    Node *rest = name || options ? node_create(scratch, NODE_MAP) : NULL;
    NODE_EACH (member, rest ? record : NULL)
        if (member != options)
            node_set(rest, member == name ? "name" : member->key, node_copy(scratch, member));
    add_members(draft, rest ? rest : record, NULL);
    Strings texts = {0};
    NODE_EACH (option, options)
        ARENA_PUSH(scratch, &texts, option->text ? option->text : "");
    if (options && !quiz_apply(draft, &texts, KEYS_NONE))
        add_value(draft, ROLE_EXTRA, options->key, options, NULL);
}

/* A short or long form goes with a name and is none. */
static bool has_own_name(Arena *arena, const Node *value)
{
    NODE_EACH (member, value->kind == NODE_MAP ? value : NULL)
        if ((member->kind == NODE_MAP &&
             (language_of(member) || role_of_label(arena, member->key).role == ROLE_NAME ||
              record_has_role(arena, member, ROLE_NAME, true))) ||
            (member->text && role_of_label(arena, member->key).role == ROLE_NAME &&
             (label_names_language(arena, member->key) || !label_names_other_form(arena, member->key))))
            return true;
    return false;
}

void record_add(Draft *draft, const Node *value, const char *name)
{
    bool key_is_name = name && !has_own_name(&draft->imported->scratch, value);
    if (key_is_name)
        draft_add(draft, ROLE_NAME, name);
    if (value->kind == NODE_MAP &&
        !(name && field_is_by_language(value) && value->first && value->first->text))
        add_record(draft, value, name != NULL);
    else
        add_value(draft, name ? ROLE_DEFINITION : ROLE_NAME, NULL, value, NULL);
    if (name && !key_is_name)
        draft_add(draft, draft->values[ROLE_NAME].count ? ROLE_ID : ROLE_NAME, name);
}
