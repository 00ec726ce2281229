#include "termtutor/formats/import/guess/choice.h"

#include "termtutor/base/strings.h"
#include "termtutor/formats/import/guess/dividers.h"
#include "termtutor/formats/import/prose.h"
#include "termtutor/messages/import.h"

#include <string.h>

enum { FEWEST_BESIDE = 3, FEWEST_HEADED = 5, FEWEST_FOR_HABIT = 8, MOST_TITLE_ROWS = 12 };

static const char *const names[LAYOUT_COUNT] = {
    [LAYOUT_GLOSSARY_TABLE] = "table", [LAYOUT_DEFINITION_LIST] = "definitions",
    [LAYOUT_BOLD_TERMS] = "bold",      [LAYOUT_OTHER_TABLE] = "table",
    [LAYOUT_PAIRS] = "pairs",          [LAYOUT_WORD_LIST] = "words",
    [LAYOUT_HEADINGS] = "headings",    [LAYOUT_OUTLINE] = "outline",
    [LAYOUT_ALTERNATE_LINES] = "lines"};

Layout layout_named(const char *name)
{
    Layout layout = 0;
    while (layout < LAYOUT_COUNT && !same_text(name, names[layout]))
        layout++;
    return layout;
}

const char *layout_names(Arena *arena)
{
    Buffer list = {0};
    for (Layout layout = 0; layout < LAYOUT_COUNT; layout++)
        if (layout_named(names[layout]) == layout)
            buffer_printf(&list, "%s%s", layout ? ", " : "", names[layout]);
    return buffer_move(&list, arena);
}

void offer_layouts(Document *document, const Finds *all, bool in_doubt)
{
    Imported *imported = document->imported;
    size_t counts[LAYOUT_COUNT] = {0};
    for (const Find *find = all->items; find != VEC_END(all); find++)
        counts[layout_named(names[find->layout])] += find_term_count(find);
    Buffer list = {0};
    for (Layout layout = 0; layout < LAYOUT_COUNT; layout++) {
        if (counts[layout] < FEWEST_BESIDE)
            continue;
        buffer_printf(&list, "%s%s (%zu)", list.length ? ", " : "", names[layout], counts[layout]);
        ARENA_PUSH(&imported->arena, &imported->layouts, names[layout]);
    }
    if (in_doubt && list.length)
        imported_doubt(imported, 0, tr(DOUBT_LAYOUTS), list.bytes);
    buffer_finish(&list);
}

typedef struct {
    Document *document;
    const Finds *all;
    size_t weights[LAYOUT_COUNT], bytes[LAYOUT_COUNT];
    size_t mentioned; /* headings that their text mentions */
    size_t asking;    /* headings that are questions */
    size_t labelled;  /* headings over a line `Definition: …` */
    size_t paired; /* alternate lines of which the first is a pair, and the second may only go on with it */
    Layout main;
    size_t first_question; /* its block, if the main layout holds questions; else 0 */
} Choice;

/* By their different names, and for less where names recur, as labels do, or are sentences. */
static void weigh(Choice *choice)
{
    StringMap seen[LAYOUT_COUNT] = {0};
    size_t all[LAYOUT_COUNT] = {0}, sentences[LAYOUT_COUNT] = {0};
    for (const Find *find = choice->all->items; find != VEC_END(choice->all); find++) {
        for (size_t i = find->first; i < find->end; i++) {
            const Block *block = &choice->document->blocks.items[i];
            choice->bytes[find->layout] += block_size(block);
            choice->labelled += find->layout == LAYOUT_HEADINGS && block->role == ROLE_DEFINITION;
        }
        if (!find->term) {
            choice->weights[find->layout] += find->end - find->first;
            continue;
        }
        all[find->layout]++;
        choice->paired += find->layout == LAYOUT_ALTERNATE_LINES &&
                          choice->document->blocks.items[find->first + 1].tight && divider_find(find->term) &&
                          block_is_pair(choice->document, find->first, LAYOUT_PAIRS);
        sentences[find->layout] += find->layout > LAYOUT_DEFINITION_LIST && prose_is_statement(find->term);
        choice->asking += find->layout == LAYOUT_HEADINGS && prose_asks(find->term);
        choice->mentioned +=
            find->layout == LAYOUT_HEADINGS && heading_is_mentioned(choice->document, find->first);
        string_map_put(&seen[find->layout], find->term, 0);
    }
    for (Layout layout = 0; layout < LAYOUT_COUNT; layout++) {
        size_t different = seen[layout].count, weight = different * 4 >= all[layout] * 3
                                                            ? different
                                                            : MAX(1, different * different / all[layout]);
        choice->weights[layout] += sentences[layout] * 2 > all[layout] ? (weight + 3) / 4 : weight;
        string_map_finish(&seen[layout]);
    }
}

