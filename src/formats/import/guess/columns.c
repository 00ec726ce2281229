#include "termtutor/base/strings.h"
#include "termtutor/formats/import/prose.h"
#include "termtutor/formats/import/table.h"
#include "termtutor/messages/import.h"
#include "termtutor/text/utf8.h"

#include <string.h>

enum { SAMPLE_ROWS = 300, NAME_WIDTH = 45, FEWEST_FOR_TOPICS = 6, MOST_UNLABELLED = 5 };

typedef struct {
    double filled, width, chinese, numbers, sentences, full_stops, questions, digits,
        addresses; /* shares of the rows, and the mean width */
    bool repetitive, distinct, is_language;
} Column;

static Column survey(Document *document, const Table *table, size_t index)
{
    Column column = {0};
    StringMap seen = {0};
    Arena *scratch = &document->imported->scratch;
    double rows = 0, filled = 0;
    for (size_t i = table->first; i < table->end && rows < SAMPLE_ROWS; i++) {
        const Block *row = &document->blocks.items[i];
        if (row == table->header)
            continue;
        rows++;
        if (index >= row->parts.count || !*row->parts.items[index])
            continue;
        const char *cell = prose_trimmed(scratch, row->parts.items[index], strlen(row->parts.items[index]));
        filled++;
        column.width += text_width(cell);
        column.chinese += has_han(cell);
        column.numbers += prose_is_number(cell);
        column.full_stops += ends_with(cell, ".") || ends_with(cell, "。");
        column.questions += prose_has_question_mark(cell);
        column.digits += strpbrk(cell, "0123456789") != NULL;
        column.addresses += prose_is_address(cell);
        column.sentences += !prose_is_phrase(cell);
        string_map_put(&seen, cell, 0);
    }
    column.repetitive = filled >= FEWEST_FOR_TOPICS && (double)seen.count * 3 <= filled;
    column.distinct = (double)seen.count * 2 > filled;
    const char *label =
        table->header && index < table->header->parts.count ? table->header->parts.items[index] : "";
    column.is_language =
        *label && (label_names_language(scratch, label) || label_is_language_code(scratch, label));
    string_map_finish(&seen);
    arena_reset(scratch);
    double *const sums[] = {&column.width,      &column.chinese,   &column.numbers, &column.sentences,
                            &column.full_stops, &column.questions, &column.digits,  &column.addresses};
    for (size_t i = 0; i < COUNT_OF(sums); i++)
        *sums[i] /= MAX(filled, 1);
    column.filled = filled / MAX(rows, 1);
    return column;
}

/* The first column with that role from `start` on, or the table's width. */
static size_t find_role(const Table *table, Role role, size_t start)
{
    while (start < table->width && table->roles[start] != role)
        start++;
    return MIN(start, table->width);
}

static bool has_role(const Table *table, Role role)
{
    return find_role(table, role, 0) < table->width;
}

static void replace_role(Table *table, Role from, Role to)
{
    for (size_t i = 0; i < table->width; i++)
        table->roles[i] = table->roles[i] == from ? to : table->roles[i];
}

static void take_given_roles(Document *document, Table *table)
{
    Imported *imported = document->imported;
    Strings names = prose_split(&imported->scratch, imported->options.columns, ",，");
    table->width = MAX(table->width, names.count);
    table->roles = ARENA_NEW(&document->arena, Role, table->width);
    for (size_t i = 0; i < table->width; i++)
        table->roles[i] =
            i < names.count ? role_of_label(&imported->scratch, names.items[i]).role : ROLE_SKIP;
    replace_role(table, ROLE_NONE, ROLE_SKIP);
}

static void take_anki_roles(const Document *document, Table *table)
{
    const struct {
        size_t column;
        Role role;
    } stated[] = {{document->anki.notetype_column, ROLE_SKIP},
                  {document->anki.deck_column, ROLE_TOPIC},
                  {document->anki.tags_column, ROLE_TAGS},
                  {document->anki.guid_column, ROLE_ORIGIN}};
    for (size_t i = 0; i < COUNT_OF(stated); i++)
        if (stated[i].column && stated[i].column <= table->width)
            table->roles[stated[i].column - 1] = stated[i].role;
    static const Role fields[] = {ROLE_NAME, ROLE_DEFINITION};
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        if (!has_role(table, fields[i]) && has_role(table, ROLE_NONE))
            table->roles[find_role(table, ROLE_NONE, 0)] = fields[i];
    replace_role(table, ROLE_NONE, ROLE_EXTRA);
}

