/* Cards in notes, as Obsidian's plugin, Logseq and hashcards read them. */
#include "support/importing.h"
#include "support/testing.h"

static Found obsidian(const char *text)
{
    return import_text("a.md", arena_printf(scratch, "#flashcards\n\n%s", text));
}

TEST(front_matter_with_a_list_of_tags_is_no_yaml_glossary)
{
    const char *text =
        "---\ntitle: Wood\ntags:\n  - flashcards/trees\n---\nSome words.\n\nMore.\n\nAnd more.\n\nOak::A tree\n";
    assert_string_equal(import_text("-", text).pairs, "oak=A tree\n");
    assert_contains(import_text("a.md", text).yaml, "topic: trees");
}

TEST(a_paragraph_with_blanks_is_one_card)
{
    Found found = obsidian("The trees are:\n- ==oak==\n- ==yew==\n");
    assert_int_equal(found.entries->count, 1);
    assert_contains(found.yaml, "The trees are:\n        - oak\n        - {{yew}}");
    assert_contains(obsidian("An ==1;;oak;;tree== or ==1;;ash==.").yaml,
                    "id: c1\n      cloze: \"An {{oak::tree}} or {{ash}}.\"");
    assert_contains(obsidian("An ==oak==^[tree][^2].").yaml, "id: c2\n      cloze: \"An {{oak::tree}}.\"");
    assert_contains(obsidian("So ==E = mc^2== holds.").yaml, "So {{E = mc^2}} holds.");
    assert_contains(obsidian("They come in **==pairs==**.").yaml, "**{{pairs}}**");
    assert_contains(obsidian("If `a ==b== c` or $x ==y== z$.").faults, "no terms");
}

TEST(tags_ids_and_comments_are_no_part_of_a_card)
{
    Found found = obsidian(
        "#flashcards/trees Oak::A tree ^a1\nFern::A plant %%check%%\n<!--\nYew::Dark\n-->\n\n#flashcards/low\nMoss::Soft\n");
    assert_string_equal(found.pairs, "oak=A tree\nfern=A plant\nmoss=Soft\n");
    assert_contains(found.yaml, "name: \"Oak\"\n  topic: trees");
    assert_contains(found.yaml, "name: \"Fern\"\n  definition");
    assert_contains(found.yaml, "name: \"Moss\"\n  topic: low");
    assert_contains(found.skipped, "removed from the text: %%check%%");
    assert_contains(found.skipped, "5: removed from the text: <!--");
}

TEST(a_card_keeps_its_lines_its_code_and_its_numbers)
{
    assert_string_equal(obsidian("## Trees\nSteps\n?\n1. Dig\n2. Plant\n   - deep\n").pairs,
                        "steps=1. Dig\n2. Plant\n  - deep\n");
    assert_string_equal(obsidian("Code\n?\n```\na::b\n\nc\n```\n").pairs, "code=```\na::b\n\nc\n```\n");
    assert_string_equal(obsidian("Two\n?\none\ntwo\n").pairs, "two=one\ntwo\n");
}

TEST(schedules_are_read_for_each_card_that_has_one)
{
    assert_int_equal(obsidian("Oak:::Tree\n<!--SR:!2024-03-20,4,270!2024-03-21,3,250-->").answers, 2);
    assert_int_equal(
        obsidian(
            "==a== and ==b==\n<!--SR:!2000-01-01,1,250!fsrs,2024-03-21T10:00:00.000Z,3,2.1,5,2,1,0,0,x-->")
            .answers,
        1);
    assert_int_equal(obsidian("Oak::Tree <!--SR:!soon,x-->").answers, 0);
    assert_int_equal(
        import_text(
            "a.md",
            "- Oak #card\n  card-last-interval:: 4.5\n  card-next-schedule:: 2024-03-05T00:51:25.139Z\n\t- Tree")
            .answers,
        1);
}

TEST(logseq_answers_are_the_children_without_their_properties)
{
    Found found = import_text(
        "a.md",
        "title:: Wood\n\n- Plants\n\t- Name two [[trees]] #card #easy\n\t  id:: 1\n\t\t- Oak\n\t\t  collapsed:: true\n\t\t\t- tall\n\t\t- Yew\n"
        "\t- An {{cloze oak \\\\ tree}} is tall.\n- The end\n");
    assert_contains(found.pairs, "name-two-trees=- Oak\n  - tall\n- Yew\n");
    assert_contains(found.yaml, "tags: [easy]");
    assert_contains(found.yaml, "An {{oak::tree}} is tall.");
    assert_contains(found.skipped, "11: not a card: - The end");
    assert_string_equal(
        import_text("a.org", "* Oak #card\n:PROPERTIES:\n:card-repeats: 1\n:END:\n** A tree\n* The end\n")
            .pairs,
        "oak=A tree\n");
    assert_contains(import_text("a.md", "- Go to {{cloze C:\\dir}} now.\n").yaml, "{{C:\\\\dir}}");
}

