#include "termtutor/tutor/import/source_files.h"

#include "termtutor/base/files.h"
#include "termtutor/base/strings.h"
#include "termtutor/formats/anki/archive.h"
#include "termtutor/formats/import/format.h"
#include "termtutor/formats/import/logseq_blocks.h"
#include "termtutor/formats/import/notes.h"
#include "termtutor/formats/import/obsidian_settings.h"
#include "termtutor/formats/import/prose.h"
#include "termtutor/formats/import/reader.h"
#include "termtutor/messages/import_sources.h"
#include "termtutor/text/utf8.h"
#include "termtutor/tutor/import/quoted_pages.h"

#include <ctype.h>
#include <string.h>

typedef struct {
    Arena *arena;
    InputFiles *files;
    Faults *faults;
    StringMap seen; /* by identity, since links may lead in circles */
} Listing;

const struct ObsidianSettings *vault_settings(Arena *arena, const char *path)
{
    for (const char *folder = path; strlen(folder) > 1 && *folder == '/';
         folder = path_folder(arena, folder)) {
        if (!is_folder(path_join(arena, folder, ".obsidian")) &&
            !file_exists(path_join(arena, folder, "logseq/config.edn")))
            continue;
        Buffer json = {0};
        Error missing;
        file_read(path_join(arena, folder, OBSIDIAN_SETTINGS_FILE), &json, &missing);
        const ObsidianSettings *settings = obsidian_settings_read(arena, json.bytes);
        buffer_finish(&json);
        return settings;
    }
    return NULL;
}

static const ImportFormat *format_by_extension(const char *path)
{
    const char *dot = strrchr(path_name(path), '.');
    return !dot ? NULL : same_text(dot, ".txt") ? &format_text : import_format_named(dot + 1);
}

/* What editors and other programs keep beside the notes. */
static bool is_by_product(const char *path)
{
    static const char *const names[] = {"logseq", "node_modules", "__MACOSX"};
    const char *name = path_name(path);
    return prose_is_among(name, names, COUNT_OF(names)) || starts_with(name, "~$") ||
           ends_with(name, ".excalidraw.md") || strstr(name, ".sync-conflict-") ||
           strstr(name, "conflicted copy");
}

/* `Week 2` comes before `Week 10`. */
static int compare_names(const void *first, const void *second)
{
    const char *a = *(const char *const *)first, *b = *(const char *const *)second;
    for (; *a && *b; a++, b++) {
        bool numbers = isdigit((unsigned char)*a) && isdigit((unsigned char)*b);
        size_t digits_a = numbers ? strspn(a, "0123456789") : 0,
               digits_b = numbers ? strspn(b, "0123456789") : 0;
        if (digits_a != digits_b)
            return COMPARE(digits_a, digits_b);
        if (*a != *b)
            break;
    }
    return COMPARE((unsigned char)*a, (unsigned char)*b);
}

static bool add_path(Listing *listing, const ImportSource *source, const char *path, int depth)
{
    FileFacts facts = file_facts(path);
    if (depth && (!facts.stamp || (!facts.is_folder && !format_by_extension(path))))
        return true;
    if (!facts.stamp || (facts.is_folder && !folder_can_be_read(path))) {
        faults_add(listing->faults, path, 0, 0, "%s",
                   facts.stamp ? tr(SOURCES_UNREADABLE) : tr(SOURCES_MISSING));
        return false;
    }
    if (depth > SOURCE_DEPTH_LIMIT || listing->seen.count == SOURCE_FILE_LIMIT) {
        faults_add(listing->faults, source->options.path, 0, 0, tr(SOURCES_TOO_MANY), SOURCE_FILE_LIMIT,
                   SOURCE_DEPTH_LIMIT);
        return false;
    }
    if (!string_map_add(&listing->seen,
                        arena_printf(listing->arena, "%llx", (unsigned long long)facts.identity),
                        &(size_t){0}))
        return true;
    if (!facts.is_folder) {
        uint64_t settings = source->options.obsidian ? source->options.obsidian->hash : 0;
        ARENA_PUSH(listing->arena, listing->files, (InputFile){path, source, facts.stamp ^ settings, true});
        return true;
    }
    Strings inside = folder_list(listing->arena, path);
    VEC_SORT(&inside, compare_names);
    for (size_t i = 0; i < inside.count; i++)
        if (!is_by_product(inside.items[i]) && !add_path(listing, source, inside.items[i], depth + 1))
            return false;
    return true;
}

