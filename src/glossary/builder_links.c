/* Resolves written links, and reports those that dangle or go round in a circle. */
#include "termtutor/base/strings.h"
#include "termtutor/glossary/builder.h"
#include "termtutor/messages/decks.h"
#include "termtutor/text/distance.h"
#include "termtutor/text/fold.h"

#include <stdlib.h>
#include <string.h>

/* Suggesting a near id compares with every term; this bounds the work on a large deck full of faults. */
enum { COMPARISON_BUDGET = 1000000, CYCLE_NAMES_SHOWN = 12 };
#define NOWHERE SIZE_MAX

static void report_dangling(Builder *builder, const DraftTerm *term, const LinkOutline *link,
                            const DraftDeck *deck, const char *id, size_t *budget)
{
    Nearest nearest = {id_from_name(&builder->arena, id)};
    for (size_t i = 0; deck && i < deck->terms.count && *budget; i++, --*budget)
        if (&deck->terms.items[i] != term)
            nearest_offer(&nearest, outline_id(deck->terms.items[i].outline));
    const char *key = link_key(link->kind);
    if (nearest.best)
        faults_add(
            builder->faults, term->path, link->line, link->column, tr(DECK_DANGLING_NEAR), key, link->target,
            arena_printf(&builder->arena, "%.*s%s", (int)(id - link->target), link->target, nearest.best));
    else
        faults_add(builder->faults, term->path, link->line, link->column, tr(DECK_DANGLING), key,
                   link->target);
}

typedef struct {
    const DraftTerm *term;
    LinkOutline link;
    uint16_t place;
} Pending;

/* Links are looked up a batch at a time. */
typedef struct {
    Builder *builder;
    DraftGraph *graph;
    size_t budget;
    const DraftDeck *home;
    Pending pending[STRING_MAP_BATCH];
    size_t count;
} Resolver;

/* `target` is the place in the home deck of what the link names; that holds unless it names another deck. */
static void resolve_link(Resolver *resolver, const Pending *pending, size_t target)
{
    Builder *builder = resolver->builder;
    const DraftTerm *term = pending->term;
    const LinkOutline *link = &pending->link;
    const DraftDeck *deck = resolver->home;
    const char *id = link->target, *slash = strchr(id, '/');
    if (slash) {
        deck = builder_find_deck(builder, arena_strndup(&builder->arena, id, (size_t)(slash - id)));
        id = slash + 1;
        if (!deck || !string_map_get(&deck->term_ids, id, &target))
            target = NOWHERE;
    }
    TermIndex to = target == NOWHERE ? NO_INDEX : deck->indexes[target];
    DraftGraph *graph = resolver->graph;
    if (to == term->index && link->kind == LINK_REQUIRES)
        faults_add(builder->faults, term->path, link->line, link->column, tr(DECK_CYCLE),
                   arena_printf(&builder->arena, "%s -> %s", id, id));
    else if (to == term->index)
        faults_add(builder->faults, term->path, link->line, link->column, tr(DECK_SELF_LINK),
                   link_key(link->kind), id);
    else if (to != NO_INDEX)
        graph->links.items[graph->links.count++] =
            (DraftLink){term->index, to, (uint16_t)link->kind, pending->place};
    else if (target == NOWHERE &&
             !(deck && deck->incomplete)) /* else it may be in the file that could not be read */
        report_dangling(builder, term, link, deck, id, &resolver->budget);
}

static void resolve_pending(Resolver *resolver)
{
    const DraftDeck *home = resolver->home;
    const char *ids[STRING_MAP_BATCH];
    size_t found[STRING_MAP_BATCH];
    for (size_t i = 0; i < resolver->count; i++) {
        ids[i] = resolver->pending[i].link.target;
        found[i] = NOWHERE;
    }
    string_map_get_batch(&home->term_ids, ids, resolver->count, found);
    for (size_t i = 0; i < resolver->count; i++)
        resolve_link(resolver, &resolver->pending[i], found[i]);
    resolver->count = 0;
}

static void resolve_deck(Resolver *resolver)
{
    const IndexList *terms = &resolver->home->groups.items[0].terms;
    for (size_t i = 0; i < terms->count; i++) {
        const DraftTerm *term = builder_visit_term(resolver->graph, terms->items[i]);
        Unpacker links = outline_run(term->outline, OUTLINE_LINKS);
        for (uint16_t place = 0; outline_next_link(&links, &resolver->pending[resolver->count].link);
             place++) {
            resolver->pending[resolver->count].term = term;
            resolver->pending[resolver->count].place = place;
            if (++resolver->count == STRING_MAP_BATCH)
                resolve_pending(resolver);
        }
    }
    resolve_pending(resolver);
}

static void report_cycle(Builder *builder, const DraftGraph *graph, Indices cycle, const DraftLink *closing)
{
    Buffer names = {0};
    const DraftTerm *last = graph->terms.items[closing->from];
    Unpacker links = outline_run(last->outline, OUTLINE_LINKS);
    LinkOutline written = {0};
    for (size_t place = 0; place <= closing->place; place++)
        outline_next_link(&links, &written);
    buffer_add_text(&names, outline_id(last->outline));
    for (size_t i = 0; i < MIN(cycle.count, CYCLE_NAMES_SHOWN); i++)
        buffer_printf(&names, " -> %s", outline_id(graph->terms.items[cycle.items[i]]->outline));
    if (cycle.count > CYCLE_NAMES_SHOWN)
        buffer_printf(&names, " -> ... -> %s", outline_id(last->outline));
    faults_add(builder->faults, last->path, written.line, written.column, tr(DECK_CYCLE),
               buffer_text(&names));
    buffer_finish(&names);
}

/* A depth-first walk on a stack of its own, since a chain may be as long as the deck. */
static void report_cycles(Builder *builder, const DraftGraph *graph)
{
    enum { UNSEEN, FINISHED, FIRST_DEPTH };
    size_t count = graph->terms.count;
    uint32_t *state = xcalloc(count, sizeof *state), *next_link = xcalloc(count, sizeof *next_link),
             *path = xcalloc(count, sizeof *path);
    for (size_t i = graph->links.count; i--;)
        next_link[graph->links.items[i].from] = (uint32_t)i;
    for (TermIndex root = 0; root < count; root++) {
        uint32_t depth = 0;
        if (state[root] == UNSEEN) {
            state[root] = FIRST_DEPTH;
            path[depth++] = root;
        }
        while (depth) {
            TermIndex here = path[depth - 1];
            const DraftLink *link =
                next_link[here] < graph->links.count ? &graph->links.items[next_link[here]++] : NULL;
            if (!link || link->from != here) {
                state[here] = FINISHED;
                depth--;
            } else if (link->kind == LINK_REQUIRES && state[link->to] == UNSEEN) {
                state[link->to] = FIRST_DEPTH + depth;
                path[depth++] = link->to;
            } else if (link->kind == LINK_REQUIRES && state[link->to] != FINISHED) {
                uint32_t start = state[link->to] - FIRST_DEPTH;
                report_cycle(builder, graph, (Indices){path + start, depth - start}, link);
            }
        }
    }
    free(state);
    free(next_link);
    free(path);
}

void builder_resolve_links(Builder *builder, DraftGraph *graph)
{
    Resolver resolver = {builder, graph, COMPARISON_BUDGET};
    graph->links.items =
        memory_to_fill(xcalloc(graph->link_count, sizeof(DraftLink)), graph->link_count * sizeof(DraftLink));
    for (size_t i = 0; i < builder->decks.count; i++) {
        resolver.home = builder->decks.items[i];
        resolve_deck(&resolver);
    }
    report_cycles(builder, graph);
}
