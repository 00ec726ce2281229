/* A file is read right, or the import says that it cannot be. */
#include "support/importing.h"
#include "support/program.h"

#include "termtutor/base/files.h"

#include <iconv.h>
#include <string.h>

#define SOURCE_CODE "\\entry{oak}{\n  A tree that bears acorns.\n\\entry{fern}{\n  A plant without seeds.\n"

static const char *repeated(const char *before, const char *after, int times)
{
    const char *text = "";
    for (int i = 0; i < times; i++)
        text = arena_printf(scratch, "%s%s%d%s", text, before, i, after);
    return text;
}

TEST(a_misreading_gives_itself_away)
{
    assert_contains(import_text("a.txt", SOURCE_CODE).faults, "markup in 2 of the names");
    assert_contains(import_text("a.md", "# Glossary\n\nAn oak is a tree.\n\nA fern is a plant.\n").faults,
                    "no terms");
    assert_contains(
        import_text("a.txt",
                    arena_printf(scratch, "Oak: A tree.\nFern: A plant.\n\n%s",
                                 repeated("On day ", " it rained, and we all stayed at home.\n\n", 5)))
            .faults,
        "% of the text was passed over");
    assert_contains(import_text("a.txt", repeated("Zyx: number ", " of them.\n", 6)).faults,
                    "more likely a label");
    assert_contains(import_text("a.csv", arena_printf(scratch, "Term,Meaning\nOak,A tree\n%s",
                                                      repeated("Word ", ",\n", 9)))
                        .faults,
                    "gave no term");
    assert_contains(
        import_text("a.json", "{\"use_cache\": true, \"max_size\": 3, \"log_file\": \"a.log\"}").faults,
        "a program's data");
}

TEST(a_doubted_file_is_shown_and_written_only_by_force)
{
    const char *path = scratch_file("a.txt", SOURCE_CODE);
    Outcome outcome = RUN("import", path);
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.out, "\\entry{oak}{: A tree");
    assert_contains(outcome.err, "--format");
    assert_contains(outcome.err, "--force");
    assert_false(file_exists(scratch_path("decks")));
    assert_contains(OUTPUT("import", path, "--force"), "Doubtful");
}

TEST(what_is_removed_from_a_text_is_reported)
{
    assert_contains(import_text("a.txt", "Link: Click [edit] to change it.").pairs, "Click [edit] to");
    Found found = import_text("a.txt", "Oak: A tree.[12]\nFern: A plant.");
    assert_contains(found.pairs, "oak=A tree.\n");
    assert_contains(found.skipped, "1: removed from the text: [12]");
}

TEST(labels_that_recur_are_parts_of_an_entry_in_any_language)
{
    Found found = import_text(
        "a.txt",
        "Roble\nDefinición: Un árbol.\nEjemplo: El de Guernica.\n\nHelecho\nDefinición: Una planta.\nEjemplo: El común.\n");
    assert_string_equal(found.pairs, "roble=Un árbol.\nhelecho=Una planta.\n");
    assert_contains(found.yaml, "example: \"El común.\"");
}

TEST(headings_over_labelled_bullets_are_terms_without_their_numbers)
{
    assert_string_equal(import_text("a.md", "## A.1 Oak\n* **Definition**: A tree.\n* **Fruit**: Acorns.\n"
                                            "## A.2 Fern\n* **Definition**: A plant.\n"
                                            "## B.1 Moss\n* **Look**: Green.\n")
                            .pairs,
                        "oak=A tree.\n- **Fruit**: Acorns.\nfern=A plant.\nmoss=**Look**: Green.\n");
}

