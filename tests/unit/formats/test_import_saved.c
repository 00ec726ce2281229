/* Glossaries as they come out of web pages, PDFs, word processors and spreadsheets. */
#include "support/importing.h"
#include "support/testing.h"

#include "termtutor/base/strings.h"
#include "termtutor/formats/import/prose.h"

static const struct {
    const char *file, *names;
} saved[] = {
    {"bio-web.txt", "Allele|Apoptosis|ATP|Cell wall|Chromosome|Codon|Diffusion|DNA|Enzyme|Gene"},
    {"law-pdf.txt", "Affidavit|Appeal|Bail|Burden of proof|Consideration|Damages|Estoppel|Habeas corpus"},
    {"econ-zh-num.txt", "需求|供给|均衡价格|机会成本|边际效用|国内生产总值|通货膨胀|基尼系数"},
    {"net-word.txt", "ARP|Bandwidth|DHCP|Default gateway|Half-duplex|802.1Q|MTU|Three-way handshake"},
    {"law-zh-alt.txt", "法人|善意取得|诉讼时效|不当得利|无因管理|正当防卫"},
    {"bio-zh-bracket.txt", "细胞膜|线粒体|核糖体|有丝分裂|基因|转录"},
    {"econ-sheet.txt", "Elasticity|Monopoly|Externality|Public good|Tariff|Deadweight loss"},
    {"net-word-table.txt", "Router|Switch|Subnet mask|Latency|Firewall|Packet"},
    {"law-contract.txt", "Affiliate|Business Day|Confidential Information|Force Majeure|Term|Territory"},
    {"bio-pdf-period.txt", "abiotic|biome|carrying capacity|food web|keystone species|niche"},
    {"net-pdf-cols.txt", "BGP|CIDR|DNS|Jitter|NAT|Time to live"},
    {"econ-md.md", "Asset|Bond|Dividend|Yield"},
    {"med-mixed.txt", "Antigen|Antibody|Vaccine|Pathogen|T cell|Inflammation"},
    {"econ-zh-pdf.txt", "货币政策|财政政策|流动性陷阱|挤出效应|菲利普斯曲线|自然失业率"},
    {"law-wiki.txt", "Actus reus|Mens rea|Obiter dictum|Prima facie|Ratio decidendi|Tort"},
    {"bio-alt-wrapped.txt", "Osmosis|Meiosis|Mitosis|Ribosome|Vacuole|Zygote"},
    {"chem-caps.txt", "ACID|BASE|CATALYST|ION|ISOTOPE|MOLE"},
    {"acct-zh.txt", "资产|负债|所有者权益|折旧|权责发生制|存货"},
    {"net-rfc.txt", "Autonomous System|Datagram|Gateway|Hop|Octet|Socket"},
    {"geo-quiz.txt", "Delta|Erosion|Glacier|Plateau|Tundra"},
    {"gb-std.txt", "信息安全|保密性|完整性|可用性|访问控制"},
    {"law-letters.txt", "Acquittal|Arraignment|Brief|Chapter 11|De novo|Docket|Roe v. Wade"},
    {"pharm-zh.txt", "首过效应|半衰期|生物利用度|治疗指数|耐受性|激动药"},
    {"stats-md.md", "Mean|Median|Mode|Outlier|Variance"},
    {"hist-zh.txt", "科举制|郡县制|丝绸之路|一条鞭法|行省制"},
    {"http-codes.txt", "200|201|202|301|404"},
    {"anat-word.txt", "Femur|Patella|Scapula|Sternum|Tibia"},
    {"fin-book.txt", "Amortization|Annuity|Beta|Call option|Coupon|Default"},
};

static Found import_saved(const char *file)
{
    return import_text(file,
                       read_whole_file(arena_printf(scratch, SOURCE_ROOT "/tests/data/saved/%s", file)));
}

static bool is_named(const Node *entry, const char *wanted)
{
    const Node *name = node_get(entry, "name");
    return name->kind == NODE_MAP ? same_text(node_get(name, "en")->text, wanted) ||
                                        same_text(node_get(name, "zh")->text, wanted)
                                  : same_text(name->text, wanted);
}

TEST(each_file_gives_its_terms_and_nothing_else)
{
    for (size_t i = 0; i < COUNT_OF(saved); i++) {
        Found found = import_saved(saved[i].file);
        Strings names = prose_split(scratch, saved[i].names, "|");
        bool right = found.entries->count == names.count;
        size_t place = 0;
        NODE_EACH (entry, found.entries)
            right = right && is_named(entry, names.items[place++]);
        if (!right)
            fail_msg("%s:\n%s%s", saved[i].file, found.yaml, found.skipped);
    }
}

