/* The parsed tree says on which line a key is, and only that key's lines are replaced. The result is parsed
 * again before it is written, and must be the old tree but for that key. */
#include "termtutor/tutor/settings/settings_file.h"

#include "termtutor/base/files.h"
#include "termtutor/base/strings.h"
#include "termtutor/formats/yaml_reader.h"
#include "termtutor/formats/yaml_writer.h"
#include "termtutor/messages/settings.h"
#include "termtutor/text/encoding.h"

#include <string.h>

/* Of the file's lines, from `first` up to `end`. */
typedef struct {
    size_t first, end;
} Extent;

/* Its items are never null, even if there are none. */
static Strings split_lines(Arena *arena, const char *text)
{
    Strings lines = {ARENA_NEW(arena, const char *, 1), 0, 1};
    for (; *text; text += *text == '\n') {
        size_t length = strcspn(text, "\n");
        ARENA_PUSH(arena, &lines, arena_strndup(arena, text, length));
        text += length;
    }
    return lines;
}

/* With the spaces before it; "" if the line has none. */
static const char *comment_of(const char *line)
{
    const char *at = line;
    for (char quote = 0; *at; at++) {
        bool starts_word = at == line || strchr(" \t[{,", at[-1]);
        if (quote == '"' && *at == '\\' && at[1])
            at++;
        else if (*at == quote)
            quote = 0;
        else if (!quote && starts_word && strchr("\"'", *at))
            quote = *at;
        else if (!quote && *at == '#' && (at == line || strchr(" \t", at[-1])))
            break;
    }
    while (*at && at > line && strchr(" \t", at[-1]))
        at--;
    return at;
}

static Extent extent_of(const Strings *lines, const Node *member)
{
    size_t first = MIN((size_t)member->key_line, lines->count) - 1;
    Extent extent = {first, first + 1};
    for (size_t i = extent.end; i < lines->count; i++) {
        const char *line = lines->items[i];
        int indent = (int)strspn(line, " ");
        if (!line[indent] || line[indent] == '#')
            continue;
        /* A list may stand as far left as its key, and so may a closing bracket. */
        if (indent < member->key_column && !starts_with(line + indent, "- ") && !strchr("]}", line[indent]))
            break;
        extent.end = i + 1;
    }
    return extent;
}

/* `fresh` is whole lines, or empty. The comments of the lines it replaces stay. */
static const char *replaced(Arena *arena, const Strings *lines, Extent extent, const char *fresh)
{
    Buffer text = {0};
    for (size_t i = 0; i < extent.first; i++)
        buffer_printf(&text, "%s\n", lines->items[i]);
    size_t head = strcspn(fresh, "\n"), next = extent.first;
    if (head) {
        buffer_add(&text, fresh, head);
        buffer_printf(&text, "%s%s", next < extent.end ? comment_of(lines->items[next++]) : "", fresh + head);
    }
    for (; next < lines->count; next++) {
        const char *kept = next < extent.end ? comment_of(lines->items[next]) : lines->items[next];
        if (*kept || next >= extent.end)
            buffer_printf(&text, "%s\n", kept);
    }
    return buffer_move(&text, arena);
}

/* `map` is written one member a line, and its lines end at `end`. */
static const char *with_member(Arena *arena, const Strings *lines, const Node *map, size_t end,
                               const char *key, const char *yaml)
{
    const Node *member = node_get(map, key);
    int indent = map->first ? map->first->key_column - 1 : 0;
    return replaced(arena, lines, member ? extent_of(lines, member) : (Extent){end, end},
                    yaml ? arena_printf(arena, "%*s%s: %s\n", indent, "", key, yaml) : "");
}

static const char *patched(Arena *arena, const char *text, const Node *old, const Node *wanted,
                           const char *section, const char *key, const char *yaml)
{
    Strings lines = split_lines(arena, text);
    if (!section)
        return with_member(arena, &lines, old, lines.count, key, yaml);
    const Node *map = node_get(old, section), *wanted_map = node_get(wanted, section);
    Extent extent = map ? extent_of(&lines, map) : (Extent){lines.count, lines.count};
    if (wanted_map && map && map->kind == NODE_MAP && !map->flow)
        return with_member(arena, &lines, map, extent.end, key, yaml);
    Buffer fresh = {0};
    int indent = old->first ? old->first->key_column - 1 : 0;
    if (wanted_map)
        buffer_printf(&fresh, "%*s%s:\n", indent, "", section);
    NODE_EACH (member, wanted_map)
        yaml_write_member(&fresh, member->key, member, indent + 2);
    return replaced(arena, &lines, extent, buffer_move(&fresh, arena));
}

static Node *tree_with(Arena *arena, const Node *old, const char *section, const char *key, const Node *value)
{
    Node *root = node_copy(arena, old), *map = section ? node_get(root, section) : root;
    if (!map || map->kind != NODE_MAP)
        map = node_set(root, section, node_create(arena, NODE_MAP));
    if (value)
        node_set(map, key, node_copy(arena, value));
    else if (node_get(map, key))
        node_remove(map, node_get(map, key));
    if (section && !map->count)
        node_remove(root, map);
    return root;
}

static bool rewrite(Faults *faults, const char *path, const char *section, const char *key, const char *yaml,
                    Error *error)
{
    Arena *arena = &faults->arena;
    YamlReading reading = {path, faults};
    Buffer content = {0};
    bool readable = !name_exists(path) || text_read_file(path, &content, faults);
    const char *text = buffer_move(&content, arena);
    const Node *old = readable ? yaml_read(arena, text, &reading) : NULL;
    if (!old)
        return fail(error, tr(SETTINGS_FILE_BROKEN), fault_describe(&faults->items[0], arena));
    const Node *value =
        yaml ? node_first(yaml_read(arena, arena_printf(arena, "%s: %s", key, yaml), &reading)) : NULL;
    if (old->kind == NODE_MAP && (value || !yaml)) {
        const Node *wanted = tree_with(arena, old, section, key, value);
        text = patched(arena, text, old, wanted, section, key, yaml);
        const Node *result = yaml_read(arena, text, &reading);
        if (result && node_equal(result, wanted))
            return file_write(path, text, strlen(text), WRITE_DURABLE, error);
    }
    return fail(error, tr(SETTINGS_FILE_UNUSUAL), key, path);
}

bool settings_file_set(const char *path, const char *section, const char *key, const char *yaml, Error *error)
{
    Faults faults = {0};
    bool written = rewrite(&faults, path, section, key, yaml, error);
    faults_finish(&faults);
    return written;
}