TEST(what_only_looks_like_a_term_or_a_repeat_is_not_taken_for_one)
{
    assert_string_equal(import_text("a.md",
                                    "|Version|Date|Description|Author|\n|-|-|-|-|\n|v1|May|Begun|Li|\n\n"
                                    "|**Term**|**Meaning**|\n|-|-|\n|Oak|A tree|\n|Fern|A plant|\n")
                            .pairs,
                        "oak=A tree\nfern=A plant\n");
    assert_contains(import_text("a.txt", "RAM: Memory.\nRam: A sheep.\n").pairs, "ram=Memory.\nram-");
    assert_string_equal(import_text("a.txt", "oak- a tree\nfern- a plant\nmoss- a green mat\n").pairs,
                        "oak=a tree\nfern=a plant\nmoss=a green mat\n");
    assert_contains(import_text("a.txt", "oak\nold tree\nfern\nsmall plant\nmoss\ngreen mat\n").faults,
                    "--format");
}

TEST(outlines_letters_titles_and_headers_are_told_from_terms)
{
    const char *pairs = "oak=A tree.\nfern=A plant.\n";
    assert_string_equal(import_text("a.md", "## Words\n- Oak\n  - A tree.\n- Fern\n  - A plant.\n").pairs,
                        pairs);
    assert_string_equal(
        import_text("a.html", "<h2>Oak</h2><p>A tree.</p><dt>F</dt><h2>Fern</h2><p>A plant.</p>").pairs,
        pairs);
    assert_string_equal(import_text("a.csv", "Tree or herb,Description\nOak,A tree.\nFern,A plant.\n").pairs,
                        pairs);
    assert_string_equal(
        import_text("a.html", "<body><header><dl><dt>Oak<dd>A tree.<dt>Fern<dd>A plant.</dl></header>").pairs,
        pairs);
    assert_string_equal(import_text("a.md", "**In order**\n- Oak: A tree.\n- Fern: A plant.\n").pairs, pairs);
    assert_contains(
        import_text("a.html",
                    "<p>Next: Ferns<ul><li><a href=a>A</a><li><a href=b>B</a><li><a href=c>C</a></ul>")
            .faults,
        "may be a title");
    assert_contains(
        import_text("a.md", "## Trees\noak\nyew\nash\nelm\n## Plants\nfern\nmoss\nivy\nreed\nrush\n").faults,
        "more likely a heading");
    assert_contains(
        import_text("a.html", "<dl>{% for t in all %}<dt>{{t.name}}<dd>{{t.text}}{% endfor %}</dl>").faults,
        "markup");
    assert_contains(
        import_text("a.html", "<table><tr><td>Oak<td>A tree<tr><td>>Fern<td>A plant</table>").warnings,
        "markup: >Fern");
}

TEST(tables_are_read_as_their_options_and_headers_say)
{
    const char *row = "a;b, c;d, e";
    assert_contains(
        import_bytes((ImportOptions){"a.csv", .separator = "semicolon", .columns = "name,definition,example"},
                     row, strlen(row))
            .yaml,
        "definition: \"b, c\"\n  example: \"d, e\"");
    assert_string_equal(import_text("a.csv", "Korean,English\n배,pear\n배꽃,pear\n").pairs,
                        "배=pear\n배꽃=pear\n");
    assert_string_equal(import_text("a.json", "{\"smile\": \"\\ud83d\\ude00\"}").pairs, "smile=😀\n");
    assert_contains(import_text("a.csv", "你;nǐ;you\n好;hǎo;good\n").yaml,
                    "name: \"你\"\n  aliases: [\"nǐ\"]");
    assert_string_equal(import_text("a.tsv", "Oak\tA <i>tall</i> tree\nYew\tDark<br>green\n").pairs,
                        "oak=A tall tree\nyew=Dark\ngreen\n");
}

TEST(the_first_column_is_asked_and_many_without_a_header_are_not_guessed)
{
    assert_string_equal(import_text("a.csv", "Latein,Deutsch,Kartei\nquercus,Eiche,2\nfilix,Farn,2\n").pairs,
                        "quercus=Eiche\nfilix=Farn\n");
    assert_contains(
        import_text("a.csv", "Eiche,stejar,stejari,m,un,doi\nFarn,ferigă,ferigi,f,o,două\n").faults,
        "--columns");
    assert_string_equal(
        import_text(
            "a.md",
            "# Words\n<table>\n<tr><td>Oak<td>A tree</tr>\n\n\t<tr><td>Fern<td>A plant</tr>\n</table>\n")
            .pairs,
        "oak=A tree\nfern=A plant\n");
}

