#include "termtutor/formats/import/guess/headings.h"

#include "termtutor/base/strings.h"
#include "termtutor/formats/import/guess/dividers.h"
#include "termtutor/formats/import/names.h"
#include "termtutor/formats/import/prose.h"
#include "termtutor/messages/import.h"
#include "termtutor/text/fold.h"
#include "termtutor/text/utf8.h"

#include <string.h>

enum { HEADING_WIDTH = 50 };

bool names_a_glossary(const char *id)
{
    return strstr(id, "glossa") || strstr(id, "glosario") || strstr(id, "glossário") ||
           strstr(id, "глоссарий") || strstr(id, "用語集") || strstr(id, "vocabulary") ||
           strstr(id, "术语表") || strstr(id, "词汇表") || strstr(id, "对照表") || strstr(id, "名词解释") ||
           strstr(id, "术语和定义");
}

bool names_back_matter(const char *id)
{
    static const char *const whole[] = {
        "references",          "resources",      "bibliography", "bibliographie", "bibliografía",
        "bibliografia",        "webographie",    "médiagraphie", "références",    "referencias",
        "referências",         "literatur",      "quellen",      "литература",    "further-reading",
        "external-references", "external-links", "license",      "contributing",  "acknowledgements",
        "acknowledgments",     "参考资料",       "参考文献",     "延伸阅读",      "致谢"};
    if (prose_is_among(id, whole, COUNT_OF(whole)))
        return true;
    return (starts_with(id, "appendix") || starts_with(id, "附录")) && !names_a_glossary(id) &&
           !strstr(id, "terms") && !strstr(id, "术语");
}

static bool is_short_line(const Block *block)
{
    return !block->taken && block->kind == BLOCK_TEXT && prose_is_phrase(block->text);
}

/* A short line counts only if it is not one of a paragraph of them. */
static bool is_heading(const Document *document, size_t index, bool any_marked)
{
    const Block *blocks = document->blocks.items, *block = &blocks[index];
    bool numbered = block->numbered && index + 1 < document->blocks.count && !block[1].numbered;
    if (any_marked || (block->kind != BLOCK_TEXT && !numbered))
        return block->kind == BLOCK_HEADING;
    if (block->level || !prose_is_phrase(block->text) || text_width(block->text) > HEADING_WIDTH)
        return false;
    size_t start = index, end = index + 1;
    while (start > 0 && blocks[start].tight && is_short_line(&blocks[start - 1]) && end - start <= 2)
        start--;
    while (end < document->blocks.count && blocks[end].tight && is_short_line(&blocks[end]) &&
           end - start <= 2)
        end++;
    return end - start <= 2;
}

/* The end of the back matter that starts at a heading. */
static size_t section_end(const Document *document, size_t start, bool any_marked)
{
    Arena *scratch = &document->imported->scratch;
    const Block *blocks = document->blocks.items;
    size_t end = start + 1;
    for (; end < document->blocks.count; end++, arena_reset(scratch)) {
        bool heading = any_marked ? blocks[end].kind == BLOCK_HEADING
                                  : !blocks[end].taken && is_heading(document, end, false);
        bool is_letter = utf8_count(blocks[end].text) == 1;
        if (heading && !is_letter &&
            ((any_marked && blocks[end].level <= blocks[start].level) ||
             names_a_glossary(id_from_name(scratch, blocks[end].text))))
            break;
    }
    return end;
}

static size_t count_taken(const Document *document, size_t first, size_t end)
{
    size_t count = 0;
    for (size_t i = first; i < end; i++)
        count += document->blocks.items[i].taken;
    return count;
}

