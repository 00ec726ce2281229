/* Cards that were made as a question and an answer are asked as they were made. */
#include "support/program.h"

#include <stdlib.h>

#define LONG_ANSWER "The number of its linearly independent columns."
#define CARDS \
    "Question,Answer\nIs TCP reliable?,yes\nrank of a matrix A," LONG_ANSWER "\nIs UDP reliable?,no\n"
#define GLOSSARY "Term,Definition\nOak,A tree with acorns.\nElm,A tree with winged seeds.\n"

static const char *import_with(const char *name, const char *text, const char *option)
{
    setenv("TERMTUTOR_CONTENT", scratch_path("none"), 1);
    return OUTPUT("import", scratch_file(name, text), "--deck", "d", option);
}

static const char *import(const char *name, const char *text)
{
    return import_with(name, text, NULL);
}

/* The first letter of each entry's `ask`. */
static const char *directions(void)
{
    OUTPUT("check");
    const json_t *terms = RUN_JSON("list", "d");
    char *letters = arena_alloc(scratch, json_array_size(terms) + 1);
    for (size_t i = 0; i < json_array_size(terms); i++)
        letters[i] = *json_member(json_array_get(terms, i), "ask");
    return letters;
}

static const char *verdict(const char *card, const char *typed)
{
    return json_member(RUN_JSON("answer", card, "--typed", typed), "verdict");
}

TEST(a_sitting_has_a_short_answer_typed_and_a_long_one_revealed)
{
    import("cards.csv", CARDS);
    Terminal terminal;
    TERMINAL_START(&terminal, "study", "d");
    assert_contains(terminal_expect(&terminal, "Is TCP reliable?"), "Type the answer.");
    terminal_send(&terminal, "Yes\r");
    terminal_expect(&terminal, "Right.");
    terminal_send(&terminal, " ");
    assert_lacks(terminal_expect(&terminal, "rank of a matrix A"), LONG_ANSWER);
    assert_contains(terminal_screen(&terminal), "Recall the answer");
    terminal_send(&terminal, "\003");
    terminal_wait(&terminal);
    assert_string_equal(verdict("d/is-udp-reliable", "no"), "right");
    assert_string_equal(verdict("d/is-udp-reliable", "Is UDP reliable?"), "wrong");
}

TEST(a_mock_asks_every_front_and_offers_no_choice)
{
    import("cards.csv", CARDS);
    char *paper = arena_strdup(scratch, OUTPUT("mock", "d", "--print"));
    char *key = strstr(paper, "\n---\n");
    assert_non_null(key);
    *key++ = '\0';
    assert_contains(paper, "Is TCP reliable?");
    assert_contains(paper, "rank of a matrix A");
    assert_lacks(paper, "(A)");
    assert_lacks(paper, "linearly");
    assert_contains(key, LONG_ANSWER);
}

TEST(a_glossary_stays_two_way_beside_cards_and_takes_no_option_from_them)
{
    import("cards.csv", CARDS);
    import("trees.csv", GLOSSARY);
    assert_string_equal(directions(), "fffbb");
    import("cards.csv", CARDS);
    assert_string_equal(directions(), "fffbb");
    Terminal terminal;
    TERMINAL_START(&terminal, "study", "d/oak");
    const char *screen = terminal_expect(&terminal, "Which term is this?");
    assert_contains(screen, "Elm");
    assert_lacks(screen, "reliable");
    terminal_send(&terminal, "\003");
    terminal_wait(&terminal);
}

TEST(cards_join_a_glossary_without_turning_it)
{
    import("trees.csv", GLOSSARY);
    import("cards.csv", CARDS);
    assert_string_equal(directions(), "bbfff");
}

TEST(a_list_without_headings_is_of_cards_if_many_rows_are_questions)
{
    import("a.tsv", "Who wrote Faust?\tGoethe\nWhen did he die?\t1832\nName his town\tWeimar\n");
    assert_string_equal(directions(), "fff");
}

TEST(an_edit_of_the_header_outlasts_the_next_import)
{
    import("cards.csv", CARDS);
    const char *text = read_whole_file(scratch_path("decks/d.yaml")), *line = strstr(text, "ask: forward\n");
    assert_non_null(line);
    scratch_file("decks/d.yaml", arena_printf(scratch, "%.*sask: both%s", (int)(line - text), text,
                                              line + strlen("ask: forward")));
    import("cards.csv", CARDS "Is IP reliable?,no\n");
    assert_string_equal(directions(), "bbbb");
}

