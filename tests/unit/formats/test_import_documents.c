/* Formats that have a real parser: documents, pages and workbooks. */
#include "support/anki_package.h"
#include "support/importing.h"
#include "support/program.h"

#include "termtutor/base/files.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static Found import_file(const char *path)
{
    Buffer content = {0};
    Error error;
    assert_true(file_read(path, &content, &error));
    Found found = import_bytes((ImportOptions){path}, content.bytes, content.length);
    buffer_finish(&content);
    return found;
}

static const char *names_of(Found found)
{
    const char *names = "";
    NODE_EACH (entry, found.entries)
        names = arena_printf(scratch, "%s%s%s", names, *names ? "|" : "", node_get_text(entry, "name"));
    return names;
}

TEST(each_file_gives_its_terms_whole)
{
    static const struct {
        const char *file, *names, *part;
    } files[] = {
        {"01-asciidoc-anchor.adoc", "Bus|DMA|ROM|RAM|Clock", "\"Moving data without the processor.\""},
        {"02-html-fragment.html", "Basalt|Shale|Marble", "into crystals.\""},
        {"03-notebook.ipynb", "mean|mode", "\"the commonest value.\""},
        {"04-logseq-properties.md", "What is osmosis?|What is an enzyme?", "\"Water crossing a membrane.\""},
        {"05-org-drill.org", "What is the capital of Peru?|What is the capital of Kenya?",
         "\"It is Lima, on the coast.\""},
        {"06-org-source-block.org", "Loop|Branch|Call", "step();\n    }\n    ```\n\n    It ends when"},
        {"07-sphinx-glossary.rst", "tide|swell|Brandung|fetch", "aliases: [\"groundswell\"]"},
        {"07-sphinx-glossary.rst", "tide|swell|Brandung|fetch", "can grow.\n  related: [swell]"},
        {"07b-sphinx-wrapped.rst", "Ebbe|Flut|Dünung", "(je nach Wind) alles wieder bedeckt."},
        {"08-latex-glossaryentry.tex", "ion|mole|base", "\"An atom that carries a charge.\""},
        {"09-latex-description.tex", "force|work|power", "\"A push or a pull.\""},
        {"10-indented-paragraphs.txt", "stack|queue|heap", "that it holds."},
        {"11-header-missed.tsv", "vowel|clause|syllable|subject|tone|object",
         "name: \"vowel\"\n  topic: phn\n  definition: \"元音\""},
        {"12-obsidian-block-id.md", "Radius|Chord|Arc", "\"A segment that joins"},
        {"13-mixed-layouts-zh.md", "惯性|速度|加速度|动量", "\"物体保持原有运动状态的性质。\""},
        {"14-trailing-colon-zh.txt", "细胞|组织|器官", "\"由几种组织构成的结构。\""},
        {"19-logseq-cloze.md",
         "Water boils at 100 degrees and freezes at 0 degrees.|The heart has four chambers and two atria.",
         "has {{four}} chambers and {{two}} atria."}};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        Found found = import_file(arena_printf(scratch, SOURCE_ROOT "/tests/data/imports/%s", files[i].file));
        assert_string_equal(found.faults, "");
        assert_string_equal(names_of(found), files[i].names);
        assert_contains(found.yaml, files[i].part);
    }
}

TEST(word_and_its_kin_are_known_by_their_content)
{
    static const char *const formats[] = {"docx", "odt", "epub", "rtf"};
    const char *source = scratch_file(
        "a.md",
        "---\ntitle: Plants\n---\n**Oak**: A tree.^[Of the north.]\n\n**Fern**: A plant.\n\n**Moss**: A cushion.\n");
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        const char *path = scratch_path("nameless");
        assert_int_equal(run_program((const char *const[]){"/usr/bin/env", "pandoc", "-s", source, "-t",
                                                           formats[i], "-o", path, NULL},
                                     NULL)
                             .status,
                         0);
        Found found = import_file(path);
        assert_string_equal(found.format, formats[i]);
        assert_string_equal(found.pairs, "oak=A tree.\nfern=A plant.\nmoss=A cushion.\n");
        assert_true(same_text(formats[i], "rtf") || strstr(found.skipped, "Of the north."));
    }
}