static Found logseq(const char *text)
{
    return import_bytes((ImportOptions){"a.md", "logseq"}, text, strlen(text));
}

TEST(logseq_makes_a_card_of_any_block_that_refers_to_the_page_card)
{
    static const char *const cards[][2] = {{"Oak #Card", "Oak"},
                                           {"Oak? #card.", "Oak?."},
                                           {"Oak #card, a tree", "Oak, a tree"},
                                           {"Oak#card", "Oak"},
                                           {"#[[card]] Oak", "Oak"},
                                           {"## #card Oak", "Oak"},
                                           {"Oak [[Card]]", "Oak"},
                                           {"A [[card]] game", "A card game"},
                                           {"Oak #card/trees", "Oak"},
                                           {"Oak\n#card", "Oak"},
                                           {"Oak\n  tags:: wood, Card", "Oak"},
                                           {"Oak\n  tags:: wood，card", "Oak"},
                                           {"Oak\n  kind:: #card", "Oak"},
                                           {"Oak #wood #card #[[tall trees]]", "Oak"},
                                           {"#card Is #include a macro?", "Is #include a macro?"},
                                           {"TODO [#A] Oak #card\n  SCHEDULED: <2024-01-02 Tue>", "Oak"}};
    for (size_t i = 0; i < COUNT_OF(cards); i++) {
        Found found = logseq(arena_printf(scratch, "- %s\n\t- A tree\n", cards[i][0]));
        assert_int_equal(found.entries->count, 1);
        assert_string_equal(node_get_text(found.entries->first, "name"), cards[i][1]);
        assert_string_equal(node_get_text(found.entries->first, "definition"), "A tree");
    }
    static const char *const others[] = {"Oak #cards",          "Oak `#card`",
                                         "Oak $a #card b$",     "Oak \\#card",
                                         "[Oak](#card)",        "https://a.example/#card",
                                         "Oak\n  kind:: card",  "Oak\n  tags:: cardinal, index card",
                                         "Write `{{cloze it}}`"};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        assert_string_equal(
            logseq(arena_printf(scratch, "- Yew #card\n\t- Dark\n- %s\n\t- Tall\n", others[i])).pairs,
            "yew=Dark\n");
    assert_contains(logseq("- Oak #wood #card #[[tall trees]]\n\t- A tree\n").yaml,
                    "tags: [wood, tall-trees]");
    assert_string_equal(import_text("a.md", "- Oak\n  tags:: card\n\t- A tree\n").format, "logseq");
}

TEST(a_logseq_card_shows_its_parents_and_is_no_repeat_under_others)
{
    Found found =
        logseq("- ## Oak\n\t- Leaves #card\n\t\t- Lobed\n- Yew is {{cloze dark}}\n\t- Leaves #card\n"
               "\t\t- Needles\n\t\t\t- #card\n\t\t\t\t- Flat\n\t- It lives {{cloze long}}. #card\n");
    assert_int_equal(found.entries->count, 5);
    const Node *oak = found.entries->first, *yew = oak->next->next;
    assert_string_equal(node_get_text(oak, "name"), "Leaves");
    assert_string_equal(node_get_text(oak, "front"), "Oak\n\nLeaves");
    assert_string_equal(node_get_text(yew, "front"), "Yew is …\n\nLeaves");
    assert_string_equal(node_get_text(yew->next, "name"), "Yew is … › Leaves › Needles");
    assert_contains(found.yaml, "Yew is …\n\n        It lives {{long}}.");
}

#define BLOCK_ID "64565059-ba36-4bfd-8fa8-516fa601aab3"

