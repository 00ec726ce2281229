#include "termtutor/formats/import/draft.h"

#include "termtutor/base/hash.h"
#include "termtutor/base/moment.h"
#include "termtutor/base/strings.h"
#include "termtutor/formats/import/blanks.h"
#include "termtutor/formats/import/names.h"
#include "termtutor/formats/import/prose.h"
#include "termtutor/formats/yaml_reader.h"
#include "termtutor/learn/fsrs.h"
#include "termtutor/messages/import.h"
#include "termtutor/text/fold.h"
#include "termtutor/text/hanzi.h"
#include "termtutor/text/utf8.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

enum {
    LONGEST_NAME = 400,
    SHORTENED_NAME_WIDTH = 100,
    MOST_VALUES = 500,
    LONGEST_DRAFT = YAML_TEXT_LIMIT_KIB * 1024
};

static const char *list_marks(Role role, const char *text)
{
    switch (role) {
    case ROLE_TAGS:
        return strpbrk(text, ",;") || strstr(text, "，") ? ",;，；、\n" : " \n；、\xE3\x80\x80";
    case ROLE_ALIAS:
        return strstr(text, " · ") ? "·" : ";|，；、\n,";
    case ROLE_REQUIRES:
    case ROLE_PART_OF:
    case ROLE_RELATED:
    case ROLE_CONFUSED_WITH:
        return strstr(text, " · ") ? "·" : ",;|，；、\n";
    case ROLE_PITFALL:
    case ROLE_SOURCE:
        return "\n";
    default:
        return NULL;
    }
}

static void add_value(Draft *draft, Role role, DraftValue value)
{
    DraftValues *values = &draft->values[role];
    for (size_t i = 0; i < values->count; i++)
        if (same_text(values->items[i].text, value.text) &&
            same_text(values->items[i].language, value.language))
            return;
    /* `-` may be a term, or the meaning of one. */
    bool essential = (role == ROLE_NAME || role == ROLE_DEFINITION) && !values->count;
    if ((essential ? *value.text : !prose_is_nothing(value.text)) && values->count < MOST_VALUES)
        ARENA_PUSH(&draft->imported->scratch, values, value);
}

void draft_add_in(Draft *draft, Role role, const char *text, const char *language)
{
    Arena *arena = &draft->imported->scratch;
    if (role == ROLE_SKIP || !*text)
        return;
    draft->length += strlen(text);
    if (draft->length > LONGEST_DRAFT)
        return;
    text = text_neutralised(arena, text);
    const char *marks = list_marks(role, text);
    if (!marks) {
        add_value(draft, role == ROLE_NONE ? ROLE_EXTRA : role,
                  (DraftValue){prose_trimmed(arena, text, strlen(text)), language});
        return;
    }
    Strings parts = prose_split(arena, text, marks);
    bool are_links = role >= ROLE_CONFUSED_WITH && role <= ROLE_RELATED;
    for (size_t i = 0; i < parts.count; i++) {
        const char *part = are_links ? name_cleaned(arena, parts.items[i]) : parts.items[i];
        add_value(draft, role, (DraftValue){part, language});
        if (are_links && !prose_is_nothing(part))
            imported_expect_link(draft->imported, draft->line, part);
    }
}

void draft_add(Draft *draft, Role role, const char *text)
{
    draft_add_in(draft, role, text, NULL);
}

void draft_add_link(Draft *draft, const char *name)
{
    add_value(draft, ROLE_RELATED, (DraftValue){arena_strdup(&draft->imported->scratch, name)});
}

static const char *first_value(const Draft *draft, Role role)
{
    return draft->values[role].count ? draft->values[role].items[0].text : NULL;
}

void draft_add_labelled(Draft *draft, Role role, const char *label, const char *text)
{
    Arena *arena = &draft->imported->scratch;
    if ((role != ROLE_EXTRA && role != ROLE_NONE) || !label || !*label || prose_is_nothing(text)) {
        draft_add(draft, role, text);
        return;
    }
    const char *definition = first_value(draft, ROLE_DEFINITION);
    if (!definition || strlen(definition) != strlen(text) ||
        !same_text(fold_key(arena, definition), fold_key(arena, text)))
        draft_add(draft, role,
                  arena_printf(arena, "%s%s%s%s", label, has_han(label) ? "：" : ": ",
                               starts_with(text, "```") ? "\n" : "", text));
}

static void add_version(Arena *arena, Node *text, const char *language, const char *paragraph)
{
    Node *version = language ? node_get(text, language) : text;
    if (!version)
        version = node_set(text, language, node_create(arena, NODE_TEXT));
    version->text = *version->text ? arena_printf(arena, "%s\n\n%s", version->text, paragraph) : paragraph;
}

