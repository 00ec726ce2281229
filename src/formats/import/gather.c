#include "termtutor/formats/import/gather.h"

#include "termtutor/base/files.h"
#include "termtutor/base/strings.h"
#include "termtutor/formats/deck/term_reader.h"
#include "termtutor/formats/media_keeper.h"
#include "termtutor/glossary/term.h"
#include "termtutor/messages/import.h"
#include "termtutor/text/fold.h"
#include "termtutor/text/utf8.h"

const char *note_key(Arena *arena, const char *name)
{
    return arena_printf(arena, "#%s", id_from_name(arena, name));
}

static void add_texts(Arena *arena, Strings *texts, const Node *node)
{
    NODE_EACH (child, node)
        add_texts(arena, texts, child);
    if (node_text(node))
        ARENA_PUSH(arena, texts, node->text);
}

Strings entry_name_keys(Arena *arena, const Node *entry)
{
    Strings keys = {0};
    add_texts(arena, &keys, node_get(entry, "name"));
    add_texts(arena, &keys, node_get(entry, "aliases"));
    for (size_t i = 0; i < keys.count; i++)
        keys.items[i] = id_from_name(arena, keys.items[i]);
    return keys;
}

Strings entry_link_names(Arena *arena, const Node *entry)
{
    Strings names = {0};
    for (LinkKind kind = 0; kind < WRITTEN_LINK_KIND_COUNT; kind++)
        add_texts(arena, &names, node_get(entry, link_key(kind)));
    return names;
}

static void add_to_list(Arena *arena, Node *entry, const char *key, const char *text)
{
    Node *list =
        node_get(entry, key) ? node_get(entry, key) : node_set(entry, key, node_create(arena, NODE_LIST));
    NODE_EACH (item, list)
        if (same_text(item->text, text))
            return;
    node_append(list, node_create_text(arena, text));
}

static const char *course_of(Imported *whole, const char *title)
{
    const char *id = id_from_name(&whole->scratch, title);
    if (!*id || strlen(id) > ID_LENGTH_LIMIT / 2)
        return NULL;
    Node *courses = node_get(whole->header, "courses");
    courses = courses ? courses : node_set(whole->header, "courses", node_create(&whole->arena, NODE_MAP));
    if (courses->kind == NODE_MAP && !node_get(courses, id))
        node_set(courses, arena_strdup(&whole->arena, id), node_create_text(&whole->arena, title));
    return id;
}

static void place_entry(Imported *whole, Node *entry, const FilePlace *place)
{
    Arena *scratch = &whole->scratch;
    const char *own = node_get_text(entry, "topic"), *topic = imported_topic(whole, place->topic);
    if (own && !same_text(own, topic))
        add_to_list(scratch, entry, "tags", own);
    if (topic)
        node_set(entry, "topic", node_create_text(scratch, topic));
    else if (own)
        node_remove(entry, node_get(entry, "topic"));
    for (size_t i = 0; i < place->folders.count; i++) {
        const char *course = course_of(whole, place->folders.items[i]);
        if (course)
            add_to_list(scratch, entry, "courses", course);
    }
}

static void add_links_of_note(Imported *whole, Imported *part, Node *first, const FilePlace *place)
{
    Arena *scratch = &whole->scratch;
    StringMap linked = {0};
    for (size_t i = 0; place->links.count && i < part->entries.count; i++) {
        Strings names = entry_link_names(scratch, imported_unpack(&part->entries.items[i], scratch));
        for (size_t k = 0; k < names.count; k++)
            string_map_put(&linked, names.items[k], 0);
    }
    for (size_t i = 0; i < place->links.count; i++)
        if (!string_map_get(&linked, place->links.items[i], NULL))
            add_to_list(scratch, first, "related", place->links.items[i]);
    whole->has_links |= place->links.count > 0;
    string_map_finish(&linked);
}

static void gather_entry(Imported *whole, Imported *part, size_t index, const FilePlace *place)
{
    ImportedEntry kept = part->entries.items[index];
    Node *entry = imported_unpack(&kept, &whole->scratch);
    if (place->topic && !kept.verbatim)
        place_entry(whole, entry, place);
    if (!index && !kept.verbatim)
        add_links_of_note(whole, part, entry, place);
    kept.key = arena_strdup(&whole->arena, kept.key);
    kept.id = arena_strdup(&whole->arena, kept.id);
    kept.source = place->source;
    kept.media_source = part->media_source && part->media_source->destroy ? part->media_source : NULL;
    imported_pack(whole, &kept, entry);
    VEC_PUSH(&whole->entries, kept);
    arena_reset(&whole->scratch);
}