TEST(what_pandoc_passes_over_in_a_word_file_is_not_lost_unsaid)
{
    static const char body[] =
        "<w:document xmlns:w='http://schemas.openxmlformats.org/wordprocessingml/2006/main'><w:body>"
        "<w:p><w:r><w:t>Oak: A large tree that bears acorns.</w:t></w:r></w:p>"
        "<w:p><w:r><w:t>Fern: A plant that has no seeds at all.</w:t></w:r></w:p>"
        "<w:frame><w:p><w:r><w:t>Moss: A cushion in a box of its own.</w:t></w:r></w:p></w:frame></w:body></w:document>";
    static const char links[] =
        "<Relationships xmlns='http://schemas.openxmlformats.org/package/2006/relationships'><Relationship Id='a' "
        "Type='http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument' Target='word/document.xml'/></Relationships>";
    const ZipMember members[] = {{"word/document.xml", body, strlen(body)},
                                 {"_rels/.rels", links, strlen(links)}};
    Found found = import_file(zip_file_of("a.docx", members, COUNT_OF(members)));
    assert_string_equal(found.pairs,
                        "oak=A large tree that bears acorns.\nfern=A plant that has no seeds at all.\n");
    assert_contains(found.warnings, "Moss: A cushion");
    assert_lacks(found.warnings, "Oak");
}

TEST(a_document_cannot_bring_in_another_file)
{
    const char *other = scratch_file("other.txt", "Yew\n  Private words.\n");
    static const char *const documents[][2] = {
        {"a.rst", "Oak\n  A tree.\n\n.. include:: @\n"},
        {"a.rst", "Oak\n  A tree.\n\n.. csv-table::\n   :file: @\n"},
        {"a.org", "- Oak :: A tree.\n\n#+INCLUDE: \"@\"\n"},
        {"a.tex",
         "\\begin{description}\\item[Oak] A tree. \\input{@} \\lstinputlisting{@}\\end{description}"},
        {"a.adoc", "Oak:: A tree.\n\ninclude::@[]\n"}};
    for (size_t i = 0; i < COUNT_OF(documents); i++) {
        const char *mark = strchr(documents[i][1], '@');
        Found found =
            import_text(documents[i][0], arena_printf(scratch, "%.*s%s%s", (int)(mark - documents[i][1]),
                                                      documents[i][1], other, mark + 1));
        const char *report = arena_printf(scratch, "%s%s", found.skipped, found.faults);
        assert_lacks(found.yaml, "Private");
        assert_lacks(report, "Private");
        assert_true(*report);
    }
}

static Found import_with_pandoc(const char *script)
{
    const char *path = arena_strdup(scratch, getenv("PATH"));
    if (script)
        assert_int_equal(chmod(scratch_file("bin/pandoc", script), S_IRWXU), 0);
    setenv("PATH", scratch_path("bin"), 1);
    Found found = import_text("a.org", "- Oak :: A tree.\n");
    setenv("PATH", path, 1);
    return found;
}

TEST(a_missing_failing_or_endless_pandoc_is_told)
{
    assert_contains(import_with_pandoc(NULL).faults, "install it");
    assert_contains(import_with_pandoc("#!/bin/sh\necho 'Error at line 3' >&2; exit 64\n").faults,
                    "Error at line 3");
    assert_contains(import_with_pandoc("#!/bin/sh\nexec /usr/bin/yes\n").faults, "passed the limit");
    assert_contains(
        import_with_pandoc("#!/bin/sh\necho '{\"blocks\": [{\"t\": \"Table\", \"c\": 3}, 4]}'\n").faults,
        "no terms");
}

TEST(latex_entries_follow_their_authors_macros)
{
    Found found = import_text(
        "a.tex",
        "\\newcommand{\\R}{\\mathbb{R}}\n\\newcommand{\\entry}[2]{\\newglossaryentry{#1}{name={#1}, description={#2}}}\n"
        "% \\entry{old}{Gone.}\n\\entry{line}{All of $\\R$, 100\\% of it; see \\gls{svd}. \\cite{x}}\n"
        "\\newacronym[description={A factoring.}]{svd}{SVD}{singular value decomposition}\n");
    assert_string_equal(found.pairs,
                        "line=All of \\(\\mathbb{R}\\), 100% of it; see SVD.\nsvd=A factoring.\n");
    assert_contains(found.yaml, "related: [svd]");
    assert_contains(found.yaml, "aliases: [\"singular value decomposition\"]");
    assert_contains(found.skipped, "removed from the text: \\cite{x}");
    assert_string_equal(
        import_text("a.tex", "\\begin{definition}[Group] A set with a \\term{law}.\\end{definition}").pairs,
        "group=A set with a law.\n");
}

