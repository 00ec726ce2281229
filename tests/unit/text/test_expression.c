#include "support/testing.h"

#include "termtutor/base/random.h"
#include "termtutor/text/expression.h"
#include "termtutor/text/quantity.h"

#include <math.h>
#include <string.h>

static double value_of(const char *text)
{
    Error error;
    const Expression *expression = expression_parse(scratch, text, NULL, &error);
    if (!expression)
        fail_msg("%s: %s", text, error.message);
    double value;
    expression_evaluate(expression, NULL, &value);
    return value;
}

static const char *reason_against(const char *text)
{
    Error error;
    assert_null(expression_parse(scratch, text, NULL, &error));
    return arena_strdup(scratch, error.message);
}

static const char *repeated(const char *text, int count)
{
    return count ? arena_printf(scratch, "%s%s", text, repeated(text, count - 1)) : "";
}

TEST(arithmetic_follows_the_usual_rules_however_it_is_typed)
{
    static const struct {
        const char *text;
        double value;
    } cases[] = {{"1 + 2 * 3", 7},
                 {"8 - 3 - 2", 3},
                 {"24 / 4 / 2", 3},
                 {"2^3^2", 512},
                 {"-2^2", -4},
                 {"2**-1", 0.5},
                 {"(1 + 2) * -3", -9},
                 {"25%", 0.25},
                 {"1/4", 0.25},
                 {".25", 0.25},
                 {"1e9", 1e9},
                 {"2.5E-3", 0.0025},
                 {"1,024", 1024},
                 {"1,048,576.5", 1048576.5},
                 {"max(1,024)", 24},
                 {"２５％", 0.25},
                 {"（１＋２）×４÷８", 1.5},
                 {"0。5", 0.5},
                 {"1、4", 0.25},
                 {"3²", 9},
                 {"2x3", 6},
                 {"ceil(0.1 * 3 * 10)", 3},
                 {"ceil(3.01)", 4},
                 {"floor(0.7 / 0.1)", 7},
                 {"gcd(12, 32)", 4},
                 {"mod(-1, 32)", 31},
                 {"log2(1024) + sqrt(9) + abs(-1) + round(1.5) + min(1, 2)", 17}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_near(value_of(cases[i].text), cases[i].value, 1e-9);
}

TEST(what_is_not_arithmetic_is_refused_with_its_cause)
{
    assert_contains(reason_against(""), "ends too soon");
    assert_contains(reason_against("(1 + 2"), "ends too soon");
    assert_contains(reason_against("1 + ; 2"), "`; 2`");
    assert_contains(reason_against("0,25"), "`,25`");
    assert_contains(reason_against("1e999"), "`1e999`");
    assert_contains(reason_against("n + 1"), "`n` is not a variable");
    assert_contains(reason_against("system(1)"), "no function `system`");
    assert_contains(reason_against("max(1)"), "two arguments");
    assert_contains(reason_against("ceil(1, 2)"), "one argument");
}

TEST(depth_and_length_are_bounded)
{
    assert_contains(reason_against(repeated("(", 400)), "levels deep");
    assert_contains(reason_against(repeated("-", 400)), "levels deep");
    assert_contains(reason_against(repeated("2^", 200)), "levels deep");
    assert_contains(reason_against(repeated("1+", 300)), "longer than");
    int deepest = EXPRESSION_DEPTH_LIMIT - 1;
    assert_near(
        value_of(arena_printf(scratch, "%s0%s", repeated("max(0,1+1*", deepest), repeated(")", deepest))),
        deepest, 0);
}

TEST(a_division_by_zero_is_told_from_other_failures)
{
    static const struct {
        const char *text;
        Evaluation evaluation;
    } cases[] = {{"1/(1/0)", EVALUATION_DIVIDES_BY_ZERO},     {"mod(1, 0)", EVALUATION_DIVIDES_BY_ZERO},
                 {"0^-1", EVALUATION_DIVIDES_BY_ZERO},        {"1/(0.3 - 0.1*3)", EVALUATION_DIVIDES_BY_ZERO},
                 {"min(1, sqrt(-1))", EVALUATION_NOT_FINITE}, {"9^9^9", EVALUATION_NOT_FINITE},
                 {"gcd(1.5, 3)", EVALUATION_NOT_FINITE}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        double value;
        assert_int_equal(
            expression_evaluate(expression_parse(scratch, cases[i].text, NULL, &error), NULL, &value),
            cases[i].evaluation);
        assert_true(isnan(value));
    }
}

TEST(a_typed_unit_is_converted_or_passed_over)
{
    static const struct {
        const char *typed, *unit;
        double value;
    } cases[] = {{"1500 GB/s", "GB/s", 1500},
                 {"1.5 TB/s", "GB/s", 1500},
                 {"1.5tb/s", "GB/s", 1500},
                 {"48 KB", "KiB", 48},
                 {"2048 bytes", "KiB", 2},
                 {"0.02 s", "ms", 20},
                 {"30us", "µs", 30},
                 {"20 microseconds", "ms", 0.02},
                 {"0.5 sec", "ms", 500},
                 {"2 min", "s", 120},
                 {"90 minutes", "hours", 1.5},
                 {"2 毫秒", "µs", 2000},
                 {"4k", "", 4000},
                 {"2.5x", "×", 2.5},
                 {"2.5×", "×", 2.5},
                 {"2.5 倍", "×", 2.5},
                 {"12 sectors", "", 12},
                 {"12 个", "", 12},
                 {"8 TFLOPS", "TFLOP/s", 8},
                 {"5 ms", "", 5},
                 {"4 FLOP/B", "FLOP/byte", 4},
                 {"3万", "", 30000},
                 {"1.2亿", "", 1.2e8},
                 {"2万亿", "", 2e12},
                 {"5 千", "", 5000},
                 {"3百万个", "", 3e6},
                 {"２千萬", "", 2e7},
                 {"1亿/2万 + 1", "", 5001},
                 {"-(1+2)万", "", -30000},
                 {"2万亿 FLOP/s", "TFLOP/s", 2},
                 {"3万元", "万元", 3},
                 {"3", "万元", 3},
                 {"1.2亿", "万", 12000},
                 {"70亿", "billion parameters", 7},
                 {"3千米", "km", 3},
                 {"3万千米", "km", 30000},
                 {"3千字节", "bytes", 3000},
                 {"3千字节", "KiB", 3},
                 {"5百分点", "", 5}};
    Quantity quantity;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_true(quantity_read(scratch, cases[i].typed, cases[i].unit, &quantity));
        assert_near(quantity.value, cases[i].value, 1e-9);
    }
    static const char *const unreadable[] = {"",      "many", "5 or 6", "1/0", "2+",
                                             "1.2.3", "0,25", "2(3)",   "万",  "3万5"};
    for (size_t i = 0; i < COUNT_OF(unreadable); i++)
        assert_false(quantity_read(scratch, unreadable[i], "ms", &quantity));
}