TEST(the_report_names_the_choice_and_a_flag_changes_it_for_good)
{
    assert_contains(import("cards.csv", CARDS), "Asked front to back");
    assert_contains(import_with("cards.csv", CARDS, "--ask=both"), "Asked both ways");
    assert_contains(import("cards.csv", CARDS), "Asked both ways");
    assert_contains(import_with("trees.csv", GLOSSARY, "--ask=forward"), "Asked front to back");
    import("trees.csv", GLOSSARY);
    assert_string_equal(directions(), "bbbff");
    assert_int_equal(RUN("import", scratch_path("cards.csv"), "--ask", "back").status, 2);
}

TEST(exports_read_back_as_forward_cards)
{
    static const char *const files[] = {"out.yaml", "out.csv", "out.apkg"};
    import("cards.csv", CARDS);
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        OUTPUT("export", "d", "-o", scratch_path(files[i]));
        const json_t *report = RUN_JSON("import", scratch_path(files[i]), "--deck", "e", "--dry-run");
        assert_int_equal(json_integer_value(json_object_get(report, "asked_forward")), 3);
    }
    OUTPUT("import", scratch_file("trees.csv", GLOSSARY));
    OUTPUT("export", "-o", scratch_path("two.yaml"));
    assert_contains(OUTPUT("import", scratch_path("two.yaml")), "front to back: 3; both ways, as terms: 2");
}

TEST(a_wrong_value_is_a_fault)
{
    Outcome outcome =
        RUN("check", scratch_file("x.yaml", "ask: back\nterms:\n- {name: a, definition: b, ask: [x]}\n"));
    const char *all = arena_printf(scratch, "%s%s", outcome.out, outcome.err);
    assert_contains(all, "x.yaml:1:6: `ask` must be");
    assert_contains(all, "x.yaml:3:33: `ask` must be");
}

/* The deck and its record are as the first release wrote them. */
TEST(a_deck_from_before_the_key_is_mended_by_importing_again)
{
    static const char old[] =
        "format: 1\ndeck: d\nterms:\n"
        "  - id: is-tcp-reliable\n    name: \"Is TCP reliable?\"\n    definition: \"yes\"\n";
    scratch_file("decks/d.yaml", old);
    scratch_file("imports/d.yaml", old);
    OUTPUT("answer", "d/is-tcp-reliable", "--rating", "3");
    assert_string_equal(directions(), "b");
    import("cards.csv", CARDS);
    assert_string_equal(directions(), "fff");
    assert_contains(read_whole_file(scratch_path("decks/d.yaml")), "deck: d\nask: forward\nterms:");
    assert_int_equal(json_array_size(RUN_JSON("orphans")), 0);
    assert_contains(OUTPUT("log", "--json"), "d/is-tcp-reliable");
}

TEST(cards_that_the_first_release_misread_keep_their_history)
{
    static const char old[] = "format: 1\ndeck: d\nterms:\n"
                              "  - {id: star, name: 'What is $(a^)^k b^$?', definition: 'Zero or more'}\n"
                              "  - {id: loop, name: 'In `a for b`, a is kept.', origin: '0123456789abcdef',\n"
                              "     questions: [{id: c1, cloze: 'In `a for b`, a is {{kept}}.'}]}\n"
                              "  - {id: other, name: 'What is A/B?', definition: 'A test'}\n";
    scratch_file("decks/d.yaml", old);
    scratch_file("imports/d.yaml", old);
    for (int round = 0; round < 2; round++)
        import("cards.md", "Q: What is $(a^*)^k b^*$?\nA: Zero or more\n\nC: In `a [for] b`, a is [kept].\n\n"
                           "Q: What is A-B?\nA: A difference\n");
    assert_string_equal(directions(), "ffbf");
    assert_contains(OUTPUT("preview", "d/star", "--json"), "(a^*)^k");
    assert_string_equal(verdict("d/loop#c1", "kept"), "right");
    assert_string_equal(verdict("d/loop#c2", "for"), "right");
}

