#include "termtutor/formats/yaml_writer.h"

#include "termtutor/base/strings.h"
#include "termtutor/text/utf8.h"

#include <string.h>
#include <strings.h>

enum { LINE_WIDTH = 100, LONGEST_SIMPLE_KEY = 1000 };

/* The deck keys whose values are ids or numbers, not prose. */
static bool holds_ids(const char *key)
{
    static const char *const keys[] = {
        "format",   "deck",    "extends", "id",         "was",           "topic", "courses", "tags",
        "requires", "part_of", "related", "equivalent", "confused_with", "term",  "level",   "taught_in"};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (same_text(key, keys[i]))
            return true;
    return false;
}

/* One word that every YAML reader takes as written. */
static bool can_stand_bare(const char *text)
{
    static const char *const special[] = {"", "y", "n", "yes", "no", "on", "off", "true", "false", "null"};
    for (size_t i = 0, length = strlen(text); length <= strlen("false") && i < COUNT_OF(special); i++)
        if (strcasecmp(text, special[i]) == 0)
            return false;
    if (strchr("-+./", text[0]) || (strspn(text, "0123456789") && text[1] && !has_han(text)))
        return false;
    for (uint32_t character; (character = utf8_next(&text));) {
        bool letter = (character | 0x20) >= 'a' && (character | 0x20) <= 'z';
        if (!letter && !is_han(character) && !(character < 0x80 && strchr("0123456789-_+./", (int)character)))
            return false;
    }
    return true;
}

/* What YAML forbids, or takes for the end of a line. */
static bool needs_escape(uint32_t character)
{
    return character < ' ' || is_control(character) || character == 0x2028 || character == 0x2029 ||
           character == 0xFEFF || character == 0xFFFE || character == 0xFFFF;
}

static void write_quoted(Buffer *out, const char *text)
{
    buffer_add_char(out, '"');
    while (*text) {
        const char *run = text;
        while (*text >= ' ' && *text <= '~' && *text != '"' && *text != '\\')
            text++;
        buffer_add(out, run, (size_t)(text - run));
        uint32_t character = utf8_next(&text);
        if (character == '"' || character == '\\')
            buffer_printf(out, "\\%c", (char)character);
        else if (character == '\n' || character == '\t')
            buffer_add_text(out, character == '\n' ? "\\n" : "\\t");
        else if (character && needs_escape(character))
            buffer_printf(out, "\\u%04X", (unsigned)character);
        else if (character)
            utf8_add(out, character);
    }
    buffer_add_char(out, '"');
}

static void write_word(Buffer *out, const char *text, bool may_be_bare)
{
    if (may_be_bare && can_stand_bare(text))
        buffer_add_text(out, text);
    else
        write_quoted(out, text);
}

/* A block keeps text exactly, and survives an editor that trims lines, unless it has white space at an edge.
 */
static bool suits_block(const char *text)
{
    if (!strchr(text, '\n') || strchr(" \t\n", text[0]) || ends_with(text, "\n\n"))
        return false;
    uint32_t previous = 0;
    for (uint32_t character; (character = utf8_next(&text)); previous = character)
        if (character == '\n' ? previous == ' ' || previous == '\t'
                              : character != '\t' && needs_escape(character))
            return false;
    return previous != ' ' && previous != '\t';
}

static void write_indent(Buffer *out, int indent)
{
    for (int i = 0; i < indent; i++)
        buffer_add_char(out, ' ');
}

static void write_block(Buffer *out, const char *text, int indent)
{
    buffer_add_text(out, ends_with(text, "\n") ? "|\n" : "|-\n");
    while (*text) {
        size_t length = strcspn(text, "\n");
        write_indent(out, length ? indent : 0);
        buffer_add(out, text, length);
        buffer_add_char(out, '\n');
        text += length + (text[length] == '\n');
    }
}

static bool is_by_language(const Node *map)
{
    NODE_EACH (member, map)
        if (strlen(member->key) != 2 || same_text(member->key, "id"))
            return false;
    return true;
}

/* Writes a list or map of short texts in brackets, or nothing if that would not read well. */
static bool write_flow(Buffer *out, const Node *node, const char *key, int column)
{
    bool map = node->kind == NODE_MAP;
    if (map && !node->flow && !is_by_language(node))
        return false;
    size_t start = out->length, most = start + 3 * LINE_WIDTH;
    bool fits = true;
    buffer_add_char(out, map ? '{' : '[');
    for (const Node *child = node->first; child && fits; child = child->next) {
        fits = child->text && !strchr(child->text, '\n') && out->length + strlen(child->text) < most;
        if (!fits)
            break;
        buffer_add_text(out, child == node->first ? "" : ", ");
        if (map) {
            write_word(out, child->key, true);
            buffer_add_text(out, ": ");
        }
        write_word(out, child->text, child->plain || holds_ids(map ? child->key : key));
    }
    buffer_add_text(out, map ? "}\n" : "]\n");
    fits = fits && (!node->count || column + text_width(out->bytes + start) <= LINE_WIDTH);
    if (!fits)
        buffer_truncate(out, start);
    return fits;
}

/* Writes the rest of the line and is true, if the value can start on it. */
static bool write_inline(Buffer *out, const Node *node, const char *key, int indent, int column)
{
    if (!node->text)
        return write_flow(out, node, key, column);
    if (suits_block(node->text)) {
        write_block(out, node->text, indent + 2);
    } else {
        write_word(out, node->text, node->plain || holds_ids(key));
        buffer_add_char(out, '\n');
    }
    return true;
}

static void write_children(Buffer *out, const Node *node, const char *key, int indent, bool line_begun);

static void write_item(Buffer *out, const Node *item, const char *key, int indent)
{
    buffer_add_text(out, "- ");
    if (!write_inline(out, item, key, indent, indent + 2))
        write_children(out, item, key, indent + 2, true);
}

static void write_member(Buffer *out, const char *key, const Node *value, int indent)
{
    size_t start = out->length;
    write_word(out, key, true);
    if (out->length - start > LONGEST_SIMPLE_KEY) {
        buffer_truncate(out, start);
        buffer_add_text(out, "? ");
        write_quoted(out, key);
        buffer_add_char(out, '\n');
        start = out->length;
        write_indent(out, indent);
    }
    buffer_add_text(out, ": ");
    if (write_inline(out, value, key, indent, indent + (int)(out->length - start)))
        return;
    out->bytes[out->length - 1] = '\n';
    write_children(out, value, key, indent + 2, false);
}

static void write_children(Buffer *out, const Node *node, const char *key, int indent, bool line_begun)
{
    NODE_EACH (child, node) {
        write_indent(out, line_begun && child == node->first ? 0 : indent);
        if (node->kind == NODE_MAP)
            write_member(out, child->key, child, indent);
        else
            write_item(out, child, key, indent);
    }
}

void yaml_write(Buffer *out, const Node *root)
{
    if (root->count)
        write_children(out, root, NULL, 0, false);
    else
        write_inline(out, root, NULL, 0, 0);
}

void yaml_write_item(Buffer *out, const Node *item, int indent)
{
    write_indent(out, indent);
    write_item(out, item, NULL, indent);
}

void yaml_write_member(Buffer *out, const char *key, const Node *value, int indent)
{
    write_indent(out, indent);
    write_member(out, key, value, indent);
}
