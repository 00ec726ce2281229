#include "termtutor/tutor/import/deck_editor.h"

#include "termtutor/base/strings.h"
#include "termtutor/formats/deck/term_reader.h"
#include "termtutor/formats/yaml_reader.h"
#include "termtutor/formats/yaml_writer.h"
#include "termtutor/text/encoding.h"

#include <stdlib.h>
#include <string.h>

enum { USUAL_INDENT = 2, LARGEST_PATCHED_MAP = 500 };

/* Lines count from 1; past the last comes the end of the text. */
static const char *line_at(const DeckEditor *deck, int line)
{
    size_t index = (size_t)MAX(line, 1) - 1;
    return buffer_text(&deck->text) +
           (index < deck->line_starts.count ? deck->line_starts.items[index] : deck->text.length);
}

static int indent_of(const DeckEditor *deck, int line)
{
    return (int)strspn(line_at(deck, line), " ");
}

static char first_mark(const DeckEditor *deck, int line)
{
    return line_at(deck, line)[indent_of(deck, line)];
}

static void store(DeckEditor *deck, DeckEntry *stored, const Node *entry)
{
    buffer_truncate(&deck->packing, 0);
    node_pack(&deck->packing, entry);
    stored->packed = arena_copy(&deck->arena, deck->packing.bytes, deck->packing.length);
    stored->size = deck->packing.length;
}

static void take_entry(void *context, const Node *entry)
{
    DeckEditor *deck = context;
    const char *id = term_entry_id(&deck->scratch, entry);
    DeckEntry stored = {arena_strdup(&deck->arena, id ? id : ""), .line = entry->line};
    /* The dash may stand on a line of its own. */
    if (first_mark(deck, stored.line) != '-' && first_mark(deck, stored.line - 1) == '-')
        stored.line--;
    deck->indent = indent_of(deck, stored.line);
    store(deck, &stored, entry);
    string_map_put(&deck->by_id, stored.id, deck->entries.count);
    Strings earlier = field_words(&(Fields){&deck->scratch}, node_get(entry, "was"));
    for (size_t i = 0; i < earlier.count; i++)
        if (!string_map_get(&deck->by_id, earlier.items[i], NULL))
            string_map_put(&deck->by_id, arena_strdup(&deck->arena, earlier.items[i]), deck->entries.count);
    VEC_PUSH(&deck->entries, stored);
    arena_reset(&deck->scratch);
}

bool deck_editor_init(DeckEditor *deck, const char *path, Faults *faults)
{
    *deck = (DeckEditor){path};
    return text_read_file(path, &deck->text, faults) && deck_editor_init_text(deck, path, deck->text, faults);
}

bool deck_editor_init_text(DeckEditor *deck, const char *path, Buffer text, Faults *faults)
{
    *deck = (DeckEditor){path, .text = text, .indent = USUAL_INDENT};
    size_t before = faults->count;
    if (deck->text.length && deck->text.bytes[deck->text.length - 1] != '\n')
        buffer_add_char(&deck->text, '\n');
    for (size_t at = 0; at < deck->text.length; at += strcspn(deck->text.bytes + at, "\n") + 1)
        VEC_PUSH(&deck->line_starts, at);
    Arena arena = {0};
    const Node *root =
        yaml_read(&arena, buffer_text(&deck->text), &(YamlReading){path, faults, NULL, take_entry, deck});
    deck->root = root ? node_copy(&deck->arena, root) : NULL;
    deck->written_count = deck->entries.count;
    arena_finish(&arena);
    return root && faults->count == before;
}

void deck_editor_finish(DeckEditor *deck)
{
    buffer_finish(&deck->text);
    buffer_finish(&deck->appended);
    buffer_finish(&deck->packing);
    free(deck->line_starts.items);
    free(deck->entries.items);
    free(deck->edits.items);
    string_map_finish(&deck->by_id);
    arena_finish(&deck->arena);
    arena_finish(&deck->scratch);
    *deck = (DeckEditor){0};
}

Node *deck_editor_entry(const DeckEditor *deck, size_t index, Arena *arena)
{
    const DeckEntry *entry = &deck->entries.items[index];
    Node *node = node_unpack(arena, &(Unpacker){entry->packed, entry->packed + entry->size});
    return node ? node : node_create(arena, NODE_MAP);
}

const char *deck_editor_entry_text(const DeckEditor *deck, size_t index, size_t *length)
{
    const DeckEntry *entry = &deck->entries.items[index];
    const char *start = line_at(deck, entry->line);
    bool ends = index + 1 < deck->written_count && entry[1].line > entry->line &&
                indent_of(deck, entry[1].line) == indent_of(deck, entry->line);
    *length = ends ? (size_t)(line_at(deck, entry[1].line) - start) : 0;
    return start;
}

