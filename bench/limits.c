/* Input at and past each limit of docs/limits.md, and single huge entries. Each command and each screen must
 * refuse or serve it in 512 MiB, and should in 2 s. LIMITS_ONLY picks the cases whose name holds it. */
#include "support/anki_package.h"
#include "support/program.h"
#include "support/targets.h"
#include "support/visit.h"

#include "termtutor/base/files.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_SECONDS = 2, MOST_MIB = 512, PATIENCE_SECONDS = 4, LONG_PATIENCE_SECONDS = 60, MANY = 20000 };

/* A text, repeated. `@` in it stands for the number of the repeat, and `^` for the next. */
typedef struct {
    const char *text;
    long times;
} Run;

typedef struct {
    const char *name;
    const char *file;    /* a deck if it is in decks/, and otherwise a file to import */
    const char *refusal; /* part of what the user is told; null where it must be served */
    Run runs[6];
    Run base[3];  /* the deck that an overlay extends, if not just the one term */
    bool is_slow; /* read to its end, so it has no target for time, and only the first command is run */
} Trial;

#define BIG_AS "- id: big\n  name: Big\n  definition: "
#define BIG BIG_AS "It is big.\n"
#define DECK "decks/d.yaml"
#define OVERLAY "decks/e.yaml"
#define PATCH "extends: d\nterms:\n- id: big\n"
#define LONG_ENTRY \
    "- id: t@\n  name: {en: Term @, zh: 术语 @}\n  definition:\n    en: " TEN( \
        "some words of prose ") "\n    zh: \"" TEN("一段中文说明，") "\"\n"
#define OTHERS \
    { \
        "- {id: t@, name: Term @, definition: Meaning @.}\n", MANY \
    }
#define TEN(text) text text text text text text text text text text