/* Only the first such heading late in the file is tried: "References" may also be a topic among others. */
static void drop_back_matter(Document *document, Finds *finds, bool any_marked)
{
    Imported *imported = document->imported;
    Block *blocks = document->blocks.items;
    size_t count = document->blocks.count, all = count_taken(document, 0, count), before = 0, start = 0;
    for (; start < count; before += blocks[start++].taken, arena_reset(&imported->scratch))
        if (!blocks[start].taken && before * 4 >= all * 3 && is_heading(document, start, any_marked) &&
            names_back_matter(id_from_name(&imported->scratch, blocks[start].text)))
            break;
    if (start == count || !before)
        return;
    size_t end = section_end(document, start, any_marked), kept = 0;
    for (size_t i = 0; i < finds->count; i++) {
        const Find *find = &finds->items[i];
        if (find->first >= start && find->first < end && find->layout == LAYOUT_GLOSSARY_TABLE)
            end = find->first;
        if (find->first < start || find->first >= end)
            finds->items[kept++] = *find;
    }
    finds->count = kept;
    imported_skip(imported, blocks[start].line, blocks[end - 1].last_line, tr(IMPORT_BACK_MATTER),
                  imported_excerpt(imported, blocks[start].text));
    for (size_t i = start; i < end; i++)
        blocks[i].taken = true;
}

static bool counts_a_card(const char *id)
{
    static const char *const words[] = {"card-", "flashcard-", "question-"};
    size_t length = prefix_length(id, words, COUNT_OF(words));
    return length && prose_is_number(id + length);
}

/* Without its number, as in "2.1 Memory". Null for the glossary's own title, a letter of the alphabet
 * and the number of a card. */
static const char *topic_of(Document *document, const Block *heading)
{
    const char *text = heading->text, *id = id_from_name(&document->imported->scratch, text);
    size_t number = strspn(text, "0123456789.");
    if (number && text[number] == ' ')
        text += number + 1;
    return strlen(id) <= 1 || counts_a_card(id) || names_a_glossary(id) ? NULL : prose_past_ordinal(text);
}

/* The heading in force after the blocks between two finds. */
static Block *heading_after_gap(Document *document, size_t first, size_t end, Block *heading, bool any_marked)
{
    bool fresh = false;
    for (size_t i = first; i < end; i++) {
        Block *block = &document->blocks.items[i];
        if (!block->taken && is_heading(document, i, any_marked)) {
            heading = block;
            fresh = true;
        } else if (!any_marked && !fresh) {
            heading = NULL; /* prose after the terms: whatever follows has lost its heading */
        }
    }
    return heading;
}

static void take_title(Document *document, bool any_marked)
{
    Block *first = document->blocks.items;
    if (first->taken || !is_heading(document, 0, any_marked) || (any_marked && first->level > 1))
        return;
    if (any_marked || names_a_glossary(id_from_name(&document->imported->scratch, first->text))) {
        imported_title(document->imported, first->text);
        first->taken = true;
    }
}

/* Whether the section is a long list of marked terms, and the document has next to no others. */
static bool holds_the_marked_terms(const Document *document, size_t heading, size_t all)
{
    enum { FEWEST_TERMS = 10 };
    const Block *blocks = document->blocks.items;
    size_t terms = 0;
    for (size_t i = heading + 1; i < document->blocks.count && blocks[i].kind != BLOCK_HEADING; i++)
        terms += blocks[i].kind == BLOCK_TERM;
    return terms >= FEWEST_TERMS && terms * 20 >= all * 19 && terms * 8 < document->blocks.count;
}

void headings_keep_glossary(Document *document, Finds *finds)
{
    enum { FEWEST_BLOCKS = 6, SMALLEST_REST = 100 };
    Block *blocks = document->blocks.items;
    size_t count = document->blocks.count, inside = 0, kept = 0, marked = 0;
    bool *in_glossary = ARENA_NEW(&document->arena, bool, count);
    for (size_t i = 0; i < count; i++)
        marked += blocks[i].kind == BLOCK_TERM;
    for (size_t i = 1; document->has_markup && i < count; i++) {
        if (blocks[i].kind != BLOCK_HEADING ||
            !(names_a_glossary(id_from_name(&document->arena, blocks[i].text)) ||
              holds_the_marked_terms(document, i, marked)))
            continue;
        size_t end = section_end(document, i, true);
        for (size_t k = i; end - i >= FEWEST_BLOCKS && k < end; k++, inside++)
            in_glossary[k] = true;
    }
    if (!inside || count < inside + SMALLEST_REST)
        return;
    for (size_t i = 0; i < finds->count; i++)
        if (in_glossary[finds->items[i].first] &&
            !(blocks[finds->items[i].first].kind == BLOCK_HEADING && !in_glossary[finds->items[i].first - 1]))
            finds->items[kept++] = finds->items[i];
    finds->count = kept;
    for (size_t i = 0; i < count; i++)
        blocks[i].taken = !in_glossary[i];
    imported_skip(document->imported, 0, 0, "%s", tr(IMPORT_OUTSIDE_GLOSSARY));
}

