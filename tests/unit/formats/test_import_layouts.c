/* The many ways in which people set a glossary. */
#include "support/glossary_layouts.h"
#include "support/program.h"

#include <string.h>

TEST(numbers_icons_and_shared_marks_are_no_part_of_an_entry)
{
    static const Template templates[] = {{"md", "**@N. @T:** @D\n\n"},
                                         {"md", "## @N) @T\n@D\n"},
                                         {"md", "## @N、@T\n@D\n"},
                                         {"md", "## 🌳 @T\n@D\n"},
                                         {"md", "- [x] **@T** - @D\n"},
                                         {"md", "!!! note \"@T\"\n    @D\n\n"},
                                         {"md", "> [!note] @T\n> @D\n\n"},
                                         {"md", "### Q@N: @T\n**A:** @D\n\n"},
                                         {"md", "## @T:\n@D\n"},
                                         {"txt", "[@T]\n@D\n\n"},
                                         {"txt", "-@T: @D\n"},
                                         {"txt", "== @T ==\n@D\n\n"},
                                         {"txt", "@T\n⇒@D\n\n"},
                                         {"txt", "@T\n-> @D\n\n"},
                                         {"txt", "@T:\t@D\n"}};
    assert_all_read(templates, COUNT_OF(templates));
    assert_contains(import_filled(templates[9]).skipped, "1: removed from the text: […]");
}

TEST(marks_and_numbers_that_belong_to_terms_stay)
{
    static const char *const lists[][4] = {{"--force", "--quiet", "--all", "--help"},
                                           {"std::list", "std::map", "std::set", "std::pair"},
                                           {"@Override", "@Test", "@Inject", "@Entity"},
                                           {"200 OK", "201 Created", "202 Accepted", "204 No Content"},
                                           {"${#}", "${a}", "${b}", "${c}"}};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        const char *text = "", *expected = "";
        for (size_t k = 0; k < COUNT_OF(lists[i]); k++) {
            text = arena_printf(scratch, "%s## %s\n%s\n", text, lists[i][k], plants[k][1]);
            expected = arena_printf(scratch, "%s%s=%s\n", expected, lists[i][k], plants[k][1]);
        }
        assert_string_equal(listed(import_text("a.md", text)), expected);
    }
}