/* Whatever the labels say, some column must tell what a term means. */
static size_t widest_remark(const Table *table, const Column *columns)
{
    size_t best = find_role(table, ROLE_EXTRA, 0);
    for (size_t i = 0; !has_role(table, ROLE_EXTRA) && i < table->width; i++) {
        Role role = table->roles[i];
        bool says = role == ROLE_EXAMPLE || role == ROLE_ALIAS ||
                    (role >= ROLE_REQUIRES && role <= ROLE_TOPIC && columns[i].sentences > 0.5);
        if (says && columns[i].filled > 0.5 &&
            (best == table->width || columns[i].width > columns[best].width))
            best = i;
    }
    return has_role(table, ROLE_PITFALL) || has_role(table, ROLE_CLAIM) ? find_role(table, ROLE_EXTRA, 0)
                                                                        : best;
}

/* Chinese is compared with Chinese, which says more in a column's width. */
static bool is_word_beside(const Column *column, const Column *name, const Column *second)
{
    const Column *chinese = name->chinese > 0.5 ? name : second;
    return column->width < 1.5 * (column->chinese > 0.5 && chinese->chinese > 0.5
                                      ? chinese->width
                                      : MAX(name->width, second->width));
}

/* The widest of the open columns; else, in a word list, the translation; else the remarks. */
static size_t likeliest_definition(const Table *table, const Column *columns)
{
    size_t best = table->width, name = find_role(table, ROLE_NAME, 0);
    size_t second = find_role(table, ROLE_NAME, name + 1);
    /* An answer follows its question, however short it is. */
    if (!table->header && name + 1 < table->width && columns[name].questions > 0.5 &&
        table->roles[name + 1] == ROLE_NONE)
        return name + 1;
    for (size_t i = 0; i < table->width; i++) {
        bool open =
            table->roles[i] == ROLE_NONE || (table->roles[i] == ROLE_EXTRA && columns[i].filled > 0.8);
        /* Beside a translation, a count, a class, a word or a column with gaps is no definition. */
        if (second < table->width &&
            (columns[i].numbers > 0.8 || columns[i].repetitive || columns[i].filled < 0.8 ||
             is_word_beside(&columns[i], &columns[name], &columns[second])))
            open = false;
        /* Nor, beside a column that every row fills in its own way, is one with many gaps or few values. */
        if (!table->header && best < table->width && columns[best].filled > 0.95 &&
            !columns[best].repetitive &&
            (columns[i].filled < 0.8 || (columns[i].repetitive && columns[i].sentences == 0)))
            open = false;
        if (open && (best == table->width ||
                     columns[i].width * columns[i].filled > columns[best].width * columns[best].filled))
            best = i;
    }
    if (best < table->width || name == table->width)
        return best;
    for (size_t i = name + 1; i < table->width; i++)
        if (table->roles[i] == ROLE_NAME && columns[i].filled > 0.5 &&
            (columns[i].chinese > 0.5) != (columns[name].chinese > 0.5))
            return i;
    return second < table->width ? second : widest_remark(table, columns);
}

