#include "termtutor/tutor/import/card_identity.h"

#include "termtutor/base/strings.h"
#include "termtutor/formats/import/draft.h"
#include "termtutor/text/cloze.h"

#include <ctype.h>

static void add_letters(Buffer *letters, const char *text)
{
    for (const char *at = text ? text : ""; *at; at++) {
        const char *end = starts_with(at, "![[")                           ? "]]"
                          : starts_with(at, "![") || starts_with(at, "](") ? ")"
                                                                           : NULL;
        const char *past = end ? strstr(at, end) : NULL;
        if (past)
            at = past;
        else if (isalnum((unsigned char)*at) || (unsigned char)*at >= 0x80)
            buffer_add_char(letters, *at);
    }
}

static const char *first_paragraph(Arena *arena, const char *text)
{
    const char *end = text ? strstr(text, "\n\n") : NULL;
    return end ? arena_strndup(arena, text, (size_t)(end - text)) : text;
}

static const char *letters_of(Arena *arena, const Node *entry, bool opening)
{
    Buffer letters = {0};
    const Node *question = node_get(entry, "definition") ? NULL : node_first(node_get(entry, "questions"));
    const char *cloze = node_get_text(question, "cloze"), *front = node_get_text(entry, "front");
    const char *answer = question ? node_get_text(question, "answer") : node_get_text(entry, "definition");
    cloze = cloze ? cloze_parse(arena, cloze).revealed : NULL;
    if (opening) {
        cloze = first_paragraph(arena, cloze);
        answer = first_paragraph(arena, answer);
    }
    add_letters(&letters, cloze      ? cloze
                          : question ? node_get_text(question, "question")
                          : front    ? front
                                     : node_get_text(entry, "name"));
    if (letters.length)
        buffer_add_char(&letters, ' ');
    add_letters(&letters, answer);
    return buffer_move(&letters, arena);
}

const char *card_letters(Arena *arena, const Node *entry)
{
    return letters_of(arena, entry, false);
}

const char *card_opening_letters(Arena *arena, const Node *entry)
{
    return letters_of(arena, entry, true);
}

/* All its versions, in their order. */
static void add_all_letters(Buffer *letters, const Node *text)
{
    add_letters(letters, node_text(text));
    NODE_EACH (version, text)
        add_letters(letters, version->text);
}

const char *definition_letters(Arena *arena, const Node *entry)
{
    Buffer letters = {0};
    add_all_letters(&letters, node_get(entry, "definition"));
    return buffer_move(&letters, arena);
}

static const char *name_letters(Arena *arena, const Node *entry)
{
    Buffer letters = {0};
    add_all_letters(&letters, node_get(entry, "name"));
    return buffer_move(&letters, arena);
}

bool name_is_within(Arena *arena, const Node *before, const Node *now)
{
    const Node *name = node_get(now, "name");
    Buffer letters = {0};
    add_letters(&letters, node_text(node_first(name) ? name->first : name));
    bool holds = letters.length && strstr(name_letters(arena, before), letters.bytes);
    buffer_finish(&letters);
    return holds;
}

static Node *front_question(const Node *entry)
{
    Node *first = node_first(node_get(entry, "questions"));
    return !node_get(entry, "definition") && same_text(node_get_text(first, "id"), DRAFT_FRONT_ID) &&
                   node_get(first, "question") && node_get(first, "answer")
               ? first
               : NULL;
}

static void move_member(Node *from, const char *key, Node *to, const char *new_key)
{
    Node *member = node_get(from, key);
    if (!member)
        return;
    node_remove(from, member);
    node_set(to, new_key, member);
}

static void make_own_card(Node *entry, Node *question)
{
    Node *questions = node_get(entry, "questions");
    move_member(question, "question", entry, "front");
    move_member(question, "answer", entry, "definition");
    node_remove(questions, question);
    if (!questions->count)
        node_remove(entry, questions);
}

static void make_question(Arena *arena, Node *entry)
{
    Node *questions = node_create(arena, NODE_LIST),
         *question = node_append(questions, node_create(arena, NODE_MAP));
    node_set(question, "id", node_create_text(arena, DRAFT_FRONT_ID));
    node_set(question, "question", node_copy(arena, node_get(entry, "name")));
    move_member(entry, "front", question, "question");
    move_member(entry, "definition", question, "answer");
    NODE_EACH (other, node_get(entry, "questions"))
        node_append(questions, node_copy(arena, other));
    node_set(entry, "questions", questions);
}

bool card_keep_form(Arena *arena, Node *entry, const Node *before)
{
    Node *question = front_question(entry);
    bool to_own = question && node_get(before, "definition"),
         to_question = node_get(entry, "definition") && node_get(entry, "name") && front_question(before);
    if (to_own)
        make_own_card(entry, question);
    else if (to_question)
        make_question(arena, entry);
    return to_own || to_question;
}

/* Null for a question of another kind. */
static const char *hidden_letters(Arena *arena, const Node *question)
{
    const char *text = node_get_text(question, "cloze");
    if (!text)
        return NULL;
    Buffer letters = {0};
    Strings answers = cloze_parse(arena, text).answers;
    for (size_t i = 0; i < answers.count; i++)
        add_letters(&letters, answers.items[i]);
    return buffer_move(&letters, arena);
}

void card_keep_blank_ids(Arena *arena, Node *entry, const Node *before)
{
    const Node *earlier = node_get(before, "questions"), *questions = node_get(entry, "questions");
    if (!earlier || !origin_is_hash(node_get_text(entry, "origin")) || node_equal(earlier, questions))
        return;
    Strings answers = {0}, ids = {0}, taken = {0};
    NODE_EACH (old, earlier) {
        ARENA_PUSH(arena, &answers, hidden_letters(arena, old));
        ARENA_PUSH(arena, &ids, node_get_text(old, "id"));
        ARENA_PUSH(arena, &taken, node_get_text(old, "id") ? node_get_text(old, "id") : "");
    }
    NODE_EACH (question, questions) {
        const char *hidden = hidden_letters(arena, question), *id = NULL;
        for (size_t i = 0; hidden && !id && i < answers.count; i++) {
            id = same_text(answers.items[i], hidden) ? ids.items[i] : NULL;
            answers.items[i] = id ? NULL : answers.items[i];
        }
        for (size_t number = 1; hidden && !id; number++) {
            id = arena_printf(arena, "c%zu", number);
            id = strings_contain(&taken, id) ? NULL : id;
        }
        if (id) {
            ARENA_PUSH(arena, &taken, id);
            node_set(question, "id", node_create_text(arena, id));
        }
    }
}
