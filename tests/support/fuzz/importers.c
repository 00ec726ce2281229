/* The first byte picks the format or the review log (which is also read as a paper's problem), the second the
 * options, and the rest is the file. */
#include "support/fuzz/targets.h"
#include "support/importing.h"

#include "termtutor/formats/paper_problem.h"
#include "termtutor/formats/revlog_reader.h"
#include "termtutor/learn/questions/kind.h"
#include "termtutor/text/utf8.h"
#include "termtutor/tutor/import/import.h"

#include <stdio.h>
#include <stdlib.h>

static void read_review_log(Input input)
{
    Faults faults = {0};
    Revlog log;
    bool read = revlog_read(scratch, input_file("revlog.csv", input), &log, &faults);
    assert_int_equal(read, faults.count == 0);
    assert_true(!read || log.count <= log.rows);
    faults_finish(&faults);
}

static void read_problem(Input input)
{
    PaperProblem problem;
    Question question = {""};
    Error error;
    const char *text =
        text_neutralised(scratch, arena_strndup(scratch, (const char *)input.bytes, input.length));
    const Node *item = paper_problem_read(scratch, text, "q.txt", &problem, &error)
                           ? paper_problem_question(scratch, &problem, &error)
                           : NULL;
    if (item && question_read(&(QuestionReader){&(Fields){scratch}}, item, &question))
        assert_non_null(question_summary(scratch, &question, LANGUAGE_EN));
}

/* The whole way: the deck that is written holds every term, and a second import changes nothing. */
static void check_written_deck(ImportOptions options, Input input, size_t terms)
{
    setenv("TERMTUTOR_CONTENT", scratch_path("no-bundled-decks"), 1);
    remove(scratch_path("decks/n.yaml"));
    remove(scratch_path("imports/n.yaml"));
    options.path = input_file(options.path, input);
    Tutor tutor;
    tutor_init(&tutor, "termtutor", (Clock){true}, 1, NULL);
    for (int again = 0; again < 2; again++) {
        ImportResult result;
        if (!tutor_import(&tutor, &(ImportRequest){options, "n"}, &result))
            fail_msg("%s", fault_describe(result.faults.items, scratch));
        assert_int_equal(again ? result.changes.unchanged : result.changes.added, terms);
        import_result_finish(&result);
    }
    tutor_open_decks(&tutor);
    assert_int_equal(glossary_term_count(tutor.glossary), terms);
    tutor_finish(&tutor);
}

void fuzz_importers(Input input)
{
    static const ImportOptions ways[] = {
        {"notes.txt"},          {"notes.md"},           {"notes.csv"},         {"notes.tsv"},
        {"notes.yaml"},         {"notes", "text"},      {"notes", "markdown"}, {"notes", "quizlet"},
        {"notes", "anki-text"}, {"notes", "hashcards"}, {"notes", "obsidian"}, {NULL},
        {"notes.html"},         {"notes.adoc"},         {"notes", "logseq"}};
    static const ImportOptions choices[] = {{0},
                                            {.header = HEADER_PRESENT},
                                            {.header = HEADER_ABSENT},
                                            {.separator = "tab"},
                                            {.separator = " - "},
                                            {.columns = "name,skip,definition,tags"},
                                            {.layout = "lines"}};
    size_t way = (input_byte(&input) - 'a') % COUNT_OF(ways);
    ImportOptions options = choices[(input_byte(&input) - 'a') % COUNT_OF(choices)];
    if (!ways[way].path) {
        read_review_log(input);
        read_problem(input);
        return;
    }
    options.path = ways[way].path;
    options.format = ways[way].format;
    Found found = import_bytes(options, input.bytes, input.length);
    /* It is several times slower, so only some inputs go on. */
    if (!*found.faults && found.entries->count && input.length % 4 == 0)
        check_written_deck(options, input, found.entries->count);
}
