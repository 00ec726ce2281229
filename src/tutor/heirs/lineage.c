#include "termtutor/tutor/heirs/lineage.h"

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
    lineage->ended.count = 0;
    size_t kept = 0;
    bool ended = false, ended_here = false;
    for (size_t i = 0; i < links->count; i++) {
        Event link = links->items[i];
        if (!kept || !same_text(links->items[kept - 1].subject, link.subject)) {
            string_map_put(&lineage->first, link.subject, kept);
            ended = ended_here = false;
        }
        if (!ended)
            links->items[kept++] = link;
        if (same_text(link.subject, link.other)) {
            ended = true;
            ended_here |= !link.id || store_was_done_here(lineage->tutor->store, &link);
        } else if (ended && !ended_here) {
            ARENA_PUSH(&lineage->arena, &lineage->ended, link);
        }
    }
    links->count = kept;
}

bool lineage_may_move(Lineage *lineage, const char *id, const char *heir)
{
    bool same_deck = strncmp(id, heir, strcspn(id, "/") + 1) == 0;
    return deck_health_of(&lineage->health, &lineage->arena, id) <
           (same_deck ? DECK_STATE_INCOMPLETE : DECK_STATE_FAULTY);
}

void lineage_refresh(Lineage *lineage)
{
    Arena *arena = &lineage->arena;
    const Glossary *glossary = lineage->tutor->glossary;
    lineage->links.count = lineage->renames.count = lineage->prunings.count = 0;
    Events moves = store_moves(lineage->tutor->store, arena);
    for (size_t i = 0; i < moves.count; i++) {
        Events *list = moves.items[i].kind == EVENT_PRUNE ? &lineage->prunings : &lineage->renames;
        if (moves.items[i].kind == EVENT_PRUNE || moves.items[i].other)
            ARENA_PUSH(arena, list, moves.items[i]);
    }
    for (size_t i = 0; i < lineage->renames.count; i++)
        ARENA_PUSH(arena, &lineage->links, lineage->renames.items[i]);
    for (size_t i = 0; i < lineage->remembered.count; i++)
        if (lineage->remembered.items[i].other)
            ARENA_PUSH(arena, &lineage->links, lineage->remembered.items[i]);
    for (size_t i = 0; i < glossary_former_count(glossary); i++) {
        TermIndex heir;
        Event link = {.order_ms = DECLARED, .sequence = -(int64_t)i};
        link.subject = glossary_former_id(glossary, i, &heir);
        link.other = glossary_term_id(glossary, heir);
        if (glossary_find(glossary, link.subject) == NO_INDEX &&
            lineage_may_move(lineage, link.subject, link.other))
            ARENA_PUSH(arena, &lineage->links, link);
    }
    index_links(lineage);
}

void lineage_init(Lineage *lineage, const Tutor *tutor)
{
    *lineage = (Lineage){tutor};
    deck_health_init(&lineage->health, tutor->library);
    read_record(lineage);
    lineage_refresh(lineage);
}

void lineage_finish(Lineage *lineage)
{
    string_map_finish(&lineage->first);
    string_map_finish(&lineage->newer);
    deck_health_finish(&lineage->health);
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

bool lineage_is_declared(const Lineage *lineage, const char *id)
{
    size_t first;
    return string_map_get(&lineage->first, id, &first) &&
           lineage_link_is_declared(&lineage->links.items[first]);
}

/* Logged or remembered; null if it has none. */
static const Event *latest_link(const Lineage *lineage, const char *subject)
{
    size_t i = lineage->links.count;
    string_map_get(&lineage->first, subject, &i);
    for (; i < lineage->links.count && same_text(lineage->links.items[i].subject, subject); i++)
        if (!lineage_link_is_declared(&lineage->links.items[i]))
            return &lineage->links.items[i];
    return NULL;
}

bool lineage_remember(Lineage *lineage, const Events *events)
{
    if (!events->count)
        return true;
    for (size_t i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        const Event *latest = event->other ? latest_link(lineage, event->subject) : NULL;
        /* It is the latest link, whatever the clock says. */
        keep_in_mind(lineage, event->subject, event->other,
                     latest ? MAX(event->at.ms, latest->order_ms + 1) : event->at.ms);
    }
    lineage_refresh(lineage);
    return write_record(lineage);
}

bool lineage_remember_declared(Lineage *lineage)
{
    Events news = {0};
    for (size_t i = 0; i < lineage->links.count; i++) {
        Event link = lineage->links.items[i];
        if (!lineage_link_is_declared(&link) ||
            (i && same_text(link.subject, lineage->links.items[i - 1].subject)))
            continue;
        const Event *latest = latest_link(lineage, link.subject);
        link.at = clock_now(&lineage->tutor->clock);
        if (!latest || !same_text(latest->other, link.other))
            ARENA_PUSH(&lineage->arena, &news, link);
    }
    return lineage_remember(lineage, &news);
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

static void reach(Walk *walk, const char *id)
{
    if (string_map_add(walk->seen, id, &(size_t){0}))
        ARENA_PUSH(&walk->lineage->arena, &walk->ids, id);
}

static void follow_links(Walk *walk, const char *subject, const char *part)
{
    Lineage *lineage = walk->lineage;
    size_t i = lineage->links.count;
    string_map_get(&lineage->first, subject, &i);
    for (; i < lineage->links.count && same_text(lineage->links.items[i].subject, subject); i++) {
        const char *heir = lineage->links.items[i].other;
        reach(walk, *part ? arena_printf(&lineage->arena, "%s%s", heir, part) : heir);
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

Strings lineage_descendants(Lineage *lineage, const char *id)
{
    StringMap seen = {0};
    Walk walk = {lineage, .seen = &seen};
    reach(&walk, id);
    for (size_t i = 0; i < walk.ids.count; i++) {
        const char *next = walk.ids.items[i], *term = term_of_part(lineage, next);
        if (term)
            follow_links(&walk, term, next + strlen(term));
        follow_links(&walk, next, "");
    }
    string_map_finish(&seen);
    return (Strings){walk.ids.items + 1, walk.ids.count - 1};
}

/* Whether the decks hold it, or something that it became. */
static bool lives_on(Lineage *lineage, const char *id)
{
    const char *heir = lineage_is_in_decks(lineage, id) ? id : lineage_heir(lineage, id);
    return heir && lineage_is_in_decks(lineage, heir);
}

static void reach_from_the_living(Walk *walk, const Events *links)
{
    for (size_t i = 0; i < links->count; i++)
        if (!same_text(links->items[i].subject, links->items[i].other) &&
            lives_on(walk->lineage, links->items[i].subject))
            reach(walk, links->items[i].other);
}

static void find_newer_ids(Lineage *lineage)
{
    Walk walk = {lineage, .seen = &lineage->newer};
    reach_from_the_living(&walk, &lineage->links);
    reach_from_the_living(&walk, &lineage->ended);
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
