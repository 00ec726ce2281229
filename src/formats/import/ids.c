#include "termtutor/formats/import/ids.h"

#include "termtutor/base/hash.h"
#include "termtutor/base/strings.h"
#include "termtutor/formats/import/gather.h"
#include "termtutor/glossary/term.h"
#include "termtutor/messages/import.h"
#include "termtutor/text/fold.h"

#include <inttypes.h>
#include <string.h>

static bool is_taken(const Imported *imported, const StringMap *const *taken, const char *id)
{
    for (; taken && *taken; taken++)
        if (string_map_get(*taken, id, NULL))
            return true;
    return string_map_get(&imported->by_name, id, NULL);
}

/* The suffix comes from the entry alone, so that two machines choose the same. */
static const char *free_id(Imported *imported, const StringMap *const *taken, const ImportedEntry *entry)
{
    const char *id = entry->id;
    for (uint64_t hash = hash_text(entry->key); is_taken(imported, taken, id); hash++)
        id = arena_printf(&imported->arena, "%s-%06" PRIx64, entry->id, hash & 0xFFFFFF);
    return id;
}

static void index_name(Imported *imported, const Node *name, size_t index)
{
    NODE_EACH (version, name)
        index_name(imported, version, index);
    const char *id = name && name->text ? id_from_name(&imported->scratch, name->text) : NULL;
    if (id && !string_map_get(&imported->by_name, id, NULL))
        string_map_put(&imported->by_name, arena_strdup(&imported->arena, id), index);
}

/* Links may give any name of their target. Most files have none, and are spared the index. */
static void index_names(Imported *imported)
{
    for (size_t i = 0; imported->has_links && i < imported->entries.count; i++) {
        const Node *entry = imported_unpack(&imported->entries.items[i], &imported->scratch);
        index_name(imported, node_get(entry, "name"), i);
        index_name(imported, node_get(entry, "aliases"), i);
        arena_reset(&imported->scratch);
    }
}

/* A term of that id or name, or else the first of the note of that name. */
static const char *target_of(const Imported *imported, Arena *arena, const char *link)
{
    const char *const keys[] = {link, id_from_name(arena, link), note_key(arena, link)};
    for (size_t i = 0, target; i < COUNT_OF(keys); i++) {
        if (string_map_get(&imported->by_name, keys[i], &target))
            return imported->entries.items[target].id;
        if (string_map_get(&imported->others, keys[i], &target))
            return imported->other_ids.items[target];
    }
    return NULL;
}

static void report_lost_links(Imported *imported)
{
    Arena *scratch = &imported->scratch;
    for (const ImportNote *link = imported->named_links.items; link != VEC_END(&imported->named_links);
         link++, arena_reset(scratch))
        if (!target_of(imported, scratch, link->message))
            imported_note_file(
                imported, &imported->skipped, link->file, link->line,
                arena_printf(scratch, tr(IMPORT_LOST_LINK), imported_excerpt(imported, link->message)));
}

void imported_settle_ids(Imported *imported, const char *const *kept, const StringMap *const *taken)
{
    /* Ids that the file gives have the first choice. */
    for (int given = 1; given >= 0; given--) {
        for (size_t i = 0; i < imported->entries.count; i++) {
            ImportedEntry *entry = &imported->entries.items[i];
            if (entry->id_is_given != given)
                continue;
            const char *id =
                kept && kept[i] ? arena_strdup(&imported->arena, kept[i]) : free_id(imported, taken, entry);
            if (given)
                string_map_put(&imported->by_name, entry->id, i);
            string_map_put(&imported->by_name, entry->id = id, i);
        }
    }
    index_names(imported);
    report_lost_links(imported);
}

static void resolve_links(const Imported *imported, size_t index, Arena *arena, Node *entry, const char *key)
{
    Node *written = node_get(entry, key), *links = node_create(arena, NODE_LIST);
    StringMap linked = {0};
    NODE_EACH (link, written) {
        const char *id = target_of(imported, arena, link->text);
        if (!id)
            continue;
        if (!same_text(id, imported->entries.items[index].id) && !string_map_get(&linked, id, NULL))
            node_append(links, node_create_text(arena, id));
        string_map_put(&linked, id, 0);
    }
    string_map_finish(&linked);
    if (links->count)
        node_set(entry, key, links);
    else if (written)
        node_remove(entry, written);
}

/* A deck file links by its own ids, and an entry may have had to take another. */
static void follow_settled_ids(const Imported *imported, Arena *arena, Node *links)
{
    size_t target;
    if (node_text(links) &&
        string_map_get(&imported->by_key, arena_printf(arena, "id %s", links->text), &target))
        links->text = imported->entries.items[target].id;
    else if (node_get(links, "term"))
        follow_settled_ids(imported, arena, node_get(links, "term"));
    else
        NODE_EACH (link, links)
            follow_settled_ids(imported, arena, link);
}

Node *imported_entry(const Imported *imported, size_t index, Arena *arena)
{
    const ImportedEntry *kept = &imported->entries.items[index];
    Node *unpacked = imported_unpack(kept, arena), *entry = node_create(arena, NODE_MAP);
    node_set(entry, "id", node_create_text(arena, kept->id));
    for (Node *member = node_first(unpacked), *next; member; member = next) {
        next = member->next;
        if (!same_text(member->key, "id"))
            node_append(entry, member);
    }
    Node *origin = kept->verbatim ? NULL : node_get(entry, "origin");
    if (origin) {
        node_remove(entry, origin);
        node_append(entry, origin);
    }
    for (LinkKind kind = 0; kind < WRITTEN_LINK_KIND_COUNT; kind++) {
        if (kept->verbatim)
            follow_settled_ids(imported, arena, node_get(entry, link_key(kind)));
        else if (node_get(entry, link_key(kind)))
            resolve_links(imported, index, arena, entry, link_key(kind));
    }
    return entry;
}