static void infer_roles(Table *table, const Column *columns)
{
    Role *roles = table->roles;
    size_t open = 0;
    for (size_t i = 0; i < table->width; i++)
        open += columns[i].filled > 0;
    for (size_t i = 0; i < table->width; i++) {
        if (roles[i] != ROLE_NONE || (columns[i].filled > 0 && open <= 2))
            continue;
        if (columns[i].addresses > 0.5)
            roles[i] = ROLE_SOURCE;
        else if (columns[i].filled == 0 || (columns[i].numbers == 1 && (!i || !has_role(table, ROLE_NAME))))
            roles[i] = ROLE_SKIP;
        else if ((!table->header || (!i && !has_role(table, ROLE_NAME))) && columns[i].repetitive &&
                 columns[i].sentences == 0 && !has_role(table, ROLE_TOPIC))
            roles[i] = ROLE_TOPIC;
        open -= roles[i] != ROLE_NONE && columns[i].filled > 0;
    }
    /* To a translator, the `Source` is the word to be translated. */
    if (table->width && roles[0] == ROLE_SOURCE && columns[0].addresses == 0 && columns[0].distinct &&
        !has_role(table, ROLE_NAME) && has_role(table, ROLE_DEFINITION))
        roles[0] = ROLE_NAME;
    static const Role stand_ins[] = {ROLE_NONE, ROLE_ALIAS, ROLE_TOPIC, ROLE_ID};
    for (size_t i = 0; i < COUNT_OF(stand_ins); i++)
        if (!has_role(table, ROLE_NAME) && has_role(table, stand_ins[i]))
            roles[find_role(table, stand_ins[i], 0)] = ROLE_NAME;
    if (!has_role(table, ROLE_DEFINITION) && likeliest_definition(table, columns) < table->width) {
        size_t chosen = likeliest_definition(table, columns);
        /* A further translation would give the answer away if it were a name. */
        for (size_t i = chosen + 1; roles[chosen] == ROLE_NAME && i < table->width; i++)
            roles[i] = roles[i] == ROLE_NAME && (columns[i].is_language || columns[i].chinese > 0.5)
                           ? ROLE_EXTRA
                           : roles[i];
        table->translates = roles[chosen] == ROLE_NAME;
        roles[chosen] = ROLE_DEFINITION;
    }
    for (size_t i = 0; i < find_role(table, ROLE_DEFINITION, 0); i++)
        if (roles[i] == ROLE_NONE && !table->header && columns[i].width < NAME_WIDTH &&
            columns[i].sentences < 0.2)
            roles[i] = columns[i].distinct           ? ROLE_NAME
                       : has_role(table, ROLE_TOPIC) ? ROLE_EXTRA
                                                     : ROLE_TOPIC;
    replace_role(table, ROLE_NONE, ROLE_EXTRA);
}

/* Sentences beside much shorter phrases are the definitions, though they come first. */
static void put_name_on_phrases(Table *table, const Column *columns)
{
    size_t name = find_role(table, ROLE_NAME, 0), definition = find_role(table, ROLE_DEFINITION, 0);
    if (table->header || MAX(name, definition) == table->width)
        return;
    if (columns[name].full_stops > 0.8 && columns[definition].sentences < 0.1 &&
        columns[name].width > 2 * columns[definition].width) {
        table->roles[name] = ROLE_DEFINITION;
        table->roles[definition] = ROLE_NAME;
    }
}

/* Beside a truth, a pitfall is the claim, and a second explanation is the reason. */
static void pair_claims(Table *table)
{
    if (!has_role(table, ROLE_TRUTH)) {
        if (!has_role(table, ROLE_CLAIM) && !has_role(table, ROLE_PITFALL))
            replace_role(table, ROLE_WHY, ROLE_EXTRA);
        return;
    }
    if (!has_role(table, ROLE_CLAIM))
        replace_role(table, ROLE_PITFALL, ROLE_CLAIM);
    if (!has_role(table, ROLE_CLAIM))
        replace_role(table, ROLE_TRUTH, ROLE_NONE);
    size_t after = find_role(table, ROLE_DEFINITION, find_role(table, ROLE_TRUTH, 0));
    if (after < table->width && after > find_role(table, ROLE_DEFINITION, 0) && !has_role(table, ROLE_WHY))
        table->roles[after] = ROLE_WHY;
}

/* Whatever its label, a first column of different words holds the terms, unless another is called so. Then it
 * may still be their name in other words. */
static bool opens_with_names(Document *document, const Table *table, const Column *columns, size_t index)
{
    const Column *first = &columns[index];
    Arena *scratch = &document->imported->scratch;
    if (!table->header || table->roles[index] != ROLE_NONE || !first->distinct || first->filled < 0.7 ||
        first->digits > 0.5)
        return false;
    for (size_t i = index + 1; i < MIN(table->width, table->header->parts.count); i++) {
        const char *label = table->header->parts.items[i];
        if (table->roles[i] == ROLE_NAME && role_of_label(scratch, label).exact &&
            !label_names_other_form(scratch, label) && !label_is_language_code(scratch, label))
            return false;
    }
    return first->sentences < 0.2 || (table->width == 2 && table->header->parts.count == 2 &&
                                      label_names_language(scratch, table->header->parts.items[1]));
}