TEST(latex_entries_are_neither_taken_from_comments_nor_lost_to_unknown_commands)
{
    Found found = import_text("a.tex", "\\begin{comment}\\newacronym{x}{X}{Example}\\end{comment}\n"
                                       "\\newacronym{cpu}{CPU}{Processor}\n\\newAcronym{ram}{RAM}{Memory}\n");
    assert_contains(found.faults, "a command that another file defines");
    assert_string_equal(
        import_text(
            "a.tex",
            "\\newacronym{z}{ROM}{}\\newacronym{a}{\\osc{}}{Sound control}\\newacronym{b}{CPU}{Processor}"
            "\\newacronym{c}{RAM}{TODO}")
            .pairs,
        "osc=Sound control\ncpu=Processor\n");
}

static const char *saved_in(const char *encoding, const char *text)
{
    iconv_t converter = iconv_open(encoding, "UTF-8");
    size_t left = strlen(text), room = left * 2;
    char *in = arena_strdup(scratch, text), *start = arena_alloc(scratch, room + 1), *out = start;
    assert_int_equal(iconv(converter, &in, &left, &out, &room), 0);
    iconv_close(converter);
    return scratch_file("a.csv", start);
}

TEST(any_usual_encoding_gives_the_clean_files_result_and_is_named)
{
    static const char *const files[][2] = {
        {"BIG5", "執行緒,程式執行的最小單位\n快取,存放常用資料的記憶體\n"},
        {"EUC-KR", "사과,apple\n학교,school\n도서관,library\n"},
        {"CP932", "図書館,library\n食べ物,food\n学校,a\\b ①\n"},
        {"WINDOWS-1251", "поток,thread\nпамять,memory\nядро,kernel\n"},
        {"WINDOWS-1252", "Größe,size\nBäume,trees\ncafé,“coffee” for 2 €\n"},
        {"GB18030", "线程,thread\n内存,memory\n缓存,cache\n"}};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        const char *path = saved_in(files[i][0], files[i][1]);
        assert_string_equal(import_text("a.csv", read_whole_file(path)).pairs,
                            import_text("a.csv", files[i][1]).pairs);
        assert_contains(OUTPUT("import", "-n", path), "if that is wrong, use --encoding");
    }
}

TEST(an_encoding_that_is_only_a_guess_is_asked_for)
{
    const char *path = saved_in("WINDOWS-1252", "niño,child\nel año,year\n");
    assert_contains(RUN("import", path).err, "name the encoding with --encoding");
    assert_contains(OUTPUT("import", "-n", path, "--encoding", "latin1"), "niño: child");
    assert_contains(RUN("import", path, "--encoding", "utf-8").err, "a.csv:1:3: ");
    assert_int_equal(RUN("import", path, "--encoding", "runes").status, 2);
}

RUN_TESTS(CASE(a_misreading_gives_itself_away), CASE(a_doubted_file_is_shown_and_written_only_by_force),
          CASE(what_is_removed_from_a_text_is_reported),
          CASE(labels_that_recur_are_parts_of_an_entry_in_any_language),
          CASE(headings_over_labelled_bullets_are_terms_without_their_numbers),
          CASE(what_only_looks_like_a_term_or_a_repeat_is_not_taken_for_one),
          CASE(outlines_letters_titles_and_headers_are_told_from_terms),
          CASE(tables_are_read_as_their_options_and_headers_say),
          CASE(the_first_column_is_asked_and_many_without_a_header_are_not_guessed),
          CASE(latex_entries_are_neither_taken_from_comments_nor_lost_to_unknown_commands),
          CASE(any_usual_encoding_gives_the_clean_files_result_and_is_named),
          CASE(an_encoding_that_is_only_a_guess_is_asked_for))
