/* A calculation's way from a deck and its overlay, through `answer`, into the learner's record. */
#include "support/program.h"
#include "support/visit.h"

static const char deck[] =
    "deck: d\n"
    "terms:\n"
    "- id: fma\n"
    "  name: FMA\n"
    "  misconceptions: [{id: one, claim: An FMA is one FLOP., truth: An FMA is two FLOPs.}]\n"
    "  questions:\n"
    "  - {id: q, question: 'FLOPs in {{n}} FMAs?', variables: {n: [21]}, formula: 2*n,\n"
    "     traps: [{formula: n, why: That counts one each., misconception: one}]}\n";

static Belief belief_on(double day)
{
    Tutor tutor;
    open_tutor(&tutor, day);
    Belief belief = tutor_card_state(&tutor, glossary_find_card(tutor.glossary, "d/fma#one")).belief.belief;
    tutor_finish(&tutor);
    return belief;
}

TEST(a_calculation_finds_a_misconception_and_later_clears_it)
{
    use_deck("d", deck);
    pin_clock(0);
    assert_int_equal(RUN("answer", "d/fma#q", "--typed", "lots").status, 1);
    assert_int_equal(belief_on(0), BELIEF_UNTESTED);
    assert_contains(OUTPUT("answer", "d/fma#q", "--typed", "21"), "That counts one each.");
    assert_int_equal(belief_on(0), BELIEF_HELD);
    for (int day = 1; day <= REJECTIONS_TO_CLEAR; day++) {
        pin_clock(day);
        OUTPUT("answer", "d/fma#q", "--typed", "21*2");
    }
    assert_int_equal(belief_on(REJECTIONS_TO_CLEAR), BELIEF_CLEARED);
}

TEST(an_overlay_changes_a_range_and_the_whole_is_checked_again)
{
    use_deck("d", deck);
    use_deck("mine", "extends: d\nterms:\n- id: fma\n  questions: [{id: q, variables: {n: [50]}}]\n");
    OUTPUT("check");
    assert_string_equal(json_member(RUN_JSON("answer", "d/fma#q", "--typed", "100"), "verdict"), "right");
    use_deck("mine", "extends: d\nterms:\n- id: fma\n  questions: [{id: q, variables: {n: [0, 0, 1]}}]\n");
    Outcome outcome = RUN("check");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "cannot be told from the answer");
}

TEST(a_chinese_multiplier_is_converted_to_the_unit_in_either_language)
{
    use_deck(
        "d",
        "- {id: m, name: M, questions: [{id: q, question: 'Twice {{n}}?', variables: {n: [35]}, formula: 2*n,\n"
        "   unit: {en: B, zh: 十亿}}]}\n");
    static const char *const typed[] = {"70", "70十亿", "700亿", "70亿"};
    for (size_t i = 0; i < COUNT_OF(typed); i++)
        assert_string_equal(json_member(RUN_JSON("answer", "d/m#q", "--typed", typed[i]), "verdict"),
                            i < 3 ? "right" : "wrong");
}

RUN_TESTS(CASE(a_chinese_multiplier_is_converted_to_the_unit_in_either_language),
          CASE(a_calculation_finds_a_misconception_and_later_clears_it),
          CASE(an_overlay_changes_a_range_and_the_whole_is_checked_again))
