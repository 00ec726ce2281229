#include "termtutor/tutor/heirs/scope_heirs.h"

#include "termtutor/base/strings.h"
#include "termtutor/text/fold.h"
#include "termtutor/tutor/heirs/lineage.h"
#include "termtutor/tutor/lookup.h"

#include <string.h>

#define TERM_PREFIX "term:"

/* Of the term that had this id or name, in any deck; null unless there is just one. */
static const char *heir_of_name(Lineage *lineage, const char *name)
{
    Arena *arena = &lineage->arena;
    const Glossary *glossary = lineage->tutor->glossary;
    const char *whole = lineage_heir(lineage, name), *found = NULL,
               *ids[] = {name, id_from_name(arena, name)};
    for (GroupIndex i = 0; i < glossary_group_count(glossary) && !whole; i++) {
        Group deck = glossary_group(glossary, i);
        for (size_t j = 0; j < COUNT_OF(ids) && deck.kind == GROUP_DECK; j++) {
            const char *heir = lineage_heir(lineage, arena_printf(arena, "%s/%s", deck.id, ids[j]));
            if (heir && found && !same_text(heir, found))
                return NULL;
            found = heir ? heir : found;
        }
    }
    return whole ? whole : found;
}

static bool names_a_group(const Tutor *tutor, const char *word)
{
    Scope scope;
    scope_init(&scope, tutor, &(Strings){&word, 1}, NULL, NULL);
    bool found = scope.groups.count;
    scope_finish(&scope);
    return found;
}

static Strings follow_words(Lineage *lineage, const Strings *words)
{
    Arena *arena = &lineage->arena;
    Strings followed = {0};
    for (size_t i = 0; i < words->count; i++) {
        const char *word = words->items[i],
                   *name = starts_with(word, TERM_PREFIX) ? word + strlen(TERM_PREFIX) : word;
        const char *heir =
            lookup_terms(lineage->tutor->glossary, arena, name).count ? NULL : heir_of_name(lineage, name);
        if (heir && (name != word || !names_a_group(lineage->tutor, word)))
            word = arena_printf(arena, TERM_PREFIX "%s", heir);
        ARENA_PUSH(arena, &followed, word);
    }
    return followed;
}

void scope_init_with_heirs(Scope *scope, const Tutor *tutor, const Strings *words, const Strings *excepted)
{
    Error unknown;
    if (scope_init(scope, tutor, words, excepted, &unknown))
        return;
    scope_finish(scope);
    Lineage lineage;
    lineage_init(&lineage, tutor);
    Strings words_now = follow_words(&lineage, words), excepted_now = follow_words(&lineage, excepted);
    scope_init(scope, tutor, &words_now, &excepted_now, NULL);
    lineage_finish(&lineage);
}
