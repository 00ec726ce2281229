#include "termtutor/formats/import/imported.h"

#include "termtutor/base/files.h"
#include "termtutor/base/strings.h"
#include "termtutor/formats/deck/term_reader.h"
#include "termtutor/formats/import/join.h"
#include "termtutor/formats/import/names.h"
#include "termtutor/formats/media_keeper.h"
#include "termtutor/formats/yaml_reader.h"
#include "termtutor/learn/identity.h"
#include "termtutor/messages/import.h"
#include "termtutor/text/fold.h"
#include "termtutor/text/utf8.h"

#include <stdlib.h>
#include <string.h>

enum { EXCERPT_WIDTH = 40, ID_WIDTH = 48 };

void imported_init(Imported *imported, const ImportOptions *options, Faults *faults)
{
    *imported = (Imported){.options = *options, .faults = faults};
    imported->header = node_create(&imported->arena, NODE_MAP);
}

void imported_finish(Imported *imported)
{
    if (imported->media_source && imported->media_source->destroy)
        imported->media_source->destroy(imported->media_source->context);
    for (size_t i = 0; i < imported->packages.count; i++)
        imported->packages.items[i]->destroy(imported->packages.items[i]->context);
    free(imported->entries.items);
    free(imported->cards.items);
    free(imported->answers.items);
    string_map_finish(&imported->by_key);
    string_map_finish(&imported->by_topic);
    string_map_finish(&imported->by_name);
    string_map_finish(&imported->others);
    arena_finish(&imported->arena);
    arena_finish(&imported->scratch);
}

void imported_refuse(Imported *imported, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (!imported->refused)
        faults_vadd(imported->faults, imported->options.path, line, line ? 1 : 0, format, arguments);
    va_end(arguments);
    imported->refused = true;
}

static PRINTF_LIKE(4, 0) void add_note(Imported *imported, ImportNotes *notes, ImportNote note,
                                       const char *format, va_list arguments)
{
    if (notes->count == IMPORT_NOTE_LIMIT) {
        notes->left_out++;
        return;
    }
    const char *message = arena_vprintf(&imported->arena, format, arguments);
    if (imported->part)
        message = arena_printf(&imported->arena, "%s: %s", imported->part, message);
    note.message = text_neutralised(&imported->arena, message);
    ARENA_PUSH(&imported->arena, notes, note);
}

void imported_understand(Imported *imported, int line, int last_line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_note(imported, &imported->understood, (ImportNote){line, last_line}, format, arguments);
    va_end(arguments);
}

void imported_skip(Imported *imported, int line, int last_line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_note(imported, &imported->skipped, (ImportNote){line, last_line}, format, arguments);
    va_end(arguments);
}

void imported_warn(Imported *imported, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_note(imported, &imported->warnings, (ImportNote){line, line}, format, arguments);
    va_end(arguments);
}

void imported_doubt(Imported *imported, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_note(imported, &imported->doubts, (ImportNote){line, line}, format, arguments);
    va_end(arguments);
}

void imported_remove(Imported *imported, int line, const char *text)
{
    imported_skip(imported, line, line, tr(IMPORT_REMOVED),
                  imported_excerpt(imported, text + strspn(text, " \t\n")));
}

void imported_expect_link(Imported *imported, int line, const char *name)
{
    if (imported->named_links.count < IMPORT_NOTE_LIMIT)
        ARENA_PUSH(&imported->arena, &imported->named_links,
                   (ImportNote){line, line, arena_strdup(&imported->arena, name)});
}

const char *imported_excerpt(Imported *imported, const char *text)
{
    return imported->skipped.count == IMPORT_NOTE_LIMIT
               ? ""
               : text_shortened(&imported->scratch, text, EXCERPT_WIDTH);
}

/* Questions and sentences are names too, and would make ids that nobody can type. */
static const char *short_id(Arena *arena, const char *id)
{
    size_t length = text_fitting(id, ID_WIDTH), word_end = length;
    while (id[length] && word_end > 0 && id[word_end] != '-')
        word_end--;
    length = word_end > length / 2 ? word_end : length;
    return length > ID_LENGTH_LIMIT / 2 ? "term" : arena_strndup(arena, id, length);
}