static const Trial trials[] = {
    {"deck: 300 MB", DECK, "256 MiB", {{TEN(TEN("#########\n")), 300000}}},
    {"deck: nested 100,000 deep", DECK, "32 levels", {{"[", 100000}}},
    {"deck: aliases that double 60 times",
     DECK,
     "64 MiB",
     {{"x-0: &a0 "}, {"a", 1000}, {"\n"}, {"x-^: &a^ [*a@, *a@]\n", 60}}},
    {"deck: one text aliased 100,000 times",
     DECK,
     "64 MiB",
     {{"- {name: A, definition: &a "},
      {"word ", 50000},
      {"}\n"},
      {"- {name: T@, definition: *a}\n", 100000}}},
    {"deck: a field of 50 MB", DECK, "256 KiB", {{BIG "  example: "}, {TEN("word "), 1000000}}},
    {"deck: 5,000,000 values in a header", DECK, "2000000 values", {{"x-many: ["}, {"a,", 5000000}, {"]"}}},
    {"deck: 5,000,000 entries", DECK, "500000 entries", {{"- name: T@\n", 5000000}}},
    {"deck: 400,000 faults", DECK, "10000 faults", {{"- []\n", 400000}}},
    {"deck: 500,000 unknown keys", DECK, "10000 faults", {{"deck: d\n"}, {"key@: x\n", 500000}}},
    {"deck: 1,000,000 documents", DECK, "10000 faults", {{"--- a\n", 1000000}}},
    {"deck: 20,000 tags on a term", DECK, "5000 values", {{BIG "  tags:\n"}, {"  - g@\n", MANY}}},
    {"deck: 4,000 aliases", DECK, "200 aliases", {{BIG "  aliases:\n"}, {"  - Alias @\n", 4000}}},
    {"deck: a name of 250 KB", DECK, "1000 bytes", {{"- id: big\n  name: "}, {"aa ", 80000}}},
    {"deck: 250 KB of words", DECK, NULL, {{BIG_AS}, {"big Term 1 ", 23000}}},
    {"deck: 250 KB of open markup", DECK, NULL, {{BIG_AS "a"}, {"**a`{{_", 35000}}},
    {"deck: 250 KB that nearly hold the name",
     DECK,
     NULL,
     {{"- id: big\n  name: "}, {"aa ", 330}, {"b\n  definition: "}, {"aa ", 80000}}},
    {"deck: 250 KB that nearly hold 200 aliases",
     DECK,
     NULL,
     {{BIG_AS}, {"Alias ", 40000}, {"\n  aliases:\n"}, {"  - Alias @\n", 200}}},
    {"deck: 20,000 blanks", DECK, NULL, {{BIG "  questions:\n  - cloze: a"}, {" {{b@}}", MANY}}},
    {"deck: 4,900 tags", DECK, NULL, {{BIG "  tags:\n"}, {"  - g@\n", 4900}}},
    {"deck: 4,900 former ids", DECK, NULL, {{BIG "  was:\n"}, {"  - w@\n", 4900}}},
    {"deck: 1,600 misconceptions",
     DECK,
     NULL,
     {{BIG "  misconceptions:\n"}, {"  - {claim: C @, truth: T @}\n", 1600}}},
    {"deck: 1,600 questions",
     DECK,
     NULL,
     {{BIG "  questions:\n"}, {"  - {question: Q @, answer: A @}\n", 1600}}},
    {"deck: 600 calculations",
     DECK,
     NULL,
     {{BIG "  questions:\n"},
      {"  - {question: '{{a}} @', variables: {a: {from: 1, to: 9999}}, formula: a * a}\n", 600}}},
    {"deck: 4,900 prerequisites", DECK, NULL, {OTHERS, {BIG "  requires:\n"}, {"  - t@\n", 4900}}},
    {"deck: 1,600 confusions",
     DECK,
     NULL,
     {OTHERS, {BIG "  confused_with:\n"}, {"  - {term: t@, difference: D}\n", 1600}}},
    {"deck: 20,000 dangling links",
     DECK,
     "u0",
     {{BIG}, {"- {name: T@, definition: M, related: [u@]}\n", MANY}}},
    {"deck: 20,000 dependants",
     DECK,
     NULL,
     {{BIG}, {"- {name: T@, definition: M @, requires: [big], confused_with: [big]}\n", MANY}}},
    {"deck: a chain of 20,000",
     DECK,
     NULL,
     {{BIG "  requires: [t0]\n"},
      {"- {name: T@, definition: M @, requires: [t^]}\n", MANY},
      {"- {name: T20000, definition: M}\n"}}},
    {"deck: 20,000 cycles",
     DECK,
     "cycle",
     {{BIG "  requires: [t0]\n"}, {"- {name: T@, definition: M @, requires: [t^, big]}\n", MANY}}},
    {"deck: 20,000 namesakes",
     DECK,
     NULL,
     {{BIG}, {"- {id: t@, name: Big, definition: It is big.}\n", MANY}}},
    {"deck: 20,000 topics",
     DECK,
     NULL,
     {{"topics:\n"},
      {"  p@: Topic @\n", MANY},
      {"terms:\n" BIG},
      {"- {name: T@, definition: M @, topic: p@}\n", MANY}}},
    {"deck: 20,000 undeclared topics",
     DECK,
     "q0",
     {{"topics:\n"},
      {"  p@: Topic @\n", MANY},
      {"terms:\n" BIG},
      {"- {name: T@, definition: M @, topic: q@}\n", MANY}}},
    {"deck: 20,000 courses",
     DECK,
     NULL,
     {{"courses:\n"},
      {"  c@: Course @\n", MANY},
      {"terms:\n" BIG},
      {"- {name: T@, definition: M @, courses: [c@]}\n", MANY}}},
    {"deck: an overlay of 4,900 notes",
     OVERLAY,
     NULL,
     {{"extends: d\nterms:\n- id: big\n  misconceptions:\n"}, {"  - Note @\n", 4900}}},
    {"deck: 20,000 overlays of one term",
     OVERLAY,
     "big",
     {{"extends: d\nterms:\n"}, {"- {id: big, tags: [g@]}\n", MANY}}},
    {"overlay: removes 4,900 notes",
     OVERLAY,
     NULL,
     {{PATCH "  remove:\n    misconceptions:\n"}, {"    - Note @\n", 4900}},
     {{BIG "  misconceptions:\n  - Last\n"}, {"  - Note @\n", 4900}}},
    {"overlay: removes 4,900 tags by bare names",
     OVERLAY,
     NULL,
     {{PATCH "  remove:\n"}, {"  - g@\n", 4900}},
     {{BIG "  tags:\n"}, {"  - g@\n", 4900}}},
    {"overlay: repeats 4,900 notes",
     OVERLAY,
     NULL,
     {{PATCH "  misconceptions:\n"}, {"  - Note @\n", 4900}},
     {{BIG "  misconceptions:\n"}, {"  - Note @\n", 4900}}},
    {"overlay: changes 1,200 misconceptions",
     OVERLAY,
     NULL,
     {{PATCH "  misconceptions:\n"}, {"  - {claim: C @, truth: U @}\n", 1200}},
     {{BIG "  misconceptions:\n"}, {"  - {claim: C @, truth: T @}\n", 1200}}},
    {"overlay: changes what 4,900 courses say",
     OVERLAY,
     NULL,
     {{PATCH "  course_says:\n"}, {"    c@: New\n", 4900}},
     {{BIG "  course_says:\n"}, {"    c@: Old\n", 4900}}},
    {"overlay: changes 20,000 terms",
     OVERLAY,
     NULL,
     {{PATCH}, {"- {id: t@, definition: New @.}\n", MANY}},
     {{BIG}, OTHERS}},
    {"overlay: removes 20,000 terms",
     OVERLAY,
     NULL,
     {{"extends: d\nremove:\n"}, {"- t@\n", MANY}},
     {{BIG}, OTHERS}},
    {"late: the 500,001st entry in 240 MiB", DECK, "500000 entries", {{LONG_ENTRY, 500001}}, .is_slow = true},
    {"late: nested too deep after 240 MiB",
     DECK,
     "32 levels",
     {{LONG_ENTRY, 480000}, {"- "}, {"[", 40}},
     .is_slow = true},
    {"late: too long a text after 240 MiB",
     DECK,
     "256 KiB",
     {{LONG_ENTRY, 480000}, {BIG_AS}, {"word ", 60000}},
     .is_slow = true},
    {"late: nested too deep after 240 MiB of one-letter values",
     DECK,
     "32 levels",
     {{"- [" TEN(TEN("a,b,c,d,e,")) "]\n", 250000}, {"- "}, {"[", 40}},
     .is_slow = true},
    {"late: aliases that double after 240 MiB",
     DECK,
     "64 MiB",
     {{LONG_ENTRY, 480000}, {"- &a0 "}, {"a", 1000}, {"\n"}, {"- &a^ [*a@, *a@]\n", 60}},
     .is_slow = true},
    {"late: a field of 240 MiB",
     DECK,
     "256 KiB",
     {{BIG "  example: "}, {TEN("word "), 5000000}},
     .is_slow = true},
    {"sound: 480,000 terms in 240 MiB", DECK, NULL, {{LONG_ENTRY, 480000}}, .is_slow = true},
    {"deck: 3,000 decks", NULL, NULL},
    {"import: 70 MB", "n.txt", "64 MiB", {{TEN("Term: its meaning, at some length.\n"), 200000}}},
    {"import: 2,000,000 lines", "n.txt", "lines", {{"a: b\n", 2000000}}},
    {"import: a line of 3 MB", "n.txt", "2 MiB", {{"a: b ", 600000}}},
    {"import: 400,000 terms", "n.tsv", "300", {{"T@\tM @\n", 400000}}},
    {"import: 400,000 terms of six columns",
     "n.csv",
     "300",
     {{"term,中文,definition,example,topic,tags\n"},
      {"Term @,术语 @,What term @ means in a sentence of some length.,An example of it.,Memory,gpu cuda\n",
       400000}},
     .is_slow = true},
    {"import: 100,000 columns", "n.csv", "256", {{"a,", 100000}, {"\n"}, {"b,", 100000}}},
    {"import: 5,000,000 cells", "n.csv", "cells", {{TEN("a,b,c,d,e,") "f\n", 100000}}},
    {"import: an unclosed quote", "n.csv", "", {{"a,\"b\n"}, {"c,d\n", 900000}}},
    {"import: 100,000 namesakes", "n.tsv", "gave no term", {{"Term\tMeaning @\n", 100000}}},
    {"import: 5,000 LaTeX tables left open", "n.tex", "", {{"\\begin{tabu}", 5000}}},
    {"import: 5,000,000 Markdown marks", "n.md", "", {{TEN("*a [b `c ") "\n", 170000}}},
    {"import: Markdown nested 100,000 deep", "n.md", NULL, {{"- **A**: b\n\n"}, {"> - ", 100000}, {"c\n"}}},
    {"import: 100,000 nested blanks",
     "n.txt",
     NULL,
     {{"#separator:tab\nA\tb\n"}, {"{{c1::", 40000}, {"\tx\n"}}},
    {"import: 2,000 fields of HTML nested 400 deep",
     "n.txt",
     NULL,
     {{"#html:true\nA\tb\n"}, {"T@\t" TEN(TEN("<b><i><div><p>")) "x\n", 2000}}},
    {"import: YAML aliases that double", "n.yaml", "", {{"k0: &a0 [a]\n"}, {"k^: &a^ [*a@, *a@]\n", 60}}},
};