TEST(org_drill_has_blanks_and_two_sided_cards)
{
    Found found = import_text(
        "a.org",
        "* Item :drill:\nAn [oak||tree] is tall.\n* Item :drill:\nWhat is a_b?\n** Answer\nA name.\n"
        "* Noun :drill:\n:PROPERTIES:\n:DRILL_CARD_TYPE: twosided\n:END:\n** Spanish\nel gato\n** English\nthe cat\n");
    assert_contains(found.yaml, "cloze: \"An {{oak::tree}} is tall.\"");
    assert_contains(found.pairs, "what-is-a-b=A name.\nel-gato=the cat\n");
    assert_contains(found.yaml, "id: reverse");
}

TEST(a_page_gives_its_terms_without_its_navigation)
{
    Found found = import_text(
        "a.txt",
        "<!DOCTYPE html><script>a: b</script><nav><ul><li>Home: start<li>Shop: buy</ul></nav>\n<table><tr><th>Topic<th>Term<th>Meaning"
        "<tr><td rowspan=2>Trees<td>Oak<td>Bears &lt;acorns&gt;<br>each year<tr><td>Yew<td>Dark</table>\n"
        "<dl><dt>Fern<dt>Bracken<dd><p>No <a href='#x'>oak</a>.<ol><li>Green<li>Wet</ol></dl><details><summary>Moss</summary>Soft.</details>");
    assert_string_equal(
        found.pairs, "oak=Bears <acorns>\neach year\nyew=Dark\nfern=No oak.\n1. Green\n2. Wet\nmoss=Soft.\n");
    assert_contains(found.yaml, "name: \"Yew\"\n  topic: trees");
    assert_contains(found.yaml, "related: [oak]");
    assert_contains(found.skipped, "1: a page's header");
    assert_string_equal(import_text("a.md", "# Plants\n\n<dl>\n<dt>Oak</dt><dd>A tree.</dd>\n</dl>\n").pairs,
                        "oak=A tree.\n");
    Buffer deep = {0};
    for (int i = 0; i < 500; i++)
        buffer_add_text(&deep, "<div>");
    assert_contains(import_text("a.html", buffer_move(&deep, scratch)).faults, "nested deeper");
}

TEST(asciidoc_has_tables_references_and_continuations)
{
    Found found = import_text(
        "a.adoc",
        "= Plants\n:height: 20 m\n\n[[q]]\nOak::\nQuercus::\nA *tall* tree of {height}.footnote:[Or more.]\n+\nIt has `a::b`.\n"
        "// Fir:: Hidden.\nYew:: No <<q>>.\n\n[cols=\"1,2\"]\n|===\n|Term |Definition\n\n|Fern\n|A plant\nof shade.\n|===\n");
    assert_string_equal(
        found.pairs, "oak=A **tall** tree of 20 m.\n\nIt has `a::b`.\nyew=No Oak.\nfern=A plant of shade.\n");
    assert_contains(found.yaml, "aliases: [\"Quercus\"]");
    assert_contains(found.yaml, "related: [oak]");
    assert_contains(found.skipped, "Or more.");
}

#define TEXT_CELL(place, text) "<c r='" place "' t='inlineStr'><is><t>" text "</t></is></c>"