TEST(numbers_are_written_as_people_write_them)
{
    assert_string_equal(number_text(scratch, 1.0 / 3, 4), "0.3333");
    assert_string_equal(number_text(scratch, 0.1 * 3, 12), "0.3");
    assert_string_equal(number_text(scratch, 1000, 4), "1000");
    assert_string_equal(number_text(scratch, -1048576, 4), "-1,048,576");
    assert_string_equal(number_text(scratch, 9.99999, 4), "10");
    assert_string_equal(number_text(scratch, 2e20, 4), "2e+20");
}

TEST(any_number_that_is_written_reads_back)
{
    Random random = {1};
    for (int i = 0; i < 500; i++) {
        double number = (random_unit(&random) - 0.5) * pow(10, (double)random_below(&random, 40) - 20);
        assert_near(value_of(number_text(scratch, number, 7)), number, fabs(number) * 1e-6);
    }
}

RUN_TESTS(CASE(arithmetic_follows_the_usual_rules_however_it_is_typed),
          CASE(what_is_not_arithmetic_is_refused_with_its_cause), CASE(depth_and_length_are_bounded),
          CASE(a_division_by_zero_is_told_from_other_failures),
          CASE(a_typed_unit_is_converted_or_passed_over), CASE(numbers_are_written_as_people_write_them),
          CASE(any_number_that_is_written_reads_back))
