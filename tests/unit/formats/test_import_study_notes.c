/* What students keep: revision notes, word lists and question banks. */
#include "support/glossary_layouts.h"
#include "support/program.h"

#include <string.h>

static void assert_read_as(Template template, const char *entry)
{
    assert_string_equal(listed(import_filled(template)), filled(&(Template){"", entry}));
}

TEST(labels_marks_and_pages_are_no_part_of_an_entry)
{
    static const Template templates[] = {{"txt", "@N．@T（5分）\n【答案】@D\n\n"},
                                         {"txt", "* @T (p. 1@N): @D\n"},
                                         {"txt", "@N.@T（201@N年真题）：@D\n"},
                                         {"txt", "Q@N. @T\nAns. @D\n\n"},
                                         {"txt", "考点@N @T\n@D\n"},
                                         {"txt", "Def: @T - @D\n"},
                                         {"txt", "@T= @D\n"},
                                         {"txt", "@T: @D\n  ex: in wood @N\n"},
                                         {"txt", "@N) @T- @D\n"},
                                         {"md", "### @T\n\n**概念**：@D\n\n"},
                                         {"md", "### @N\n\n- [ ] **Question:** @T\n\n**Answer:** @D\n\n"},
                                         {"md", "### @T - [Link](https://example.org/@N)\n@D\n\n"},
                                         {"org", "- [X] @T :: @D\n"}};
    assert_all_read(templates, COUNT_OF(templates));
    assert_contains(import_filled(templates[1]).yaml, "example: \"p. 11\"");
    assert_contains(import_filled(templates[11]).yaml, "https://example.org/1");
    assert_contains(
        import_filled((Template){"txt", "@T: @D\n", NULL, "Cytochrome (P450): An enzyme.\n"}).yaml,
        "Cytochrome (P450)");
}

TEST(letters_and_chinese_numerals_count_entries_too)
{
    const char *expected = "oak=A tree.\nfern=A plant.\nmoss=A cushion.\n";
    assert_string_equal(
        import_text("a.txt", "a. Oak: A tree.\nb. Fern: A plant.\nc. Moss: A cushion.\n").pairs, expected);
    assert_string_equal(
        import_text("a.txt", "（一）Oak：A tree.\n（二）Fern：A plant.\n（三）Moss：A cushion.\n").pairs,
        expected);
    assert_string_equal(
        import_text("a.txt", "1. Oak: A tree.\n2. Fern: A plant.\n3 Moss: A cushion.\n").pairs, expected);
    assert_contains(
        import_text("a.txt", "A. niger: A mould.\nB. cereus: A rod.\nC. difficile: A rod too.\n").yaml,
        "\"B. cereus\"");
}

TEST(a_title_or_a_closing_tip_is_skipped_and_reported)
{
    static const Template templates[] = {
        {"txt", "@T - @D\n", "Botany - key terms\n\n"},
        {"txt", "@T\n@D\n\n", "BIO 101\n\nChapter 1: Woods\n\n"},
        {"txt", "@T\n@D\n\n", "Study\nTerms in this set (6)\n\n"},
        {"md", "@N. **@T** – @D\n", NULL, "\n**Tip:** Draw each of them.\n"},
        {"md", "**@T**: @D\n\n", "**Glossary**\n\nWords that the course uses.\n\n"},
        {"md", "**@T**: @D\n\n", "**Version:** 2\n**Team:** Wood\n**Author:** Li\n\n---\n\n"}};
    assert_all_read(templates, COUNT_OF(templates));
    for (size_t i = 0; i < COUNT_OF(templates); i++)
        assert_contains(import_filled(templates[i]).skipped, "not a term with a definition");
    assert_contains(import_filled((Template){"txt", "@T - @D\n", "Yew - a dark tree\n"}).pairs,
                    "yew=a dark tree");
}

