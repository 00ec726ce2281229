#include "termtutor/tutor/import/import_record.h"

#include "termtutor/base/files.h"
#include "termtutor/base/strings.h"
#include "termtutor/formats/yaml_writer.h"
#include "termtutor/text/encoding.h"

#include <stdlib.h>

/* The source holds for the entries that follow too. */
#define KEY_SOURCE "import-source"
#define KEY_FILE_ID "import-id"
#define KEY_RETIRED "import-retired"
/* Never written: it stands for the entry at that place in the deck. */
#define KEY_TWIN "import-twin"

#define ENTRY_START "  - id: "
#define OWN_KEY_START "    import-"

enum { KEY_INDENT = 4 };

size_t import_record_add(ImportRecord *record, const char *id, const char *source)
{
    size_t place = record->versions.count, last = place;
    VEC_PUSH(&record->versions, (ImportVersion){id, source, .recorded = NO_PLACE, .next = NO_PLACE,
                                                .entry = NO_PLACE, .successor = NO_PLACE});
    if (string_map_add(&record->first, id, &last))
        return place;
    while (record->versions.items[last].next != NO_PLACE)
        last = record->versions.items[last].next;
    record->versions.items[last].next = place;
    return place;
}

/* As far as the next entry, or the record's own keys. */
static size_t entry_length(const char *start)
{
    const char *at = start;
    do {
        const char *end = strchr(at, '\n');
        at = end ? end + 1 : at + strlen(at);
    } while (*at && !starts_with(at, ENTRY_START) && !starts_with(at, OWN_KEY_START));
    return (size_t)(at - start);
}

/* The deck's entry that has just these lines, or NO_PLACE. */
static size_t find_twin(const DeckEditor *deck, Arena *arena, const char *start, size_t length)
{
    size_t twin, twin_length;
    if (!starts_with(start, ENTRY_START))
        return NO_PLACE;
    const char *id = start + strlen(ENTRY_START) + (start[strlen(ENTRY_START)] == '"');
    if (!string_map_get(&deck->by_id, arena_strndup(arena, id, strcspn(id, "\"\n")), &twin))
        return NO_PLACE;
    const char *text = deck_editor_entry_text(deck, twin, &twin_length);
    return twin_length == length && memcmp(start, text, length) == 0 ? twin : NO_PLACE;
}

/* Parsing is most of what a small update costs, so an entry that the deck has too is only referred to. */
static Buffer without_twins(const char *text, const DeckEditor *deck)
{
    Buffer rest = {0};
    Arena arena = {0};
    const char *terms = strstr(text, "\nterms:\n");
    for (const char *at = text, *end; *at; at = end, arena_reset(&arena)) {
        end = at + entry_length(at);
        size_t twin = terms && at > terms ? find_twin(deck, &arena, at, (size_t)(end - at)) : NO_PLACE;
        if (twin == NO_PLACE)
            buffer_add(&rest, at, (size_t)(end - at));
        else
            buffer_printf(&rest, "  - " KEY_TWIN ": %zu\n", twin);
    }
    arena_finish(&arena);
    return rest;
}

bool import_record_init(ImportRecord *record, const char *path, const DeckEditor *deck)
{
    *record = (ImportRecord){0};
    Faults faults = {0};
    Buffer text = {0};
    bool sound =
        !path || !file_exists(path) ||
        (text_read_file(path, &text, &faults) &&
         deck_editor_init_text(&record->file, path, without_twins(buffer_text(&text), deck), &faults));
    buffer_finish(&text);
    faults_finish(&faults);
    if (!sound)
        deck_editor_finish(&record->file);
    buffer_finish(&record->file.text);
    const char *source = NULL;
    for (size_t i = 0; i < record->file.entries.count; i++, arena_reset(&record->file.scratch)) {
        /* Its strings point into the file's packed entries, which last. */
        const Node *entry = deck_editor_entry(&record->file, i, &record->file.scratch);
        source = node_get(entry, KEY_SOURCE) ? node_get_text(entry, KEY_SOURCE) : source;
        const char *number = node_get_text(entry, KEY_TWIN);
        long twin;
        bool has_twin = number && parse_integer(number, 0, (long)deck->entries.count - 1, &twin);
        if (has_twin)
            record->file.entries.items[i] = deck->entries.items[twin];
        size_t place =
            import_record_add(record, record->file.entries.items[i].id, source && *source ? source : NULL);
        ImportVersion *version = &record->versions.items[place];
        version->file_id = node_get_text(entry, KEY_FILE_ID);
        version->retired = node_get(entry, KEY_RETIRED);
        version->recorded = i;
        version->text = has_twin ? deck_editor_entry_text(deck, (size_t)twin, &version->length) : NULL;
    }
    return sound;
}

void import_record_finish(ImportRecord *record)
{
    deck_editor_finish(&record->file);
    free(record->versions.items);
    string_map_finish(&record->first);
    arena_finish(&record->arena);
    *record = (ImportRecord){0};
}

Node *import_record_entry(const ImportRecord *record, const ImportVersion *version, Arena *arena)
{
    static const char *const keys[] = {KEY_SOURCE, KEY_FILE_ID, KEY_RETIRED};
    Node *entry =
        version->recorded == NO_PLACE ? NULL : deck_editor_entry(&record->file, version->recorded, arena);
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (node_get(entry, keys[i]))
            node_remove(entry, node_get(entry, keys[i]));
    return entry;
}

void import_record_write_keys(Buffer *out, const ImportVersion *version, const ImportVersion *previous,
                              Arena *arena)
{
    if (!same_text(version->source, previous ? previous->source : NULL))
        yaml_write_member(out, KEY_SOURCE, node_create_text(arena, version->source ? version->source : ""),
                          KEY_INDENT);
    if (version->file_id)
        yaml_write_member(out, KEY_FILE_ID, node_create_text(arena, version->file_id), KEY_INDENT);
    if (version->retired)
        yaml_write_member(out, KEY_RETIRED, node_create_text(arena, "true"), KEY_INDENT);
}
