#include "termtutor/tutor/statistics/digest.h"

#include "termtutor/base/files.h"
#include "termtutor/base/string_map.h"

#include <stdlib.h>
#include <string.h>

/* Raise it when the layout changes, or answer_notes_of would give another result. */
enum { DIGEST_FORMAT = 2 };
/* Rewriting the cache is worth it once this many cards had to be read. */
enum { CHANGES_WORTH_CACHING = 200 };

/* The cache is this, and then one block after another. */
typedef struct {
    LogMark mark;
    uint64_t shelf_key; /* of the decks that number the cards */
} Heading;

/* Followed by the card's full id, padded, and then by its notes. */
typedef struct {
    CardIndex card;
    uint32_t id_size, note_count;
    bool stale;
} Block;

struct Digest {
    Tutor *tutor;
    Arena arena;
    const char *path;
    Heading now;
    Cached cached;
    bool listed, done;
    Strings changed;
    size_t read;  /* how many of those */
    Buffer fresh; /* their blocks */
};

static const char *id_of(const Block *block)
{
    return (const char *)(block + 1);
}

static const AnswerNote *notes_of(const Block *block)
{
    return (const void *)(id_of(block) + block->id_size);
}

static size_t size_of(const Block *block)
{
    return sizeof *block + block->id_size + block->note_count * sizeof(AnswerNote);
}

/* The block at `*offset`, which then moves past it; null at the end. */
static Block *next_block(char *bytes, size_t length, size_t *offset)
{
    if (!bytes || *offset >= length)
        return NULL;
    Block *block = (void *)(bytes + *offset);
    *offset += size_of(block);
    return block;
}

static Block *next_cached(const Digest *digest, size_t *offset)
{
    *offset = MAX(*offset, sizeof(Heading));
    return next_block(digest->cached.head, digest->cached.head_length, offset);
}

Digest *digest_create(Tutor *tutor)
{
    Digest *digest = xcalloc(1, sizeof *digest);
    digest->tutor = tutor;
    digest->path = path_join(&digest->arena, tutor->paths.cache, "answers");
    return digest;
}

void digest_destroy(Digest *digest)
{
    if (!digest)
        return;
    cache_close(&digest->cached);
    buffer_finish(&digest->fresh);
    arena_finish(&digest->arena);
    free(digest);
}

static const Heading *cached_heading(const Digest *digest)
{
    static const Heading none;
    return digest->cached.head_length >= sizeof none ? (const void *)digest->cached.head : &none;
}

static void note_change(void *context, const char *card, const CardState *state)
{
    (void)state;
    Digest *digest = context;
    ARENA_PUSH(&digest->arena, &digest->changed, arena_strdup(&digest->arena, card));
}

static bool decks_changed(const Digest *digest)
{
    return digest->cached.head && cached_heading(digest)->shelf_key != digest->now.shelf_key;
}

static void list_changes(Digest *digest)
{
    Tutor *tutor = digest->tutor;
    digest->now = (Heading){store_mark(tutor->store), tutor->library->shelf.key};
    if (cache_open(&digest->cached, digest->path, DIGEST_FORMAT) &&
        !store_has_mark(tutor->store, cached_heading(digest)->mark))
        cache_close(&digest->cached);
    store_each_card(tutor->store, cached_heading(digest)->mark.position, note_change, digest);
    StringMap changed = {0};
    for (size_t i = 0; digest->cached.head && i < digest->changed.count; i++)
        string_map_put(&changed, digest->changed.items[i], 0);
    bool renumber = decks_changed(digest);
    size_t offset = 0;
    /* Writing to the mapping copies a page, so only what differs is written. */
    for (Block *block; (block = next_cached(digest, &offset));) {
        if (renumber)
            block->card = glossary_find_card(tutor->glossary, id_of(block));
        if (string_map_get(&changed, id_of(block), NULL))
            block->stale = true;
    }
    string_map_finish(&changed);
    digest->listed = true;
}

static void read_card(Digest *digest, Arena *arena, const char *id, const Rules *rules)
{
    Events history = store_history(digest->tutor->store, arena, id);
    size_t id_size = (strlen(id) / sizeof(uint32_t) + 1) * sizeof(uint32_t);
    Block *block = arena_alloc(arena, sizeof *block + id_size + history.count * sizeof(AnswerNote));
    char *after = (char *)(block + 1);
    memcpy(after, id, strlen(id) + 1);
    block->card = glossary_find_card(digest->tutor->glossary, id);
    block->id_size = (uint32_t)id_size;
    if (history.count)
        block->note_count =
            (uint32_t)answer_notes_of(history.items, history.count, rules, (void *)(after + id_size));
    if (block->note_count)
        buffer_add(&digest->fresh, block, size_of(block));
}

static void write_cache(const Digest *digest)
{
    Buffer all = {0};
    buffer_reserve(&all, sizeof(Heading) + digest->cached.head_length + digest->fresh.length);
    buffer_add(&all, &digest->now, sizeof digest->now);
    size_t offset = 0;
    for (const Block *block; (block = next_cached(digest, &offset));)
        if (!block->stale)
            buffer_add(&all, block, size_of(block));
    buffer_add(&all, buffer_text(&digest->fresh), digest->fresh.length);
    cache_write(digest->path, DIGEST_FORMAT, all.bytes, all.length, NULL, 0);
    buffer_finish(&all);
}

double digest_work(Digest *digest, int ms)
{
    int64_t until = clock_ticks() + ms;
    Store *store = digest->tutor->store;
    if (digest->done)
        return 1;
    if (!digest->listed)
        list_changes(digest);
    Arena arena = {0};
    Rules rules = *store_rules(store);
    for (bool first = true; digest->read < digest->changed.count && (first || clock_ticks() < until);
         first = false) {
        read_card(digest, &arena, digest->changed.items[digest->read++], &rules);
        arena_reset(&arena);
    }
    arena_finish(&arena);
    /* After a failure every read is empty, and what they gave is never cached. */
    bool sound = store_has_mark(store, digest->now.mark);
    if (sound && digest->read < digest->changed.count)
        return (double)digest->read / (double)digest->changed.count;
    if (sound && (digest->changed.count >= CHANGES_WORTH_CACHING || decks_changed(digest)))
        write_cache(digest);
    digest->done = true;
    return 1;
}

void digest_each_card(const Digest *digest, NotesVisitor *visit, void *context)
{
    size_t offset = 0;
    for (const Block *block; (block = next_cached(digest, &offset));)
        if (!block->stale)
            visit(context, block->card, notes_of(block), block->note_count);
    offset = 0;
    for (const Block *block; (block = next_block(digest->fresh.bytes, digest->fresh.length, &offset));)
        visit(context, block->card, notes_of(block), block->note_count);
}
