#include "termtutor/tutor/renames.h"

#include "termtutor/base/files.h"
#include "termtutor/base/hash.h"
#include "termtutor/base/strings.h"
#include "termtutor/store/moves.h"
#include "termtutor/tutor/wordings.h"

#include <string.h>

/* An undone pruning or a dated rename uncovers history that the next round moves, and the last finds nothing.
 */
enum { MOST_ROUNDS = 4 };

typedef struct {
    Lineage *lineage;
    Moment now;
    StringMap seen;
    Events events; /* to be logged; one with an id keeps its own place in time */
} Round;

static void plan(Round *round, Event event)
{
    ARENA_PUSH(&round->lineage->arena, &round->events, event);
}

static void note_stray(void *context, const char *card, const CardState *state)
{
    Round *round = context;
    if (!state->order_ms || string_map_get(&round->seen, card, NULL))
        return;
    card = arena_strdup(&round->lineage->arena, card);
    string_map_put(&round->seen, card, 0);
    const char *heir = lineage_heir(round->lineage, card);
    if (heir)
        plan(round, (Event){.kind = EVENT_RENAME, .at = round->now, .subject = card, .other = heir});
}

/* The id names another entry now. What was answered before the rewording belongs to the heir even if it has
 * yet to arrive, so a rewording that was only remembered is logged at its own time. */
static void end_links(Round *round, const Event *latest)
{
    if (lineage_link_is_remembered(latest)) {
        Event dated = *latest;
        dated.id = (int64_t)(hash_bytes(dated.other, strlen(dated.other),
                                        hash_text(dated.subject) + (uint64_t)dated.at.ms) >>
                             1);
        dated.sequence = 1;
        plan(round, dated);
    }
    Moment at = {MAX(round->now.ms, latest->order_ms), round->now.utc_offset};
    plan(round,
         (Event){.kind = EVENT_RENAME, .at = at, .subject = latest->subject, .other = latest->subject});
}

static bool is_held(Lineage *lineage, const char *card)
{
    return lineage_is_in_decks(lineage, card) || lineage_heir(lineage, card) ||
           lineage_is_newer(lineage, card);
}

static void plan_round(Round *round)
{
    Lineage *lineage = round->lineage;
    for (size_t i = 0; i < lineage->links.count; i++) {
        const Event *link = &lineage->links.items[i];
        if (i && same_text(link->subject, link[-1].subject))
            continue;
        if (!lineage_is_in_decks(lineage, link->subject))
            store_each_card_of(lineage->tutor->store, link->subject, note_stray, round);
        else if (lineage_heir(lineage, link->subject))
            end_links(round, link);
    }
    for (size_t i = 0; i < lineage->prunings.count; i++) {
        const Event *pruning = &lineage->prunings.items[i];
        if (is_held(lineage, pruning->subject) && !lineage_was_pruned_here(lineage, pruning))
            plan(round, (Event){.kind = EVENT_UNDO,
                                .at = round->now,
                                .subject = pruning->subject,
                                .target = pruning->id});
    }
}

static bool record(Store *store, const Events *events, Error *error)
{
    store_begin(store);
    for (size_t i = 0; i < events->count; i++) {
        if (events->items[i].id)
            store_add_foreign(store, &events->items[i]);
        else
            store_add(store, events->items[i]);
    }
    return store_commit(store, NULL, NULL, error);
}

/* `mark` is where the log ended before `lineage` was read, and is kept so. Up to it, nothing is left to do.
 */
static bool settle(Lineage *lineage, LogMark *mark, Error *error)
{
    Tutor *tutor = lineage->tutor;
    for (int i = 0; i < MOST_ROUNDS; i++) {
        Round round = {lineage, clock_now(&tutor->clock)};
        plan_round(&round);
        string_map_finish(&round.seen);
        if (!round.events.count)
            return true;
        if (!record(tutor->store, &round.events, error))
            return false;
        *mark = store_mark(tutor->store);
        lineage_refresh(lineage);
    }
    *mark = (LogMark){0};
    return true;
}

typedef struct {
    const Glossary *glossary;
    bool found;
} StraySearch;

static void look_for_stray(void *context, const char *card, const CardState *state)
{
    StraySearch *search = context;
    search->found =
        search->found || (state->order_ms && glossary_find_card(search->glossary, card) == NO_INDEX);
}

/* Not only by a merge: a sitting that was open during an edit still answers under the old id. */
static bool is_unsettled_since(Tutor *tutor, LogMark mark)
{
    if (!store_has_mark(tutor->store, mark) || store_has_moves(tutor->store, mark.position))
        return true;
    StraySearch search = {tutor->glossary};
    store_each_card(tutor->store, mark.position, look_for_stray, &search);
    return search.found;
}

/* `settled` is how far the log was settled with these very decks; null if it never was. */
static bool catch_up(Tutor *tutor, const LogMark *settled, const char *path, uint64_t key, Error *error)
{
    LogMark mark = store_mark(tutor->store);
    if (settled &&
        ((settled->position == mark.position && settled->id == mark.id) || lineage_is_empty(tutor)))
        return true;
    bool done = true, compared = true;
    if (!settled || is_unsettled_since(tutor, *settled)) {
        Lineage lineage;
        lineage_init(&lineage, tutor);
        compared = settled || wordings_compare(&lineage);
        done = settle(&lineage, &mark, error);
        lineage_finish(&lineage);
    }
    if (done && compared && !store_has_failed(tutor->store))
        cache_write(path, key, &mark, sizeof mark, "", 0);
    return done;
}

bool tutor_follow_renames(Tutor *tutor, Error *error)
{
    Arena arena = {0};
    Cached seen = {0};
    const char *path = path_join(&arena, tutor->paths.cache, "wordings-seen");
    uint64_t key = tutor->library->shelf.key + hash_text(tutor->paths.data);
    bool same_decks = cache_open(&seen, path, key) && seen.head_length == sizeof(LogMark);
    bool done = catch_up(tutor, same_decks ? (void *)seen.head : NULL, path, key, error);
    cache_close(&seen);
    arena_finish(&arena);
    return done;
}
