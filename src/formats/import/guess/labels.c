#include "termtutor/formats/import/guess/labels.h"

#include "termtutor/base/strings.h"
#include "termtutor/formats/import/guess/dividers.h"
#include "termtutor/formats/import/names.h"
#include "termtutor/formats/import/prose.h"
#include "termtutor/text/utf8.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_LABEL = 40, MOST_LABELS_OF_ENTRY = 10, MOST_ABOVE_DEFINITION = 6, FEWEST_USES = 3 };

/* `Q: …`, `**Q12.** …` or `**A: …**`. */
static Role initial_label(Arena *arena, const Block *block, Find *find)
{
    static const char *const words[] = {"Ans", "Ques", "Que", "Q", "A"};
    size_t bold = starts_with(block->text, "**") ? 2 : 0;
    const char *letter = block->text + bold, *at = letter + prefix_length(letter, words, COUNT_OF(words));
    bool is_word = at > letter + 1;
    size_t digits = strspn(at, "0123456789");
    at += digits + (bold && starts_with(at + digits, "**") ? 2 : 0);
    size_t colon = starts_with(at, "：")
                       ? strlen("：")
                       : *at == ':' || (*at == '.' && (digits || is_word || *letter == 'Q'));
    if (!block_is_line(block) || !colon || (*letter != 'Q' && *letter != 'A'))
        return ROLE_NONE;
    const char *close = bold ? strstr(letter, "**") : NULL;
    at += colon;
    at = close && close >= at ? arena_printf(arena, "%.*s%s", (int)(close - at), at, close + 2) : at;
    *find = (Find){.term = *letter == 'Q' ? "Q" : "A", .rest = at + strspn(at, " ")};
    return *letter == 'Q' ? ROLE_NAME : ROLE_DEFINITION;
}

typedef struct {
    const char *text, *rest; /* null if the line starts with no label */
    const char *written;
    Role role;
} Label;

/* What a line starts with. Only `Q` and `A` have their role yet. */
static Label label_of(Document *document, const Block *written)
{
    Arena *arena = &document->arena, *scratch = &document->imported->scratch;
    Find find = {0};
    Block line = *written;
    line.text = prose_past_check_box(line.text);
    const Block *block = &line;
    const char *start = block_is_line(block)
                            ? arena_strndup(scratch, block->text, text_fitting(block->text, LONGEST_LABEL))
                            : "";
    Label label = {.role = initial_label(arena, block, &find)};
    if (label.role != ROLE_NONE || ((strchr(start, ':') || strstr(start, "：") || starts_with(start, "【")) &&
                                    divider_split(scratch, document, block, &find)))
        label = (Label){arena_strdup(arena, name_cleaned(scratch, find.term)), arena_strdup(arena, find.rest),
                        arena_strdup(arena, find.term), label.role};
    arena_reset(scratch);
    return label;
}

/* In any language that roles.h knows. */
static Role role_in_entry(Document *document, const Label *label)
{
    RoleGuess guess = role_of_label(&document->imported->scratch, label->written);
    /* The words of `Source type` would be lost if it were taken for `Source`. */
    Role role = label->role != ROLE_NONE ? label->role
                : guess.exact || !*label->rest || guess.role >= ROLE_DEFINITION || guess.role <= ROLE_PITFALL
                    ? guess.role
                    : ROLE_NONE;
    arena_reset(&document->imported->scratch);
    return role == ROLE_SKIP || role == ROLE_ID || role == ROLE_WHY ? ROLE_EXTRA : role;
}