#define NUMBERS(count) \
    "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < " #count ") "

static const struct {
    const char *name, *refusal, *sql;
} packages[] = {
    {"package: 210 MiB unpacked", "200 MiB",
     NUMBERS(210) "INSERT INTO notes SELECT i, i, 1, '', zeroblob(1048576) FROM n"},
    {"package: 1,100,000 cards", "cards",
     NUMBERS(1100000) "INSERT INTO cards SELECT i, 1, 0, 10, 0, 0, 0, 0 FROM n"},
    {"package: 2,100,000 reviews", "revlog",
     NUMBERS(2100000) "INSERT INTO revlog SELECT i, 1, 3, 0, 0, 0 FROM n"},
    {"package: a table that never ends", "",
     "DROP TABLE notes; CREATE VIEW notes AS " NUMBERS(
         1e18) "SELECT i id, i guid, 1 mid, '' tags, '' flds FROM n WHERE i < 0; --"},
    {"package: a note of 20,000 cards and tags", NULL,
     NUMBERS(20000) "INSERT INTO notes SELECT 1, 'a', 1, group_concat(i, ' '), '|A||B' FROM n;" NUMBERS(
         20000) "INSERT INTO cards SELECT i, 1, i % 3, 10, 0, 0, 0, 0 FROM n"},
};