const char *imported_topic(Imported *imported, const char *title)
{
    Arena *arena = &imported->scratch;
    Node *name = name_node(arena, title);
    const char *id = id_from_name(arena, node_text(name->first ? name->first : name));
    if (!*id || strlen(title) > ID_LENGTH_LIMIT / 2)
        return NULL;
    if (string_map_get(&imported->by_topic, id, NULL))
        return id;
    Node *topics = node_get(imported->header, "topics");
    if (!topics)
        topics = node_set(imported->header, "topics", node_create(&imported->arena, NODE_MAP));
    name->key = id;
    string_map_put(&imported->by_topic, node_append(topics, node_copy(&imported->arena, name))->key, 0);
    return id;
}

void imported_title(Imported *imported, const char *title)
{
    if (*title && strlen(title) < ID_LENGTH_LIMIT && !node_get(imported->header, "title"))
        node_set(imported->header, "title",
                 node_copy(&imported->arena, name_node(&imported->scratch, title)));
}

const char *entry_key(Arena *arena, const Node *entry)
{
    const char *origin = node_get_text(entry, "origin");
    if (origin)
        return arena_printf(arena, "origin %s", origin);
    const Node *names = node_get(entry, "name");
    return name_identity(arena, node_text(node_first(names) ? names->first : names));
}

Node *imported_unpack(const ImportedEntry *entry, Arena *arena)
{
    return node_unpack(arena, &(Unpacker){entry->packed, entry->packed + entry->size});
}

static bool holds_long_text(const Node *node)
{
    NODE_EACH (child, node)
        if (holds_long_text(child))
            return true;
    return node->text && strlen(node->text) > YAML_TEXT_LIMIT_KIB * 1024;
}

/* Empty if the entry has neither a name nor an id. */
static const char *entry_label(Imported *imported, const Node *entry)
{
    const Node *name = node_get(entry, "name");
    const char *label = node_text(node_first(name) ? name->first : name);
    label = label ? label : node_get_text(entry, "id");
    return label ? text_shortened(&imported->scratch, label, EXCERPT_WIDTH) : "";
}

static void leave_out(Imported *imported, const Node *entry, int line, const char *cause)
{
    const char *label = entry_label(imported, entry);
    if (*label)
        imported_skip(imported, line, line, tr(IMPORT_LEFT_OUT), label, cause);
    else
        imported_skip(imported, line, line, "%s", cause);
}

/* Turns `k` into `x-k`, and tells whether the entry is then sound. */
static bool keep_unknown_keys(Imported *imported, const Node *entry, const Members *unknown, int line)
{
    Arena *scratch = &imported->scratch;
    for (size_t i = 0; i < unknown->count; i++)
        unknown->items[i]->key = arena_printf(scratch, "x-%s", unknown->items[i]->key);
    Faults faults = {0};
    bool sound = term_read(&(Fields){scratch, "", &faults}, entry) && !faults.count;
    faults_finish(&faults);
    for (size_t i = 0; sound && i < unknown->count; i++) {
        const Node *member = unknown->items[i];
        int at = line ? member->key_line : 0;
        imported_understand(imported, at, at, tr(IMPORT_KEY_KEPT), entry_label(imported, entry),
                            member->key + strlen("x-"), member->key);
    }
    return sound;
}

/* The deck reader has the last word, so that an import never writes a deck with a fault. */
static bool deck_can_hold(Imported *imported, Node *entry, int line)
{
    Arena *scratch = &imported->scratch;
    if (holds_long_text(entry)) {
        leave_out(imported, entry, line,
                  arena_printf(scratch, tr(IMPORT_TEXT_TOO_LONG), YAML_TEXT_LIMIT_KIB));
        return false;
    }
    Faults faults = {0};
    Members unknown = {0};
    bool sound = term_read(&(Fields){scratch, "", &faults, .unknown = &unknown}, entry) &&
                 (!faults.count ||
                  (faults.count == unknown.count && keep_unknown_keys(imported, entry, &unknown, line)));
    for (size_t i = 0; !sound && i < faults.count; i++)
        leave_out(imported, entry, faults.items[i].line ? faults.items[i].line : line,
                  faults.items[i].message);
    faults_finish(&faults);
    return sound;
}

void imported_pack(Imported *imported, ImportedEntry *kept, const Node *entry)
{
    Buffer packed = {0};
    node_pack(&packed, entry);
    kept->packed = arena_copy(&imported->arena, packed.bytes, packed.length);
    kept->size = packed.length;
    imported->packed_bytes += packed.length;
    buffer_finish(&packed);
    if (imported->packed_bytes > (size_t)IMPORT_DECK_LIMIT_MIB * MIB)
        imported_refuse(imported, 0, tr(IMPORT_DECK_TOO_LARGE), IMPORT_DECK_LIMIT_MIB);
}

