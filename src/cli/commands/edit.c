#include "termtutor/base/files.h"
#include "termtutor/base/strings.h"
#include "termtutor/cli/output.h"
#include "termtutor/messages/scope.h"
#include "termtutor/messages/writing.h"
#include "termtutor/tutor/lookup.h"
#include "termtutor/tutor/writing/editing.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { FAULTS_SHOWN = 20 };

/* `edit TERM`, `edit DECK`, `edit PATH` or `edit PATH TERM`. */
static bool begin(Cli *cli, Editing *editing)
{
    Tutor *tutor = &cli->tutor;
    const char *path = scope_word_is_path(cli->operands.items[0]) ? cli->operands.items[0] : NULL;
    if (path && !file_exists(path))
        return fail(&cli->error, tr(SCOPE_NO_SUCH_PATH), path);
    if (path) {
        ARENA_PUSH(&cli->arena, &tutor->given, path);
        cli->operands = (Strings){cli->operands.items + 1, cli->operands.count - 1};
    }
    tutor_open_decks(tutor);
    const char *word = cli_operands_joined(cli);
    bool is_term = cli->operands.count && lookup_terms(tutor->glossary, &cli->arena, word).count;
    for (GroupIndex i = 0; !is_term && i < glossary_group_count(tutor->glossary); i++) {
        Group deck = glossary_group(tutor->glossary, i);
        if (deck.kind != GROUP_DECK || !same_text(deck.id, word))
            continue;
        if (deck_is_bundled(tutor, i))
            return fail(&cli->error, tr(EDIT_BUNDLED_DECK), word);
        editing_init_path(editing, tutor, deck.path);
        return true;
    }
    if (!cli->operands.count) {
        editing_init_path(editing, tutor, path);
        return true;
    }
    TermIndex term;
    if (lookup_term(tutor, word, &term, &cli->error))
        return editing_init(editing, tutor, term, &cli->error);
    print_faults(&tutor->library->faults, FAULTS_SHOWN); /* which may be what hides the term */
    return false;
}

static bool wants_again(void)
{
    char answer[64];
    if (!isatty(STDIN_FILENO))
        return false;
    print_warning("%s", tr(EDIT_AGAIN_QUESTION));
    return fgets(answer, sizeof answer, stdin) && (strchr("\nyY", answer[0]) || starts_with(answer, "是"));
}

static Status edit(Cli *cli, Editing *editing)
{
    cli_meter_clear();
    do {
        if (!editing_run(editing, &cli->tutor, &cli->error))
            return STATUS_FAILED;
        print_faults(&editing->faults, FAULTS_SHOWN);
    } while (editing->faults.count && wants_again());
    if (editing->faults.count)
        return STATUS_FAILED;
    if (editing->changed)
        print_line(tr(EDIT_SAVED), editing->path);
    else
        print_line("%s", tr(EDIT_UNCHANGED));
    return STATUS_DONE;
}

static Status run(Cli *cli)
{
    Editing editing = {0};
    Status status = begin(cli, &editing) ? edit(cli, &editing) : STATUS_FAILED;
    editing_finish(&editing);
    return status;
}

const Command command_edit = {
    .name = "edit",
    .operands = "[PATH] TERM|DECK",
    .fewest = 1,
    .most = ANY_NUMBER,
    .summary = {EDIT_SUMMARY},
    .section = SECTION_DECKS,
    .examples = "edit warp\nedit mine\nedit ./my-deck.yaml page table",
    .run = run,
};