static bool headings_are_labelled(const Choice *choice)
{
    return choice->labelled >= 2 && choice->labelled * 2 >= choice->weights[LAYOUT_HEADINGS] &&
           choice->labelled > choice->weights[LAYOUT_DEFINITION_LIST] &&
           choice->weights[LAYOUT_GLOSSARY_TABLE] < 4 * choice->labelled;
}

static Layout main_layout(const Choice *choice)
{
    /* A question's answer may be set in any layout. */
    bool asked = choice->asking >= FEWEST_HEADED && choice->asking * 2 > choice->weights[LAYOUT_HEADINGS];
    if (asked || headings_are_labelled(choice))
        return LAYOUT_HEADINGS;
    const size_t *weights = choice->weights;
    Layout main = 0;
    for (Layout layout = 0; layout < LAYOUT_COUNT; layout++)
        main = weights[layout] > weights[main] ? layout : main;
    /* Headed paragraphs and alternate lines often contain colons, and pairs seldom look like either. */
    for (Layout layout = LAYOUT_HEADINGS; main == LAYOUT_PAIRS && layout < LAYOUT_COUNT; layout++)
        if (weights[layout] > 1 && weights[layout] * 5 >= weights[main] * 4 &&
            (layout != LAYOUT_ALTERNATE_LINES || weights[layout] > weights[main] ||
             choice->bytes[layout] * 4 > choice->bytes[main] * 5))
            main = layout;
    if (main == LAYOUT_ALTERNATE_LINES && choice->paired * 3 >= weights[main] * 2)
        main = LAYOUT_PAIRS;
    /* The lines of any wrapped text can be paired, so bold type and headings are the surer signs. */
    Layout marked =
        weights[LAYOUT_HEADINGS] > weights[LAYOUT_BOLD_TERMS] ? LAYOUT_HEADINGS : LAYOUT_BOLD_TERMS;
    if (main == LAYOUT_ALTERNATE_LINES && weights[marked] * 2 > weights[main])
        main = marked;
    if (main == LAYOUT_ALTERNATE_LINES && weights[LAYOUT_OUTLINE] * 5 >= weights[main] * 4)
        main = LAYOUT_OUTLINE;
    /* Long definitions hold many lines that look like entries, and much else. */
    size_t explained = choice->bytes[main] + (main == LAYOUT_PAIRS ? choice->bytes[LAYOUT_BOLD_TERMS] : 0);
    if (main > LAYOUT_DEFINITION_LIST && weights[LAYOUT_HEADINGS] >= FEWEST_HEADED &&
        (choice->mentioned * 4 >= weights[LAYOUT_HEADINGS] * 3
             ? explained * 3 < choice->bytes[LAYOUT_HEADINGS] * 2
             : choice->mentioned * 4 >= weights[LAYOUT_HEADINGS] &&
                   explained * 2 < choice->bytes[LAYOUT_HEADINGS]))
        main = LAYOUT_HEADINGS;
    return main;
}

static bool take_blocks(Document *document, const Find *find)
{
    for (size_t i = find->first; i < find->end; i++)
        if (document->blocks.items[i].taken)
            return false;
    for (size_t i = find->first; i < find->end; i++)
        document->blocks.items[i].taken = true;
    return true;
}