TEST(a_term_may_stand_over_its_points_without_an_indent)
{
    static const Template templates[] = {{"txt", "•\t@T\no\t@D\n"},
                                         {"md", "@T\n\n- @D\n\n"},
                                         {"txt", "➡️ @T\n- @D\n\n"},
                                         {"md", "- @T  \n  @D\n\n"}};
    assert_all_read(templates, COUNT_OF(templates));
    assert_read_as((Template){"txt", "1.@N @T\n- @D\n- It is asked each year.\n"},
                   "@T=- @D\n- It is asked each year.\n");
    assert_read_as((Template){"txt", "@T: It has two sides:\n1. @D\n2. It is green.\n\n"},
                   "@T=It has two sides:\n1. @D\n2. It is green.\n");
    assert_contains(
        import_text("a.txt", "•\tOak\no\tA tree.\n•\tYew\no\tIts age: very great.\n•\tFern\no\tA plant.\n")
            .pairs,
        "yew=Its age: very great.");
}

TEST(an_answer_may_be_set_in_any_layout)
{
    assert_read_as((Template){"txt", "@N. What is @T? @D\n"}, "What is @T?=@D\n");
    assert_read_as((Template){"md", "### @N. **What is @T?**\n- **Kind @N:** @D\n- **Age @N:** Great.\n\n"},
                   "What is @T?=- **Kind @N:** @D\n- **Age @N:** Great.\n");
    assert_read_as((Template){"md", "### 请列出@T的特点。\n@D\n\n"}, "请列出@T的特点。=@D\n");
    assert_read_as((Template){"txt", "Q@N. What is @T?\nAns. - @D\n- a plant\n\n"},
                   "What is @T?=- @D\n- a plant\n");
    assert_read_as((Template){"txt", "@N. @T\n①@D ②It is green.\n\n"}, "@T=①@D ②It is green.\n");
    assert_contains(listed(import_filled((Template){
                        "md", "@N. **@T**:\n   1. @D\n\n", NULL,
                        "7. **Seasons**:\n   1. **Spring**: It grows.\n   2. **Autumn**: It rests.\n"})),
                    "Seasons=1. **Spring**");
    assert_contains(listed(import_filled((Template){"txt", "What is @T?\n\nPlant @N\n\n", NULL,
                                                    "A wood has one. What is it?\n\nAn edge\n"})),
                    "Birch?=Plant 6\nA wood has one. What is it?=An edge\n");
}

TEST(each_section_may_have_a_layout_of_its_own)
{
    static const Template templates[] = {
        {"txt", "@N.@T：@D\n\n", "一、名词解释\n\n",
         "二、简答题\n\n1.根的功能\n\n吸收水分，固定植株。\n\n2.叶的功能\n\n进行光合作用，制造养分。\n"},
        {"md", "- **@T**: @D\n", "## Terms\n\n",
         "\n## Questions\n\n### 根的功能\n\n吸收水分，固定植株。\n\n### 叶的功能\n\n进行光合作用，制造养分。\n"}};
    for (size_t i = 0; i < COUNT_OF(templates); i++)
        assert_string_equal(
            listed(import_filled(templates[i])),
            filled(&(Template){"", "@T=@D\n", NULL,
                               "根的功能=吸收水分，固定植株。\n叶的功能=进行光合作用，制造养分。\n"}));
    assert_read_as(
        (Template){
            "md", "## @T\n@D\n\n", NULL,
            "## Links\n- [One](a.md) -- to start\n- [Two](b.md) -- to go on\n- [Three](c.md) -- for more\n- [Four](d.md) -- to end\n"},
        "@T=@D\n");
}

TEST(a_pronunciation_is_no_meaning)
{
    static const Template templates[] = {{"txt", "@T\n英 [əʊk@N]\n@D\n\n"},
                                         {"md", "- **@T** /əʊk@N/ @D\n"},
                                         {"csv", "@T,[əʊk@N],@D\n", "单词,音标,释义\n"}};
    assert_all_read(templates, COUNT_OF(templates));
    for (size_t i = 0; i < COUNT_OF(templates); i++)
        assert_contains(
            node_text(node_first(node_get(import_filled(templates[i]).entries->first, "aliases"))), "əʊk1");
    assert_read_as((Template){"txt", "@T\n[əʊk@N]\n\n"}, "@T=[əʊk@N]\n");
    assert_contains(import_text("a.txt", "作用 [zuò yòng]: effect\n介绍 [jiè shào]: to present\n").yaml,
                    "name: \"作用 [zuò yòng]\"");
}