/* One code such as `es` may be any word, but several are languages. */
static void name_language_columns(Document *document, Table *table)
{
    Arena *scratch = &document->imported->scratch;
    size_t width = table->header ? MIN(table->header->parts.count, table->width) : 0, codes = 0;
    for (size_t i = 0; i < width; i++)
        codes += label_is_language_code(scratch, table->header->parts.items[i]);
    for (size_t i = 0; codes >= 2 && i < width; i++)
        if ((table->roles[i] == ROLE_NONE || table->roles[i] == ROLE_SOURCE) &&
            (i < 2 || table->roles[i] == ROLE_NONE) &&
            label_is_language_code(scratch, table->header->parts.items[i]))
            table->roles[i] = ROLE_NAME;
}

/* In `us, us-def, de, de-def`, each language has its name and its definition. Only the first is asked. */
static void pair_language_columns(Table *table)
{
    const char *const *labels = table->header ? table->header->parts.items : NULL;
    for (size_t i = 1, pairs = 0; labels && i < MIN(table->header->parts.count, table->width); i++) {
        size_t stem = strlen(labels[i - 1]);
        if (table->roles[i] != ROLE_DEFINITION || stem != strlen("de") ||
            !starts_with(labels[i], labels[i - 1]) || !strchr("-_ ", labels[i][stem]))
            continue;
        table->roles[i - 1] = ROLE_NAME;
        if (pairs++ && !same_text(labels[i - 1], "zh") && !same_text(labels[i - 1], "en"))
            table->roles[i] = ROLE_EXTRA;
    }
}

/* A syllabus point is the term, unless another column is. */
static void demote_points(Document *document, Table *table)
{
    size_t width = table->header ? MIN(table->header->parts.count, table->width) : 0, point = width;
    bool named = false;
    for (size_t i = 0; i < width; i++) {
        const char *label = table->header->parts.items[i];
        if (table->roles[i] == ROLE_NAME && (strstr(label, "知识点") || strstr(label, "考点")))
            point = i;
        else
            named |=
                table->roles[i] == ROLE_NAME && !label_names_other_form(&document->imported->scratch, label);
    }
    if (named && point < width)
        table->roles[point] = has_role(table, ROLE_TOPIC) ? ROLE_EXTRA : ROLE_TOPIC;
}

void table_assign_roles(Document *document, Table *table)
{
    if (document->imported->options.columns) {
        take_given_roles(document, table);
        return;
    }
    table->roles = ARENA_NEW(&document->arena, Role, table->width);
    for (size_t i = 0; table->header && i < MIN(table->header->parts.count, table->width); i++)
        table->roles[i] = role_of_label(&document->imported->scratch, table->header->parts.items[i]).role;
    name_language_columns(document, table);
    pair_language_columns(table);
    demote_points(document, table);
    pair_claims(table);
    if (document->anki.present) {
        take_anki_roles(document, table);
        return;
    }
    Column columns[IMPORT_COLUMN_LIMIT + 1] = {0};
    for (size_t i = 0; i < table->width; i++)
        columns[i] = survey(document, table, i);
    size_t first = table->width > 2 && (columns[0].filled == 0 || columns[0].numbers == 1);
    if (opens_with_names(document, table, columns, first))
        table->roles[first] = ROLE_NAME;
    /* What many rows say alike beside their definition is an instruction or a class. */
    for (size_t i = find_role(table, ROLE_DEFINITION, 0) + 1; i < table->width; i++)
        if (table->roles[i] == ROLE_DEFINITION && columns[i].repetitive)
            table->roles[i] = ROLE_EXTRA;
    infer_roles(table, columns);
    put_name_on_phrases(table, columns);
    size_t name = find_role(table, ROLE_NAME, 0), definition = find_role(table, ROLE_DEFINITION, 0);
    table->defines = MAX(name, definition) < table->width &&
                     (table->header || table->end - table->first > 2) && columns[name].sentences < 0.2 &&
                     columns[name].numbers < 0.2 && columns[definition].numbers < 0.2 &&
                     ((table->width == 2 && table->header && !columns[definition].repetitive) ||
                      columns[definition].width > 2 * columns[name].width);
    for (size_t i = 1; i < table->width; i++)
        if (table->roles[i] == ROLE_EXTRA && columns[i].filled > 0.9 && columns[i].distinct &&
            columns[i].numbers < 0.5)
            table->spare = i;
    size_t used = 0;
    for (size_t i = 0; i < table->width; i++)
        used += columns[i].filled > 0 && columns[i].numbers < 1;
    if (!table->header && document->separator && used > MOST_UNLABELLED)
        imported_doubt(document->imported, document->blocks.items[table->first].line, tr(DOUBT_COLUMNS),
                       used);
}