TEST(a_sentence_is_whole_across_lines_and_pages)
{
    Found law = import_saved("law-pdf.txt");
    assert_contains(law.pairs, "of a lower one. There are two kinds: as of right");
    assert_contains(law.pairs, "may go free until the trial.\n");
    assert_contains(law.pairs, "it lies on the prosecution throughout the trial.\n");
    assert_contains(law.skipped, "13: a page's header");
    assert_contains(import_saved("econ-zh-pdf.txt").pairs, "货币，以致货币政策失效的情形。\n");
}

TEST(long_lines_without_full_stops_stay_apart)
{
    assert_string_equal(
        import_text(
            "a.txt",
            "oak: a tree that bears acorns and lives for long\nfern: a plant that has neither seeds nor flowers\nmoss: a small plant.")
            .pairs,
        "oak=a tree that bears acorns and lives for long\nfern=a plant that has neither seeds nor flowers\nmoss=a small plant.\n");
}

TEST(letters_and_numbers_that_are_terms_are_kept)
{
    assert_string_equal(import_text("a.txt", "A\nAlfa.\nB\nBravo.\nC\nCharlie.").pairs,
                        "a=Alfa.\nb=Bravo.\nc=Charlie.\n");
    assert_contains(import_text("a.txt", "2.4 GHz: A band.\n5 GHz: Another.\n802.11 frame: A unit.").yaml,
                    "\"2.4 GHz\"");
    assert_contains(import_text("a.txt", "__init__: Sets up.\n__FILE__: A path.").yaml, "\"__FILE__\"");
}

TEST(what_a_page_adds_to_a_definition_is_taken_off_or_put_in_its_place)
{
    Found web = import_saved("bio-web.txt");
    assert_contains(web.pairs, "such as an enzyme.\n");
    assert_contains(web.yaml, "related: [enzyme]");
    assert_contains(import_saved("law-wiki.txt").pairs, "sufficient unless rebutted.\n");
    assert_contains(import_saved("geo-quiz.txt").yaml, "example: \"the Nile\"");
    assert_contains(import_saved("econ-sheet.txt").yaml, "topic: trade-and-welfare");
    assert_string_equal(import_text("a.txt", "Proﬁt: Cash ﬂow.\nLoss: De\xC2\xADmise.").pairs,
                        "profit=Cash flow.\nloss=Demise.\n");
}

TEST(bold_labels_under_a_heading_stay_out_of_the_definition)
{
    Found found = import_text(
        "a.md",
        "## Oak\n\nA tree.\n\n**Also:** Quercus · Eiche\n\n**⚠** Not a fern.\n\n## Fern\n\nA plant.\n\n**Example**: Bracken\n\n**✗** It flowers.\n");
    assert_string_equal(found.pairs, "oak=A tree.\nfern=A plant.\n");
    assert_contains(found.yaml, "aliases: [\"Quercus\", \"Eiche\"]");
    assert_contains(found.yaml, "example: \"Bracken\"");
    assert_contains(found.yaml, "\"Not a fern.\"");
}

TEST(words_of_one_origin_are_not_one_term)
{
    static const char *const files[][2] = {
        {"a.csv", "Term,Meaning,Origin\nForte,Loud,Italian\nLegato,Smoothly,Italian"},
        {"a.yml",
         "- {term: Forte, def: Loud, origin: Italian}\n- {term: Legato, def: Smoothly, origin: Italian}"}};
    for (size_t i = 0; i < COUNT_OF(files); i++)
        assert_string_equal(import_text(files[i][0], files[i][1]).pairs, "forte=Loud\nlegato=Smoothly\n");
}

TEST(a_running_header_is_no_topic)
{
    assert_lacks(import_saved("ins-pdf.txt").yaml, "topic:");
}

TEST(a_title_does_not_swallow_a_text_whose_terms_cannot_be_told)
{
    assert_contains(
        import_text("a.txt", "Plants\noak big tree.\nfern green plant.\nmoss damp plant.\nyew dark tree.")
            .faults,
        "no terms");
}

TEST(the_guard_against_formulas_comes_off_full_width_signs_too)
{
    assert_string_equal(import_text("a.csv", "term,definition\na,'＝1\nb,'＋1\nc,'－1\nd,'＠1\ne,'tis").pairs,
                        "a=＝1\nb=＋1\nc=－1\nd=＠1\ne='tis\n");
}

