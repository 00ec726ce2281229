/* Glossaries in YAML or JSON: termtutor's own decks as they are, and other programs' by the names of their
 * keys. */
#include "termtutor/base/strings.h"
#include "termtutor/formats/deck/term_reader.h"
#include "termtutor/formats/import/draft.h"
#include "termtutor/formats/import/format.h"
#include "termtutor/formats/import/json_as_yaml.h"
#include "termtutor/formats/import/lines.h"
#include "termtutor/formats/import/prose.h"
#include "termtutor/formats/import/record.h"
#include "termtutor/formats/import/table.h"
#include "termtutor/formats/yaml_reader.h"
#include "termtutor/messages/decks.h"
#include "termtutor/messages/import.h"

#include <string.h>

enum { SAMPLE_LINES = 40, LONGEST_SAMPLE = 100000 };

typedef struct {
    Imported *imported;
    bool is_deck; /* it has termtutor's header */
    size_t count;
    int first_line, last_line;
    Arena *arena;
    const char *record_key; /* that the last record started with */
    size_t taken;           /* items of the top list */
    const Node *first;      /* of them, kept since only the second tells whether they are records */
} Glossary;

static bool has_top_key(const char *text, const char *key)
{
    for (Lines lines = {text}; *lines.at; lines_advance(&lines))
        if (starts_with(lines.at, key))
            return true;
    return false;
}

static FormatMatch detect(const ImportOptions *options, const Buffer *content)
{
    (void)options;
    const char *text = content->bytes;
    /* What follows front matter is no YAML. */
    const char *body = lines_past_front_matter((Lines){text, 1}).at;
    if (body > text && body[strspn(body, " \n")])
        return MATCH_NONE;
    size_t sure = 0, all = 0;
    const char *start = text + strspn(text, " \n");
    if (has_top_key(text, "terms:") ||
        ((*start == '[' || *start == '{') && strchr("{\"", start[1 + strspn(start + 1, " \n")])))
        return MATCH_LIKELY;
    Arena arena = {0};
    bool after_value = false; /* of a top-level key, under which YAML allows no further key */
    for (Lines lines = {text}; *lines.at && all < SAMPLE_LINES && lines_length(&lines) < LONGEST_SAMPLE;
         lines_advance(&lines)) {
        const char *key = lines.at + strspn(lines.at, " -"), *colon = key + strcspn(key, ":\n");
        if (lines_at_blank(&lines) || *key == '#')
            continue;
        all++;
        if (*colon == ':')
            sure += (colon[1] == ' ' && colon[2] && strchr("\">|", colon[2])) ||
                    (key > lines.at && !after_value &&
                     role_of_label(&arena, trimmed(&arena, key, (size_t)(colon - key))).exact);
        if (*lines.at != ' ')
            after_value =
                key == lines.at && *colon == ':' && !strchr("&#\n", colon[1 + strspn(colon + 1, " ")]);
    }
    arena_finish(&arena);
    return sure * 4 > all ? MATCH_LIKELY : MATCH_NONE;
}

static const Node *find_cut(const Node *node)
{
    NODE_EACH (child, node) {
        const Node *cut = find_cut(child);
        if (cut)
            return cut;
    }
    return node->cut ? node : NULL;
}

static bool is_own_entry(const Glossary *glossary, const Node *item)
{
    if (glossary->is_deck)
        return true;
    NODE_EACH (member, item) {
        const char *const *key = term_keys;
        while (*key && !same_text(*key, member->key))
            key++;
        if (!*key && !(member->key && starts_with(member->key, "x-")))
            return false;
    }
    return node_get(item, "name") || node_get(item, "questions");
}

static void count_entry(Glossary *glossary, int line, bool added)
{
    glossary->count += added;
    glossary->first_line = glossary->first_line ? glossary->first_line : line;
    glossary->last_line = line;
}

/* Maps that start with the same key are records, whose keys are labels and not terms. */
static bool are_records(const Node *one, const Node *other)
{
    return other && one->kind == NODE_MAP && other->kind == NODE_MAP && one->count > 1 && other->count > 1 &&
           one->first->text && node_get(other, one->first->key);
}

/* `name` is the key that the entry stands under, if any. */
static void read_entry(Glossary *glossary, const Node *value, const char *name, const char *topic)
{
    Imported *imported = glossary->imported;
    Draft draft = {imported, name ? value->key_line : value->line};
    const Node *cut = find_cut(value);
    if (cut) {
        imported_skip(imported, cut->line, cut->line, tr(YAML_CUT_AT_HASH),
                      imported_excerpt(imported, cut->text));
        return;
    }
    record_add(&draft, value, name);
    draft_add(&draft, ROLE_TOPIC, topic);
    count_entry(glossary, draft.line, draft_submit(&draft));
}

