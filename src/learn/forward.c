#include "termtutor/learn/forward.h"

#include "termtutor/base/strings.h"
#include "termtutor/learn/questions/common.h"
#include "termtutor/messages/forward.h"
#include "termtutor/text/markup.h"
#include "termtutor/text/utf8.h"

#include <string.h>

/* A phrase can be worded in many ways, and a list given in any order, so neither is marked by a program. */
static bool has_one_wording(Arena *arena, const char *answer)
{
    enum { MOST_WORDS = 3, WIDEST_UNSPACED = 12 };
    static const char *const joints[] = {", ",  ";", "?",  " / ", " or ", " and ", "(",
                                         "...", "…", "，", "；",  "？",   "、",    "（"};
    if (!is_typeable(answer))
        return false;
    const char *shown = markup_stripped(arena, answer);
    int words = 1;
    for (const char *at = shown; *at; at++)
        words += *at == ' ';
    if (contains_any(shown, joints, COUNT_OF(joints)))
        return false;
    return words <= MOST_WORDS && (!has_han(shown) || text_width(shown) <= WIDEST_UNSPACED);
}

static void pose_typed(const Poser *poser, Exercise *exercise)
{
    if (!has_one_wording(poser->arena,
                         text_in(exercise->answer, poser->reads_chinese ? LANGUAGE_ZH : LANGUAGE_EN)))
        return;
    exercise->reply = REPLY_TYPE;
    exercise->instruction = (Phrase){FORWARD_ASK_TYPED};
    for (Language language = LANGUAGE_EN; language <= LANGUAGE_ZH; language++)
        ARENA_PUSH(poser->arena, &exercise->accepted,
                   markup_answer(poser->arena, text_in(exercise->answer, language)));
}

static const Question *own_question(Arena *arena, const Term *term)
{
    Question question = {.id = "",
                         .kind = &kind_plain,
                         .prompt = term_front(term),
                         .answer = term->definition,
                         .why = term->example,
                         .hint = term->hint,
                         .marks = 1,
                         .seconds = RECALL_SECONDS};
    return arena_copy(arena, &question, sizeof question);
}

/* The card that asks for the entry's name takes its aliases too. */
static void accept_aliases(Arena *arena, Exercise *exercise, const Term *term)
{
    if (!strings_contain(&term->names, text_in(exercise->answer, LANGUAGE_EN)))
        return;
    for (size_t i = 0; i < term->aliases.count; i++)
        ARENA_PUSH(arena, &exercise->accepted, term->aliases.items[i]);
}

void pose_forward(const Poser *poser, Exercise *exercise, const Question *question)
{
    const Term *term = glossary_term(poser->glossary, exercise->term);
    question_pose(poser, exercise, question ? question : own_question(poser->arena, term));
    if (exercise->question->kind->answer_can_be_typed && (poser->kinds & ASK_TYPED))
        pose_typed(poser, exercise);
    if (exercise->reply == REPLY_TYPE)
        accept_aliases(poser->arena, exercise, term);
    else if (exercise->reply == REPLY_REVEAL && poser->objective)
        pose_as_written(poser->arena, exercise);
}

bool term_is_asked_by_name(const Glossary *glossary, TermIndex term)
{
    return glossary_own_card(glossary, term) != NO_INDEX && !glossary_is_forward(glossary, term);
}
