#include "termtutor/tutor/lineage.h"

#include "termtutor/base/files.h"
#include "termtutor/base/pack.h"
#include "termtutor/base/strings.h"
#include "termtutor/store/moves.h"

#include <string.h>

enum { RECORD_FORMAT = 1 };
/* The order of a link that `was` declares, which no other overrules. */
#define DECLARED INT64_MAX

static const char *record_path(Arena *arena, const Tutor *tutor)
{
    return path_join(arena, tutor->paths.data, "wordings/lineage");
}

bool lineage_is_empty(Tutor *tutor)
{
    Arena arena = {0};
    bool empty = !glossary_former_count(tutor->glossary) && !file_exists(record_path(&arena, tutor)) &&
                 !store_has_moves(tutor->store, 0);
    arena_finish(&arena);
    return empty;
}

static void keep_in_mind(Lineage *lineage, const char *subject, const char *heir, int64_t ms)
{
    Arena *arena = &lineage->arena;
    ARENA_PUSH(arena, &lineage->remembered,
               (Event){.kind = heir ? EVENT_RENAME : EVENT_PRUNE,
                       .at = {ms},
                       .order_ms = ms,
                       .subject = arena_strdup(arena, subject),
                       .other = heir ? arena_strdup(arena, heir) : NULL});
}

/* The file's head is a run of an id, its heir or null for a pruning, and the time. */
static void read_record(Lineage *lineage)
{
    Cached kept = {0};
    if (!cache_open(&kept, record_path(&lineage->arena, lineage->tutor), RECORD_FORMAT))
        return;
    for (Unpacker record = {kept.head, kept.head + kept.head_length};
         record.at < record.end && !record.broken;) {
        const char *subject = unpack_text(&record), *heir = unpack_text(&record);
        int64_t ms = (int64_t)unpack_number(&record);
        if (subject && !record.broken)
            keep_in_mind(lineage, subject, heir, ms);
    }
    cache_close(&kept);
}

static bool write_record(Lineage *lineage)
{
    Buffer record = {0};
    for (size_t i = 0; i < lineage->remembered.count; i++) {
        const Event *event = &lineage->remembered.items[i];
        pack_text(&record, event->subject);
        pack_text(&record, event->other);
        pack_number(&record, (uint64_t)event->at.ms);
    }
    bool done = cache_write(record_path(&lineage->arena, lineage->tutor), RECORD_FORMAT, record.bytes,
                            record.length, "", 0);
    buffer_finish(&record);
    return done;
}

static int by_subject_and_latest(const void *a, const void *b)
{
    int order = strcmp(((const Event *)a)->subject, ((const Event *)b)->subject);
    return order ? order : event_compare(b, a);
}

/* Keeps a rename of an id to itself, and drops the links before it. */
static void index_links(Lineage *lineage)
{
    Events *links = &lineage->links;
    VEC_SORT(links, by_subject_and_latest);
    string_map_finish(&lineage->first);
    string_map_finish(&lineage->newer);
    lineage->knows_newer = false;
    size_t kept = 0;
    for (size_t i = 0; i < links->count; i++) {
        const Event *link = &links->items[i], *later = kept ? &links->items[kept - 1] : NULL;
        if (!later || !same_text(later->subject, link->subject))
            string_map_put(&lineage->first, link->subject, kept);
        else if (same_text(later->subject, later->other))
            continue;
        links->items[kept++] = *link;
    }
    links->count = kept;
}

void lineage_refresh(Lineage *lineage)
{
    Arena *arena = &lineage->arena;
    const Glossary *glossary = lineage->tutor->glossary;
    lineage->links.count = lineage->prunings.count = 0;
    Events moves = store_moves(lineage->tutor->store, arena);
    for (size_t i = 0; i < moves.count; i++) {
        Events *list = moves.items[i].kind == EVENT_PRUNE ? &lineage->prunings : &lineage->links;
        if (moves.items[i].kind == EVENT_PRUNE || moves.items[i].other)
            ARENA_PUSH(arena, list, moves.items[i]);
    }
    for (size_t i = 0; i < lineage->remembered.count; i++)
        if (lineage->remembered.items[i].other)
            ARENA_PUSH(arena, &lineage->links, lineage->remembered.items[i]);
    for (size_t i = 0; i < glossary_former_count(glossary); i++) {
        TermIndex heir;
        Event link = {.order_ms = DECLARED, .sequence = -(int64_t)i};
        link.subject = glossary_former_id(glossary, i, &heir);
        link.other = glossary_term_id(glossary, heir);
        if (glossary_find(glossary, link.subject) == NO_INDEX)
            ARENA_PUSH(arena, &lineage->links, link);
    }
    index_links(lineage);
}

void lineage_init(Lineage *lineage, Tutor *tutor)
{
    *lineage = (Lineage){tutor};
    read_record(lineage);
    lineage_refresh(lineage);
}