static bool is_empty_heading(const Document *document, size_t index)
{
    const Block *block = &document->blocks.items[index];
    return block->kind == BLOCK_HEADING &&
           (index + 1 == document->blocks.count ||
            (block[1].kind == BLOCK_HEADING && block[1].level <= block->level));
}

void headings_demote_empty(Document *document)
{
    enum { FEWEST = 4 };
    Block *blocks = document->blocks.items;
    struct {
        size_t all, empty, long_lines, with_text;
    } ranks[DEEPEST_HEADING + 1] = {0};
    size_t with_text = 0;
    for (size_t i = 0; i < document->blocks.count; i++) {
        if (blocks[i].kind != BLOCK_HEADING)
            continue;
        bool over_text = i + 1 < document->blocks.count && blocks[i + 1].kind != BLOCK_HEADING;
        ranks[blocks[i].level].all++;
        ranks[blocks[i].level].empty += is_empty_heading(document, i);
        ranks[blocks[i].level].long_lines += !prose_is_phrase(blocks[i].text);
        ranks[blocks[i].level].with_text += over_text;
        with_text += over_text;
    }
    for (Block *block = blocks; block != VEC_END(&document->blocks); block++) {
        int rank = block->kind == BLOCK_HEADING ? block->level : 0;
        bool are_sentences = ranks[rank].long_lines * 2 > ranks[rank].all;
        /* Short ones beside others with text are terms that still lack theirs. */
        if (ranks[rank].empty < MAX((size_t)FEWEST, 3 * with_text) ||
            ranks[rank].empty * 4 < ranks[rank].all * 3 || (ranks[rank].with_text && !are_sentences))
            continue;
        block->kind = are_sentences ? BLOCK_TEXT : BLOCK_ITEM;
        block->level = 0;
    }
}

static bool is_bold_line(const Document *document, size_t index)
{
    const Block *block = &document->blocks.items[index];
    bool numbers_section = block->kind == BLOCK_ITEM && block_is(document, index + 1, BLOCK_TEXT) &&
                           block[1].level <= block->level;
    return (block->kind == BLOCK_TEXT || numbers_section) && block_is_bold_line(block);
}

/* Where a rule stands before each heading, a bold line after one is a heading too. */
static void mark_ruled_lines(Document *document)
{
    enum { FEWEST = 4 };
    size_t ruled[DEEPEST_HEADING + 1] = {0}, headings = 0, lines = 0;
    int rank = 0;
    for (const Block *block = document->blocks.items; block != VEC_END(&document->blocks); block++) {
        lines += block->after_break && block->kind != BLOCK_HEADING;
        headings += block->kind == BLOCK_HEADING;
        if (block->kind == BLOCK_HEADING && block->after_break && ++ruled[block->level] > ruled[rank])
            rank = block->level;
    }
    for (size_t i = 0;
         ruled[rank] >= FEWEST * MAX(lines, 1) && ruled[rank] * 2 > headings && i < document->blocks.count;
         i++) {
        Block *block = &document->blocks.items[i];
        if (block->after_break && block->kind == BLOCK_TEXT && block_is_bold_line(block) &&
            block_is(document, i + 1, BLOCK_TEXT))
            *block = (Block){BLOCK_HEADING,
                             block->line,
                             block->last_line,
                             rank,
                             .text = name_cleaned(&document->arena, block->text),
                             .after_break = true};
    }
}

