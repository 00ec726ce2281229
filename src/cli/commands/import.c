#include "termtutor/messages/import.h"
#include "termtutor/base/files.h"
#include "termtutor/base/strings.h"
#include "termtutor/cli/import_changes.h"
#include "termtutor/cli/output.h"
#include "termtutor/formats/deck/term_json.h"
#include "termtutor/formats/import/prose.h"
#include "termtutor/formats/import/reader.h"
#include "termtutor/messages/class_files.h"
#include "termtutor/messages/import_changes.h"
#include "termtutor/messages/import_sources.h"
#include "termtutor/tutor/class/class_overlay.h"

#include "termtutor/messages/cli.h"
#include "termtutor/messages/forward.h"
#include "termtutor/text/utf8.h"
#include "termtutor/tutor/import/following.h"
#include "termtutor/tutor/import/link.h"

#include <stdio.h>

enum {
    NOTES_SHOWN = 8,
    TERMS_SHOWN = 5,
    NEW_TERMS_SHOWN = 3,
    NAMES_AT_EACH_END = 10,
    NAME_COLUMNS = 24,
    FAULTS_SHOWN = 20,
    PLACE_COLUMNS = 15,
    PREVIEW_COLUMNS = 76
};

static void print_notes(Cli *cli, const char *heading, const ImportNotes *notes)
{
    size_t shown = cli_option(cli, "verbose") || notes->count <= NOTES_SHOWN + 1 ? notes->count : NOTES_SHOWN;
    if (notes->count)
        print_line("%s", heading);
    for (size_t i = 0; i < shown; i++) {
        const ImportNote *note = &notes->items[i];
        const char *place = note->last_line > note->line
                                ? arena_printf(&cli->arena, tr(IMPORT_LINES), note->line, note->last_line)
                                : arena_printf(&cli->arena, tr(IMPORT_LINE), note->line);
        if (note->file)
            print_line("  %s: %s",
                       note->line ? arena_printf(&cli->arena, "%s:%d", note->file, note->line) : note->file,
                       note->message);
        else if (note->line)
            print_line("  %s %s", padded(&cli->arena, place, PLACE_COLUMNS), note->message);
        else
            print_line("  %s", note->message);
    }
    if (shown < notes->count)
        print_line(tr(IMPORT_MORE_NOTES), notes->count - shown + notes->left_out);
    else if (notes->left_out)
        print_line(tr(IMPORT_UNLISTED_NOTES), notes->left_out);
}

static const char *first_version(const Node *text)
{
    return node_text(node_first(text) ? text->first : text);
}

static const char *name_of(Cli *cli, const ImportedEntry *entry)
{
    const char *name = first_version(node_get(imported_unpack(entry, &cli->arena), "name"));
    return name ? name : entry->id;
}

/* Enough to see whether the columns were understood. */
static void print_preview(Cli *cli, const Imported *imported, size_t most)
{
    if (imported->entries.count)
        print_line("%s", tr(IMPORT_PREVIEW));
    for (size_t i = 0; i < MIN(imported->entries.count, most); i++) {
        const ImportedEntry *entry = &imported->entries.items[i];
        const char *definition = first_version(node_get(imported_unpack(entry, &cli->arena), "definition"));
        const char *name = name_of(cli, entry);
        const char *line = arena_printf(&cli->arena, "%s%s%s", name,
                                        !definition        ? ""
                                        : prose_asks(name) ? "  "
                                                           : ": ",
                                        definition ? definition : "");
        print_line("  %s", text_shortened(&cli->arena, line, PREVIEW_COLUMNS));
    }
}

/* A stray entry shows among the names, and most stand first or last. */
static void print_other_names(Cli *cli, const Imported *imported, size_t first)
{
    size_t count = imported->entries.count;
    Buffer line = {0};
    for (size_t i = first; i < count; i++) {
        bool is_gap = i == first + NAMES_AT_EACH_END && count - i > NAMES_AT_EACH_END + 1;
        const char *name =
            is_gap ? "…"
                   : text_shortened(&cli->arena, name_of(cli, &imported->entries.items[i]), NAME_COLUMNS);
        if (line.length && text_width(line.bytes) + text_width(name) + (int)strlen(" | ") > PREVIEW_COLUMNS) {
            print_line("  %s", line.bytes);
            buffer_truncate(&line, 0);
        }
        buffer_printf(&line, "%s%s", line.length ? " | " : "", name);
        i = is_gap ? count - NAMES_AT_EACH_END - 1 : i;
    }
    if (line.length)
        print_line("  %s", line.bytes);
    buffer_finish(&line);
}

