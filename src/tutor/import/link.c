#include "termtutor/tutor/import/link.h"

#include "termtutor/base/files.h"
#include "termtutor/base/hash.h"
#include "termtutor/base/strings.h"
#include "termtutor/formats/import/reader.h"
#include "termtutor/formats/yaml_reader.h"
#include "termtutor/formats/yaml_writer.h"
#include "termtutor/messages/import_sources.h"
#include "termtutor/store/cache.h"
#include "termtutor/text/encoding.h"
#include "termtutor/text/fold.h"

#include <limits.h>
#include <stdio.h>

const char *link_path(Arena *arena, const Paths *paths, const char *deck)
{
    return arena_printf(arena, "%s/links/%s.yaml", paths->data, deck);
}

static const char *index_path(Arena *arena, const Paths *paths, const char *deck)
{
    return arena_printf(arena, "%s/links/%s", paths->cache, deck);
}

Strings linked_decks(Arena *arena, const Paths *paths)
{
    Strings files = folder_list(arena, path_join(arena, paths->data, "links")), decks = {0};
    for (size_t i = 0; i < files.count; i++)
        if (ends_with(files.items[i], ".yaml"))
            ARENA_PUSH(arena, &decks, path_stem(arena, files.items[i]));
    return decks;
}

static ImportSource source_of(const Node *item)
{
    const char *header = node_get_text(item, "header");
    return (ImportSource){{node_get_text(item, "path"), node_get_text(item, "format"),
                           node_get_text(item, "columns"), node_get_text(item, "separator"),
                           !header                     ? HEADER_GUESS
                           : same_text(header, "true") ? HEADER_PRESENT
                                                       : HEADER_ABSENT,
                           .encoding = node_get_text(item, "encoding"),
                           .layout = node_get_text(item, "layout"),
                           .force = same_text(node_get_text(item, "force"), "true")},
                          .holds_cards = same_text(node_get_text(item, "cards"), "true")};
}

ImportSources link_read(Arena *arena, const Paths *paths, const char *deck, Faults *faults)
{
    const char *path = link_path(arena, paths, deck);
    ImportSources sources = {0};
    Buffer text = {0};
    const Node *root = file_exists(path) && text_read_file(path, &text, faults)
                           ? yaml_read(arena, buffer_text(&text), &(YamlReading){path, faults})
                           : NULL;
    NODE_EACH (item, root) {
        ImportSource source = source_of(item);
        Error error;
        if (!source.options.path || *source.options.path != '/')
            faults_add(faults, path, item->line, item->column, "%s", tr(LINK_NEEDS_PATH));
        else if (!import_options_check(&source.options, &error))
            faults_add(faults, path, item->line, item->column, "%s", error.message);
        else
            ARENA_PUSH(arena, &sources, source);
    }
    buffer_finish(&text);
    return sources;
}

bool link_write(const Paths *paths, const char *deck, const ImportSources *sources, Error *error)
{
    Arena arena = {0};
    Buffer text = {0};
    for (size_t i = 0; i < sources->count; i++) {
        const ImportOptions *options = &sources->items[i].options;
        const char *const keys[][2] = {{"path", options->path},
                                       {"format", options->format},
                                       {"columns", options->columns},
                                       {"separator", options->separator},
                                       {"layout", options->layout},
                                       {"encoding", options->encoding},
                                       {"header", options->header == HEADER_GUESS     ? NULL
                                                  : options->header == HEADER_PRESENT ? "true"
                                                                                      : "false"},
                                       {"force", options->force ? "true" : NULL},
                                       {"cards", sources->items[i].holds_cards ? "true" : NULL}};
        Node *item = node_create(&arena, NODE_MAP);
        for (size_t k = 0; k < COUNT_OF(keys); k++)
            if (keys[k][1])
                node_set(item, keys[k][0], node_create_text(&arena, keys[k][1]));
        yaml_write_item(&text, item, 0);
    }
    bool written =
        file_write(link_path(&arena, paths, deck), buffer_text(&text), text.length, WRITE_DURABLE, error);
    buffer_finish(&text);
    arena_finish(&arena);
    return written;
}

bool link_remove(const Paths *paths, const char *deck)
{
    Arena arena = {0};
    Strings decks = linked_decks(&arena, paths);
    bool removed = strings_contain(&decks, deck) && remove(link_path(&arena, paths, deck)) == 0;
    if (removed)
        remove(index_path(&arena, paths, deck));
    arena_finish(&arena);
    return removed;
}

static uint64_t add_to_digest(uint64_t digest, const char *path, uint64_t stamp)
{
    return hash_mix(digest + hash_text(path)) ^ stamp;
}