/* `["term", "definition"]` */
static void read_row(Glossary *glossary, const Node *row, const char *topic)
{
    Arena *scratch = &glossary->imported->scratch;
    if (!glossary->count &&
        table_is_header(scratch, &(Strings){(const char *[]){row->first->text, row->first->next->text}, 2}))
        return;
    Draft draft = {glossary->imported, row->line};
    draft_add(&draft, ROLE_NAME, row->first->text);
    draft_add(&draft, ROLE_DEFINITION, row->first->next->text);
    draft_add(&draft, ROLE_TOPIC, topic);
    count_entry(glossary, draft.line, draft_submit(&draft));
}

static void read_group(Glossary *glossary, const Node *group, const char *topic);

/* The list of entries within a chapter or a deck. A term that has a definition may list phrases or kinds, and
 * is no chapter. */
static const Node *find_members(Arena *arena, const Node *item)
{
    static const char *const keys[] = {"terms", "entries", "cards",     "flashcards",
                                       "words", "items",   "questions", "vocabulary"};
    NODE_EACH (member, item->kind == NODE_MAP ? item : NULL) {
        const Node *first = member->first;
        if (first && prose_is_among(member->key, keys, first->kind == NODE_MAP ? COUNT_OF(keys) : 2))
            return member;
        if (first && member->kind == NODE_LIST && first->kind == NODE_MAP &&
            (role_of_label(arena, member->key).role == ROLE_NONE ||
             (role_of_label(arena, member->key).role == ROLE_NAME &&
              record_has_role(arena, first, ROLE_DEFINITION, true))) &&
            record_has_role(arena, first, ROLE_NAME, true) &&
            !record_has_role(arena, item, ROLE_DEFINITION, true))
            return member;
    }
    return NULL;
}

static const char *title_of(Arena *arena, const Node *group, const char *otherwise)
{
    NODE_EACH (member, group)
        if (member->text && *member->text && !prose_is_number(member->text) &&
            role_of_label(arena, member->key).role != ROLE_ID)
            return member->text;
    return node_text(group->first) ? node_text(group->first) : otherwise;
}

static void read_item(Glossary *glossary, const Node *item, const char *topic, bool is_record)
{
    Imported *imported = glossary->imported;
    if (is_record && !same_text(glossary->record_key, item->first->key))
        glossary->record_key = arena_strdup(glossary->arena, item->first->key);
    is_record |= glossary->record_key && item->count > 1 && node_get(item, glossary->record_key);
    if (item->kind == NODE_LIST && item->count == 2 && item->first->text && item->first->next->text) {
        read_row(glossary, item, topic);
        return;
    }
    if (!*topic && is_own_entry(glossary, item)) {
        count_entry(glossary, item->line,
                    imported_add(imported, node_copy(&imported->scratch, item), item->line, true));
        return;
    }
    const Node *terms = find_members(&imported->scratch, item);
    if (terms)
        read_group(glossary, terms, title_of(&imported->scratch, item, topic));
    else if (item->text || is_record || record_has_role(&imported->scratch, item, ROLE_NAME, true) ||
             record_has_role(&imported->scratch, item, ROLE_DEFINITION, true))
        read_entry(glossary, item, NULL, topic);
    else
        read_group(glossary, item, topic);
}

/* The one list or map that holds the terms, where the rest of the top level only describes them. */
static const Node *find_wrapped(const Node *root)
{
    static const char *const keys[] = {"terms", "glossary", "entries", "definitions", "items", "cards"};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (node_get(root, keys[i]) && !node_get_text(root, keys[i]))
            return node_get(root, keys[i]);
    const Node *list = NULL;
    NODE_EACH (member, root->kind == NODE_MAP ? root : NULL) {
        bool holds_entries = member->kind == NODE_LIST && member->first && !member->first->text;
        if (holds_entries && list)
            return NULL;
        list = holds_entries || (root->count == 1 && member->kind == NODE_LIST) ? member : list;
    }
    return list && (root->count == 1 || list->count >= root->count) ? list : NULL;
}

static void read_wrapped(Glossary *glossary, const Node *map, const Node *wrapped)
{
    NODE_EACH (member, map)
        if (member != wrapped)
            imported_skip(glossary->imported, member->key_line, member->key_line, tr(IMPORT_PROSE),
                          imported_excerpt(glossary->imported, member->key));
    read_group(glossary, wrapped, map->key);
}

/* Two groups may share a term, but not all of them. */
static bool is_keyed_record(Arena *arena, const Node *one, const Node *other)
{
    if (!are_records(one, other))
        return false;
    bool same = one->count == other->count;
    NODE_EACH (member, one)
        same = same && node_get(other, member->key);
    return same || record_has_role(arena, one, ROLE_NAME, false);
}

/* A list of entries, or a map whose members are terms or further groups. */
static void read_group(Glossary *glossary, const Node *group, const char *topic)
{
    Imported *imported = glossary->imported;
    NODE_EACH (member, group) {
        if (imported->refused)
            return;
        bool is_term =
            member->text || (member->kind == NODE_LIST
                                 ? member->first && member->first->text
                                 : field_is_by_language(member) ||
                                       record_has_role(&imported->scratch, member, ROLE_DEFINITION, true));
        const Node *sibling = member == group->first ? member->next : group->first;
        const Node *wrapped = member->kind != NODE_MAP ? NULL
                              : is_term                ? find_members(&imported->scratch, member)
                                                       : find_wrapped(member);
        if (member->key && wrapped && member->count > 1)
            read_wrapped(glossary, member, wrapped);
        else if (!member->key)
            read_item(glossary, member, topic, are_records(member, sibling));
        else if (is_term || is_keyed_record(&imported->scratch, member, sibling))
            read_entry(glossary, member, member->key, topic);
        else
            read_group(glossary, member, member->key);
        arena_reset(&imported->scratch);
    }
}