#define BOTH "oak=A tree.\nfern=A plant.\n"
#define THREE BOTH "moss=A mat.\n"

/* `reported` is a part of what was skipped, or null. */
static const struct {
    const char *path, *text, *pairs, *reported;
} habits[] = {
    /* Around the entries. */
    {"a.md",
     "**Version:** 1.0\n\n---\n\n**Oak**: A tree.\n\n**Fern**: A plant.\n\n---\n\n**Note**: Ask me.\n", BOTH,
     "**Note**"},
    {"a.md", "## Introduction\nRead on.\n## Oak\nA tree.\n## Fern\nA plant.\n\n---\n\nWritten in May.\n",
     BOTH, "Written in May"},
    {"a.md", "**O**\n[Oak](#oak) | [Olive](#olive)\n\n## Oak\nA tree.\n## Fern\nA plant.\n", BOTH, NULL},
    {"a.md", "## Oak\nA tree.\n\n[up](#u)\n## Fern\nA plant.\n\n[up](#u)\n## Moss\nA mat.\n\n[up](#u)\n",
     THREE, "navigation: up"},
    {"a.html", "<div><h3>Oak</h3><p>A tree.</div><div><h3>Fern</h3><p>A plant.</div><p>No match.", BOTH,
     "No match"},
    {"a.rst", "Oak\n  A tree.\n\nFern\n  A plant.\n\n.. [Flora] Volume two.\n", BOTH, "Volume two"},
    /* Where an entry ends. */
    {"a.md", "**Oak**: A tree.\n\nIt is tall.\n\n**Fern**: A plant that\n\ngrows low.\n\n**Moss**: A mat.\n",
     "oak=A tree.\n\nIt is tall.\nfern=A plant that grows low.\nmoss=A mat.\n", NULL},
    {"a.md", "Oak\n:   A tree.\n\nFern\n:   A plant.\n\n    No seeds.\n",
     "oak=A tree.\nfern=A plant.\n\nNo seeds.\n", NULL},
    {"a.md", "- Oak: A tree.\n  - Cork oak: One kind.\n- Fern: A plant.\n",
     "oak=A tree.\n- Cork oak: One kind.\nfern=A plant.\n", "2: `Cork oak` may be a term"},
    /* An empty definition is not the next term's. */
    {"a.html", "<dl><dt>Yew<dd></dd><dt>Oak<dd>A tree.<dt>Fern<dd>A plant.</dl>", BOTH, "no definition: Yew"},
    {"a.tex", "\\begin{description}\\item[Yew]\n\\item[Oak] A tree.\\item[Fern] A plant.\\end{description}",
     BOTH, "no definition: Yew"},
    /* Headings. */
    {"a.md", "###Oak\nA tree.\n\n###Fern\nA plant.\n", BOTH, NULL},
    {"a.md", "### 1. Oak\nA tree.\n### 2. Fern\nA plant.\n### 3. Moss\nA mat.\n", THREE, NULL},
    {"a.md",
     "## I\n### Tall\n#### Ash\nOne.\n#### Elm\nTwo.\n#### Fir\nThree.\n## II\n### Oak\nA tree.\n### Fern\nA plant.\n### Moss\nA mat.\n",
     "ash=One.\nelm=Two.\nfir=Three.\n" THREE, NULL},
    {"a.rst", "Oak\n  Seen so:\n    often\n\nFern\n  A plant.\n",
     "oak=**Seen so:**\n\noften\nfern=A plant.\n", NULL},
    /* Other marks. */
    {"a.md", "**Q: Oak**\n**A:** A tree.\n\n**Q: Fern**\n**A:** A plant.\n", BOTH, NULL},
    {"a.md", "_Oak_: A tree.\n\n_Fern_: A plant.\n", BOTH, NULL},
    {"a.md", "**Oak–** A tree.\n\n**Fern** (F)\nA plant.\n", "oak=A tree.\nfern-f=A plant.\n", NULL},
    {"a.txt", "a=1\nb=2\nc=3\nd=4\ne=5\n", "a=1\nb=2\nc=3\nd=4\ne=5\n", NULL},
    {"a.txt", "Oak \x96 A tree.\nFern \x96 A plant.\n", BOTH, NULL},
    {"a.md", ":::{glossary}\n:sorted:\n\nOak\n  A {term}`tree <wood>`.\n\nFern\n  A plant.{: .low}\n:::\n",
     BOTH, NULL},
    {"a.html", "<p><img src=o.png alt=''><b></b>Oak<p>A tree.<p>Fern<p>A plant.", BOTH, "o.png"},
    {"a.tex",
     "\\begin{description}\\item[Oak] \\own{A \\emph{tree}}.\\owncite{x}\\item[Fern] A plant.\\end{description}",
     BOTH, "owncite"},
    {"a.md", "**Oak**. A tree.\n\n**Fern-** A plant.\n", BOTH, NULL},
    {"a.md", "|Term|Meaning|\n|-|-|\n|Oak|<p>A tree.</p>|\n|Fern|<p>A <ins>plant</ins>.</p>|\n", BOTH, NULL},
    {"a.md", "<h3 class=\"e\">Oak</h3>\n\nA tree.\n\n<h3 class=\"e\">Fern</h3>\n\nA plant.\n", BOTH, NULL},
    {"a.md", "## Oak\n### Use\nA.\n## Ash\n### Use\nB.\n## Elm\n### Use\nC.\n",
     "oak=Use\n\nA.\nash=Use\n\nB.\nelm=Use\n\nC.\n", NULL},
    {"a.md", "## Oak\nA tree.\n## Fern\nA plant.\n## Moss\n### or Bryum\nA mat.\n",
     BOTH "moss=or Bryum\n\nA mat.\n", NULL},
    {"a.rst", ".. glossary::\n\n\tOak\n\tQuercus\n\t\tA tree.\n\n\tFern\n\t\tA plant.\n", BOTH, NULL},
    {"a.tex",
     "\\begin{longtable}{ll}Term & Meaning\\\\\\endfirsthead Continued & \\\\\\endhead Oak & A tree.\\\\Fern & A plant.\\\\\\end{longtable}",
     BOTH, NULL},
    /* Headers and keys. */
    {"a.md", "|Oak|A tree that bears acorns, and lives for centuries.|\n|-|-|\n|Fern|A plant.|\n",
     "oak=A tree that bears acorns, and lives for centuries.\nfern=A plant.\n", NULL},
    {"a.md", "|oak|橡树|\n|-|-|\n|fern|蕨|\n", "oak=橡树\nfern=蕨\n", NULL},
    {"a.csv", "German,English,Plural\nEiche,oak,Eichen und so\nLaub,foliage,\n", "eiche=oak\nlaub=foliage\n",
     NULL},
    {"a.json", "[{\"term\": \"Yew\", \"def\": null}, {\"term\": \"null\", \"def\": \"None.\"}]",
     "null=None.\n", "no definition: Yew"},
    {"a.csv", "eng;deu\nOak;A tree.\nFern;A plant.\n", BOTH, NULL},
    {"a.csv", "Words and more,Definition or so\nOak,A tree.\nFern,A plant.\n", BOTH, NULL},
    {"a.json", "[{\"en\": \"Oak\", \"fr\": \"A tree.\"}, {\"term\": \"Fern\", \"spiel\": \"A plant.\"}]",
     BOTH, NULL},
    {"a.json",
     "{\"term\": {\"0\": \"Oak\", \"1\": \"Fern\"}, \"definition\": {\"0\": \"A tree.\", \"1\": \"A plant.\"}}",
     BOTH, NULL},
};

TEST(the_habits_of_real_glossaries_are_understood)
{
    for (size_t i = 0; i < COUNT_OF(habits); i++) {
        Found found = import_text(habits[i].path, habits[i].text);
        assert_string_equal(found.faults, "");
        assert_string_equal(found.pairs, habits[i].pairs);
        if (habits[i].reported)
            assert_contains(arena_printf(scratch, "%s%s", found.skipped, found.warnings), habits[i].reported);
    }
}

RUN_TESTS(CASE(the_habits_of_real_glossaries_are_understood),
          CASE(each_file_gives_its_terms_and_nothing_else), CASE(a_sentence_is_whole_across_lines_and_pages),
          CASE(long_lines_without_full_stops_stay_apart), CASE(letters_and_numbers_that_are_terms_are_kept),
          CASE(what_a_page_adds_to_a_definition_is_taken_off_or_put_in_its_place),
          CASE(bold_labels_under_a_heading_stay_out_of_the_definition),
          CASE(words_of_one_origin_are_not_one_term), CASE(a_running_header_is_no_topic),
          CASE(a_title_does_not_swallow_a_text_whose_terms_cannot_be_told),
          CASE(the_guard_against_formulas_comes_off_full_width_signs_too))