void headings_from_bold_lines(Document *document)
{
    mark_ruled_lines(document);
    Block *blocks = document->blocks.items;
    StringMap terms = {0};
    size_t bold = 0, below = 0;
    for (size_t i = 0; i < document->blocks.count; i++) {
        Find find = {0};
        bold += is_bold_line(document, i);
        if (!bold || is_bold_line(document, i) || blocks[i].kind == BLOCK_HEADING)
            continue;
        below++;
        if (divider_split(&document->arena, document, &blocks[i], &find) && *find.rest &&
            prose_is_phrase(find.term))
            string_map_put(&terms, find.term, 0);
    }
    for (size_t i = 0; terms.count >= 2 * bold && terms.count * 2 > below && i < document->blocks.count;
         i++) {
        if (is_bold_line(document, i))
            blocks[i] = (Block){BLOCK_HEADING, blocks[i].line, blocks[i].last_line, DEEPEST_HEADING,
                                .text = prose_without_colon(&document->arena,
                                                            name_cleaned(&document->arena, blocks[i].text))};
    }
    string_map_finish(&terms);
}

void headings_drop_title(Document *document, Finds *finds)
{
    size_t kept = 0;
    for (size_t i = 0; i < finds->count; i++) {
        const Find *find = &finds->items[i];
        const char *line = document->blocks.items[find->first].text;
        /* A term of one word, such as "Vocabulary", may well come first. */
        bool title = find->first == 0 && find->term && prose_is_phrase(line) &&
                     (strchr(line, ' ') || has_han(line) || strstr(line, "Glos") ||
                      find->end == document->blocks.count) &&
                     names_a_glossary(id_from_name(&document->imported->scratch, line));
        if (!title)
            finds->items[kept++] = *find;
    }
    finds->count = kept;
}

/* A line that only looks like a heading may be an entry that lacks its divider. */
static void report_topics(Document *document, Block *const *headings, size_t count)
{
    for (size_t i = 0; i < count; i++, arena_reset(&document->imported->scratch))
        if (headings[i] && (!i || headings[i] != headings[i - 1]))
            imported_understand(document->imported, headings[i]->line, headings[i]->line,
                                tr(IMPORT_TOPIC_LINE),
                                imported_excerpt(document->imported, headings[i]->text));
}

void headings_apply(Document *document, Finds *finds)
{
    bool any_marked = false, several = false;
    if (!finds->count)
        return;
    for (size_t i = 0; i < document->blocks.count; i++)
        any_marked = any_marked || document->blocks.items[i].kind == BLOCK_HEADING;
    if (!document->separator)
        drop_back_matter(document, finds, any_marked);
    Block *heading = NULL, **headings = ARENA_NEW(&document->arena, Block *, finds->count);
    const char *first_topic = NULL;
    for (size_t i = 0; i < finds->count; i++, arena_reset(&document->imported->scratch)) {
        Find *find = &finds->items[i];
        Block *next = heading_after_gap(document, i ? find[-1].end : 0, find->first, heading, any_marked);
        /* Among headed paragraphs, a heading of the same rank is a term that lacks its text. */
        if (!next || find->layout != LAYOUT_HEADINGS ||
            next->level < document->blocks.items[find->first].level)
            heading = next;
        headings[i] = heading;
        find->topic = heading ? topic_of(document, heading) : NULL;
        first_topic = first_topic ? first_topic : find->topic;
        several = several || (find->topic && find->topic != first_topic);
    }
    /* One topic alone tells nothing apart. */
    for (size_t i = 0; i < finds->count; i++) {
        if (headings[i] && (several || any_marked))
            headings[i]->taken = several || headings[i] != document->blocks.items;
        finds->items[i].topic = several ? finds->items[i].topic : NULL;
    }
    if (several && !any_marked)
        report_topics(document, headings, finds->count);
    take_title(document, any_marked);
}