/* Two values, of which just one is Chinese, are one text in two languages. Others are paragraphs. */
static Node *text_node(Arena *arena, const DraftValues *values)
{
    if (!values->count)
        return NULL;
    const DraftValue *items = values->items;
    if (values->count == 2 && !items[0].language) {
        size_t chinese = prose_han_share(items[1].text) > prose_han_share(items[0].text);
        if (prose_is_chinese(items[chinese].text) &&
            prose_han_share(items[!chinese].text) * 5 < prose_han_share(items[chinese].text)) {
            Node *both = node_create(arena, NODE_MAP);
            add_version(arena, both, "en", items[!chinese].text);
            add_version(arena, both, "zh", items[chinese].text);
            return both;
        }
    }
    const char *language = items[0].language;
    Node *text = node_create(arena, language ? NODE_MAP : NODE_TEXT);
    for (size_t i = 0; i < values->count; i++)
        add_version(arena, text, language && items[i].language ? items[i].language : language, items[i].text);
    return text;
}

/* The text of `role`, followed by the extras if they belong there. A definition is what gets asked, so they
 * stand in for one that is missing, and otherwise join the example. */
static Node *text_with_extras(Arena *arena, const Draft *draft, Role role)
{
    Node *text = text_node(arena, &draft->values[role]);
    const DraftValues *extras = &draft->values[ROLE_EXTRA];
    if (role != (draft->cloze || !draft->values[ROLE_DEFINITION].count ? ROLE_DEFINITION : ROLE_EXAMPLE))
        return text;
    if (!text && extras->count)
        text = node_create(arena, NODE_TEXT);
    for (size_t i = 0; i < extras->count; i++) {
        const char *extra = extras->items[i].text;
        Node *chinese = has_han(extra) ? node_get(text, "zh") : NULL;
        add_version(arena, chinese ? chinese : text->first ? text->first : text, NULL, extra);
    }
    return text;
}

static void set_if_any(Node *entry, const char *key, Node *value)
{
    if (value && (value->count || value->text))
        node_set(entry, key, value);
}

static Node *list_node(Arena *arena, const DraftValues *values)
{
    Node *list = values->count ? node_create(arena, NODE_LIST) : NULL;
    for (size_t i = 0; i < values->count; i++)
        node_append(list, node_create_text(arena, values->items[i].text));
    return list;
}

/* With its tones, since an English name may be the same letters. */
static bool is_pinyin_of(Arena *arena, const char *text, const char *chinese)
{
    return utf8_count(text) < strlen(text) && !has_han(text) &&
           pinyin_spells(fold_key(arena, text), fold_key(arena, chinese));
}

/* Where the definition is the Chinese for the word, the Chinese in `Drill（工具）` tells its senses apart. */
static bool is_qualified(const Draft *draft, const char *name)
{
    const char *meaning = first_value(draft, ROLE_DEFINITION), *bracket = strpbrk(name, "(\xEF");
    return draft->is_translated && meaning && bracket && has_han(meaning) && has_han(bracket) &&
           !has_han(arena_strndup(&draft->imported->scratch, name, (size_t)(bracket - name)));
}

static void set_names(Arena *arena, const Draft *draft, Node *entry)
{
    const DraftValues *given = &draft->values[ROLE_NAME], *aliases = &draft->values[ROLE_ALIAS];
    Names names = {0};
    Node *by_language = node_create(arena, NODE_MAP), *list = node_create(arena, NODE_LIST);
    for (size_t i = 0; i < given->count; i++) {
        DraftValue name = given->items[i];
        if (name.language && !node_get(by_language, name.language))
            node_set(by_language, name.language, node_create_text(arena, name_cleaned(arena, name.text)));
        else if (by_language->count || (names.chinese && is_pinyin_of(arena, name.text, names.chinese)))
            names_add_alias(arena, &names, name.text);
        else if (!i && (draft->is_card || prose_asks(name.text) || is_qualified(draft, name.text)))
            names.first = name_cleaned(arena, name.text);
        else
            names_add_headword(arena, &names, name.text);
    }
    set_if_any(entry, "name", by_language->count ? by_language : names_node(arena, &names));
    for (size_t i = 0; i < aliases->count; i++)
        names_add_alias(arena, &names, aliases->items[i].text);
    for (size_t i = 0; i < names.aliases.count; i++)
        node_append(list, node_create_text(arena, names.aliases.items[i]));
    set_if_any(entry, "aliases", list);
}