/* Each resembles a file that one of the rules is for. */
TEST(a_plain_file_is_not_read_too_cleverly)
{
    static const char *const cases[][3] = {
        {"a.csv",
         "Variable,Named storage\nLoop,It repeats a block while a test holds\nArray,It keeps values of a type in an order\n"
         "Class,A blueprint from which objects are made\nType,It says what a value can be used for\nScope,The part of a text where a name holds\n"
         "Stack,It gives back first what it took last\n",
         "\"Variable\""},
        {"a.csv",
         "CPU,处理器\n内存,暂存数据\n硬盘,保存数据\n主板,连接部件\n显卡,处理图像\n网卡,收发数据\n电源,供电\n",
         "\"CPU\""},
        {"a.csv", "英文,中文,要点\ninheritance,继承,子类复用父类\npolymorphism,多态,同名不同行为\n",
         "definition: \"子类复用父类\""},
        {"a.tsv", "look up\tlook for\nput off\tpostpone\n", "\"look up\""},
        {"a.csv", "Difficulty,Question,Answer\neasy,Two and two?,4\nhard,Capital of Peru?,Lima\n",
         "name: \"Two and two?\""},
        {"a.md",
         "- 革命：一场变革\n  - 时间：1911年\n  - 人物：孙中山\n  - 意义：结束帝制\n- 运动：一场抗议\n  - 起因：和会\n  - 口号：爱国\n  - 结果：拒签\n",
         "- 起因：和会"},
        {"a.md",
         "## Inflation\nRising prices.\n### Causes\nThe causes are many.\n## Slump\nFalling output.\n",
         "Rising prices.\n\n    Causes"},
        {"a.txt",
         "go: go, went, gone\neat: eat, ate, eaten\nsee: see, saw, seen\nbe: am, was, been\ndo: do, did, done\nfly: fly, flew, flown\n",
         "\"go, went, gone\""},
        {"a.md",
         "- SQL Injection - inserts queries\n- DNS Spoofing - forges names\n- ARP Poisoning - forges links\n- SYN Flood - fills queues\n",
         "name: \"SYN Flood\""},
        {"a.md",
         "- `for` loop: counts\n- `while` loop: tests\n- `if` statement: chooses\n- `do` loop: tests last\n",
         "\"`do` loop\""},
        {"a.txt", "quit 放弃/退出\ngain 好处/利益\nable 能干的/有才的\nfall 下降/秋天\nform 形式/表格\n",
         "\"放弃/退出\""},
        {"a.json",
         "[{\"land\": \"France\", \"seat\": \"Paris\"}, {\"land\": \"Chad\", \"seat\": \"N'Djamena\"}]",
         "name: \"France\""},
        {"a.tsv", "apple\tn.\t苹果\nrun\t\t跑\trun fast\nbook\tn.\t书\nfast\t\t快\ta fast car\ndog\tn.\t狗\n",
         "definition: \"跑\""},
        {"a.txt", "-Wall: many\n-Wextra: more\n-Werror: fatal\n-Wshadow: hidden\n", "\"-Wall\""},
        {"a.txt", "Ctrl + Home: start\nCtrl + End: end\nCtrl + Tab: next\nCtrl + Enter: send\n",
         "\"Ctrl + Tab\""},
        {"a.md", "## operator =\nIt assigns.\n## operator -\nIt subtracts.\n", "\"operator -\""},
        {"a.txt", "a == b: equal\na != b: unequal\n", "\"a == b\""},
        {"a.txt", "♭VII: lowered\nVII: plain\n", "\"♭VII\""},
        {"a.txt", "🔴 light: stop\n🟢 light: go\n", "definition: \"go\""},
        {"a.md", "- Der **Hund** - dog\n- Die **Katze** - cat\n- Der **See** - lake\n- Die **See** - sea\n",
         "\"Die See\""},
        {"a.txt", "行 [háng]：行列\n行 [xíng]：行走\n", "definition: \"行走\""},
        {"a.txt", "1 inch = 2.54 cm\n1 foot = 12 inches\n1 yard = 3 feet\n", "\"1 foot\""},
        {"a.txt", "Q1 sales: winter\nQ2 sales: spring\nQ3 sales: summer\n", "\"Q2 sales\""},
        {"a.txt",
         "Fever\n> 38 C by mouth\n\nObesity\n> 30 on the index\n\nTachycardia\n> 100 beats a minute\n\nFast breath\n> 20 breaths a minute\n",
         "\"> 38 C"},
        {"a.md",
         "| Version | Date | Description |\n|-|-|-|\n| HTTP/2 | 2015 | streams |\n| HTTP/3 | 2022 | over QUIC |\n",
         "\"HTTP/3\""},
        {"a.tsv", "# of bones in the body\t206\nLongest bone\tFemur\n", "\"206\""},
        {"a.txt", "Asch (1951): lines\nBandura, Ross et al. (1961): a doll\nLoopback: http://127.0.0.1\n",
         "\"a doll\"\n- id: loopback"},
        {"a.md", "# Levels\n- **A1**: beginner\n- **A2**: elementary\n- **B1**: middling\n", "name: \"A2\""},
        {"a.csv", "question,option1,option2,option3,answer\nTwo and two?,2,3,4,3\n", "answer: \"C. 4\""}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Found found = import_text(cases[i][0], cases[i][1]);
        assert_string_equal(found.faults, "");
        assert_contains(found.yaml, cases[i][2]);
    }
}