static void apply_label(Document *document, size_t index, Role role, const char *rest, bool renames,
                        Block **term)
{
    Block *block = &document->blocks.items[index];
    if (role == ROLE_NAME && !renames) {
        *block = (Block){BLOCK_TERM, block->line, block->last_line, .text = rest};
        *term = block;
        return;
    }
    /* Without a label of its own, the term is the line above the labelled ones. */
    size_t above = index;
    while (role == ROLE_DEFINITION && above > 1 && document->blocks.items[above - 1].role &&
           index - above < MOST_ABOVE_DEFINITION)
        above--;
    Block *head = above ? &document->blocks.items[above - 1] : block;
    if (role == ROLE_DEFINITION && head != block && block_is_line(head) && !head->role) {
        *head = (Block){BLOCK_TERM, head->line, head->last_line, .text = head->text};
        *term = head;
        for (Block *between = head + 1; between < block; between++)
            between->level = 1;
    }
    *block = (Block){BLOCK_TEXT,
                     block->line,
                     block->last_line,
                     MAX(block->level, *term ? 1 : 0),
                     role != ROLE_DEFINITION,
                     .parts = block->parts,
                     .text = role == ROLE_EXTRA ? block->text : rest,
                     .role = role};
    /* The first point of a list may share the label's line. */
    if (role == ROLE_DEFINITION && block_is(document, index + 1, BLOCK_ITEM)) {
        Block point = *block;
        block_take_marker(&point);
        if (point.kind == BLOCK_ITEM && point.numbered == block[1].numbered)
            *block = point;
    }
}

static bool is_exactly(Document *document, const char *label, Role role)
{
    RoleGuess guess = role_of_label(&document->imported->scratch, label);
    arena_reset(&document->imported->scratch);
    return guess.exact && guess.role == role;
}

/* A heading such as `Definition` or `Example` that recurs joins the line below it. */
static void labels_from_headings(Document *document)
{
    Block *blocks = document->blocks.items;
    StringMap uses = {0};
    size_t kept = 0, count = 0, definitions = 0;
    for (size_t i = 0; i < document->blocks.count; i++) {
        if (blocks[i].kind != BLOCK_HEADING)
            continue;
        string_map_increment(&uses, blocks[i].text);
        definitions += is_exactly(document, blocks[i].text, ROLE_DEFINITION);
    }
    for (size_t i = 0; i < document->blocks.count; i++) {
        const char *label = blocks[i].text;
        if (definitions >= FEWEST_USES && blocks[i].kind == BLOCK_HEADING &&
            block_is(document, i + 1, BLOCK_TEXT) && string_map_get(&uses, label, &count) &&
            count >= FEWEST_USES && role_of_label(&document->arena, label).exact)
            blocks[i + 1].text = arena_printf(
                &document->arena, "%s: %s", prose_without_colon(&document->arena, label), blocks[i + 1].text);
        else
            blocks[kept++] = blocks[i];
    }
    document->blocks.count = kept;
    string_map_finish(&uses);
}

/* Where each entry has a table of its own, with its labels in the first column. */
static void labels_from_rows(Document *document)
{
    Block *blocks = document->blocks.items;
    StringMap uses = {0};
    size_t definitions = 0, count = 0;
    for (size_t i = 0; i < document->blocks.count; i++) {
        if (blocks[i].kind != BLOCK_ROW || blocks[i].parts.count != 2 ||
            strlen(blocks[i].text) > LONGEST_LABEL)
            continue;
        string_map_increment(&uses, blocks[i].text);
        definitions += string_map_get(&uses, blocks[i].text, &count) && count == FEWEST_USES &&
                       is_exactly(document, blocks[i].parts.items[0], ROLE_DEFINITION) &&
                       !prose_is_phrase(blocks[i].parts.items[1]);
    }
    for (Block *row = blocks; definitions && row != VEC_END(&document->blocks); row++) {
        if (row->kind != BLOCK_ROW || row->parts.count != 2 || !string_map_get(&uses, row->text, &count) ||
            count < FEWEST_USES)
            continue;
        const char *label = prose_without_colon(&document->arena, name_cleaned(&document->arena, row->text));
        *row = (Block){BLOCK_TEXT, row->line, row->last_line,
                       .text = arena_printf(&document->arena, "%s: %s", label, row->parts.items[1])};
    }
    string_map_finish(&uses);
}

/* Without questions, `A1` and `A2` are terms. */
static void forget_lone_answers(const Document *document, Label *labels, const StringMap *uses)
{
    for (size_t i = 0; !string_map_get(uses, "Q", NULL) && i < document->blocks.count; i++) {
        const char *text = document->blocks.items[i].text + strspn(document->blocks.items[i].text, "*");
        if (labels[i].role == ROLE_DEFINITION && isdigit((unsigned char)text[1]))
            labels[i] = (Label){0};
    }
}