/* The first file's keys stay, and lists of topics and the like grow. */
static void gather_header(Imported *whole, const Imported *part, const FilePlace *place)
{
    bool own_format = part->entries.count && part->entries.items[0].verbatim;
    NODE_EACH (member, place->topic && !own_format ? NULL : part->header) {
        Node *known = node_get(whole->header, member->key);
        if (!known)
            node_set(whole->header, arena_strdup(&whole->arena, member->key),
                     node_copy(&whole->arena, member));
        bool grows = known && known->kind == member->kind && !same_text(member->key, "title");
        NODE_EACH (item, grows ? member : NULL) {
            if (item->key && !node_get(known, item->key))
                node_set(known, arena_strdup(&whole->arena, item->key), node_copy(&whole->arena, item));
            else if (!item->key && item->text)
                add_to_list(&whole->arena, whole->header, known->key, item->text);
        }
    }
    NODE_EACH (topic, place->topic && !own_format ? NULL : node_get(part->header, "topics"))
        string_map_put(&whole->by_topic,
                       arena_strdup(&whole->arena, topic->key    ? topic->key
                                                   : topic->text ? topic->text
                                                                 : ""),
                       0);
}

void imported_note_file(Imported *whole, ImportNotes *notes, const char *shown, int line, const char *message)
{
    if (notes->count == IMPORT_NOTE_LIMIT)
        notes->left_out++;
    else
        ARENA_PUSH(&whole->arena, notes,
                   (ImportNote){line, line,
                                text_neutralised(&whole->arena, arena_strdup(&whole->arena, message)),
                                shown});
}

static void gather_notes(Imported *whole, ImportNotes *notes, const ImportNotes *more, const char *shown)
{
    for (size_t i = 0; i < more->count; i++) {
        size_t count = notes->count;
        imported_note_file(whole, notes, shown, more->items[i].line, more->items[i].message);
        if (notes->count > count)
            notes->items[count].last_line = more->items[i].last_line;
    }
    notes->left_out += more->left_out;
}

void imported_gather(Imported *whole, Imported *part, const FilePlace *place)
{
    size_t first = whole->entries.count, first_card = whole->cards.count;
    if (first + part->entries.count > IMPORT_TERM_LIMIT)
        imported_refuse(whole, 0, tr(IMPORT_TOO_MANY_TERMS), IMPORT_TERM_LIMIT);
    gather_header(whole, part, place);
    for (size_t i = 0; i < part->entries.count && !whole->refused; i++)
        gather_entry(whole, part, i, place);
    if (place->name && part->entries.count)
        string_map_add(&whole->by_name, note_key(&whole->arena, place->name), &(size_t){first});
    for (size_t i = 0; i < part->cards.count; i++) {
        ImportedCard card = part->cards.items[i];
        card.entry += first;
        card.question = card.question ? arena_strdup(&whole->arena, card.question) : NULL;
        VEC_PUSH(&whole->cards, card);
    }
    for (size_t i = 0; i < part->answers.count; i++) {
        ImportedAnswer answer = part->answers.items[i];
        answer.card += (uint32_t)first_card;
        VEC_PUSH(&whole->answers, answer);
    }
    gather_notes(whole, &whole->understood, &part->understood, place->shown);
    gather_notes(whole, &whole->skipped, &part->skipped, place->shown);
    gather_notes(whole, &whole->warnings, &part->warnings, place->shown);
    gather_notes(whole, &whole->doubts, &part->doubts, place->shown);
    gather_notes(whole, &whole->named_links, &part->named_links, place->shown);
    if (part->media_source && part->media_source->destroy) {
        ARENA_PUSH(&whole->arena, &whole->packages, part->media_source);
        part->media_source = NULL;
    }
    whole->joined += part->joined;
    whole->has_links |= part->has_links;
    whole->media.pictures += part->media.pictures;
    whole->media.sounds += part->media.sounds;
    whole->format = !whole->format || same_text(whole->format, part->format) ? part->format : "mixed";
}
