#include "termtutor/learn/question_kinds.h"

#include "termtutor/base/strings.h"
#include "termtutor/messages/questions.h"
#include "termtutor/text/expression.h"
#include "termtutor/text/quantity.h"
#include "termtutor/text/utf8.h"

#include <math.h>

void pose_calculation(const Poser *poser, Exercise *exercise, PosedQuestion *posed)
{
    const Calculation *calculation = &posed->question->calculation;
    posed->draw = calculation_draw(calculation, poser->random);
    exercise->reply = REPLY_TYPE;
    exercise->prompt = calculation_fill_text(poser->arena, calculation, &posed->draw, exercise->prompt);
    exercise->explanation =
        calculation_fill_text(poser->arena, calculation, &posed->draw, exercise->explanation);
    exercise->answer = calculation_result(poser->arena, calculation, posed->draw.answer);
    if (calculation_is_percentage(calculation))
        exercise->instruction = (Phrase){ASK_SHARE};
    else if (text_is_empty(calculation->unit) || same_text(text_in(calculation->unit, LANGUAGE_EN), "×"))
        exercise->instruction = (Phrase){ASK_NUMBER};
    else
        IN_BOTH(exercise->instruction, poser->arena, ASK_NUMBER_IN, text_in(calculation->unit, language));
}

/* Where the answer is 25%, a bare number may be 25 or 0.25. */
static bool means(const Calculation *calculation, Quantity typed, double target)
{
    if (!calculation_is_percentage(calculation))
        return calculation_accepts(calculation, target, typed.value);
    return calculation_accepts(calculation, target, 100 * typed.value) ||
           (!typed.is_percentage && calculation_accepts(calculation, target, typed.value));
}

static void remark_on_scale(Arena *arena, const PosedQuestion *posed, Quantity typed, Marking *marking)
{
    static const double factors[] = {1e3, 1e6, 1e9, 1e12};
    const Calculation *calculation = &posed->question->calculation;
    for (size_t i = 0; i < COUNT_OF(factors) && calculation->tolerance_is_relative; i++)
        if (calculation_accepts(calculation, posed->draw.answer, typed.value * factors[i]) ||
            calculation_accepts(calculation, posed->draw.answer, typed.value / factors[i]))
            IN_BOTH(marking->remark, arena, REMARK_WRONG_SCALE, number_text(arena, factors[i], 1));
}

void mark_calculation(Arena *arena, const PosedQuestion *posed, const char *typed, Marking *marking)
{
    const Calculation *calculation = &posed->question->calculation;
    Quantity quantity;
    /* Whoever is asked for 十亿 and types it does not mean a billion of them. */
    const char *chinese = text_in(calculation->unit, LANGUAGE_ZH), *rest = chinese;
    const char *unit = expression_multiplier(&rest) > 1 && has_han(typed)
                           ? chinese
                           : text_in(calculation->unit, LANGUAGE_EN);
    if (!quantity_read(arena, typed, unit, &quantity)) {
        marking->unreadable = true;
        marking->remark = (Text){REMARK_NOT_A_NUMBER};
        return;
    }
    bool right = means(calculation, quantity, posed->draw.answer);
    marking->verdict = right ? VERDICT_RIGHT : VERDICT_WRONG;
    const Trap *sprung = NULL;
    size_t sprung_count = 0;
    for (size_t i = 0; i < calculation->traps.count; i++) {
        const Trap *trap = &calculation->traps.items[i];
        double value = calculation_trap_value(calculation, &posed->draw, trap);
        if (right && !isnan(value))
            marking_add_evidence(arena, marking, (Evidence){trap->misconception, true, CONFIDENCE_SURE});
        else if (!right && means(calculation, quantity, value) && !sprung_count++)
            sprung = trap;
    }
    if (sprung) {
        marking->remark = calculation_fill_text(arena, calculation, &posed->draw, sprung->why);
        /* Nobody hits a trap's number by chance, but two traps may share it. */
        marking_add_evidence(arena, marking,
                             (Evidence){sprung->misconception, false,
                                        sprung_count == 1 ? CONFIDENCE_SURE : CONFIDENCE_UNSURE});
    } else if (!right) {
        remark_on_scale(arena, posed, quantity, marking);
    }
}