/* Where no label is known for a name, one that stands before each answer, and asks or follows the last, is
 * it. */
static void find_question_label(const Document *document, Label *labels)
{
    const char *label = NULL;
    size_t answers = 0, questions = 0, count = document->blocks.count;
    for (size_t i = 0; i < count; i++) {
        if (labels[i].role == ROLE_NAME)
            return;
        if (labels[i].role != ROLE_DEFINITION)
            continue;
        answers++;
        const Label *above = i ? &labels[i - 1] : labels;
        if (!above->text || above->role != ROLE_NONE ||
            !(i == 1 || labels[i - 2].role == ROLE_DEFINITION || prose_asks(above->rest)))
            continue;
        questions += !label || same_text(label, above->text);
        label = label ? label : above->text;
    }
    for (size_t i = 0; questions > 1 && questions * 2 > answers && i < count; i++)
        if (same_text(labels[i].text, label))
            labels[i].role = ROLE_NAME;
}

static bool names_a_concept(Arena *arena, const char *label)
{
    return role_of_label(arena, label).exact && !label_asks(arena, label) &&
           !label_names_other_form(arena, label);
}

/* `Concept:` before sentences, where no other label gives the definitions, is theirs. */
static void find_definition_label(const Document *document, Label *labels)
{
    size_t names = 0, sentences = 0, count = document->blocks.count;
    for (size_t i = 0; i < count; i++) {
        if (labels[i].role == ROLE_DEFINITION)
            return;
        names += labels[i].role == ROLE_NAME;
        sentences += labels[i].role == ROLE_NAME && i && !labels[i - 1].text &&
                     prose_is_phrase(document->blocks.items[i - 1].text) &&
                     prose_is_statement(labels[i].rest) &&
                     names_a_concept(&document->imported->scratch, labels[i].text);
        arena_reset(&document->imported->scratch);
    }
    for (size_t i = 0; sentences >= FEWEST_USES && sentences * 3 >= names * 2 && i < count; i++)
        labels[i].role = labels[i].role == ROLE_NAME ? ROLE_DEFINITION : labels[i].role;
}

/* In `Def: Rank - …` on nearly every line, the label only says that an entry follows. */
static void drop_label_of_pairs(Document *document, Label *labels)
{
    size_t pairs = 0, count = document->blocks.count;
    const char *label = count ? labels[count / 2].text : NULL;
    for (size_t i = 0; label && i < count; i++)
        pairs += same_text(labels[i].text, label) && divider_find(labels[i].rest);
    for (size_t i = 0; pairs >= FEWEST_USES && pairs * 4 >= count * 3 && i < count; i++) {
        if (same_text(labels[i].text, label)) {
            document->blocks.items[i].text = labels[i].rest;
            labels[i] = (Label){0};
        }
    }
}

/* A label that comes again and again names a part of each entry, and is no term. */
void labels_apply(Document *document)
{
    labels_from_headings(document);
    labels_from_rows(document);
    Label *labels = xcalloc(document->blocks.count + 1, sizeof *labels);
    StringMap uses = {0};
    for (size_t i = 0; i < document->blocks.count; i++) {
        labels[i] = label_of(document, &document->blocks.items[i]);
        if (labels[i].text)
            string_map_increment(&uses, labels[i].text);
    }
    size_t definitions = 0, headings = 0, labelled = 0;
    drop_label_of_pairs(document, labels);
    forget_lone_answers(document, labels, &uses);
    for (size_t i = 0, count; i < document->blocks.count; i++) {
        bool recurs = labels[i].text && string_map_get(&uses, labels[i].text, &count) && count > 1;
        labels[i].role = recurs ? role_in_entry(document, &labels[i]) : ROLE_NONE;
        labelled += labels[i].text != NULL;
        headings += document->blocks.items[i].kind == BLOCK_HEADING;
    }
    find_definition_label(document, labels);
    find_question_label(document, labels);
    for (size_t i = 0; i < document->blocks.count; i++)
        definitions += labels[i].role == ROLE_DEFINITION;
    bool any_definition = definitions * MOST_LABELS_OF_ENTRY > labelled,
         under_headings = headings >= definitions;
    Block *term = NULL;
    bool headed = false; /* the last heading may be the entry's name */
    for (size_t i = 0, count = 0; i < document->blocks.count; i++) {
        Block *block = &document->blocks.items[i];
        Role role = labels[i].role;
        term = block->kind == BLOCK_HEADING ? NULL : term;
        headed = block->kind == BLOCK_HEADING || (headed && !term);
        if (labels[i].text && string_map_get(&uses, labels[i].text, &count) && role == ROLE_NONE)
            role = any_definition && count > 2 ? ROLE_EXTRA : ROLE_NONE;
        bool renames = headed && role == ROLE_NAME && under_headings &&
                       label_names_other_form(&document->imported->scratch, labels[i].text);
        if (role != ROLE_NONE && (any_definition || (count > 2 && role != ROLE_NAME)))
            apply_label(document, i, role, labels[i].rest, renames, &term);
        else if (term && block[-1].level &&
                 (block->tight || !*block[-1].text || !prose_is_phrase(block->text)) &&
                 block->kind != BLOCK_TERM)
            block->level = MAX(block->level, 1);
    }
    string_map_finish(&uses);
    free(labels);
}