static void take_entry(void *context, const Node *entry)
{
    Glossary *glossary = context;
    if (!glossary->taken++) {
        glossary->first = node_copy(glossary->arena, entry);
        return;
    }
    bool is_record = are_records(entry, glossary->first);
    if (glossary->taken == 2)
        read_item(glossary, glossary->first, "", is_record);
    if (!glossary->imported->refused)
        read_item(glossary, entry, "", is_record);
}

/* A table that was saved by columns, as pandas does, as a list of its rows. Null if it is none. */
static const Node *rows_of_columns(Arena *arena, const Node *root)
{
    bool named = false, defined = false;
    NODE_EACH (column, root->kind == NODE_MAP ? root : NULL) {
        RoleGuess guess = role_of_label(arena, column->key);
        if (!column->first || column->count != root->first->count || !column->first->text ||
            (column->first->key && !prose_is_number(column->first->key)))
            return NULL;
        named |= guess.exact && guess.role == ROLE_NAME;
        defined |= guess.exact && guess.role == ROLE_DEFINITION;
    }
    if (!named || !defined)
        return NULL;
    Node *rows = node_create(arena, NODE_LIST);
    NODE_EACH (cell, root->first)
        node_append(rows, node_create(arena, NODE_MAP))->line = cell->line;
    NODE_EACH (column, root) {
        Node *row = rows->first;
        for (const Node *cell = column->first; cell && row; cell = cell->next, row = row->next)
            node_set(row, column->key, node_copy(arena, cell));
    }
    return rows;
}

static void read_root(Glossary *glossary, const Node *root)
{
    Imported *imported = glossary->imported;
    const Node *wrapped = find_wrapped(root), *extends = node_get(root, "extends");
    if (extends && wrapped) {
        imported_refuse(imported, extends->line, "%s", tr(IMPORT_OVERLAY));
        return;
    }
    static const char *const header_keys[] = {"deck", "title", "courses", "topics"};
    NODE_EACH (member, wrapped || glossary->is_deck ? root : NULL) {
        bool kept = glossary->is_deck && !same_text(member->key, "terms");
        for (size_t i = 0; i < COUNT_OF(header_keys); i++)
            kept =
                kept || (same_text(member->key, header_keys[i]) && !node_get(imported->header, member->key) &&
                         (i < 2 ? member->text || field_is_by_language(member) : member->kind == NODE_MAP));
        if (kept)
            node_set(imported->header, arena_strdup(&imported->arena, member->key),
                     node_copy(&imported->arena, member));
        else if (member != wrapped)
            imported_skip(imported, member->key_line, member->key_line, tr(IMPORT_PROSE),
                          imported_excerpt(imported, member->key));
    }
    if (wrapped || !glossary->is_deck)
        read_group(glossary, wrapped ? wrapped : root, "");
}

static void read_yaml(Imported *imported, Buffer *content)
{
    json_as_yaml(content);
    const char *text = content->bytes;
    bool has_header =
        has_top_key(text, "deck:") || has_top_key(text, "format: 1") || has_top_key(text, "extends:");
    Arena arena = {0}, kept = {0};
    Glossary glossary = {imported, has_header && has_top_key(text, "terms:"), .arena = &kept};
    Faults faults = {0};
    const Node *root = yaml_read(
        &arena, text,
        &(YamlReading){imported->options.path, &faults, imported->options.meter, take_entry, &glossary});
    if (glossary.taken == 1)
        read_item(&glossary, glossary.first, "", false);
    const Node *rows = root ? rows_of_columns(&arena, root) : NULL;
    if (root)
        read_root(&glossary, rows ? rows : root);
    /* Whatever YAML makes of a doubled key or a stray tag is not what was meant. */
    for (size_t i = 0; i < faults.count; i++) {
        const Fault *fault = &faults.items[i];
        faults_add(imported->faults, fault->file, fault->line, fault->column, "%s", fault->message);
        imported->refused = true;
    }
    imported_understand(imported, glossary.first_line, glossary.last_line,
                        trn(glossary.count, IMPORT_READ_AS), glossary.count,
                        glossary.is_deck ? tr(IMPORT_LAYOUT_DECK) : tr(IMPORT_LAYOUT_YAML));
    faults_finish(&faults);
    arena_finish(&kept);
    arena_finish(&arena);
}

/* YAML has limits of its own, and a deck must come in exactly as it is. */
const ImportFormat format_yaml = {"yaml", "yaml yml json jsonl", INPUT_EXACT_TEXT, detect, read_yaml};