/* In a list of bold terms, someone may have forgotten the stars. */
static bool is_among_bold_terms(const Document *document, const Find *find)
{
    const Block *block = &document->blocks.items[find->first];
    bool after = find->first > 0 && block->kind == block[-1].kind && block[-1].taken,
         before = block_is(document, find->end, block->kind) && document->blocks.items[find->end].taken;
    bool defines_last = after && starts_with(block[-1].text, "**") && !prose_ends_sentence(block[-1].text) &&
                        prose_ends_sentence(block->text) && !strstr(block->text, "**") &&
                        strlen(block[-1].text) < strlen(block->text);
    return (after && block->kind == BLOCK_ITEM) || (before && !defines_last && prose_is_phrase(find->term));
}

/* Among lines with tabs, someone may have typed spaces. */
static bool is_among_rows(const Document *document, const Find *find)
{
    const Block *block = &document->blocks.items[find->first];
    bool after = find->first && block->tight && block[-1].taken,
         before = block_is(document, find->end, BLOCK_ROW) && document->blocks.items[find->end].tight;
    return same_text(document->imported->format, "text") && strstr(block->text, "  ") && (after || before);
}

/* A small table that a line with a colon leads to, between two entries. */
static bool illustrates_entry(const Choice *choice, const Find *find)
{
    const Block *blocks = choice->document->blocks.items;
    return find->first > 1 && blocks[find->first - 1].kind == BLOCK_TEXT &&
           ends_with(blocks[find->first - 1].text, ":") && blocks[find->first - 2].taken &&
           find->end < choice->document->blocks.count && blocks[find->end].taken &&
           find->end - find->first < choice->weights[choice->main];
}

/* Revision notes often define their terms first, and then ask questions. */
static size_t first_question(const Choice *choice)
{
    size_t first = 0, asking = 0, all = 0;
    for (const Find *find = choice->all->items; find != VEC_END(choice->all); find++) {
        if (find->layout != choice->main || !find->term)
            continue;
        first = all++ ? first : find->first;
        asking += prose_asks(find->term);
    }
    return asking * 3 >= all * 2 ? first : 0;
}

/* A pair that is next to another, and has a sentence for its definition. */
static bool is_in_term_list(Document *document, const Find *find)
{
    return prose_is_phrase(find->term) && prose_ends_sentence(find->rest) &&
           ((find->first && block_is_pair(document, find->first - 1, LAYOUT_PAIRS)) ||
            (find->end < document->blocks.count && block_is_pair(document, find->end, LAYOUT_PAIRS)));
}

static bool is_believed(const Choice *choice, const Find *find)
{
    if (choice->document->separator)
        return !(find->layout == LAYOUT_OTHER_TABLE && choice->weights[LAYOUT_GLOSSARY_TABLE] &&
                 find->table == 0 && find->end <= MOST_TITLE_ROWS);
    if (find->layout == LAYOUT_PAIRS && find->end < choice->first_question &&
        is_in_term_list(choice->document, find))
        return true;
    if (choice->main == LAYOUT_BOLD_TERMS && find->layout == LAYOUT_PAIRS)
        return !(block_is(choice->document, find->first, BLOCK_ITEM) &&
                 choice->document->blocks.items[find->first].lead) &&
               is_among_bold_terms(choice->document, find);
    if (find->layout == LAYOUT_PAIRS && choice->main == LAYOUT_OUTLINE)
        return prose_is_phrase(find->term) && find->rest && !prose_is_phrase(find->rest);
    if (find->layout == LAYOUT_PAIRS)
        return is_among_rows(choice->document, find);
    if (find->layout == LAYOUT_OTHER_TABLE)
        return choice->main == LAYOUT_GLOSSARY_TABLE && find->defines;
    if (find->layout == LAYOUT_BOLD_TERMS)
        return !prose_is_statement(find->term) &&
               (choice->main == LAYOUT_PAIRS || choice->weights[find->layout] >= FEWEST_BESIDE);
    if (find->layout == LAYOUT_GLOSSARY_TABLE)
        return !illustrates_entry(choice, find);
    if (find->layout == LAYOUT_ALTERNATE_LINES)
        return choice->main == LAYOUT_PAIRS && choice->document->blocks.items[find->first].numbered &&
               prose_asks(find->term);
    return find->layout == LAYOUT_DEFINITION_LIST ||
           (find->layout == LAYOUT_OUTLINE && choice->main == LAYOUT_PAIRS);
}

