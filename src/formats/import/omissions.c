#include "termtutor/formats/import/omissions.h"

#include "termtutor/base/strings.h"
#include "termtutor/formats/import/pandoc.h"
#include "termtutor/formats/import/prose.h"
#include "termtutor/formats/import/zipped_xml.h"
#include "termtutor/messages/import.h"
#include "termtutor/text/utf8.h"

#include <ctype.h>
#include <string.h>

/* Each miss searches the whole text, and so they are limited. */
enum { PROBE_BYTES = 20, KEPT_BYTES = 200, MOST_MISSES = 50, NEARBY_BYTES = 65536, FIRST_SYMBOL = 0x2000 };

typedef struct {
    Imported *imported;
    Buffer letters; /* of the tree */
    size_t found;   /* where in them the last paragraph was */
    Buffer paragraph;
    int ignored; /* how many open elements hold no text of the document */
    size_t searches;
} Comparison;

/* Spaces and punctuation differ between the two. */
static void add_letters(Buffer *letters, const char *text)
{
    for (const char *start = text; *text; start = text) {
        uint32_t character = utf8_next(&text);
        if (character < 0x80 ? isalnum((int)character)
                             : character >= U'À' && (character < FIRST_SYMBOL || is_han(character)))
            buffer_add(letters, start, (size_t)(text - start));
    }
}

static void add_tree(Buffer *letters, const json_t *value)
{
    const char *type = json_string_value(json_object_get(value, "t"));
    const json_t *content = json_object_get(value, "c");
    if (same_text(type, "Str") && json_is_string(content))
        add_letters(letters, json_string_value(content));
    else if (type && (starts_with(type, "Code") || same_text(type, "Math")) &&
             json_is_string(json_array_get(content, 1)))
        add_letters(letters, json_string_value(json_array_get(content, 1)));
    else if (content)
        add_tree(letters, content);
    for (size_t i = 0; i < json_array_size(value); i++)
        add_tree(letters, json_array_get(value, i));
}

static void look_up(Comparison *comparison)
{
    Buffer probe = {0};
    add_letters(&probe, buffer_text(&comparison->paragraph));
    const char *all = buffer_text(&comparison->letters);
    size_t rest = comparison->letters.length - comparison->found;
    if (probe.length >= PROBE_BYTES && comparison->searches < MOST_MISSES) {
        const char *at =
            memmem(all + comparison->found, MIN(rest, (size_t)NEARBY_BYTES), probe.bytes, PROBE_BYTES);
        comparison->searches += !at;
        at = at ? at : memmem(all, comparison->letters.length, probe.bytes, PROBE_BYTES);
        if (at)
            comparison->found = (size_t)(at - all);
        else
            imported_warn(comparison->imported, 0, tr(IMPORT_OMITTED),
                          imported_excerpt(comparison->imported, comparison->paragraph.bytes));
    }
    buffer_finish(&probe);
    buffer_truncate(&comparison->paragraph, 0);
}

/* Field codes, deletions, comments, formulas, lists of contents, and the second copy of a drawing. */
static bool is_ignored(const char *name)
{
    static const char *const names[] = {
        "instrText", "del",       "tracked-changes", "annotation", "oMath", "table-of-content",
        "Fallback",  "posOffset", "align",           "note",       "desc",  "title"};
    return prose_is_among(name, names, COUNT_OF(names));
}

static void open_element(void *context, const char *name, const char **attributes)
{
    (void)attributes;
    Comparison *comparison = context;
    comparison->ignored += is_ignored(name);
    if (same_text(name, "p") || is_ignored(name))
        look_up(comparison);
}

static void add_text(void *context, const char *text, size_t length)
{
    Comparison *comparison = context;
    if (!comparison->ignored && comparison->paragraph.length < KEPT_BYTES)
        buffer_add(&comparison->paragraph, text, length);
}

static void close_element(void *context, const char *name)
{
    Comparison *comparison = context;
    comparison->ignored -= is_ignored(name);
    if (same_text(name, "p") || same_text(name, "h"))
        look_up(comparison);
}

void omissions_report(Imported *imported, const Buffer *archive, const char *member, const json_t *tree)
{
    static const XmlHandlers handlers = {open_element, add_text, close_element};
    Comparison comparison = {imported};
    const char *key;
    const json_t *value;
    json_object_foreach(json_object_get(tree, "meta"), key, value) add_tree(&comparison.letters, value);
    add_tree(&comparison.letters, json_object_get(tree, "blocks"));
    ZippedXml zip;
    if (zipped_xml_init(&zip, imported, archive, PANDOC_MEMORY_LIMIT_MIB))
        zipped_xml_parse(&zip, member, &handlers, &comparison);
    zipped_xml_finish(&zip);
    buffer_finish(&comparison.letters);
    buffer_finish(&comparison.paragraph);
}