Role label_of_line(const char *text, const char **rest)
{
    static const struct {
        const char *label;
        Role role;
    } labels[] = {{"term", ROLE_NAME},
                  {"word", ROLE_NAME},
                  {"术语", ROLE_NAME},
                  {"名词", ROLE_NAME},
                  {"definition", ROLE_DEFINITION},
                  {"meaning", ROLE_DEFINITION},
                  {"答", ROLE_DEFINITION},
                  {"答案", ROLE_DEFINITION},
                  {"定义", ROLE_DEFINITION},
                  {"释义", ROLE_DEFINITION},
                  {"解释", ROLE_DEFINITION},
                  {"example", ROLE_EXAMPLE},
                  {"examples", ROLE_EXAMPLE},
                  {"例句", ROLE_EXAMPLE},
                  {"举例", ROLE_EXAMPLE},
                  {"例", ROLE_EXAMPLE},
                  {"例如", ROLE_EXAMPLE},
                  {"示例", ROLE_EXAMPLE},
                  {"see also", ROLE_RELATED},
                  {"related terms", ROLE_RELATED},
                  {"参见", ROLE_RELATED},
                  {"另见", ROLE_RELATED},
                  {"rests on", ROLE_REQUIRES},
                  {"前置", ROLE_REQUIRES},
                  {"part of", ROLE_PART_OF},
                  {"sources", ROLE_SOURCE},
                  {"来源", ROLE_SOURCE},
                  {"例子", ROLE_EXAMPLE},
                  {"also", ROLE_ALIAS},
                  {"别名", ROLE_ALIAS},
                  {"synonyms", ROLE_ALIAS},
                  {"also called", ROLE_ALIAS},
                  {"又称", ROLE_ALIAS},
                  {"common mistake", ROLE_PITFALL},
                  {"常见误区", ROLE_PITFALL},
                  {"易错点", ROLE_PITFALL}};
    /* As our own Markdown marks a note, a false claim and its truth: none may pass for the definition. */
    if (starts_with(text, "**⚠** ") || starts_with(text, "**✗** ") || starts_with(text, "**✓** ")) {
        *rest = starts_with(text, "**⚠") ? text + strlen("**⚠** ") : text;
        return ROLE_PITFALL;
    }
    size_t bold = starts_with(text, "**") ? 2 : 0;
    text += bold;
    for (size_t i = 0; i < COUNT_OF(labels); i++) {
        size_t length = strlen(labels[i].label);
        if (tolower((unsigned char)*text) != (unsigned char)*labels[i].label ||
            strncasecmp(text, labels[i].label, length) != 0)
            continue;
        const char *at = text + length + (bold ? strspn(text + length, "*") : 0);
        size_t colon = *at == ':' ? 1 : starts_with(at, "：") ? strlen("：") : 0;
        *rest = at + colon + (bold ? strspn(at + colon, "*") : 0);
        *rest += strspn(*rest, " ");
        if (colon && **rest)
            return labels[i].role;
    }
    return ROLE_NONE;
}