/* A claim needs its truth. Without one, whatever was said is kept as plain notes. */
static Node *misconceptions_node(Arena *arena, const Draft *draft)
{
    const DraftValues *values = draft->values;
    Node *list =
        values[ROLE_PITFALL].count ? list_node(arena, &values[ROLE_PITFALL]) : node_create(arena, NODE_LIST);
    Node *claim = text_node(arena, &values[ROLE_CLAIM]), *truth = text_node(arena, &values[ROLE_TRUTH]);
    Node *why = text_node(arena, &values[ROLE_WHY]);
    if (!claim && !truth && !why)
        return list;
    Node *item = node_append(list, node_create(arena, NODE_MAP));
    if (claim && truth) {
        node_set(item, "claim", claim);
        node_set(item, "truth", truth);
    } else {
        node_set(item, "note", claim ? claim : truth ? truth : why);
    }
    if (claim || truth)
        set_if_any(item, "why", why);
    return list;
}

void draft_add_question(Draft *draft, Node *entry, const char *id, const char *question, const char *answer)
{
    Arena *arena = &draft->imported->scratch;
    Node *questions = node_get(entry, "questions");
    if (!questions)
        questions = node_set(entry, "questions", node_create(arena, NODE_LIST));
    Node *item = node_append(questions, node_create(arena, NODE_MAP));
    node_set(item, "id", node_create_text(arena, id));
    node_set(item, "question", node_create_text(arena, text_neutralised(arena, question)));
    node_set(item, "answer", node_create_text(arena, text_neutralised(arena, answer)));
}

static void set_details(Draft *draft, Node *entry)
{
    static const struct {
        Role role;
        const char *key;
    } links[] = {{ROLE_REQUIRES, "requires"},
                 {ROLE_PART_OF, "part_of"},
                 {ROLE_RELATED, "related"},
                 {ROLE_CONFUSED_WITH, "confused_with"}};
    Arena *arena = &draft->imported->scratch;
    set_if_any(entry, "example", text_with_extras(arena, draft, ROLE_EXAMPLE));
    for (size_t i = 0; i < COUNT_OF(links); i++) {
        set_if_any(entry, links[i].key, list_node(arena, &draft->values[links[i].role]));
        draft->imported->has_links |= draft->values[links[i].role].count > 0;
    }
    set_if_any(entry, "misconceptions", misconceptions_node(arena, draft));
    set_if_any(entry, "sources", list_node(arena, &draft->values[ROLE_SOURCE]));
    if (first_value(draft, ROLE_ORIGIN))
        node_set(entry, "origin", node_create_text(arena, first_value(draft, ROLE_ORIGIN)));
}

bool origin_is_hash(const char *origin)
{
    enum { DIGITS = 16 };
    return origin && strlen(origin) == DIGITS && strspn(origin, "0123456789abcdef") == DIGITS;
}

static Node *begin_entry(Draft *draft, const char *front, bool shortened)
{
    Arena *arena = &draft->imported->scratch;
    Node *entry = node_create(arena, NODE_MAP);
    const char *id = first_value(draft, ROLE_ID), *topic = first_value(draft, ROLE_TOPIC);
    /* A row number would tie progress to the order of the rows. */
    if (id && !prose_is_number(id)) {
        id = strrchr(id, '/') ? strrchr(id, '/') + 1 : id;
        node_set(entry, "id", node_create_text(arena, strpbrk(id, " #\t\n") ? id_from_name(arena, id) : id));
    }
    if (!shortened) {
        set_names(arena, draft, entry);
    } else {
        const char *whole = name_cleaned(arena, front),
                   *name = text_shortened(arena, whole, SHORTENED_NAME_WIDTH);
        node_set(entry, "name", node_create_text(arena, name));
        /* Cards that start alike, or hide different words of one sentence, are not repeats. */
        if (draft->cloze || !same_text(name, whole))
            draft_add(draft, ROLE_ORIGIN,
                      arena_printf(arena, "%016" PRIx64, hash_text(draft->cloze ? draft->cloze : front)));
    }
    topic = topic ? imported_topic(draft->imported, topic) : NULL;
    if (topic)
        node_set(entry, "topic", node_create_text(arena, topic));
    set_if_any(entry, "tags", list_node(arena, &draft->values[ROLE_TAGS]));
    return entry;
}

static bool has_card_tag(const Draft *draft)
{
    for (size_t i = 0; i < draft->values[ROLE_TAGS].count; i++)
        if (same_text(draft->values[ROLE_TAGS].items[i].text, DRAFT_CARD_TAG))
            return true;
    return false;
}