static void print_report(Cli *cli, const ImportResult *result, bool dry_run)
{
    const Imported *imported = &result->imported;
    size_t terms = imported->entries.count, answers = imported->answers.count;
    print_notes(cli, tr(IMPORT_UNDERSTOOD), &imported->understood);
    print_notes(cli, tr(IMPORT_SKIPPED), &imported->skipped);
    print_notes(cli, tr(IMPORT_WARNINGS), &imported->warnings);
    print_notes(cli, tr(IMPORT_DOUBTS), &imported->doubts);
    if (imported->media.pictures || imported->media.sounds)
        print_line(tr(IMPORT_MEDIA), imported->media.pictures, imported->media.sounds);
    /* No check knows which column the learner meant, so a new deck shows how it was read. */
    if (terms && (dry_run || (!result->existed && !imported->entries.items[0].verbatim))) {
        size_t shown = dry_run ? TERMS_SHOWN : NEW_TERMS_SHOWN;
        print_preview(cli, imported, shown);
        if (imported->entries.items[0].made_as == MADE_AS_TERM)
            print_other_names(cli, imported, shown);
    }
    if (!terms) {
        print_line("%s", tr(IMPORT_EMPTY_PACKAGE));
        return;
    }
    print_line("%s", "");
    print_line(dry_run ? trn(terms, IMPORT_WOULD_IMPORT) : trn(terms, IMPORT_IMPORTED), terms, result->deck,
               result->path);
    if (imported->joined)
        print_line(trn(imported->joined, IMPORT_REPEATS), imported->joined);
    if (result->asked_forward && result->asked_both)
        print_line(tr(FORWARD_MIXED), result->asked_forward, result->asked_both);
    else if (result->asked_forward || result->asked_both)
        print_line("%s", result->asked_forward ? tr(FORWARD_CHOSEN) : tr(FORWARD_NOT_CHOSEN));
    if (result->existed)
        print_import_changes(cli, &result->changes);
    if (answers)
        print_line(trn(answers, IMPORT_HISTORY), answers);
    if (!dry_run && result->new_answers < answers)
        print_line(tr(IMPORT_NEW_ANSWERS), result->new_answers);
    if (result->suspended)
        print_line(trn(result->suspended, IMPORT_SUSPENDED), result->suspended);
    if (!dry_run && (cli_option(cli, "link") || is_folder(cli->operands.items[0])))
        print_line("%s", cli_option(cli, "link") ? tr(LINK_MADE) : tr(LINK_ADVICE));
    if (dry_run)
        print_line("%s", tr(IMPORT_NOTHING_WRITTEN));
    else
        print_line(tr(IMPORT_NEXT), result->deck, result->deck);
}

static json_t *notes_json(const ImportNotes *notes)
{
    json_t *array = json_array();
    for (size_t i = 0; i < notes->count; i++) {
        const ImportNote *note = &notes->items[i];
        json_array_append_new(array,
                              json_pack("{s:o, s:o, s:o, s:o}", "file", json_text(note->file), "line",
                                        note->line ? json_integer(note->line) : json_null(), "last_line",
                                        note->line ? json_integer(note->last_line) : json_null(), "message",
                                        json_text(note->message)));
    }
    return array;
}

