#include "termtutor/tutor/import/import_merge.h"

#include "termtutor/base/string_map.h"
#include "termtutor/formats/import/join.h"

typedef struct {
    StringMap index;
    const Node **nodes;
} Children;

static Children children_of(Arena *arena, const Node *parent, NodeKind kind)
{
    parent = parent && parent->kind == kind ? parent : NULL;
    Children children = {.nodes = ARENA_NEW(arena, const Node *, parent ? parent->count : 0)};
    size_t count = 0;
    NODE_EACH (child, parent) {
        string_map_put(&children.index, item_identity(arena, child), count);
        children.nodes[count++] = child;
    }
    return children;
}

static const Node *child_called(const Children *children, const char *identity)
{
    size_t index;
    return string_map_get(&children->index, identity, &index) ? children->nodes[index] : NULL;
}

static Node *merge_children(Arena *arena, const Node *base, const Node *users, const Node *files,
                            bool *conflict)
{
    const Node *const sides[] = {users, files};
    NodeKind kind = users ? users->kind : files->kind;
    Children of_base = children_of(arena, base, kind), of_user = children_of(arena, users, kind),
             of_file = children_of(arena, files, kind);
    Node *merged = node_create(arena, kind);
    for (size_t side = 0; side < COUNT_OF(sides); side++) {
        NODE_EACH (child, sides[side]) {
            const char *identity = item_identity(arena, child);
            if (side && child_called(&of_user, identity))
                continue;
            const Node *kept = import_merge(arena, child_called(&of_base, identity), side ? NULL : child,
                                            child_called(&of_file, identity), conflict);
            if (kept)
                node_append(merged, node_copy(arena, kept))->key = child->key;
        }
    }
    string_map_finish(&of_base.index);
    string_map_finish(&of_user.index);
    string_map_finish(&of_file.index);
    return merged->count ? merged : NULL;
}

const Node *import_merge(Arena *arena, const Node *base, const Node *users, const Node *files, bool *conflict)
{
    if (node_equal(base, files) || node_equal(users, files))
        return users;
    if (node_equal(base, users))
        return files;
    const Node *either = users ? users : files;
    /* A list that is absent is an empty one. */
    if (either && (users && files ? !users->text && users->kind == files->kind : either->kind == NODE_LIST))
        return merge_children(arena, base, users, files, conflict);
    *conflict = true;
    return users;
}