Node *deck_editor_header(const DeckEditor *deck, Arena *arena)
{
    Node *header = deck->root && deck->root->kind == NODE_MAP ? node_copy(arena, deck->root)
                                                              : node_create(arena, NODE_MAP);
    if (node_get(header, "terms"))
        node_remove(header, node_get(header, "terms"));
    return header;
}

/* Empty lines and comments before `limit` belong to what follows. */
static int end_before(const DeckEditor *deck, int start, int limit, int indent)
{
    while (limit > start + 1 &&
           (first_mark(deck, limit - 1) == '\n' ||
            (first_mark(deck, limit - 1) == '#' && indent_of(deck, limit - 1) <= indent)))
        limit--;
    return limit;
}

static bool holds_text(const Node *node, const char *part)
{
    NODE_EACH (child, node)
        if (holds_text(child, part))
            return true;
    return (node->text && strstr(node->text, part)) || (node->key && strstr(node->key, part));
}

/* A hash starts a comment unless what follows it, as far as a quote or escape, is in one of the texts. */
static const char *comment_in(Arena *arena, const char *line, const Node *written)
{
    for (const char *at = line; *at && *at != '\n'; at++)
        if (*at == '#' && (at == line || at[-1] == ' ' || at[-1] == '\t') &&
            !holds_text(written, trimmed(arena, at, strcspn(at, "\"'\\\n"))))
            return at;
    return NULL;
}

void deck_editor_copy_comments(DeckEditor *deck, const Node *written, int line, int end_line, Buffer *out)
{
    for (int each = line; each < end_line; each++) {
        const char *comment = comment_in(&deck->scratch, line_at(deck, each), written);
        if (comment)
            buffer_printf(out, "%*s%.*s\n", indent_of(deck, line), "", (int)strcspn(comment, "\n"), comment);
    }
}

static void add_edit(DeckEditor *deck, int line, int end_line, Buffer *text)
{
    VEC_PUSH(&deck->edits, (LineEdit){line, end_line, deck->edits.count, buffer_move(text, &deck->arena)});
}

static bool is_patchable(const Node *old, const Node *new)
{
    return old->kind == NODE_MAP && new->kind == NODE_MAP && !old->flow && old->first &&
           old->count <= LARGEST_PATCHED_MAP &&node_get(new, old->first->key);
}

/* Rewrites only the members that differ, and adds new ones after the last, or before `terms`. */
static void patch_map(DeckEditor *deck, const Node *old, const Node *new, int limit)
{
    int indent = old->first->key_column - 1, end = limit;
    const Node *terms = old == deck->root ? node_get(old, "terms") : NULL;
    Buffer text = {0};
    NODE_EACH (member, old) {
        const Node *value = node_get(new, member->key);
        end = end_before(deck, member->key_line, member->next ? member->next->key_line : limit, indent);
        if (member == terms || node_equal(member, value))
            continue;
        if (value && is_patchable(member, value)) {
            patch_map(deck, member, value, end);
            continue;
        }
        deck_editor_copy_comments(deck, member, member->key_line, end, &text);
        size_t start = text.length;
        if (value) {
            yaml_write_member(&text, member->key, value, indent);
            /* The first member shares its line with the dash. */
            memcpy(text.bytes + start, line_at(deck, member->key_line),
                   MIN((size_t)indent, strspn(line_at(deck, member->key_line), " -")));
        }
        add_edit(deck, member->key_line, end, &text);
    }
    NODE_EACH (member, new)
        if (!node_get(old, member->key))
            yaml_write_member(&text, member->key, member, indent);
    if (text.length)
        add_edit(deck, terms ? terms->key_line : end, terms ? terms->key_line : end, &text);
}

/* The line after the entries, with the comments that follow them. */
static int end_of_entries(const DeckEditor *deck)
{
    const Node *terms = node_get(deck->root, "terms");
    return terms && terms->next ? terms->next->key_line : (int)deck->line_starts.count + 1;
}

void deck_editor_replace(DeckEditor *deck, size_t index, const Node *entry)
{
    DeckEntry *stored = &deck->entries.items[index];
    const Node *old = deck_editor_entry(deck, index, &deck->scratch);
    int limit = index + 1 < deck->written_count ? stored[1].line : end_of_entries(deck);
    if (entry && is_patchable(old, entry)) {
        patch_map(deck, old, entry, limit);
    } else {
        Buffer text = {0};
        int end = end_before(deck, stored->line, limit, deck->indent + USUAL_INDENT);
        deck_editor_copy_comments(deck, old, stored->line, end, &text);
        if (entry)
            yaml_write_item(&text, entry, deck->indent);
        add_edit(deck, stored->line, end, &text);
    }
    stored->replaced = true;
    stored->packed = NULL;
    if (entry)
        store(deck, stored, entry);
    arena_reset(&deck->scratch);
}