static uint64_t index_key(const Paths *paths)
{
    return file_stamp(paths->executable, NULL);
}

/* The cache is a digest of the files' paths and stamps, and then each file. */
static Unpacker open_index(Arena *arena, const Paths *paths, const char *deck, Cached *cached)
{
    if (!cache_open(cached, index_path(arena, paths, deck), index_key(paths)))
        return (Unpacker){.broken = true};
    return (Unpacker){cached->head, cached->head + cached->head_length};
}

bool link_index_is_current(const Paths *paths, const char *deck, const InputFiles *files)
{
    Arena arena = {0};
    Cached cached = {0};
    uint64_t digest = 0;
    for (size_t i = 0; i < files->count; i++)
        digest = add_to_digest(digest, files->items[i].path, files->items[i].stamp);
    Unpacker unpacker = open_index(&arena, paths, deck, &cached);
    bool current = unpack_number(&unpacker) == digest && !unpacker.broken;
    cache_close(&cached);
    arena_finish(&arena);
    return current;
}

static const char *unpack_copy(Arena *arena, Unpacker *unpacker)
{
    const char *text = unpack_text(unpacker);
    return arena_strdup(arena, text ? text : "");
}

static Strings unpack_strings(Arena *arena, Unpacker *unpacker)
{
    Strings strings = {0};
    for (uint64_t left = unpack_number(unpacker); left && !unpacker->broken; left--)
        ARENA_PUSH(arena, &strings, unpack_copy(arena, unpacker));
    return strings;
}

LinkIndex link_index_read(Arena *arena, const Paths *paths, const char *deck)
{
    Cached cached = {0};
    LinkIndex index = {0};
    Unpacker unpacker = open_index(arena, paths, deck, &cached);
    unpack_number(&unpacker);
    while (!unpacker.broken && unpacker.at < unpacker.end) {
        IndexedFile file = {unpack_copy(arena, &unpacker)};
        file.stamp = unpack_number(&unpacker);
        file.links = unpack_strings(arena, &unpacker);
        for (uint64_t left = unpack_number(&unpacker); left && !unpacker.broken; left--) {
            IndexedEntry entry = {unpack_copy(arena, &unpacker)};
            entry.line = (int)(unpack_number(&unpacker) & INT_MAX);
            entry.names = unpack_strings(arena, &unpacker);
            ARENA_PUSH(arena, &file.entries, entry);
        }
        ARENA_PUSH(arena, &index, file);
    }
    cache_close(&cached);
    return unpacker.broken ? (LinkIndex){0} : index;
}

static void pack_strings(Buffer *out, const Strings *strings)
{
    pack_number(out, strings->count);
    for (size_t i = 0; i < strings->count; i++)
        pack_text(out, strings->items[i]);
}

void link_index_write(const Paths *paths, const char *deck, const LinkIndex *index)
{
    Buffer body = {0};
    uint64_t digest = 0;
    for (size_t i = 0; i < index->count; i++)
        digest = add_to_digest(digest, index->items[i].path, index->items[i].stamp);
    pack_number(&body, digest);
    for (const IndexedFile *file = index->items; index->count && file != VEC_END(index); file++) {
        pack_text(&body, file->path);
        pack_number(&body, file->stamp);
        pack_strings(&body, &file->links);
        pack_number(&body, file->entries.count);
        for (size_t i = 0; i < file->entries.count; i++) {
            pack_text(&body, file->entries.items[i].id);
            pack_number(&body, (uint64_t)file->entries.items[i].line);
            pack_strings(&body, &file->entries.items[i].names);
        }
    }
    Arena arena = {0};
    /* Without it, the next start reads every file. */
    cache_write(index_path(&arena, paths, deck), index_key(paths), body.bytes, body.length, NULL, 0);
    arena_finish(&arena);
    buffer_finish(&body);
}

IndexedFile link_index_file(Arena *arena, const Imported *imported, const InputFile *file)
{
    IndexedFile indexed = {file->path, file->stamp};
    for (size_t i = 0; i < file->entry_count; i++) {
        const ImportedEntry *entry = &imported->entries.items[file->first_entry + i];
        const Node *node = imported_unpack(entry, arena);
        Strings links = entry_link_names(arena, node);
        ARENA_PUSH(
            arena, &indexed.entries,
            (IndexedEntry){entry->id, file->has_lines ? entry->line : 0, entry_name_keys(arena, node)});
        for (size_t k = 0; k < links.count; k++)
            ARENA_PUSH(arena, &indexed.links, id_from_name(arena, links.items[k]));
    }
    return indexed;
}