Node *draft_entry(Draft *draft)
{
    Imported *imported = draft->imported;
    Arena *arena = &imported->scratch;
    if (draft->length + (draft->cloze ? strlen(draft->cloze) : 0) > LONGEST_DRAFT) {
        imported_skip(imported, draft->line, draft->line, tr(IMPORT_TEXT_TOO_LONG), YAML_TEXT_LIMIT_KIB);
        return NULL;
    }
    const char *front = first_value(draft, ROLE_NAME);
    if (front && !draft->cloze)
        draft->cloze = blanks_from_anki(arena, front);
    front = draft->cloze ? blanks_revealed(arena, draft->cloze) : front;
    Node *definition = text_with_extras(arena, draft, ROLE_DEFINITION);
    const char *meaning = node_text(node_first(definition) ? definition->first : definition);
    bool has_notes = draft->values[ROLE_PITFALL].count || draft->values[ROLE_CLAIM].count;
    if (!front || (!meaning && !draft->cloze && !has_notes)) {
        if (front)
            imported_skip(imported, draft->line, draft->line, tr(IMPORT_NO_DEFINITION),
                          imported_excerpt(imported, front));
        else
            imported_skip(imported, draft->line, draft->line, tr(IMPORT_NO_NAME),
                          imported_excerpt(imported, meaning ? meaning : ""));
        return NULL;
    }
    bool long_front =
        meaning && (strlen(front) > LONGEST_NAME || strstr(front, "```") || strstr(front, "\n\n"));
    Node *entry = begin_entry(draft, front, draft->cloze || long_front);
    bool asks = draft->is_card || draft->is_question || has_card_tag(draft) || prose_asks(front);
    /* A name is one line without marks, and may have been taken apart. */
    if (asks && meaning && !draft->cloze && !long_front && draft->values[ROLE_NAME].count == 1 &&
        !same_text(node_get_text(entry, "name"), front))
        node_set(entry, "front", node_create_text(arena, front));
    Node *versions = draft->cloze ? NULL : text_node(arena, &draft->values[ROLE_NAME]);
    versions = versions && versions->count > 1 ? versions : NULL;
    if (asks && meaning && versions && !long_front && strchr(front, '\n'))
        node_set(entry, "front", versions);
    if (draft->cloze)
        set_if_any(entry, "questions", blanks_questions(arena, draft->cloze, meaning));
    else if (long_front)
        draft_add_question(draft, entry, DRAFT_FRONT_ID, front, meaning);
    else
        set_if_any(entry, "definition", definition);
    if (long_front && !draft->cloze) {
        set_if_any(node_get(entry, "questions")->first, "question", versions);
        set_if_any(node_get(entry, "questions")->first, "answer", definition->count > 1 ? definition : NULL);
    }
    set_details(draft, entry);
    draft->has_long_front = long_front;
    imported->made_as = has_card_tag(draft) ? MADE_AS_TAGGED : asks ? MADE_AS_QUESTION : MADE_AS_TERM;
    return entry;
}

bool draft_submit(Draft *draft)
{
    Node *entry = draft_entry(draft);
    if (!entry)
        arena_reset(&draft->imported->scratch);
    return entry && imported_add(draft->imported, entry, draft->line, false);
}

bool draft_submit_card(Draft *draft, const char *front, const char *back, bool both_ways)
{
    Imported *imported = draft->imported;
    draft_add(draft, ROLE_NAME, draft->cloze ? "" : front);
    draft_add(draft, ROLE_DEFINITION, back);
    if (!both_ways)
        return draft_submit(draft);
    Node *entry = draft_entry(draft);
    if (!entry)
        return false;
    draft_add_question(draft, entry, "reverse", back, front);
    imported->made_as = MADE_AS_REVERSED;
    return imported_add(imported, entry, draft->line, false);
}

void draft_schedule(const Draft *draft, int card, int due_day, double interval_days)
{
    Imported *imported = draft->imported;
    const ImportedEntry *entry = &imported->entries.items[imported->last_added];
    const char *id = draft->cloze            ? arena_printf(&imported->arena, "c%d", card + 1)
                     : card                  ? "reverse"
                     : draft->has_long_front ? DRAFT_FRONT_ID
                                             : NULL;
    bool exists = !id;
    NODE_EACH (question, node_get(imported_unpack(entry, &imported->scratch), "questions"))
        exists = exists || same_text(node_get_text(question, "id"), id);
    if (!exists || (card > 1 && !draft->cloze) || !(interval_days > 0 && interval_days < due_day))
        return;
    /* Only the day is known. At noon UTC it is that day nearly everywhere. */
    int days = MAX(1, (int)lround(interval_days));
    int64_t ms = (int64_t)(due_day - days) * MS_PER_DAY + MS_PER_DAY / 2;
    VEC_PUSH(&imported->answers, (ImportedAnswer){ms, (uint32_t)imported->cards.count, RATING_GOOD, 0, days});
    VEC_PUSH(&imported->cards,
             (ImportedCard){imported->last_added, id, hash_text(entry->key) + (uint64_t)card});
}