static void write_runs(const char *name, const Run *runs, size_t count)
{
    FILE *file = fopen(scratch_file(name, ""), "w");
    assert_non_null(file);
    for (const Run *run = runs; run < runs + count && run->text; run++) {
        for (long i = 0; i < MAX(run->times, 1); i++) {
            for (const char *at = run->text; *at;) {
                at += fwrite(at, 1, strcspn(at, "@^"), file);
                if (*at)
                    fprintf(file, "%ld", i + (*at++ == '^'));
            }
        }
    }
    fclose(file);
}

/* The costliest step of a trial. */
typedef struct {
    double seconds, mib;
    const char *slowest, *failed;
    bool is_patient;
} Cost;

static void show_screen(const char *name)
{
    Visit visit = {.width = 160, .height = 50};
    Error error;
    open_tutor(&visit.tutor, 0);
    if (app_init(&visit.app, &visit.tutor, (Surface){0}, &(Destination){name, .term = "d/big"}, &error))
        press(&visit, "down enter enter");
    visit_end(&visit);
}

/* Runs a command, or else a screen, in a process of its own. `refusal` is as in Trial; "" takes any or none.
 */
static void measure(Cost *cost, const char *const *words, const char *screen, const char *refusal)
{
    int channel[2], status = 1;
    rlim_t patience = cost->is_patient ? LONG_PATIENCE_SECONDS : PATIENCE_SECONDS;
    double used[2] = {(double)patience, 0};
    fflush(stdout);
    assert_int_equal(pipe(channel), 0);
    pid_t child = fork();
    if (child == 0) {
        setrlimit(RLIMIT_CPU, &(struct rlimit){patience, patience});
        Outcome outcome = {0};
        if (screen)
            show_screen(screen);
        else
            outcome = run_program(words, NULL);
        struct rusage usage;
        getrusage(screen ? RUSAGE_SELF : RUSAGE_CHILDREN, &usage);
        used[0] = (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                  (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
        used[1] = (double)usage.ru_maxrss / 1024;
        bool right = !refusal    ? outcome.status == 0
                     : !*refusal ? outcome.status <= 1
                                 : outcome.status == 1 &&
                                       (strstr(outcome.err, refusal) || strstr(outcome.out, refusal));
        if (!right)
            printf("        status %d: %.200s\n", outcome.status, *outcome.err ? outcome.err : outcome.out);
        fflush(stdout);
        _exit(write(channel[1], used, sizeof used) < 0 || !right);
    }
    close(channel[1]);
    bool told = read(channel[0], used, sizeof used) > 0;
    close(channel[0]);
    waitpid(child, &status, 0);
    const char *step = screen ? arena_printf(scratch, "the %s screen", screen) : words[1];
    if (status || !told)
        cost->failed = step;
    if (used[0] >= MOST_SECONDS && !cost->is_patient)
        printf("        %s: %.1f s\n", step, used[0]);
    if (used[0] > cost->seconds)
        cost->slowest = step;
    cost->seconds = MAX(cost->seconds, used[0]);
    cost->mib = MAX(cost->mib, used[1]);
}

#define COMMAND(cost, refusal, ...) \
    measure(cost, (const char *const[]){PROGRAM, __VA_ARGS__, NULL}, NULL, refusal)

static Cost use_decks(const Trial *trial)
{
    Cost cost = {.is_patient = trial->is_slow};
    COMMAND(&cost, trial->refusal, "check");
    if (cost.failed || trial->is_slow)
        return cost;
    COMMAND(&cost, "", "show", "d/big");
    COMMAND(&cost, "", "list", "--json");
    COMMAND(&cost, "", "search", "term big");
    COMMAND(&cost, "", "path", "d/big");
    COMMAND(&cost, "", "answer", "d/big", "--typed", "bigg");
    for (const ScreenType *const *type = all_screens; *type && !cost.failed; type++)
        measure(&cost, NULL, (*type)->name, "");
    return cost;
}

static Cost try_text(const Trial *trial)
{
    use_deck("d", BIG);
    for (int i = 0; !trial->file && i < 3000; i++)
        use_deck(arena_printf(scratch, "d%d", i), "- {name: T, definition: M, requires: [d/big]}\n");
    if (trial->base[0].text)
        write_runs(DECK, trial->base, COUNT_OF(trial->base));
    if (trial->file)
        write_runs(trial->file, trial->runs, COUNT_OF(trial->runs));
    if (!trial->file || starts_with(trial->file, "decks/"))
        return use_decks(trial);
    Cost cost = {.is_patient = trial->is_slow};
    COMMAND(&cost, trial->refusal, "import", scratch_path(trial->file));
    return cost;
}

static Cost try_package(const char *sql, const char *refusal)
{
    /* Made in a child, since a peak of memory is inherited. */
    fflush(stdout);
    pid_t child = fork();
    if (child == 0)
        _exit(!anki_package("n.apkg", 3, 2, sql));
    waitpid(child, NULL, 0);
    Cost cost = {0};
    use_deck("d", BIG);
    COMMAND(&cost, refusal, "import", scratch_path("n.apkg"));
    return cost;
}

int main(void)
{
    const char *only = getenv("LIMITS_ONLY");
    bool sound = true;
    setenv("EDITOR", "true", 1);
    for (size_t i = 0; i < COUNT_OF(trials) + COUNT_OF(packages); i++) {
        bool is_text = i < COUNT_OF(trials);
        size_t package = is_text ? 0 : i - COUNT_OF(trials);
        const char *name = is_text ? trials[i].name : packages[package].name;
        if ((only && !strstr(name, only)) || test_begin(NULL) != 0)
            continue;
        Cost cost =
            is_text ? try_text(&trials[i]) : try_package(packages[package].sql, packages[package].refusal);
        /* The cap on memory is for what is refused. */
        bool is_right = !cost.failed && (cost.mib < MOST_MIB || starts_with(name, "sound:"));
        target_report(arena_printf(scratch, "%s: %.0f MiB; %s %s; seconds of CPU", name, cost.mib,
                                   cost.failed ? "FAILED in" : "slowest is",
                                   cost.failed ? cost.failed : cost.slowest),
                      cost.seconds, is_right && (cost.seconds < MOST_SECONDS || cost.is_patient));
        sound = sound && is_right;
        test_end(NULL);
    }
    return sound ? EXIT_SUCCESS : EXIT_FAILURE;
}