TEST(what_is_beside_an_entry_does_not_replace_it)
{
    static const Template templates[] = {
        {"yaml", "- {word: @T, translation: @D, phrases: [{phrase: old @T, translation: Older.}]}\n"},
        {"yaml", "@T: {stands_for: Plant @N, definition: @D}\n"},
        {"yaml", "- [@T, @D]\n", "- [Term, Definition]\n"},
        {"tex", "\\item[(@N)] \\textbf{@T}: @D\n", "\\begin{itemize}\n", "\\end{itemize}"},
        {"tex", "\\item[@T] @D\n", "\\begin{description}\\setlength{\\itemsep}{0pt} ", "\\end{description}"},
        {"tex", "\\item[@T] @D\n\\markboth{a}{b}\n", "\\begin{description}\n", "\\end{description}"},
        {"html", "<div><div class=t>@T</div><div class=d>@D</div><button class=b>Flip</button></div>"},
        {"org", "* @T\n@D\n", NULL, "* To do :noexport:\nAsk about the exam.\n"},
        {"md", "- **@T**: @D\n", NULL, "\nThe next is from another talk.\n"}};
    assert_all_read(templates, COUNT_OF(templates));
    static const char *const cases[][3] = {
        {"a.yaml", "Python: {list: Ordered., set: Unordered.}\nRedis: {list: Linked., hash: Keyed.}\n",
         "name: \"hash\""},
        {"a.adoc", "Oak:: A tree.\n\nRun:\n----\ngrow\n----\n\nFern:: A plant.\n", "name: \"Fern\""},
        {"a.html",
         "<h2>A</h2><dl><dt>Layer 1<dd>Wires</dl><h2>B</h2><dl><dt>Layer 2<dd>Frames</dl><h2>C</h2><dl><dt>Layer 3<dd>Routes</dl>",
         "\"Layer 2\""},
        {"a.rst", "Oak\n  A tree.\n\n  .. seealso:: The third chapter has more on its bark.\n",
         "more on its bark"},
        {"a.org", "- Launch :: Write kernel <<<blocks, threads>>> to run it.\n", "blocks, threads>"},
        {"a.md",
         "## A\nOne.\n```\na long line of code 1\na long line of code 2\na long line of code 3\na long line of code 4\na long line of code 5\n```\n"
         "## B\nTwo.\n```\na long line of code 1\na long line of code 2\na long line of code 3\na long line of code 4\na long line of code 5\n```\n",
         "```"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(import_text(cases[i][0], cases[i][1]).yaml, cases[i][2]);
}

TEST(a_term_may_be_set_apart_by_any_type_or_mark)
{
    static const Template templates[] = {
        {"txt", "@T*@D\n"},
        {"txt", "@T ..... @D\n"},
        {"md", "@T | @D\n"},
        {"md", "*@T* @D\n\n"},
        {"md", "<b>@T</b><br>@D\n\n"},
        {"md", "<details><summary>@T</summary>\n\n@D\n\n</details>\n\n"},
        {"md", "## @T\n<details>\n<summary>Show</summary>\n\n@D\n</details>\n\n"},
        {"md", ":::info @T\n@D\n:::\n\n"},
        {"md", "<div markdown=\"1\">\n### @T\n@D\n</div>\n\n"},
        {"md", "### **@T** : @D\n\n"},
        {"md", "@T: @D\n", "# Plants\n```\n", "```\n"},
        {"txt", "@D\n@T\n\n"},
        {"adoc", "- @T icon:arrow-right[] @D\n"},
        {"adoc", "@T::\n  @D\n\n", "Plants\n------\n\n"}};
    assert_all_read(templates, COUNT_OF(templates));
    assert_string_equal(
        import_text("a.txt", "ROBLE Un árbol.\n\nHELECHO (Fern) Una planta.\n\nMUSGO Otra planta.\n\n"
                             "PELO RADICAL Una parte.\n")
            .pairs,
        "roble=Un árbol.\nhelecho-fern=Una planta.\nmusgo=Otra planta.\npelo-radical=Una parte.\n");
}

TEST(labels_may_be_headings_or_the_first_cells_of_rows)
{
    static const Template templates[] = {
        {"md", "## @T\n### Definition\n@D\n### Example\nLook outside.\n\n"},
        {"md", "| Term | @T |\n|---|---|\n| Definition | @D |\n\n"},
        {"md", "### @T\n| | |\n|--|--|\n| Definition | @D |\n| Source | A book |\n\n"}};
    assert_all_read(templates, COUNT_OF(templates));
    Found found = import_filled((Template){"md", "## @T\n- 中文：植物@N\n- 释义：@D\n- 详情：第@N章\n\n"});
    assert_contains(found.yaml, "name: {en: \"Oak\", zh: \"植物1\"}");
    assert_contains(found.pairs, "=A large tree that bears acorns and lives for centuries.\n");
}

TEST(pages_are_read_however_they_are_built)
{
    static const Template templates[] = {
        {"html", "<div class=w>@T &rarr;</div><div class=d>@D</div>"},
        {"html", "<tr><td>@T<tr><td>@D", "<table>",
         "</table><a href=a.html><button>Home</button></a><a href=b.html><button>Next page of the site</button></a>"},
        {"html", "<h3>@T</h3><p>@D</p><p><a href=more.html>Read more</a></p>", "<nav><a href=/>Home</a>"},
        {"html", "<p><b>@T</b><br>@D</p>", "<h1>Plants<h1>"},
        {"html", "<dt>@T</dt><p>@D</p>"},
        {"html", "<dt><b>@T:</b> @D</dt>"},
        {"html", "@T - @D\n", "<pre>", "</pre>"},
        {"html", "<tr><td>@T<td>@D", "<table><tr><td><img src=a.png><td><img src=b.png></table><table>",
         "</table>"}};
    assert_all_read(templates, COUNT_OF(templates));
}

TEST(documents_keep_what_pandoc_would_drop)
{
    static const Template templates[] = {
        {"tex", "@T & @D \\\\\n", "\\begin{tabu} to \\textwidth {lX}\n", "\\end{tabu}"},
        {"tex", "@T & @D \\\\\n", "\\begin{longtable}{>{\\bfseries}L{3cm}L{9cm}}\n", "\\end{longtable}"},
        {"tex", "\\item[@T:] @D\n", "\\begin{itemize}\n", "\\end{itemize}"},
        {"tex", "\\item[@T] \\hfill \\\\ @D\n", "\\begin{description}[style=nextline]\n",
         "\\end{description}"},
        {"tex", "\\plant{@T}{@D}\n"},
        {"tex", "\\begin{flashcard}{@T}\n@D\n\\end{flashcard}\n"},
        {"tex", "\\plant{p@N}{@T}{@D}\n",
         "\\NewDocumentCommand{\\plant}{O{} m m m}{\\newglossaryentry{#2}{name={#3},description={#4}}}\n"},
        {"org", "- <<<@T>>> :: @D\n", "* Plants :noexport:\n"},
        {"org", "* @T\n** @D\n"},
        {"rst", "   @T\n      @D\n\n",
         ":Author: A. Gardener\n\nPlants.\n\n:Status: Draft\n\n.. glossary::\n\n"}};
    assert_all_read(templates, COUNT_OF(templates));
    assert_contains(import_text("a.org", "* oak\nn. 橡树\n* fern\nn. 蕨\n").pairs, "oak=n. 橡树\n");
    assert_contains(
        import_text(
            "a.org",
            "* Trees :fc:\n:REVIEW_DATA:\n| position | ease |\n:END:\nAn {{oak}{tree}@0} bears {{acorns}@1}.\n")
            .yaml,
        "cloze: \"An oak bears {{acorns}}.\"");
}

TEST(records_and_rows_need_no_known_labels)
{
    static const Template templates[] = {
        {"yaml", "- headline: @T\n  excerpt: @D\n  file: p@N.html\n"},
        {"yaml", "p@N:\n  name: @T\n  definition: \"\"\n  gloss_text: @D\n"},
        {"yaml", "@T:\n  description: @D\n  acronyms: [P@N]\n"},
        {"yaml", "- [@T, @D]\n"},
        {"yaml", "- {term: @T, definition: @D}\n", "version: 1\nplants:\n"},
        {"json", "{\"term\": \"@T\", \"definition\": \"@D\"}\n"},
        {"csv", "@T;@D\n", "Lato A;Lato B\n"},
        {"csv", "@T,@D\n", "0,1\n"},
        {"csv", "@T,@D\n", "Kata,Arti\n# These were written down, and then checked.\n"},
        {"csv", "@T,@D\n", "Term,Meaning and example\n"},
        {"csv", "@T,@D,,\n", "Acronym,Full name,Unit,Definition\n"},
        {"csv", "@T,@D,noun\n", "fr,en,Kind\n"},
        {"md", "| @T | @D |\n",
         "| Version | Description | Date |\n|-|-|-|\n| 1 | First draft | May |\n\n| Term | Meaning |\n|-|-|\n"}};
    assert_all_read(templates, COUNT_OF(templates));
    assert_string_equal(import_text("a.txt", "oak\t\t\t橡树\nfern\t蕨\nroot hair\t\t根毛\n").pairs,
                        "oak=橡树\nfern=蕨\nroot-hair=根毛\n");
    Found found = import_text("a.csv", "Term,Week,Definition\nOak,one,A tree.\nFern,one,\n");
    assert_string_equal(found.pairs, "oak=A tree.\n");
    assert_contains(found.skipped, "3: no definition: Fern");
}

TEST(a_multiple_choice_row_shows_its_options_and_answers_in_words)
{
    static const char card[] = "Which bears acorns?\n\n        A. Fern\n        B. Oak\n";
    Found found = import_text("a.csv", "question,a,b,answer\nWhich bears acorns?,Fern,Oak,b\n");
    assert_contains(found.yaml, card);
    assert_contains(found.yaml, "answer: \"B. Oak\"");
    static const char record[] =
        "[{\"question\": \"Which bears acorns?\", \"options\": [\"Fern\", \"Oak\"], \"answer\": %s}]";
    assert_contains(import_text("a.json", arena_printf(scratch, record, "\"Oak\"")).yaml, card);
    assert_contains(import_text("a.json", arena_printf(scratch, record, "1")).faults, "from 0 or from 1");
}

TEST(headings_of_another_rank_are_terms_where_they_define_something)
{
    assert_string_equal(
        import_text(
            "a.md",
            "## Oak\nA tree.\n### Cork oak\nOne with thick bark.\n### How to plant one\nDig.\n"
            "## Fern\nA plant.\n## Birch\nA pale tree.\n## Pine\nAn evergreen.\n# Moss\nMoss is small.\n")
            .pairs,
        "oak=A tree.\ncork-oak=One with thick bark.\nfern=A plant.\nbirch=A pale tree.\npine=An evergreen.\nmoss=Moss is small.\n");
    static const Template fields = {"md",
                                    "### @T\nThe @T. @D\n\n- **height @N**: some\n- **age @N**: some\n\n"};
    assert_int_equal(import_filled(fields).entries->count, COUNT_OF(plants));
}

TEST(sections_in_another_layout_are_read_too)
{
    Found found = import_filled(
        (Template){"md", "### @T\n@D\n\n", "# Plants\n\n",
                   "## Tools\nSpade: It digs.\nRake: It gathers.\nHoe: It weeds.\nSaw: It cuts.\n"});
    assert_contains(found.pairs, "birch=A slender tree with white bark and small leaves.\nspade=It digs.\n");
    found = import_filled((Template){"md", "| @T | @D |\n", "| Term | Meaning |\n|-|-|\n",
                                     "\n| Tool | Job |\n|-|-|\n| Spade | It digs. |\n"});
    assert_contains(found.pairs, "spade=It digs.\n");
}

TEST(lines_that_look_alike_are_told_apart_by_their_neighbours)
{
    static const Template templates[] = {
        {"md", "@N. @T --> @D\n"},
        {"md", "**@T**，@D\n\n"},
        {"md", "## @T 🌳\n@D\n"},
        {"md", "- @T\n  collapsed:: true\n\t- @D\n"},
        {"md", "**@T**\n\n****@D\n\n"},
        {"md", "- @T\n\n    @D\n\n", "- Plants\n"},
        {"md", "## @T\n@D\n", "# Plants\n## What is a glossary?\nA list of words.\n"},
        {"md", "**@T**: @D\n\n", "[**B**](#b) · [**F**](#f) · [**L**](#l) · [**M**](#m)\n\n"},
        {"txt", "@T\n    - @D\n\n"},
        {"txt", "@T: @D\n\n", NULL, "Green, A. (2014). Trees: a field guide.\n"},
        {"adoc", "@T::\n  @D\n\n", ":home: link:a.html[Home]\n\n"}};
    assert_all_read(templates, COUNT_OF(templates));
    static const char *const cases[][3] = {
        {"a.md", "**Oak** or **Quercus**: A tree.\n\n**Fern**: A plant.\n",
         "aliases: [\"Oak\", \"Quercus\"]"},
        {"a.md",
         "An **oak** is a tree.\n\nA **fern** is a plant.\n\nThe **root** is below.\n\nA **twig** is thin.\n",
         "name: \"twig\""},
        {"a.md", "## Oak\n```\nA tree.\n```\n## Fern\n```\nA plant.\n```\n", "name: \"Fern\""},
        {"a.md", "- 橡树（oak）\n- 蕨（fern）\n- 根（root）：植物的地下部分\n- 叶（leaf）\n- 茎（stem）\n",
         "name: \"蕨\"\n  definition: \"fern\""},
        {"a.md", "## oak [əʊk]\n橡树\n## fern [fɜːn]\n蕨\n", "name: \"oak\"\n  aliases: [\"[əʊk]\"]"},
        {"a.txt", "oak 橡树\nfern 蕨\nroot根\nleaf 叶\n", "name: \"root\""},
        {"a.txt",
         "What is six times seven?\n42\nWhat do the letters of DNA stand for, in full, in words?\nDeoxyribonucleic acid\nWho wrote Emma?\nAusten\n",
         "definition: \"42\""},
        {"a.md",
         "Oak\tA large tree that bears acorns and that lives for\ncenturies on end.\nFern\tA plant.\n",
         "lives for centuries on end."},
        {"a.md",
         "Term | Meaning | Note\n-|-|-\n|Oak | A tree | x\n\n# F\n\nTerm | Meaning | Note\n-|-|-\nFern | A plant | |\n",
         "name: \"Fern\""},
        {"a.md", "- Trees #card\n\t- An {{cloze oak}} is one.\n", "name: \"Trees\""},
        {"a.md", "---\ntags:\n  - \"#card\"\n---\n#flashcards\nOak::A tree\n", "name: \"Oak\""},
        {"a.org",
         "* Size :drill:\nHow large?\n\\begin{bmatrix}\na & b\n\\end{bmatrix}\n** Answer\nOne by two.\n",
         "$$\\begin{bmatrix} a & b \\end{bmatrix}$$"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Found found = import_text(cases[i][0], cases[i][1]);
        assert_string_equal(found.faults, "");
        assert_contains(found.yaml, cases[i][2]);
    }
    assert_int_equal(import_text("a.md", cases[9][1]).entries->count, 1);
}

TEST(latex_entries_are_found_however_they_are_wrapped)
{
    static const Template templates[] = {
        {"tex", "\\item [@T:] @D\n", "\\begin{labeling}{longest}\n\\renewcommand\\labelitemi{ }\n",
         "\\end{labeling}"},
        {"tex", "@T & @D \\\\\n", "\\begin{tabular}{ll}\n\\textbf{Term} & Meaning \\\\\n", "\\end{tabular}"},
        {"tex", "\\plant{@T} @D\n", "\\begin{description}\n", "\\end{description}"},
        {"tex", "\\plant{@T}: @D\n", "\\newcommand{\\plant}[1]{\\item\\textbf{#1}}\n\\begin{description}\n",
         "\\end{description}"},
        {"tex", "\\newglossaryentry{p@N}{name=\\glslink{p@N}{@T},description={@D}}\n",
         "\\iffalse\\newacronym{x}{X}{Gone}\\fi\n"},
        {"tex", "\\newacronym{p@N}{@T}{Plant @N}{@D}\n"}};
    assert_all_read(templates, COUNT_OF(templates));
}

TEST(the_cells_decide_where_the_labels_mislead)
{
    static const Template templates[] = {
        {"csv", "@N,@T,@D,https://example.org/a/very/long/address/of/a/page/about/plants/@N\n"},
        {"csv", "@T;@D\n", "Question,Answer\n"},
        {"csv", "@T,@Tae,@D\n", "Nominative,Genitive,English\n"},
        {"yaml", "  - {front: @T, back: @D}\n", "- id: 0\n  title: Plants\n  cards:\n"},
        {"yaml", "- {swedish: @T, english: @D, sentence: Se där., translation: Look there.}\n"},
        {"yaml", "- {entry: @T, entry-id: p@N, translation: @D}\n"}};
    assert_all_read(templates, COUNT_OF(templates));
    assert_string_equal(
        import_text("a.csv",
                    "Chinese,English,Spanish\n建立,to set up,establecer\n制定,to draw up,establecer\n")
            .pairs,
        "建立=to set up\n制定=to draw up\n");
    assert_contains(
        import_text("a.csv", "English,Kana,Kanji\noak,かし,樫\nfern,しだ,羊歯\nyes,はい,\n").pairs,
        "yes=はい\n");
    assert_string_equal(
        import_text("a.csv", "Term,Kind,Meaning\nTree,,A tall plant.\n,Oak,It bears acorns.\n").pairs,
        "tree=A tall plant.\noak=It bears acorns.\n");
    Found found = import_text("a.csv", "Term,Meaning\nOak,It has:\n,- acorns\nFern,A plant.\n");
    assert_contains(found.pairs, "oak=It has:\n- acorns\n");
    assert_contains(found.warnings, "3: `- acorns` has no term");
    assert_contains(import_text("a.csv", "Term,Meaning,Seen\nOak,tall, old,yes\n").warnings,
                    "2: 4 cells under a header of 3");
    assert_contains(import_filled((Template){"csv", "@T,https://example.org/@N\n"}).faults,
                    "only a web address");
    assert_contains(import_filled((Template){"md", "@D\n\n@D\n\n", "## Plants\n"}).faults,
                    "more likely a heading");
    assert_contains(import_text("a.md", "#flashcards\nWhy?\n?\n![[Trees#Roots]]\n").warnings,
                    "embeds the note `Trees`");
}

TEST(exam_papers_and_textbooks_label_their_entries_in_their_own_words)
{
    static const Template templates[] = {{"txt", "问：@T\n答：@D\n"},
                                         {"txt", "Pytanie: @T\nAnswer: @D\n\n"},
                                         {"txt", "Question @N: @T\nAnswer: @D\n\n"},
                                         {"txt", "第@N题 @T\n参考答案：@D\n\n"},
                                         {"txt", "名词解释@N：@T\n@D\n\n", "植物学\n"},
                                         {"txt", "Definition 2.@N (@T). @D\n\n"},
                                         {"txt", "定义1.@N（@T） @D\n\n"},
                                         {"md", "✅ **@T：**@D\n\n"},
                                         {"csv", "@N,@T,@D\n", "题号,题目,参考答案\n"}};
    assert_all_read(templates, COUNT_OF(templates));
}

TEST(a_task_is_a_question_though_it_ends_in_a_full_stop)
{
    assert_string_equal(
        listed(import_filled((Template){"txt", "@N. Describe the @T of a northern wood.\n@D\n\n"})),
        filled(&(Template){"", "Describe the @T of a northern wood.=@D\n"}));
    assert_string_equal(listed(import_filled((Template){"txt", "@N.简述@T。（P1@N）\n答：@D\n"})),
                        filled(&(Template){"", "简述@T。=@D\n"}));
    assert_string_equal(listed(import_filled((Template){"txt", "什么是@T？答：@D\n"})),
                        filled(&(Template){"", "什么是@T？=@D\n"}));
}

TEST(the_points_under_a_numbered_question_are_its_answer)
{
    static const Template templates[] = {{"txt", "@N. What is @T?\n- @D\n- a plant\n\n"},
                                         {"txt", "@N.What is @T?\n（1）@D\n（2）a plant\n"}};
    for (size_t i = 0; i < COUNT_OF(templates); i++)
        assert_string_equal(listed(import_filled(templates[i])),
                            filled(&(Template){"", "What is @T?=- @D\n- a plant\n"}));
}

TEST(terms_and_then_questions_are_both_read)
{
    static const Template questions[] = {
        {"", "@N. Where does @T @N grow?\nIn wood number @N.\n", "\nShort answer\n"},
        {"", "@N、Where does @T @N grow?\n答：In wood number @N.\n", "二、简答题\n"}};
    const char *expected = filled(&(Template){
        "", "@T=@D\n", NULL, filled(&(Template){"", "Where does @T @N grow?=In wood number @N.\n"})});
    for (size_t i = 0; i < COUNT_OF(questions); i++)
        assert_string_equal(
            listed(import_filled((Template){"txt", "@T: @D\n", "Key terms\n", filled(&questions[i])})),
            expected);
}

TEST(a_word_ends_with_its_pronunciation)
{
    assert_string_equal(listed(import_filled((Template){"txt", "@N. @T [əʊk] n. @D\n"})),
                        filled(&(Template){"", "@T=n. @D\n"}));
    assert_string_equal(listed(import_filled((Template){"txt", "@T /əʊk/ n. 植物@N\n"})),
                        filled(&(Template){"", "@T=n. 植物@N\n"}));
}

TEST(the_answer_of_a_record_is_not_its_longest_text)
{
    assert_string_equal(
        listed(import_filled((Template){"jsonl", "{\"q\": \"@T?\", \"a\": \"@N\", \"level\": \"easy\"}\n"})),
        filled(&(Template){"", "@T?=@N\n"}));
}

TEST(what_is_unlike_the_other_entries_is_pointed_out)
{
    static const Template plain = {"md", "## @T\n@D\n\n"};
    assert_string_equal(import_filled(plain).warnings, "");
    assert_contains(
        import_filled((Template){"txt", "@T: @D\n", NULL, "Yew a dark tree that lacks its colon.\n"})
            .warnings,
        "7: `Yew a dark");
    assert_contains(
        import_filled((Template){"md", plain.entry, NULL, "Thanks for reading.\n"}).warnings,
        "19: `Thanks for reading.` may close the document, but was kept in the definition of `Birch`");
    assert_contains(
        import_filled((Template){"txt", "@T: @D\n@T @N: @D\n", NULL,
                                 "\nI can also help you with:\n\nExamples: I can show you some.\n"})
            .warnings,
        "perhaps none: Examples");
    assert_contains(
        import_filled((Template){"md", "**@T**: @D\n\n", NULL, "**Synonyms**: Words that mean the same.\n"})
            .warnings,
        "`Synonyms` may be a term");
    assert_string_equal(
        import_filled((Template){"txt", "@T: @D\n\n", NULL, "More here: https://example.org\n"}).pairs,
        import_filled(plain).pairs);
}

TEST(a_doubted_document_names_the_layouts_and_one_can_be_chosen)
{
    const char *path = scratch_file(
        "a.md", filled(&(Template){"md", "## @T\n@D @D\n\n- **Height @N**: tall\n- **Age @N**: old\n\n"}));
    Outcome outcome = RUN("import", path);
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "bold (12), headings (6)");
    assert_contains(RUN("import", path, "--layout", "italic").err, "choose from table, definitions, bold");
    const char *report = OUTPUT("import", path, "--layout", "headings", "--link");
    assert_contains(report, "Imported 6 terms");
    assert_contains(report, "  Oak: A large tree");
    assert_contains(report, "\n  Root hair | Lichen | Birch\n");
    scratch_file("a.md",
                 filled(&(Template){"md", "## @T\n@D @D\n\n- **Height @N**: tall\n- **Age @N**: old\n\n",
                                    "## Yew\nA dark tree.\n"}));
    assert_contains(OUTPUT("show", "yew"), "A dark tree.");
}

RUN_TESTS(
    CASE(numbers_icons_and_shared_marks_are_no_part_of_an_entry),
    CASE(marks_and_numbers_that_belong_to_terms_stay), CASE(a_plain_file_is_not_read_too_cleverly),
    CASE(what_is_beside_an_entry_does_not_replace_it), CASE(a_term_may_be_set_apart_by_any_type_or_mark),
    CASE(labels_may_be_headings_or_the_first_cells_of_rows), CASE(pages_are_read_however_they_are_built),
    CASE(documents_keep_what_pandoc_would_drop), CASE(records_and_rows_need_no_known_labels),
    CASE(a_multiple_choice_row_shows_its_options_and_answers_in_words),
    CASE(headings_of_another_rank_are_terms_where_they_define_something),
    CASE(sections_in_another_layout_are_read_too),
    CASE(lines_that_look_alike_are_told_apart_by_their_neighbours),
    CASE(latex_entries_are_found_however_they_are_wrapped), CASE(the_cells_decide_where_the_labels_mislead),
    CASE(exam_papers_and_textbooks_label_their_entries_in_their_own_words),
    CASE(a_task_is_a_question_though_it_ends_in_a_full_stop),
    CASE(the_points_under_a_numbered_question_are_its_answer), CASE(terms_and_then_questions_are_both_read),
    CASE(a_word_ends_with_its_pronunciation), CASE(the_answer_of_a_record_is_not_its_longest_text),
    CASE(what_is_unlike_the_other_entries_is_pointed_out),
    CASE(a_doubted_document_names_the_layouts_and_one_can_be_chosen))