void lineage_finish(Lineage *lineage)
{
    string_map_finish(&lineage->first);
    string_map_finish(&lineage->newer);
    arena_finish(&lineage->arena);
}

bool lineage_link_is_declared(const Event *link)
{
    return link->order_ms == DECLARED;
}

bool lineage_link_is_remembered(const Event *link)
{
    return !link->id && !lineage_link_is_declared(link);
}

bool lineage_remember(Lineage *lineage, const Events *events)
{
    if (!events->count)
        return true;
    for (size_t i = 0, first; i < events->count; i++) {
        const Event *event = &events->items[i];
        int64_t ms = event->at.ms;
        /* It is the latest link, whatever the clock says. */
        if (event->other && string_map_get(&lineage->first, event->subject, &first) &&
            !lineage_link_is_declared(&lineage->links.items[first]))
            ms = MAX(ms, lineage->links.items[first].order_ms + 1);
        keep_in_mind(lineage, event->subject, event->other, ms);
    }
    lineage_refresh(lineage);
    return write_record(lineage);
}

bool lineage_was_pruned_here(const Lineage *lineage, const Event *pruning)
{
    if (store_was_done_here(lineage->tutor->store, pruning))
        return true;
    for (size_t i = 0; i < lineage->remembered.count; i++) {
        const Event *own = &lineage->remembered.items[i];
        if (own->at.ms == pruning->at.ms && !own->other && same_text(own->subject, pruning->subject))
            return true;
    }
    return false;
}

bool lineage_is_in_decks(const Lineage *lineage, const char *id)
{
    const Glossary *glossary = lineage->tutor->glossary;
    return (strchr(id, '#') ? glossary_find_card(glossary, id) : glossary_find(glossary, id)) != NO_INDEX;
}

/* A search along the links, nearest first. */
typedef struct {
    Lineage *lineage;
    Strings ids;
    StringMap *seen;
} Walk;

static void follow_links(Walk *walk, const char *subject, const char *part)
{
    Lineage *lineage = walk->lineage;
    size_t i = lineage->links.count;
    string_map_get(&lineage->first, subject, &i);
    for (; i < lineage->links.count && same_text(lineage->links.items[i].subject, subject); i++) {
        const char *heir = lineage->links.items[i].other;
        heir = *part ? arena_printf(&lineage->arena, "%s%s", heir, part) : heir;
        if (string_map_get(walk->seen, heir, NULL))
            continue;
        string_map_put(walk->seen, heir, 0);
        ARENA_PUSH(&lineage->arena, &walk->ids, heir);
    }
}

/* Null unless it is the id of a note, a misconception or a question. */
static const char *term_of_part(Lineage *lineage, const char *id)
{
    const char *part = strchr(id, '#');
    return part ? arena_strndup(&lineage->arena, id, (size_t)(part - id)) : NULL;
}

/* Adds what `id` became. True if it is a card of a term that is in the decks. */
static bool step_from(Walk *walk, const char *id)
{
    const char *term = term_of_part(walk->lineage, id);
    bool has_term = term && lineage_is_in_decks(walk->lineage, term);
    if (term && !has_term)
        follow_links(walk, term, id + strlen(term));
    follow_links(walk, id, "");
    return has_term;
}

const char *lineage_heir(Lineage *lineage, const char *id)
{
    StringMap seen = {0};
    Walk walk = {lineage, .seen = &seen};
    string_map_put(&seen, id, 0);
    bool has_term = step_from(&walk, id);
    const char *heir = NULL, *with_its_term = NULL;
    for (size_t i = 0; i < walk.ids.count && !heir; i++) {
        const char *next = walk.ids.items[i];
        if (lineage_is_in_decks(lineage, next))
            heir = next;
        else if (step_from(&walk, next) && !has_term && !with_its_term)
            with_its_term = next;
    }
    string_map_finish(&seen);
    return heir ? heir : with_its_term;
}

static void find_newer_ids(Lineage *lineage)
{
    Walk walk = {lineage, .seen = &lineage->newer};
    for (size_t i = 0; i < lineage->links.count; i++)
        if (lineage_is_in_decks(lineage, lineage->links.items[i].subject))
            follow_links(&walk, lineage->links.items[i].subject, "");
    for (size_t i = 0; i < walk.ids.count; i++)
        step_from(&walk, walk.ids.items[i]);
    lineage->knows_newer = true;
}

bool lineage_is_newer(Lineage *lineage, const char *id)
{
    if (!lineage->knows_newer)
        find_newer_ids(lineage);
    const char *term = term_of_part(lineage, id);
    return (string_map_get(&lineage->newer, id, NULL) && !lineage_is_in_decks(lineage, id)) ||
           (term && string_map_get(&lineage->newer, term, NULL) && !lineage_is_in_decks(lineage, term));
}
