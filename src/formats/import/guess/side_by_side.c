#include "termtutor/formats/import/guess/side_by_side.h"

#include "termtutor/base/strings.h"
#include "termtutor/formats/import/guess/blocks.h"
#include "termtutor/formats/import/prose.h"
#include "termtutor/formats/import/table.h"

#include <stdlib.h>
#include <string.h>

enum { HEADER_WITHIN = 12 };

static const char *cell_of(const Block *row, size_t column)
{
    return column < row->parts.count ? row->parts.items[column] : "";
}

static bool same_label(Document *document, const Block *row, size_t one, size_t other)
{
    Arena *scratch = &document->imported->scratch;
    const char *a = cell_of(row, one), *b = cell_of(row, other);
    return *a == *b && same_text(prose_trimmed(scratch, a, strlen(a)), prose_trimmed(scratch, b, strlen(b)));
}

/* After how many columns the labels come again, or 0. Two different ones must, and one of them be known. */
static size_t period_of(Document *document, const Block *row, const Block *end)
{
    size_t count = row->parts.count, first = 0, period = 2, labels = 0;
    while (first < count && !*cell_of(row, first))
        first++;
    while (first + period < count && !same_label(document, row, first + period, first))
        period++;
    if (first + period >= count || same_label(document, row, first, first + 1))
        return 0;
    bool known = false;
    for (size_t i = first; i < count; i++) {
        if (i >= first + period && !same_label(document, row, i, i - period))
            return 0;
        labels += i >= first + period && *cell_of(row, i);
        known |= role_of_label(&document->imported->scratch, cell_of(row, i)).exact;
    }
    arena_reset(&document->imported->scratch);
    /* Sentences under the same labels are the examples of the words beside them. */
    const char *below = row + 1 < end && row[1].kind == BLOCK_ROW ? cell_of(row + 1, first + period) : "";
    return labels >= 2 && known && !prose_ends_sentence(below) && first < period ? period : 0;
}

/* The columns from `first` on of each row, without the rows that are empty there. The header is not repeated.
 */
static void add_list(Document *document, const Block *header, const Block *end, size_t first, size_t period)
{
    for (const Block *row = header + (first > 0); row < end; row++) {
        size_t left = row->parts.count - MIN(first, row->parts.count);
        bool is_last = first + period >= header->parts.count;
        Strings cells = {row->parts.items + MIN(first, row->parts.count), is_last ? left : MIN(left, period)};
        document->cell_count -= MIN(cells.count, document->cell_count);
        document_add_row(document, *row, &cells);
    }
}

static void stack_from(Document *document, size_t start)
{
    Block *old = document->blocks.items, *stop = VEC_END(&document->blocks);
    memset(&document->blocks, 0, sizeof document->blocks);
    for (const Block *block = old, *end; block < stop; block = end) {
        size_t period =
            block >= old + start && block->kind == BLOCK_ROW ? period_of(document, block, stop) : 0;
        for (end = block + 1;
             period && end < stop && end->kind == BLOCK_ROW && !end->is_header && !rows_are_same(end, block);)
            end++;
        for (size_t first = 0; period && first < block->parts.count; first += period)
            add_list(document, block, end, first, period);
        if (!period)
            VEC_PUSH(&document->blocks, *block);
    }
    free(old);
}

void side_by_side_stack(Document *document)
{
    if (document->imported->options.columns || document->imported->options.header == HEADER_ABSENT ||
        document->anki.present)
        return;
    for (size_t i = 0, run = 0; i < document->blocks.count; i++) {
        run = block_is(document, i, BLOCK_ROW) ? run + 1 : 0;
        size_t period = run && run <= HEADER_WITHIN
                            ? period_of(document, &document->blocks.items[i], VEC_END(&document->blocks))
                            : 0;
        if (period) {
            stack_from(document, i);
            return;
        }
    }
}