TEST(a_qualifier_in_chinese_is_no_translation)
{
    Found found = import_text("a.tsv", "Term\tTranslation\nDrill（电动）\t电钻\nDrill（零件）\t钻头\n");
    assert_string_equal(listed(found), "Drill（电动）=电钻\nDrill（零件）=钻头\n");
}

TEST(lists_side_by_side_are_all_read)
{
    static const char *const files[][2] = {
        {"a.csv",
         "German,English,,German ,English\nEiche,oak,,Farn,fern\nEibe,yew,,Moos,moss\nBirke,birch\n"},
        {"a.md",
         "| Term | Meaning | Term | Meaning |\n|-|-|-|-|\n| Eiche | oak | Farn | fern |\n| Eibe | yew | Moos | moss |\n| Birke | birch | | |\n"}};
    for (size_t i = 0; i < COUNT_OF(files); i++)
        assert_string_equal(import_text(files[i][0], files[i][1]).pairs,
                            "eiche=oak\neibe=yew\nbirke=birch\nfarn=fern\nmoos=moss\n");
}

TEST(a_header_is_told_by_its_type_or_a_few_of_its_words)
{
    static const Template templates[] = {
        {"csv", "第@N章,@T,@D\n", "章节,知识点,内容\n"},
        {"csv", "@T,@D\n", "Source,Translation\n"},
        {"csv", "7,@T,@D\n", "Unit,ID,Significance\n"},
        {"csv", "@T;;@D;;\n", "francais;sens2;allemand;Singulier 1;Pluriel 1\n"},
        {"csv", "@T,@D,,\n", "term,description,source,What has changed since the last list of these words\n"},
        {"csv", "@T,@D,Say what it is.\n", "front,back,description\n"},
        {"html", "<tr><td>@T<td>@D", "<table><tr><td><b>Cây trồng</b><td><b>Nghĩa của từ này trong bài</b>",
         "</table>"}};
    assert_all_read(templates, COUNT_OF(templates));
    assert_contains(import_filled((Template){"csv", "wood-@N,@T\n", "Region,Location\n"}).warnings,
                    "may be a header");
}

TEST(records_keep_their_own_names_and_definitions)
{
    static const Template templates[] = {
        {"yaml", "- term: @T\n  answer: {core: [\"@D\"]}\n  source: {label: A book}\n"},
        {"yaml", "- letra: L@N\n  palabras:\n  - {palabra: @T, definición: \"@D\"}\n"},
        {"yaml", "@T:\n  desc: @D\n  meta: {type: plant}\n"},
        {"yaml", "- {id: lesson-1, front: @T, back: \"@D\"}\n"}};
    assert_all_read(templates, COUNT_OF(templates));
}

TEST(cards_in_org_and_logseq_keep_both_sides)
{
    static const Template templates[] = {
        {"org", "* Note\n:PROPERTIES:\n:ANKI_NOTE_TYPE: Basic\n:END:\n** Front\n@T\n** Back\n@D\n"},
        {"org", "* @T\n:PROPERTIES:\n:ANKI_NOTE_TYPE: Basic\n:END:\n@D\n"},
        {"org", "* @T :drill:\n[2026-01-0@N Mon 14:35]\n** Answer\n@D\n"},
        {"md", "- **@T** @D #card\n"}};
    assert_all_read(templates, COUNT_OF(templates));
    assert_contains(
        import_text(
            "a.org",
            "* Note\n:PROPERTIES:\n:ANKI_NOTE_TYPE: Cloze\n:END:\n** Text\nAn {{c1::oak}} is a tree.\n** Extra\n")
            .yaml,
        "An {{oak}} is a tree.");
    assert_read_as(
        (Template){
            "tex", "\\begin{flashcard}{What is @T?}\n@D\n", NULL,
            "\\end{flashcard}\\end{flashcard}\\end{flashcard}\\end{flashcard}\\end{flashcard}\\end{flashcard}\n"},
        "What is @T?=@D\n");
    assert_read_as(
        (Template){
            "tex",
            "\\section{Explain all that the lectures of this term have said about the @T of a northern wood.}\n@D\n\n"},
        "Explain all that the lectures of this term have said about the @T of a northern wood.=@D\n");
}