TEST(a_logseq_answer_has_what_logseq_shows)
{
    static const char *const answers[][2] = {
        {"height:: 30 m\n\t  collapsed:: true", "height: 30 m"},
        {"A ^^tall^^ tree", "A **tall** tree"},
        {"Tall\n\t  :LOGBOOK:\n\t  CLOCK: [2024-01-02 Tue 10:00]\n\t  :END:", "Tall"},
        {"Tall\n\t  :PROPERTIES:\n\t  :heading: true\n\t  :END:", "Tall"},
        {"#+BEGIN_SRC c\n\t  - *a* #card\n\t  #+END_SRC", "```\n- *a* #card\n```"},
        {"#+BEGIN_NOTE\n\t  Tall\n\t  #+END_NOTE", "Tall"},
        {"$$\n\t  - x\n\t  $$", "$$\n- x\n$$"},
        {"Like ((" BLOCK_ID "))", "Like A yew"},
        {"Like [that](((" BLOCK_ID ")))", "Like that"},
        {"{{embed ((" BLOCK_ID "))}}", "A yew\n- Dark"},
        {"See {{embed [[Trees]]}}", "See Trees"}};
    for (size_t i = 0; i < COUNT_OF(answers); i++)
        assert_string_equal(
            logseq(arena_printf(scratch, "- Oak #card\n\t- %s\n- A yew\n  id:: " BLOCK_ID "\n\t- Dark\n",
                                answers[i][0]))
                .pairs,
            arena_printf(scratch, "oak=%s\n", answers[i][1]));
    Found found = logseq("- DONE Oak #card\n  source:: A book\n\t- Tall {{query (todo now)}}\n"
                         "\t  #+BEGIN_QUERY\n\t  {:query []}\n\t  #+END_QUERY\n");
    assert_string_equal(found.pairs, "oak=Tall\n");
    assert_contains(found.yaml, "example: \"source: A book\"");
    assert_contains(found.skipped, "1: removed from the text: DONE");
    assert_contains(found.skipped, "3: removed from the text: {{query (todo now)}}");
    assert_contains(found.skipped, "3: removed from the text: #+BEGIN_QUERY");
    assert_string_equal(
        import_text("a.org", "* Oak #card\n:LOGBOOK:\nCLOCK: [2024-01-02 Tue]\n:END:\n** A tree\n").pairs,
        "oak=A tree\n");
    assert_contains(logseq("- Oak #card\n\t- Again ((" BLOCK_ID "))\n\t  id:: " BLOCK_ID "\n").skipped,
                    "2: removed from the text: ((");
}

TEST(hashcards_takes_all_brackets_for_blanks_but_escaped_ones)
{
    assert_contains(import_text("a.md", "C: The derivative of [sin](x) is cos\\[x\\].").yaml,
                    "of {{sin}}(x) is cos[x].");
    assert_string_equal(import_text("a.md", "C:\n[go]\n[went]\n\nC:\n[see]\n[saw]\n").format, "hashcards");
    assert_contains(import_text("a.md", "C:\nKnow thyself.\n\n— [Delphi]\n").yaml, "{{Delphi}}");
    assert_contains(import_text("a.md", "C: To [list], run `[ls]`.").yaml, "run `{{ls}}`.");
    assert_string_equal(import_text("a.md", "Q: o\nA: Below\n\n ---\nQ: O\nA: Above\n").pairs,
                        import_text("a.csv", "o,Below\nO,Above\n").pairs);
    assert_int_equal(import_text("a.csv", "o,Below\nO,Above\n").entries->count, 2);
}

TEST(entries_are_marked_as_terms_questions_or_both_ways)
{
    assert_string_equal(obsidian("Oak::Tree\nYew:::Dark\n").made_as, "qr");
    assert_string_equal(import_text("a.csv", "Question,Answer\nTCP is reliable,yes\n").made_as, "q");
    assert_string_equal(import_text("a.csv", "Term,Meaning\nOak,A tree\nIs it tall?,yes\n").made_as, "tq");
}

RUN_TESTS(CASE(front_matter_with_a_list_of_tags_is_no_yaml_glossary),
          CASE(a_paragraph_with_blanks_is_one_card), CASE(tags_ids_and_comments_are_no_part_of_a_card),
          CASE(a_card_keeps_its_lines_its_code_and_its_numbers),
          CASE(schedules_are_read_for_each_card_that_has_one),
          CASE(logseq_answers_are_the_children_without_their_properties),
          CASE(logseq_makes_a_card_of_any_block_that_refers_to_the_page_card),
          CASE(a_logseq_card_shows_its_parents_and_is_no_repeat_under_others),
          CASE(a_logseq_answer_has_what_logseq_shows),
          CASE(hashcards_takes_all_brackets_for_blanks_but_escaped_ones),
          CASE(entries_are_marked_as_terms_questions_or_both_ways))