bool source_files_list(Arena *arena, ImportSources *sources, InputFiles *files, Faults *faults)
{
    Listing listing = {arena, files, faults};
    bool sound = true;
    for (size_t i = 0; i < sources->count && sound; i++) {
        ImportSource *source = &sources->items[i];
        source->is_folder = source->options.in_vault = is_folder(source->options.path);
        source->options.obsidian = vault_settings(arena, source->options.path);
        sound = add_path(&listing, source, source->options.path, 0);
    }
    string_map_finish(&listing.seen);
    return sound;
}

static bool is_note(const InputFile *file)
{
    return format_by_extension(file->path) == &format_markdown;
}

void source_files_survey(ImportSources *sources, const InputFiles *files)
{
    for (size_t i = 0; i < files->count; i++) {
        ImportSource *source = &sources->items[files->items[i].source - sources->items];
        if (!source->is_folder || source->holds_cards || !is_note(&files->items[i]))
            continue;
        ImportOptions options = source->options;
        Buffer text = {0};
        Error unread;
        options.path = files->items[i].path;
        if (file_read(options.path, &text, &unread) && text.length)
            source->holds_cards = import_format_of_text(&options, &text)->holds_cards;
        buffer_finish(&text);
    }
}

const char *source_file_name(Arena *arena, const char *path)
{
    /* Logseq writes the page `a/b` as `a___b`. */
    const char *name = path_stem(arena, path);
    for (const char *mark; (mark = strstr(name, "___")) && mark[strlen("___")];)
        name = mark + strlen("___");
    return text_neutralised(arena, name);
}

/* A note is a topic under its own name, and under its folders' too if another note has that name. */
static FilePlace place_of(Arena *arena, const InputFile *file, const StringMap *name_counts)
{
    const ImportSource *source = file->source;
    FilePlace place = {arena_strdup(arena, file->path),
                       text_neutralised(arena, arena_strdup(arena, path_name(file->path)))};
    if (!source->is_folder)
        return place;
    place.shown = text_neutralised(arena, place.source + strlen(source->options.path) +
                                              !ends_with(source->options.path, "/"));
    place.name = source_file_name(arena, file->path);
    Strings parts = prose_split(arena, place.shown, "/");
    const char *above = "";
    for (size_t i = 0; i + 1 < parts.count; i++) {
        above = *above ? arena_printf(arena, "%s › %s", above, parts.items[i]) : parts.items[i];
        ARENA_PUSH(arena, &place.folders, above);
    }
    size_t namesakes = 0;
    string_map_get(name_counts, note_key(arena, place.name), &namesakes);
    place.topic = namesakes > 1 && *above ? arena_printf(arena, "%s › %s", above, place.name) : place.name;
    return place;
}

static void read_one(Imported *whole, InputFile *file, FilePlace *place, const LogseqGraph *graph)
{
    ImportOptions options = file->source->options;
    options.path = file->path;
    options.graph = graph;
    options.only_marked = file->source->holds_cards;
    Faults faults = {0};
    Imported part;
    Buffer content = {0};
    Error error;
    imported_init(&part, &options, &faults);
    if (!anki_archive_read_file(file->path, &part.options, &content, &error))
        imported_refuse(&part, 0, "%s", error.message);
    if (file->source->is_folder && is_note(file))
        place->links = note_link_targets(&whole->arena, buffer_text(&content));
    bool read = !part.refused && import_read(&part, &content);
    file->first_entry = whole->entries.count;
    if (read) {
        imported_gather(whole, &part, place);
        file->has_lines =
            import_format_named(part.format)->input != INPUT_BYTES && !same_text(part.format, "ipynb");
    } else if (!part.found_nothing) {
        file->failure = arena_strdup(&whole->arena, faults.items[0].message);
        file->failure_line = faults.items[0].line;
        whole->doubted |= part.doubted;
    }
    file->entry_count = whole->entries.count - file->first_entry;
    buffer_finish(&content);
    imported_finish(&part);
    faults_finish(&faults);
}

void source_files_read(Imported *whole, InputFiles *files, const Meter *meter)
{
    Arena arena = {0};
    StringMap name_counts = {0};
    QuotedPages quoted = {files};
    for (size_t i = 0; i < files->count; i++) {
        const char *key = note_key(&arena, source_file_name(&arena, files->items[i].path));
        string_map_increment(&name_counts, key);
    }
    for (size_t i = 0; i < files->count && !whole->refused; i++) {
        InputFile *file = &files->items[i];
        if (!file->wanted)
            continue;
        meter_report(meter, (double)i / (double)files->count);
        FilePlace place = place_of(&whole->arena, file, &name_counts);
        read_one(whole, file, &place, &(LogseqGraph){quoted_pages_find, &quoted});
        file->shown = place.shown;
        file->wanted = false;
    }
    quoted_pages_finish(&quoted);
    string_map_finish(&name_counts);
    arena_finish(&arena);
}