TEST(a_name_may_go_on_after_its_bold_words)
{
    const char *list = listed(
        import_filled((Template){"md", "**@T**: @D\n\n", NULL,
                                 "**Ash** and **Elm**: Two trees.\n\n**Age** has one sign: Its rings.\n\n"}));
    assert_contains(list, "Ash and Elm=Two trees.\nAge=has one sign");
    assert_contains(listed(import_filled((Template){"md", "### @T\n- **中文**：植物@N\n- **说明**：@D\n\n"})),
                    "=A fungus living");
    assert_contains(import_filled((Template){"md", "### @T\n- **中文**：植物@N\n- **说明**：@D\n\n"}).yaml,
                    "en: \"Oak\"");
    assert_contains(listed(import_filled((Template){"html", "<hr><h3>@T</h3><p>@D</p>", NULL,
                                                    "<hr><p><b>Yew</b></p><p>A dark tree.</p>"})),
                    "leaves.\nYew=A dark tree.\n");
}

TEST(an_environment_without_dollars_is_maths)
{
    const char *formula = "\\begin{align}x &= 1 \\\\ y &= 2\\end{align}";
    Found notebook = import_text(
        "a.ipynb",
        "{\"cells\":[{\"cell_type\":\"markdown\",\"metadata\":{},\"source\":[\"## Mean\\n\",\"The sum:\\n\",\"\\n\","
        "\"\\\\begin{align}x &= 1 \\\\\\\\ y &= 2\\\\end{align}\\n\",\"\\n\",\"## Mode\\n\",\"The commonest.\"]}],\"metadata\":{},\"nbformat\":4,\"nbformat_minor\":4}");
    assert_contains(notebook.pairs, arena_printf(scratch, "$$%s$$", formula));
    const char *marked = arena_printf(scratch, "The sum:\n\n$$%s$$\n", formula);
    assert_contains(
        import_text("a.md",
                    arena_printf(scratch, "## Mean\nThe sum:\n\n%s\n## Mode\nThe commonest.\n", formula))
            .pairs,
        marked);
    assert_null(
        strstr(import_text("a.md",
                           arena_printf(scratch, "## Mean\nThe sum:\n\n$$\n%s\n$$\n## Mode\nThe commonest.\n",
                                        formula))
                   .pairs,
               "$$\\begin"));
}

TEST(the_words_around_an_assistants_cards_are_no_topic_and_no_silent_answer)
{
    Found found = import_filled((Template){"txt", "Card @N\nFront: What is @T?\nBack: @D\n\n", NULL,
                                           "Tell me if you would like more of them!\n"});
    assert_null(strstr(found.yaml, "topic:"));
    assert_contains(found.warnings, "may close the document");
}

