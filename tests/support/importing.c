#include "support/importing.h"

#include "support/testing.h"
#include "termtutor/base/files.h"
#include "termtutor/formats/deck/term_reader.h"
#include "termtutor/formats/import/ids.h"
#include "termtutor/formats/import/reader.h"
#include "termtutor/formats/yaml_reader.h"
#include "termtutor/formats/yaml_writer.h"

#include <string.h>

static void check_readable(const Found *found)
{
    Faults faults = {0};
    StringMap ids = {0};
    const Node *list = yaml_read(scratch, found->yaml, &(YamlReading){"written", &faults});
    NODE_EACH (entry, list) {
        const Term *term = term_read(&(Fields){scratch, "written", &faults}, entry);
        if (term)
            string_map_put(&ids, term->id, 0);
    }
    if (faults.count)
        fail_msg("%s in\n%s", fault_describe(&faults.items[0], scratch), found->yaml);
    assert_int_equal(ids.count, found->entries->count);
    string_map_finish(&ids);
}

static void take_entries(Imported *imported, Found *found)
{
    Buffer yaml = {0}, pairs = {0}, made_as = {0};
    imported_settle_ids(imported, NULL, NULL);
    found->entries = node_create(scratch, NODE_LIST);
    for (size_t i = 0; i < imported->entries.count; i++) {
        const Node *entry =
            node_append(found->entries, node_copy(scratch, imported_entry(imported, i, scratch)));
        const char *definition = node_get_text(entry, "definition");
        buffer_add_char(&made_as, "tqr"[imported->entries.items[i].made_as]);
        yaml_write_item(&yaml, entry, 0);
        buffer_printf(&pairs, "%s=%s\n", node_get_text(entry, "id"), definition ? definition : "");
    }
    found->yaml = buffer_move(&yaml, scratch);
    found->made_as = buffer_move(&made_as, scratch);
    found->pairs = buffer_move(&pairs, scratch);
}

Found import_bytes(ImportOptions options, const char *bytes, size_t length)
{
    Faults faults = {0};
    Imported imported;
    Buffer content = {0}, skipped = {0}, refusals = {0};
    buffer_add(&content, bytes, length);
    imported_init(&imported, &options, &faults);
    bool read = import_read(&imported, &content);
    assert_int_equal(read, faults.count == 0);
    Found found = {imported.format,
                   node_copy(scratch, imported.header),
                   .joined = imported.joined,
                   .cards = imported.cards.count,
                   .answers = imported.answers.count,
                   .media = imported.media};
    take_entries(&imported, &found);
    for (size_t i = 0; i < imported.skipped.count; i++)
        buffer_printf(&skipped, "%d: %s\n", imported.skipped.items[i].line,
                      imported.skipped.items[i].message);
    for (size_t i = 0; i < faults.count; i++)
        buffer_printf(&refusals, "%d: %s\n", faults.items[i].line, faults.items[i].message);
    for (size_t i = 0; i < imported.cards.count; i++)
        found.suspended += imported.cards.items[i].suspended;
    for (size_t i = 0; i < imported.answers.count; i++)
        found.ratings[imported.answers.items[i].rating]++;
    found.skipped = buffer_move(&skipped, scratch);
    Buffer warnings = {0};
    for (size_t i = 0; i < imported.warnings.count; i++)
        buffer_printf(&warnings, "%d: %s\n", imported.warnings.items[i].line,
                      imported.warnings.items[i].message);
    found.warnings = buffer_move(&warnings, scratch);
    found.faults = buffer_move(&refusals, scratch);
    imported_finish(&imported);
    faults_finish(&faults);
    check_readable(&found);
    return found;
}

Found import_text(const char *path, const char *text)
{
    return import_bytes((ImportOptions){path}, text, strlen(text));
}

Found import_shared(const char *name)
{
    const char *path = shared_path(name);
    Buffer content = {0};
    Error error;
    assert_true(file_read(path, &content, &error));
    Found found = import_bytes((ImportOptions){path}, content.bytes, content.length);
    buffer_finish(&content);
    return found;
}