static void print_report_json(const ImportResult *result, bool dry_run)
{
    const Imported *imported = &result->imported;
    const ImportChanges *changes = &result->changes;
    const struct {
        const char *key;
        size_t count;
    } counts[] = {{"terms", imported->entries.count},
                  {"joined", imported->joined},
                  {"added", changes->added},
                  {"updated", changes->updated},
                  {"unchanged", changes->unchanged},
                  {"deleted", changes->deleted},
                  {"vanished", changes->vanished},
                  {"pruned", changes->pruned},
                  {"asked_forward", result->asked_forward},
                  {"asked_both", result->asked_both},
                  {"answers", imported->answers.count},
                  {"new_answers", result->new_answers},
                  {"suspended", result->suspended},
                  {"pictures", imported->media.pictures},
                  {"sounds", imported->media.sounds},
                  {"skipped_count", imported->skipped.count + imported->skipped.left_out}};
    json_t *report = json_pack("{s:o, s:o, s:s, s:b}", "deck", json_text(result->deck), "path",
                               json_text(result->path), "format", imported->format, "dry_run", dry_run),
           *conflicts = json_array();
    for (size_t i = 0; i < COUNT_OF(counts); i++)
        json_object_set_new(report, counts[i].key, json_integer((json_int_t)counts[i].count));
    for (size_t i = 0; i < changes->conflicts.count; i++)
        json_array_append_new(conflicts, json_text(changes->conflicts.items[i]));
    json_object_set_new(report, "conflicts", conflicts);
    json_object_set_new(report, "changes", import_changes_json(changes));
    json_object_set_new(report, "understood", notes_json(&imported->understood));
    json_object_set_new(report, "skipped", notes_json(&imported->skipped));
    json_object_set_new(report, "warnings", notes_json(&imported->warnings));
    json_object_set_new(report, "doubts", notes_json(&imported->doubts));
    json_object_set_new(report, "encoding", imported->encoding ? json_text(imported->encoding) : json_null());
    print_json(report);
}

/* Where no term was found, the skipped lines say why. */
static void print_failure(const ImportResult *result)
{
    const Imported *imported = &result->imported;
    Faults reasons = {0};
    for (size_t i = 0; !imported->entries.count && i < MIN(imported->skipped.count, (size_t)NOTES_SHOWN);
         i++) {
        const ImportNote *note = &imported->skipped.items[i];
        faults_add(&reasons, note->file ? note->file : imported->options.path, note->line, note->line ? 1 : 0,
                   "%s", note->message);
    }
    print_faults(&reasons, NOTES_SHOWN);
    print_faults(&result->faults, FAULTS_SHOWN);
    faults_finish(&reasons);
}

static Status unlink_decks(Cli *cli)
{
    for (size_t i = 0; i < cli->operands.count; i++) {
        if (!link_remove(&cli->tutor.paths, cli->operands.items[i]))
            return cli_fail(cli, tr(LINK_NOT_LINKED), cli->operands.items[i]);
        if (!cli->json)
            print_line(tr(LINK_REMOVED), cli->operands.items[i]);
    }
    if (cli->json)
        print_json(json_pack("{s:i}", "unlinked", (int)cli->operands.count));
    return STATUS_DONE;
}

static Status report_miss_rates(Cli *cli, const InstalledOverlay *overlay)
{
    bool dry_run = cli_option(cli, "dry-run");
    if (cli->json)
        print_json(json_pack("{s:o, s:o, s:s, s:b, s:I}", "deck", json_text(overlay->deck), "path",
                             json_text(overlay->path), "format", "miss-rates", "dry_run", dry_run, "cards",
                             (json_int_t)overlay->cards));
    else if (dry_run)
        print_line(trn(overlay->cards, OVERLAY_WOULD_INSTALL), overlay->cards, overlay->path);
    else
        print_line(trn(overlay->cards, OVERLAY_INSTALLED), overlay->cards, overlay->path, overlay->deck);
    return STATUS_DONE;
}