TEST(what_only_resembles_a_title_a_page_or_a_sound_stays)
{
    assert_contains(import_filled((Template){"txt", "@T: @D\n", "Terms of trade: a ratio\n",
                                             "Summary: a short retelling\n"})
                        .pairs,
                    "terms-of-trade=a ratio\n");
    assert_contains(import_filled((Template){"txt", "@T: @D\n", NULL, "Summary: a short retelling\n"}).pairs,
                    "summary=");
    assert_read_as((Template){"txt", "@T (P@N): @D\n"}, "@T (P@N)=@D\n");
    assert_read_as((Template){"txt", "@T: /ð/ in word @N\n"}, "@T=/ð/ in word @N\n");
    assert_read_as((Template){"txt", "(@N) @T: (1) green and (2) @D\n"}, "@T=(1) green and (2) @D\n");
    assert_read_as((Template){"csv", "植物,@T,@D\n", "考点,术语,释义\n"}, "@T=@D\n");
    assert_read_as((Template){"csv", "@T,@D,Much @N\n", "Term,Definition,Significance\n"}, "@T=@D\n");
    assert_read_as((Template){"yaml", "- term: @T\n  definition: {text: \"@D\", author: Li}\n"}, "@T=@D\n");
    assert_read_as((Template){"md", "**@T**: @D\n\n", "## Terms\n\n",
                              "## Homework\n\n### Monday\nRead on.\n\n### Friday\nWrite it up.\n"},
                   "@T=@D\n");
    assert_contains(import_text("a.csv", "术语,释义\nThread (线程),最小的执行单位\n").yaml, "zh: \"线程\"");
    assert_int_equal(
        import_text("a.csv", "English,中文,English,中文\noak,橡树,It is an oak.,这是橡树。\n").entries->count,
        1);
    assert_contains(import_filled((Template){"txt", "@N.什么是@T？举例说明。\n"}).faults, "no terms");
}

TEST(a_definition_that_opens_with_a_verb_is_no_task)
{
    static const char *const openings[] = {"分析", "说明", "比较", "解释", "试验", "请求"};
    for (size_t i = 0; i < COUNT_OF(openings); i++)
        assert_read_as((Template){"txt", arena_printf(scratch, "@T\n%s第@N类植物的方法。\n", openings[i])},
                       arena_printf(scratch, "@T=%s第@N类植物的方法。\n", openings[i]));
    assert_read_as((Template){"txt", "@T\nCompare it with plant @N of the wood.\n"},
                   "@T=Compare it with plant @N of the wood.\n");
}

TEST(what_does_not_become_an_entry_is_named)
{
    Found linked = import_filled(
        (Template){"csv", "@T,@D,\n", "term,definition,see also\n", "Yew,A dark tree.,Oak; Larch\n"});
    assert_string_equal(linked.skipped, "8: a link to no term of the file: Larch\n");
    assert_contains(import_filled((Template){"txt", "@T: @D\n@T 2: To be written.\n"}).warnings,
                    "only be a filler: To be written.");
    assert_contains(import_filled((Template){"txt", "@T: @D\n", NULL, "BÃ¤ume: Trees.\n"}).warnings,
                    "7: seems to hold letters in another encoding");
    const char *path = scratch_file(
        "a.txt",
        filled(&(Template){"txt", "@T: @D\n\n", "Trees\n\nYew: A dark tree.\n\nAsh (m.), pale\n\n"}));
    assert_contains(OUTPUT("import", path), "taken for a heading: Ash (m.), pale");
}

RUN_TESTS(CASE(labels_marks_and_pages_are_no_part_of_an_entry),
          CASE(letters_and_chinese_numerals_count_entries_too),
          CASE(a_title_or_a_closing_tip_is_skipped_and_reported),
          CASE(a_term_may_stand_over_its_points_without_an_indent), CASE(an_answer_may_be_set_in_any_layout),
          CASE(each_section_may_have_a_layout_of_its_own), CASE(a_pronunciation_is_no_meaning),
          CASE(a_qualifier_in_chinese_is_no_translation), CASE(lists_side_by_side_are_all_read),
          CASE(a_header_is_told_by_its_type_or_a_few_of_its_words),
          CASE(records_keep_their_own_names_and_definitions), CASE(cards_in_org_and_logseq_keep_both_sides),
          CASE(a_name_may_go_on_after_its_bold_words), CASE(an_environment_without_dollars_is_maths),
          CASE(the_words_around_an_assistants_cards_are_no_topic_and_no_silent_answer),
          CASE(what_only_resembles_a_title_a_page_or_a_sound_stays),
          CASE(a_definition_that_opens_with_a_verb_is_no_task), CASE(what_does_not_become_an_entry_is_named))