static Found import_workbook(const char *second_sheet)
{
    const char *const parts[][2] = {
        {"xl/workbook.xml",
         "<workbook xmlns:r='r'><sheets><sheet name='Dates' r:id='b'/><sheet name='Plants' r:id='a'/>"
         "<sheet name='Plan' r:id='c'/><sheet name='Secret' state='hidden' r:id='b'/></sheets></workbook>"},
        {"xl/_rels/workbook.xml.rels",
         "<Relationships><Relationship Id='a' Target='/xl/s2.xml'/><Relationship Id='b' Target='s1.xml'/><Relationship Id='c' Target='s3.xml'/></Relationships>"},
        {"xl/styles.xml",
         "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='0.0%&quot; day&quot;'/></numFmts><cellStyleXfs><xf/></cellStyleXfs>"
         "<cellXfs><xf/><xf numFmtId='14'/><xf numFmtId='164'/></cellXfs></styleSheet>"},
        {"xl/sharedStrings.xml",
         "<sst><si><r><t>Moon </t></r><r><t>landing</t></r><rPh><t>no</t></rPh></si></sst>"},
        {"xl/s1.xml",
         "<worksheet><sheetData><row r='1'><c r='A1' t='s'><v>0</v></c><c r='B1' s='1'><v>25404</v></c></row><row r='2'>" TEXT_CELL(
             "A2",
             "Rate") "<c r='B2' s='2'><f>1/8</f><v>0.125</v></c></row><row r='3'>" TEXT_CELL("A3",
                                                                                             "Sum") "<c r='B3'><v>0.30000000000000004</v></c></row></sheetData></worksheet>"},
        {"xl/s3.xml", "<worksheet><sheetData><row r='1'>" TEXT_CELL("A1", "Monday") TEXT_CELL("B1", "Dig")
                          TEXT_CELL("C1", "Li") "</row></sheetData></worksheet>"},
        {"xl/s2.xml", second_sheet}};
    ZipMember members[COUNT_OF(parts)];
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        members[i] = (ZipMember){parts[i][0], parts[i][1], strlen(parts[i][1])};
    return import_file(zip_file_of("a.xlsx", members, COUNT_OF(members)));
}

TEST(a_workbook_has_sheets_merged_cells_and_dates)
{
    Found found = import_workbook(
        "<worksheet><sheetData><row r='1'>" TEXT_CELL("A1", "Category") TEXT_CELL("B1", "Term") TEXT_CELL(
            "D1", "Meaning") "</row><row r='2'>" TEXT_CELL("A2", "Trees") TEXT_CELL("B2", "Oak")
            TEXT_CELL("D2", "Tall") "</row><row r='3'>" TEXT_CELL("B3", "Yew") TEXT_CELL(
                "D3",
                "Dark") "</row></sheetData><mergeCells><mergeCell ref='A2:A3'/></mergeCells></worksheet>");
    assert_string_equal(found.pairs, "moon-landing=1969-07-20\nrate=12.5%\nsum=0.3\noak=Tall\nyew=Dark\n");
    assert_contains(found.yaml, "name: \"Rate\"\n  topic: dates");
    assert_contains(found.yaml, "name: \"Yew\"\n  topic: trees");
    assert_contains(found.skipped, "Secret: a hidden sheet");
    assert_contains(found.skipped, "Plan: a table that does not look like a glossary");
    /* A template's instructions explain the columns of another sheet. */
    static const char *const labels[] = {"Monday", "Dig", "Li"};
    const char *rows = "<row r='1'>" TEXT_CELL("A1", "Name") TEXT_CELL("B1", "Description") "</row>";
    for (size_t i = 0; i < COUNT_OF(labels); i++)
        rows = arena_printf(
            scratch, "%s<row r='%zu'>" TEXT_CELL("A%zu", "%s") TEXT_CELL("B%zu", "Fill it in.") "</row>",
            rows, i + 2, i + 2, labels[i], i + 2);
    assert_lacks(
        import_workbook(arena_printf(scratch, "<worksheet><sheetData>%s</sheetData></worksheet>", rows))
            .pairs,
        "Fill it in.");
    assert_contains(import_workbook("<worksheet><row>").faults, "damaged");
    assert_contains(import_workbook("<!DOCTYPE a [<!ENTITY b 'c'>]><worksheet/>").faults, "damaged");
}

RUN_TESTS(CASE(each_file_gives_its_terms_whole), CASE(word_and_its_kin_are_known_by_their_content),
          CASE(what_pandoc_passes_over_in_a_word_file_is_not_lost_unsaid),
          CASE(a_document_cannot_bring_in_another_file), CASE(a_missing_failing_or_endless_pandoc_is_told),
          CASE(latex_entries_follow_their_authors_macros), CASE(org_drill_has_blanks_and_two_sided_cards),
          CASE(a_page_gives_its_terms_without_its_navigation),
          CASE(asciidoc_has_tables_references_and_continuations),
          CASE(a_workbook_has_sheets_merged_cells_and_dates))
