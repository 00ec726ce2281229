#include "termtutor/messages/search.h"
#include "termtutor/cli/output.h"
#include "termtutor/tutor/pages/search_page.h"

enum { NAME_COLUMNS = 32 };

static void print_hits(Cli *cli, const Search *search, size_t count)
{
    Arena arena = {0};
    int width = cli_page(cli).width;
    EntryStyle style = {cli->tutor.glossary, NULL, cli->tutor.language};
    IndexList terms = {0};
    bool plain = cli->json || width == INT32_MAX;
    for (size_t i = 0; i < count; i++) {
        Page page = {&arena, width};
        if (plain) {
            ARENA_PUSH(&cli->arena, &terms, search->hits.items[i].term);
            continue;
        }
        search_page_hit(&page, &style, search, search->hits.items[i], MIN(NAME_COLUMNS, width / 2),
                        STYLE_ACCENT);
        print_page(cli, &page);
        arena_reset(&arena);
    }
    if (plain)
        print_terms(cli, INDICES_OF(terms));
    arena_finish(&arena);
}

static Status run(Cli *cli)
{
    int limit = INT32_MAX;
    if (!cli_number(cli, "limit", 1, INT32_MAX, &limit))
        return STATUS_USAGE;
    Search search = {0};
    const char *query = cli_operands_joined(cli);
    search_begin(&search, cli->tutor.glossary, query);
    /* Text only adds hits after those of names. */
    bool enough = search.hits.count >= (size_t)limit;
    while (!enough && search_work(&search))
        continue;
    print_hits(cli, &search, MIN(search.hits.count, (size_t)limit));
    if (!search.hits.count && !cli->json)
        print_warning(tr(SEARCH_NOTHING), query);
    search_finish(&search);
    return STATUS_DONE;
}

const Command command_search = {
    .name = "search",
    .operands = "TEXT",
    .fewest = 1,
    .most = ANY_NUMBER,
    .summary = {SEARCH_SUMMARY},
    .section = SECTION_READ,
    .uses = USES_DECKS | USES_JSON,
    .options = {{"limit", "N", {SEARCH_LIMIT_HELP}, 'n'}},
    .examples = "search bank conflict\nsearch xcs\nsearch 线程 --limit 5 --json",
    .run = run,
};