/* Takes the pairs from `first` on if they follow one another and fill a section of their own. Gives how many
 * it looked at. */
static size_t take_section_of_pairs(const Choice *choice, size_t first, Finds *chosen)
{
    enum { FEWEST = 4 };
    Document *document = choice->document;
    const Find *finds = choice->all->items;
    size_t end = first, read = 0;
    for (; end < choice->all->count && finds[end].layout == LAYOUT_PAIRS &&
           prose_is_phrase(finds[end].term) && !document->blocks.items[finds[end].first].taken &&
           !block_leads_away(&document->blocks.items[finds[end].first]) &&
           (end == first || (finds[end].first <= finds[end - 1].end + 1 &&
                             !block_is(document, finds[end].first - 1, BLOCK_HEADING)));
         end++)
        read += finds[end].end - finds[end].first;
    size_t start = finds[first].first;
    start -= start && block_is(document, start - 1, BLOCK_TEXT);
    if (end - first < FEWEST || !start || !block_is(document, start - 1, BLOCK_HEADING) ||
        (start == 1 && document->blocks.items[0].level == 1))
        return MAX(end - first, 1);
    size_t stop = start;
    while (stop < document->blocks.count && !block_is(document, stop, BLOCK_HEADING) &&
           stop - start <= 2 * read)
        stop++;
    for (size_t i = first; read * 4 >= (stop - start) * 3 && i < end; i++)
        if (take_blocks(document, &finds[i]))
            VEC_PUSH(chosen, finds[i]);
    return end - first;
}

static Finds take_named(Document *document, const Finds *all, const char *name)
{
    Finds chosen = {0};
    for (size_t i = 0; i < all->count; i++)
        if (same_text(names[all->items[i].layout], name) && take_blocks(document, &all->items[i]))
            VEC_PUSH(&chosen, all->items[i]);
    if (layout_named(name) == LAYOUT_HEADINGS)
        find_other_headed(document, &chosen);
    finds_sort(&chosen);
    return chosen;
}

Finds choose_finds(Document *document, const Finds *all)
{
    if (document->imported->options.layout && !document->separator)
        return take_named(document, all, document->imported->options.layout);
    Choice choice = {document, all};
    weigh(&choice);
    choice.main = main_layout(&choice);
    choice.first_question = first_question(&choice);
    Finds chosen = {0};
    for (size_t i = 0; i < all->count && !document->separator; i++)
        if (all->items[i].layout == choice.main && take_blocks(document, &all->items[i]))
            VEC_PUSH(&chosen, all->items[i]);
    /* Among many headed terms, bold bullets under a heading of their rank are its definition. */
    bool headed = choice.main == LAYOUT_HEADINGS,
         by_habit = chosen.count >= FEWEST_FOR_HABIT || headings_are_labelled(&choice);
    if (headed && by_habit)
        find_other_headed(document, &chosen);
    for (size_t i = 0; i < all->count; i++)
        if (is_believed(&choice, &all->items[i]) && take_blocks(document, &all->items[i]))
            VEC_PUSH(&chosen, all->items[i]);
    if (headed && !by_habit)
        find_other_headed(document, &chosen);
    for (size_t i = 0; choice.main != LAYOUT_PAIRS && i < all->count;)
        i += take_section_of_pairs(&choice, i, &chosen);
    if (choice.main == LAYOUT_PAIRS || choice.main == LAYOUT_ALTERNATE_LINES)
        find_headed_beside_pairs(document, &chosen);
    finds_sort(&chosen);
    return chosen;
}
