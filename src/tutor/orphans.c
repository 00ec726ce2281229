#include "termtutor/tutor/orphans.h"

#include "termtutor/base/files.h"
#include "termtutor/base/string_map.h"
#include "termtutor/base/strings.h"
#include "termtutor/store/cards.h"
#include "termtutor/text/encoding.h"
#include "termtutor/tutor/lineage.h"

#include <string.h>

typedef struct {
    const Glossary *glossary;
    Arena *arena;
    const Strings *names;
    Orphans found;
} Search;

static bool is_named(const Strings *names, const char *card)
{
    for (size_t i = 0; i < names->count; i++)
        if (starts_with(card, names->items[i]) && strchr("/#", card[strlen(names->items[i])]))
            return true;
    return !names->count;
}

static void note_card(void *context, const char *card, const CardState *state)
{
    Search *search = context;
    if (state->order_ms && is_named(search->names, card) &&
        glossary_find_card(search->glossary, card) == NO_INDEX)
        ARENA_PUSH(search->arena, &search->found,
                   (Orphan){arena_strdup(search->arena, card), .answers = state->reviews});
}

typedef struct {
    StringMap faulty;    /* by deck id: whether it is */
    bool any_incomplete; /* its id may be one that seems absent */
    bool any_unplaced;   /* a faulty file is an overlay, or might be one, so any deck may lack cards */
} Health;

/* Of a file that YAML cannot read. */
static bool may_be_overlay(const char *path)
{
    Buffer content = {0};
    Faults ignored = {0};
    bool may = !text_read_file(path, &content, &ignored) || strstr(buffer_text(&content), "extends");
    buffer_finish(&content);
    faults_finish(&ignored);
    return may;
}

static Health examine(const Library *library, Arena *arena)
{
    Health health = {0};
    size_t placed = 0;
    for (GroupIndex i = 0; i < glossary_group_count(library->glossary); i++) {
        Group deck = glossary_group(library->glossary, i);
        if (deck.kind != GROUP_DECK)
            continue;
        const char *inside = path_join(arena, deck.path, "");
        size_t faults = 0;
        for (size_t j = 0; j < library->faults.count; j++)
            faults += same_text(library->faults.items[j].file, deck.path) ||
                      starts_with(library->faults.items[j].file, inside);
        placed += faults;
        string_map_put(&health.faulty, deck.id, faults || deck.incomplete);
        health.any_incomplete |= deck.incomplete;
        health.any_unplaced |= deck.incomplete && !is_folder(deck.path) && may_be_overlay(deck.path);
    }
    health.any_unplaced |= placed < library->faults.count;
    return health;
}

Orphans orphans_find(Tutor *tutor, Arena *arena, const Strings *names)
{
    Search search = {tutor->glossary, arena, names};
    store_each_card(tutor->store, 0, note_card, &search);
    VEC_SORT(&search.found, compare_strings);
    Health health = examine(tutor->library, arena);
    Lineage lineage;
    lineage_init(&lineage, tutor);
    for (size_t i = 0; i < search.found.count; i++) {
        Orphan *orphan = &search.found.items[i];
        size_t faulty = health.any_incomplete;
        bool present = string_map_get(
            &health.faulty, arena_strndup(arena, orphan->card, strcspn(orphan->card, "/")), &faulty);
        orphan->cause = faulty || health.any_unplaced              ? ORPHAN_DECK_FAULTY
                        : lineage_is_newer(&lineage, orphan->card) ? ORPHAN_RENAMED
                        : present                                  ? ORPHAN_REMOVED
                                                                   : ORPHAN_DECK_ABSENT;
    }
    string_map_finish(&health.faulty);
    lineage_finish(&lineage);
    return search.found;
}

bool orphan_is_prunable(const Orphan *orphan, bool named)
{
    return orphan->cause == ORPHAN_REMOVED || (named && orphan->cause != ORPHAN_DECK_FAULTY);
}

bool orphans_prune(Tutor *tutor, const Orphans *orphans, bool named, Error *error)
{
    Lineage lineage;
    Events prunings = {0};
    lineage_init(&lineage, tutor);
    Event pruning = {.kind = EVENT_PRUNE, .at = clock_now(&tutor->clock)};
    store_begin(tutor->store);
    for (size_t i = 0; i < orphans->count; i++) {
        if (!orphan_is_prunable(&orphans->items[i], named))
            continue;
        pruning.subject = orphans->items[i].card;
        store_add(tutor->store, pruning);
        ARENA_PUSH(&lineage.arena, &prunings, pruning);
    }
    bool done = store_commit(tutor->store, &tutor->meter, NULL, error);
    /* Should this fail, a restore can bring history back, and none is lost. */
    if (done)
        lineage_remember(&lineage, &prunings);
    lineage_finish(&lineage);
    return done;
}