static Status run(Cli *cli)
{
    if (cli_option(cli, "unlink"))
        return unlink_decks(cli);
    bool link = cli_option(cli, "link"),
         gathers = link || cli->operands.count > 1 || is_folder(cli->operands.items[0]);
    if (gathers && strings_contain(&cli->operands, "-"))
        return cli_misused(cli, "%s", tr(SOURCES_NOT_PIPED));
    InstalledOverlay overlay = {0};
    if (!gathers && class_overlay_install(&cli->tutor, &cli->arena, cli->operands.items[0],
                                          cli_option(cli, "dry-run"), &overlay, &cli->error))
        return report_miss_rates(cli, &overlay);
    if (overlay.deck)
        return STATUS_FAILED;
    HeaderChoice header = cli_option(cli, "no-header") ? HEADER_ABSENT
                          : cli_option(cli, "header")  ? HEADER_PRESENT
                                                       : HEADER_GUESS;
    ImportRequest request = {{cli->operands.items[0], cli_option(cli, "format"), cli_option(cli, "columns"),
                              cli_option(cli, "separator"), header, .encoding = cli_option(cli, "encoding"),
                              .layout = cli_option(cli, "layout"), .force = cli_option(cli, "force")},
                             cli_option(cli, "deck"),
                             cli_option(cli, "dry-run"),
                             cli_option(cli, "prune"),
                             .replaces = cli_option(cli, "replaces"),
                             .direction = direction_named(cli_option(cli, "ask"))};
    if (cli_option(cli, "ask") && !request.direction)
        return cli_misused(cli, tr(CLI_BAD_VALUE), "ask", "forward|both", cli_option(cli, "ask"));
    if (!import_options_check(&request.options, &cli->error))
        return STATUS_USAGE;
    ImportResult result;
    bool done = gathers ? tutor_import_paths(&cli->tutor, &request, &cli->operands, link, &result)
                        : tutor_import(&cli->tutor, &request, &result);
    bool doubted = !done && result.imported.doubted;
    if (doubted && !cli->json && !gathers) {
        print_notes(cli, tr(IMPORT_UNDERSTOOD), &result.imported.understood);
        print_notes(cli, tr(IMPORT_SKIPPED), &result.imported.skipped);
        print_preview(cli, &result.imported, TERMS_SHOWN);
        fflush(stdout);
    }
    if (!done)
        print_failure(&result);
    else if (cli->json)
        print_report_json(&result, request.dry_run);
    else
        print_report(cli, &result, request.dry_run);
    /* So that the history of what was renamed or replaced is moved or offered now, and the learner told. */
    if (done && !request.dry_run && (result.changes.pruned || result.changes.updated) &&
        file_exists(cli->tutor.paths.progress)) {
        tutor_open_decks(&cli->tutor);
        tutor_open_progress(&cli->tutor, &(Error){0});
    }
    import_result_finish(&result);
    return done ? STATUS_DONE : cli_fail(cli, "%s", doubted ? tr(IMPORT_DOUBTED) : tr(IMPORT_FAILED));
}

const Command command_import = {
    .name = "import",
    .operands = "PATH…",
    .fewest = 1,
    .most = ANY_NUMBER,
    .summary = {IMPORT_SUMMARY},
    .section = SECTION_DECKS,
    .uses = USES_JSON,
    .options = {{"deck", "NAME", {IMPORT_DECK_HELP}},
                {"dry-run", NULL, {IMPORT_DRY_RUN_HELP}, 'n'},
                {"format", "FORMAT", {IMPORT_FORMAT_HELP}},
                {"layout", "LAYOUT", {IMPORT_LAYOUT_HELP}},
                {"columns", "LIST", {IMPORT_COLUMNS_HELP}},
                {"separator", "TEXT", {IMPORT_SEPARATOR_HELP}},
                {"header", NULL, {IMPORT_HEADER_HELP}},
                {"no-header", NULL, {IMPORT_NO_HEADER_HELP}},
                {"encoding", "NAME", {IMPORT_ENCODING_HELP}},
                {"ask", "forward|both", {FORWARD_OPTION_HELP}},
                {"force", NULL, {IMPORT_FORCE_HELP}},
                {"link", NULL, {LINK_HELP}},
                {"unlink", NULL, {LINK_UNLINK_HELP}},
                {"prune", NULL, {IMPORT_PRUNE_HELP}},
                {"replaces", "FILE", {CHANGES_REPLACES_HELP}},
                {"verbose", NULL, {IMPORT_VERBOSE_HELP}, 'v'}},
    .examples =
        "import glossary.md\nimport ~/vault --link\nimport French.apkg --deck french\nimport words.csv --columns skip,name,definition --dry-run\nimport - --deck notes < notes.txt",
    .run = run,
};