TEST(cards_that_the_first_release_ran_into_a_heading_keep_their_history)
{
    static const char old[] = "format: 1\ndeck: d\nterms:\n"
                              "  - {id: gap, name: 'What is $a;b$?', definition: \"A pair\\n\\n2 Sums\"}\n"
                              "  - {id: sum, name: 'A sum adds. ## 3 More', origin: '0123456789abcdef',\n"
                              "     questions: [{id: c1, cloze: \"A sum {{adds}}.\\n\\n## 3 More\"}]}\n"
                              "  - {id: oak, name: 'Fill in: Oaks are tall.', origin: '1123456789abcdef',\n"
                              "     questions: [{id: c1, cloze: \"Fill in:\\n\\nOaks are {{tall}}.\"}]}\n";
    scratch_file("decks/d.yaml", old);
    scratch_file("imports/d.yaml", old);
    import("cards.md", "Q: What is $a\\;b$?\nA: A pair\n\n## 2 Sums\n\nC: A sum [adds].\n\n## 3 More\n\n"
                       "C: Fill in:\n\nMoss is [soft].\n");
    assert_int_equal(json_array_size(RUN_JSON("list", "d")), 4);
    assert_lacks(OUTPUT("preview", "d/gap"), "Sums");
    assert_lacks(OUTPUT("preview", "d/sum"), "More");
    assert_string_equal(verdict("d/oak#c1", "tall"), "right");
}

TEST(questions_that_the_first_release_imported_with_their_marks_keep_their_history)
{
    static const char old[] =
        "format: 1\ndeck: d\nterms:\n"
        "  - {id: one, name: '1. What is an oak? (5 marks)', definition: 'A large tree.'}\n"
        "  - {id: two, name: 'What is a beech?', definition: 'A smooth tree.'}\n";
    scratch_file("decks/d.yaml", old);
    scratch_file("imports/d.yaml", old);
    import("cards.md",
           "## 1. What is an oak? (5 marks)\nA large tree.\n## 2. What is a yew? (5 marks)\nA dark tree.\n"
           "## 3. What is an ash? (2 marks)\nA smooth tree.\n");
    assert_int_equal(json_array_size(RUN_JSON("list", "d")), 4);
    assert_lacks(OUTPUT("preview", "d/one"), "1. What");
    assert_contains(OUTPUT("preview", "d/two"), "beech");
}

TEST(a_card_keeps_its_id_when_its_front_grows_or_shrinks)
{
#define HEAD "#separator:comma\n#guid column:1\n"
    import("a.txt", HEAD "g1,Short,one\ng2,\"Long\n\nfront\",two\n");
    OUTPUT("answer", "d/short", "--rating", "3");
    OUTPUT("answer", "d/long-front#card", "--rating", "3");
    for (int round = 0; round < 2; round++)
        import("a.txt", HEAD "g1,\"Short\n\nno more\",one\ng2,Long,two\n");
    assert_int_equal(json_array_size(RUN_JSON("orphans")), 0);
    assert_string_equal(verdict("d/short", "one"), "right");
    assert_string_equal(verdict("d/long-front#card", "two"), "right");
    assert_contains(OUTPUT("preview", "d"), "no more");
}

RUN_TESTS(CASE(a_sitting_has_a_short_answer_typed_and_a_long_one_revealed),
          CASE(a_mock_asks_every_front_and_offers_no_choice),
          CASE(a_glossary_stays_two_way_beside_cards_and_takes_no_option_from_them),
          CASE(cards_join_a_glossary_without_turning_it),
          CASE(a_list_without_headings_is_of_cards_if_many_rows_are_questions),
          CASE(an_edit_of_the_header_outlasts_the_next_import),
          CASE(the_report_names_the_choice_and_a_flag_changes_it_for_good),
          CASE(exports_read_back_as_forward_cards), CASE(a_wrong_value_is_a_fault),
          CASE(a_deck_from_before_the_key_is_mended_by_importing_again),
          CASE(cards_that_the_first_release_misread_keep_their_history),
          CASE(cards_that_the_first_release_ran_into_a_heading_keep_their_history),
          CASE(questions_that_the_first_release_imported_with_their_marks_keep_their_history),
          CASE(a_card_keeps_its_id_when_its_front_grows_or_shrinks))