void deck_editor_replace_header(DeckEditor *deck, const Node *header)
{
    if (deck->root->kind == NODE_MAP && deck->root->first)
        patch_map(deck, deck->root, header, (int)deck->line_starts.count + 1);
}

void deck_editor_append(DeckEditor *deck, const Node *entry)
{
    DeckEntry stored = {""};
    store(deck, &stored, entry);
    VEC_PUSH(&deck->entries, stored);
    yaml_write_item(&deck->appended, entry, deck->indent);
}

bool deck_editor_changed(const DeckEditor *deck)
{
    return deck->edits.count || deck->entries.count > deck->written_count;
}

static int compare_edits(const void *a, const void *b)
{
    const LineEdit *x = a, *y = b;
    return x->line != y->line           ? COMPARE(x->line, y->line)
           : x->end_line != y->end_line ? COMPARE(x->end_line, y->end_line)
                                        : COMPARE(x->order, y->order);
}

static void place_appended(DeckEditor *deck)
{
    const Node *terms = node_get(deck->root, "terms");
    int end = end_of_entries(deck), line = end;
    Buffer key = {0};
    if (deck->root->kind == NODE_MAP && (!terms || terms->flow)) {
        if (terms)
            deck_editor_copy_comments(deck, terms, terms->key_line, terms->key_line + 1, &key);
        buffer_add_text(&key, "terms:\n");
        add_edit(deck, terms ? terms->key_line : end, terms ? terms->key_line + 1 : end, &key);
    } else if (deck->written_count) {
        line = end_before(deck, deck->entries.items[deck->written_count - 1].line, end, deck->indent);
    }
    add_edit(deck, line, line, &deck->appended);
}

typedef struct {
    DeckEditor *deck;
    size_t next;
    bool differs;
} Proof;

static bool next_expected(Proof *proof)
{
    const DeckEntry *entries = proof->deck->entries.items;
    size_t count = proof->deck->entries.count;
    while (proof->next < count && (!entries[proof->next].packed || entries[proof->next].unchecked))
        proof->next++;
    return proof->next < count;
}

static void prove_entry(void *context, const Node *entry)
{
    Proof *proof = context;
    proof->differs |=
        !next_expected(proof) ||
        !node_equal(entry, deck_editor_entry(proof->deck, proof->next++, &proof->deck->scratch));
    arena_reset(&proof->deck->scratch);
}

/* False if two overlap. */
static bool apply_edits(DeckEditor *deck, Buffer *out)
{
    VEC_SORT(&deck->edits, compare_edits);
    const char *copied = buffer_text(&deck->text);
    for (size_t i = 0; i < deck->edits.count; i++) {
        const LineEdit *edit = &deck->edits.items[i];
        if (line_at(deck, edit->line) < copied)
            return false;
        buffer_add(out, copied, (size_t)(line_at(deck, edit->line) - copied));
        buffer_add_text(out, edit->text);
        copied = line_at(deck, edit->end_line);
    }
    buffer_add_text(out, copied);
    return true;
}

static bool may_have_anchors(const char *text)
{
    for (const char *at = text; (at = strchr(at, '&')); at++)
        if ((at == text || strchr(" \t\n[{,", at[-1])) && !strchr(" &\n", at[1]))
            return true;
    return false;
}

/* Without anchors, a change of lines can alter only the entries beside it, so the rest are not read back. */
static void drop_distant_entries(DeckEditor *deck)
{
    for (size_t i = 1; i + 1 < deck->written_count; i++) {
        DeckEntry *entry = &deck->entries.items[i];
        entry->unchecked = !entry[-1].replaced && !entry->replaced && !entry[1].replaced &&
                           first_mark(deck, entry->line) == '-' && first_mark(deck, entry[1].line) == '-';
        if (entry->unchecked)
            VEC_PUSH(&deck->edits, (LineEdit){entry->line, entry[1].line, deck->edits.count, ""});
    }
}

static bool reads_as_intended(DeckEditor *deck, const char *text)
{
    Proof proof = {deck};
    Faults faults = {0};
    Arena arena = {0};
    bool sound = yaml_read(&arena, text, &(YamlReading){deck->path, &faults, NULL, prove_entry, &proof}) &&
                 !faults.count;
    arena_finish(&arena);
    faults_finish(&faults);
    return sound && !proof.differs && !next_expected(&proof);
}

bool deck_editor_render(DeckEditor *deck, Buffer *out)
{
    if (deck->appended.length)
        place_appended(deck);
    if (!apply_edits(deck, out))
        return false;
    if (!may_have_anchors(buffer_text(&deck->text)))
        drop_distant_entries(deck);
    Buffer checked = {0};
    bool sound = apply_edits(deck, &checked) && reads_as_intended(deck, buffer_text(&checked));
    buffer_finish(&checked);
    return sound;
}