static bool join(Imported *imported, ImportedEntry *kept, Node *entry, int line)
{
    Node *whole = imported_unpack(kept, &imported->scratch);
    entries_join(&imported->scratch, whole, entry);
    if (!deck_can_hold(imported, whole, line))
        return false;
    imported_pack(imported, kept, whole);
    kept->repeats++;
    imported->joined++;
    if (line)
        imported_understand(imported, line, line, tr(IMPORT_JOINED), kept->id, kept->line);
    return true;
}

static bool is_in_capitals(const char *name)
{
    return name && strpbrk(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") &&
           !strpbrk(name, "abcdefghijklmnopqrstuvwxyz ");
}

/* `RAM` and `ram`. */
static bool differs_as_acronym(Imported *imported, const char *name, const char *key)
{
    size_t index;
    if (!string_map_get(&imported->by_key, key, &index) || imported->entries.items[index].repeats)
        return false;
    const char *earlier =
        node_get_text(imported_unpack(&imported->entries.items[index], &imported->scratch), "name");
    return earlier && is_in_capitals(earlier) != is_in_capitals(name);
}

/* Fronts of cards, and symbols such as `v` and `V`, are repeats only if they are the same letter for letter.
 */
static const char *repeat_key(Imported *imported, const Node *entry, const char *key)
{
    enum { LONGEST_SYMBOL = 2 };
    const char *name = node_get_text(entry, "name");
    bool exact = name && !node_get(entry, "origin") && !has_han(name) &&
                 (imported->made_as != MADE_AS_TERM || utf8_count(name) <= LONGEST_SYMBOL ||
                  differs_as_acronym(imported, name, key));
    return exact ? arena_printf(&imported->scratch, "name %s", name) : key;
}

/* Another program's id may be that of a card's note or lesson, which several cards share. */
static bool has_id_of_another(Imported *imported, const Node *entry)
{
    Arena *scratch = &imported->scratch;
    const char *id = node_get(entry, "id") ? term_entry_id(scratch, entry) : NULL;
    size_t index;
    return id && string_map_get(&imported->by_key, arena_printf(scratch, "id %s", id), &index) &&
           !same_text(entry_key(scratch, entry),
                      entry_key(scratch, imported_unpack(&imported->entries.items[index], scratch)));
}

static bool add(Imported *imported, Node *entry, int line, bool verbatim)
{
    Arena *scratch = &imported->scratch;
    if (imported->refused)
        return false;
    if (!verbatim && has_id_of_another(imported, entry))
        node_remove(entry, node_get(entry, "id"));
    bool given = verbatim || node_get(entry, "id");
    const char *id = given ? term_entry_id(scratch, entry) : NULL;
    const char *key = given ? arena_printf(scratch, "id %s", id ? id : "") : entry_key(scratch, entry);
    const char *repeated = given ? key : repeat_key(imported, entry, key);
    imported->last_added = imported->entries.count;
    ImportedEntry *earlier = string_map_get(&imported->by_key, repeated, &imported->last_added)
                                 ? &imported->entries.items[imported->last_added]
                                 : NULL;
    if (earlier && earlier->repeats == IMPORT_REPEAT_LIMIT) {
        imported_skip(imported, line, line, tr(IMPORT_TOO_MANY_REPEATS), earlier->id, IMPORT_REPEAT_LIMIT);
        return false;
    }
    if (!deck_can_hold(imported, entry, line))
        return false;
    if (earlier)
        return join(imported, earlier, entry, line);
    if (imported->entries.count == IMPORT_TERM_LIMIT) {
        imported_refuse(imported, line, tr(IMPORT_TOO_MANY_TERMS), IMPORT_TERM_LIMIT);
        return false;
    }
    id = id ? id : short_id(scratch, term_entry_id(scratch, entry));
    ImportedEntry kept = {
        arena_strdup(&imported->arena, key), arena_strdup(&imported->arena, id), given, verbatim, line,
        .made_as = imported->made_as};
    imported_pack(imported, &kept, entry);
    string_map_put(&imported->by_key, repeated == key ? kept.key : arena_strdup(&imported->arena, repeated),
                   imported->entries.count);
    VEC_PUSH(&imported->entries, kept);
    return true;
}

bool imported_add(Imported *imported, Node *entry, int line, bool verbatim)
{
    bool added = add(imported, entry, line, verbatim);
    imported->made_as = MADE_AS_TERM;
    arena_reset(&imported->scratch);
    return added;
}
