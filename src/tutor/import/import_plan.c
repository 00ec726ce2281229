#include "termtutor/tutor/import/import_plan.h"

#include "termtutor/base/files.h"
#include "termtutor/base/strings.h"
#include "termtutor/formats/deck/deck_file.h"
#include "termtutor/formats/import/draft.h"
#include "termtutor/formats/import/ids.h"
#include "termtutor/formats/import/join.h"
#include "termtutor/formats/yaml_writer.h"
#include "termtutor/learn/identity.h"
#include "termtutor/messages/handout.h"
#include "termtutor/messages/import.h"
#include "termtutor/messages/import_changes.h"
#include "termtutor/text/fields.h"
#include "termtutor/tutor/import/card_identity.h"
#include "termtutor/tutor/import/import_asking.h"
#include "termtutor/tutor/import/import_match.h"
#include "termtutor/tutor/import/import_merge.h"
#include "termtutor/tutor/import/source_identity.h"

enum { ENTRY_INDENT = 2 };

/* An entry that no source has any longer, and that the user has not edited. */
typedef struct {
    size_t version, own;
    bool linked;
} Removal;

typedef struct {
    ImportPlan *plan;
    const ImportRequest *request;
    ImportResult *result;
    DeckEditor deck;
    ImportRecord record;
    bool *merged; /* by entry of `deck` */
    VEC(Removal) removals;
    ImportAsking asking;
    bool *reshaped; /* by imported entry: see card_keep_form */
    Arena scratch;
} Planning;

/* A lesson is replaced whole, where other lists in a header are joined. */
static void drop_replaced_lessons(Planning *planning, Node *earlier)
{
    Imported *imported = &planning->result->imported;
    Node *old = node_get(earlier, "lessons");
    NODE_EACH (lesson, node_get(imported->header, "lessons")) {
        Node *before = lesson->key ? node_get(old, lesson->key) : NULL;
        if (planning->result->existed && lesson->key && !node_equal(before, lesson))
            imported_understand(imported, 0, 0, tr(HANDOUT_LESSON_CHANGED), lesson->key);
        if (before)
            node_remove(old, before);
    }
    if (old && imported->is_whole_deck)
        node_remove(earlier, old);
}

/* Topics of an earlier file stay, since its terms do. */
static Node *header_of(Planning *planning, Arena *arena)
{
    Node *header = node_create(arena, NODE_MAP), *earlier = deck_editor_header(&planning->record.file, arena);
    node_set(header, "format", node_create_text(arena, arena_printf(arena, "%d", DECK_FORMAT)));
    node_set(header, "deck", node_create_text(arena, planning->result->deck));
    const Node *given = planning->result->imported.header;
    if (node_get(given, "title"))
        node_set(header, "title", node_copy(arena, node_get(given, "title")));
    NODE_EACH (member, given)
        if (!node_get(header, member->key))
            node_set(header, member->key, node_copy(arena, member));
    drop_replaced_lessons(planning, earlier);
    bool conflict;
    header = node_copy(arena, import_merge(arena, NULL, header, earlier, &conflict));
    import_asking_set_header(&planning->asking, arena, header, earlier);
    return header;
}

/* As the import gives it now. */
static Node *entry_of(Planning *planning, const ImportVersion *version)
{
    Arena *scratch = &planning->scratch;
    const Imported *imported = &planning->result->imported;
    Node *entry = imported_entry(imported, version->entry, scratch);
    import_asking_set_entry(&planning->asking, scratch, entry, version->entry);
    const Node *before = import_record_entry(&planning->record, version, scratch);
    if (before && !imported->entries.items[version->entry].verbatim) {
        planning->reshaped[version->entry] = card_keep_form(scratch, entry, before);
        card_keep_blank_ids(scratch, entry, before);
    }
    return entry;
}

static bool gives_every_entry(Planning *planning)
{
    size_t given = 0;
    bool *seen = ARENA_NEW(&planning->scratch, bool, planning->deck.entries.count);
    for (size_t i = 0, own; i < planning->record.versions.count; i++) {
        const ImportVersion *version = &planning->record.versions.items[i];
        if (version->entry != NO_PLACE && string_map_get(&planning->deck.by_id, version->id, &own) &&
            !seen[own]) {
            seen[own] = true;
            given++;
        }
    }
    return given == planning->deck.entries.count;
}

static ImportVersion *version_at(const Planning *planning, size_t place)
{
    return place == NO_PLACE ? NULL : &planning->record.versions.items[place];
}

/* Its source was imported, and no longer has it. */
static bool is_lost(const Planning *planning, const ImportVersion *version)
{
    return version->entry == NO_PLACE && !version->retired &&
           import_covers(planning->request, version->source);
}

/* Standard input may be a different file each time, so a successor there does not remove the old entry. */
static bool is_dropped(const Planning *planning, const ImportVersion *version)
{
    return is_lost(planning, version) &&
           (planning->request->prune || (version->successor != NO_PLACE && !same_text(version->source, "-")));
}

static void note(Planning *planning, ImportChangeKind kind, const Node *entry, const char *id,
                 const char *detail)
{
    import_note_change(planning->result, (ImportChange){kind, id, wording_of(entry, id).names[0], detail});
}

static Node *joined(Arena *arena, Node *whole, const Node *more)
{
    if (!whole)
        return more ? node_copy(arena, more) : NULL;
    entries_join(arena, whole, more);
    return whole;
}

/* A source that takes an entry over from another does not remove the keys that it lacks. */
static void keep_only_keys_of(Node *entry, const Node *other)
{
    for (Node *member = node_first(entry), *next; member; member = next) {
        next = member->next;
        if (!node_get(other, member->key))
            node_remove(entry, member);
    }
}

static const char *changed_keys(Arena *arena, const Node *before, const Node *after)
{
    Buffer keys = {0};
    NODE_EACH (member, after)
        if (!node_equal(member, node_get(before, member->key)))
            buffer_printf(&keys, "%s%s", keys.length ? ", " : "", member->key);
    NODE_EACH (member, before)
        if (!node_get(after, member->key))
            buffer_printf(&keys, "%s-%s", keys.length ? ", " : "", member->key);
    return buffer_move(&keys, arena);
}

static const Node *with_former_id(Arena *arena, const Node *entry, const char *former)
{
    Strings earlier = field_words(&(Fields){arena}, node_get(entry, "was"));
    if (!former || strings_contain(&earlier, former))
        return entry;
    ARENA_PUSH(arena, &earlier, former);
    Node *copy = node_copy(arena, entry), *list = node_set(copy, "was", node_create(arena, NODE_LIST));
    for (size_t i = 0; i < earlier.count; i++)
        if (!same_text(earlier.items[i], node_get_text(entry, "id")))
            node_append(list, node_create_text(arena, earlier.items[i]));
    return copy;
}

static void merge_entry(Planning *planning, const ImportVersion *first, size_t own, const Node *base,
                        const Node *theirs)
{
    Arena *scratch = &planning->scratch;
    const Node *users = deck_editor_entry(&planning->deck, own, scratch);
    bool conflict = false;
    const Node *merged =
        with_former_id(scratch, import_merge(scratch, base, users, theirs, &conflict), first->former_id);
    merged = import_asking_final_entry(&planning->asking, scratch, merged);
    const char *id = first->former_id ? first->id : planning->deck.entries.items[own].id;
    if (conflict)
        note(planning, CHANGE_CONFLICT, merged, id, NULL);
    if (node_equal(merged, users)) {
        planning->result->changes.unchanged++;
        return;
    }
    const char *old_name = wording_of(users, id).names[0];
    if (same_text(old_name, wording_of(merged, id).names[0]))
        note(planning, CHANGE_UPDATED, merged, id, changed_keys(scratch, users, merged));
    else
        note(planning, CHANGE_RENAMED, merged, id, old_name);
    deck_editor_replace(&planning->deck, own, merged);
}

/* An import may itself have added `was`. */
static bool is_unedited(Node *users, const Node *base)
{
    if (node_get(users, "was") && !node_get(base, "was"))
        node_remove(users, node_get(users, "was"));
    return node_equal(users, base);
}

/* One entry of the deck, from all the versions of it. `base` is what its sources gave before, and `theirs`
 * what they give now. */
static void plan_entry(Planning *planning, size_t place)
{
    Arena *scratch = &planning->scratch;
    const ImportVersion *first = version_at(planning, place);
    Node *base = NULL, *theirs = NULL;
    bool is_alone = first->next == NO_PLACE, offered = false, lost = false, dropped = false;
    for (const ImportVersion *version = first; version; version = version_at(planning, version->next)) {
        offered |= version->entry != NO_PLACE;
        lost |= is_lost(planning, version);
        dropped |= is_dropped(planning, version);
    }
    size_t own;
    bool in_deck =
        string_map_get(&planning->deck.by_id, first->former_id ? first->former_id : first->id, &own);
    for (ImportVersion *version = version_at(planning, place); version && (offered || lost);
         version = version_at(planning, version->next)) {
        Node *before = version->retired && !(in_deck && is_alone)
                           ? NULL
                           : import_record_entry(&planning->record, version, scratch),
             *after = version->entry != NO_PLACE      ? entry_of(planning, version)
                      : is_dropped(planning, version) ? NULL
                                                      : before;
        if (version->adopted && after)
            keep_only_keys_of(before, after);
        base = joined(scratch, base, before);
        theirs = joined(scratch, theirs, after);
    }
    /* The user may have made one term of two, by listing both ids under `was`. */
    bool seen = in_deck && planning->merged[own];
    if (!in_deck && offered) {
        note(planning, base ? CHANGE_DELETED : CHANGE_ADDED, theirs, first->id, NULL);
        if (!base)
            deck_editor_append(&planning->deck,
                               import_asking_final_entry(&planning->asking, scratch, theirs));
    } else if (in_deck && !seen && (offered || (dropped && theirs))) {
        planning->merged[own] = true;
        merge_entry(planning, first, own, base, theirs);
    } else if (in_deck && lost) {
        bool unedited = dropped && is_unedited(deck_editor_entry(&planning->deck, own, scratch), base);
        if (unedited && !seen)
            ARENA_PUSH(&planning->record.arena, &planning->removals, (Removal){place, own});
        else if (!seen && (dropped || is_alone))
            note(planning, CHANGE_VANISHED, base, first->id, NULL);
        /* Even if a replaced entry stays, its source is now free to give the name to something else. */
        if (dropped && is_alone && first->successor != NO_PLACE)
            version_at(planning, place)->retired = true;
        return;
    }
    for (ImportVersion *version = version_at(planning, place); version;
         version = version_at(planning, version->next)) {
        version->retired = version->entry == NO_PLACE && (version->retired || is_dropped(planning, version));
        if (version->entry != NO_PLACE && (in_deck || !base))
            planning->plan->ids[version->entry] =
                arena_strdup(&planning->result->imported.arena,
                             in_deck && !first->former_id ? planning->deck.entries.items[own].id : first->id);
    }
}

/* Keeps the entries that this one links to, or the deck would gain a fault. */
static void keep_linked(Planning *planning, const StringMap *removals, size_t own)
{
    const Node *entry = deck_editor_entry(&planning->deck, own, &planning->scratch);
    for (LinkKind kind = 0; kind < WRITTEN_LINK_KIND_COUNT; kind++) {
        const Node *links = node_get(entry, link_key(kind));
        for (const Node *link = node_text(links) ? links : node_first(links); link;
             link = link == links ? NULL : link->next) {
            const char *target = link->text ? link->text : node_get_text(link, "term");
            size_t index;
            if (target && string_map_get(removals, target, &index) &&
                !planning->removals.items[index].linked) {
                planning->removals.items[index].linked = true;
                keep_linked(planning, removals, planning->removals.items[index].own);
            }
        }
    }
}

static void remove_entries(Planning *planning)
{
    StringMap removals = {0};
    for (size_t i = 0; i < planning->removals.count; i++)
        string_map_put(&removals, version_at(planning, planning->removals.items[i].version)->id, i);
    for (size_t i = 0; removals.count && i < planning->deck.entries.count;
         i++, arena_reset(&planning->scratch))
        if (!string_map_get(&removals, planning->deck.entries.items[i].id, NULL))
            keep_linked(planning, &removals, i);
    string_map_finish(&removals);
    for (size_t i = 0; i < planning->removals.count; i++, arena_reset(&planning->scratch)) {
        Removal removal = planning->removals.items[i];
        ImportVersion *version = version_at(planning, removal.version);
        const Node *entry = deck_editor_entry(&planning->deck, removal.own, &planning->scratch);
        if (removal.linked) {
            note(planning, CHANGE_VANISHED, entry, version->id, NULL);
            continue;
        }
        const Node *successor =
            version->successor == NO_PLACE
                ? NULL
                : imported_entry(&planning->result->imported, version->successor, &planning->scratch);
        note(planning, successor ? CHANGE_REPLACED : CHANGE_PRUNED, entry, version->id,
             successor ? wording_of(successor, NULL).names[0] : NULL);
        deck_editor_replace(&planning->deck, removal.own, NULL);
        for (; version; version = version_at(planning, version->next))
            version->retired = true;
    }
}

/* A new deck is the same text, without the record's own keys. False for an entry that was never imported. */
static bool write_version(Planning *planning, const ImportVersion *version)
{
    ImportPlan *plan = planning->plan;
    Node *entry = version->entry != NO_PLACE
                      ? entry_of(planning, version)
                      : import_record_entry(&planning->record, version, &planning->scratch);
    if (!entry)
        return false;
    size_t start = plan->record.length;
    entry->flow = false;
    yaml_write_item(&plan->record, entry, ENTRY_INDENT);
    if (planning->result->existed)
        return true;
    const Node *final = import_asking_final_entry(&planning->asking, &planning->scratch, entry);
    if (final == entry)
        buffer_add(&plan->deck, plan->record.bytes + start, plan->record.length - start);
    else
        yaml_write_item(&plan->deck, final, ENTRY_INDENT);
    plan->ids[version->entry] = version->id;
    planning->result->changes.added++;
    return true;
}

static void write_record(Planning *planning, const Meter *meter)
{
    ImportPlan *plan = planning->plan;
    ImportResult *result = planning->result;
    const ImportVersion *previous = NULL;
    for (size_t i = 0; i < planning->record.versions.count; i++, arena_reset(&planning->scratch)) {
        meter_report(meter, (double)i / (double)planning->record.versions.count);
        const ImportVersion *version = version_at(planning, i);
        if (version->entry == NO_PLACE && version->text)
            buffer_add(&plan->record, version->text, version->length);
        else if (!write_version(planning, version))
            continue;
        import_record_write_keys(&plan->record, version, previous, &planning->scratch);
        result->changes.unsourced +=
            !version->source && string_map_get(&planning->deck.by_id, version->id, NULL);
        previous = version;
    }
}

static void plan_entries(Planning *planning, const Meter *meter)
{
    ImportResult *result = planning->result;
    ImportPlan *plan = planning->plan;
    Arena *scratch = &planning->scratch;
    import_match(planning->request, result, &planning->record, &planning->deck);
    planning->asking = import_asking_of(&planning->record.arena, &result->imported,
                                        planning->request->direction, gives_every_entry(planning));
    const Node *header = header_of(planning, scratch);
    yaml_write(&plan->record, header);
    buffer_add_text(&plan->record, "terms:\n");
    if (result->existed) {
        bool conflict;
        const Node *merged = import_merge(scratch, deck_editor_header(&planning->record.file, scratch),
                                          deck_editor_header(&planning->deck, scratch), header, &conflict);
        deck_editor_replace_header(&planning->deck, import_asking_final_header(&planning->asking, scratch,
                                                                               merged ? merged : header));
    } else {
        yaml_write(&plan->deck, import_asking_final_header(&planning->asking, scratch, header));
        buffer_add_text(&plan->deck, "terms:\n");
    }
    plan->ids = ARENA_NEW(&result->imported.arena, const char *, result->imported.entries.count);
    planning->reshaped = ARENA_NEW(&result->imported.arena, bool, result->imported.entries.count);
    planning->merged = ARENA_NEW(&planning->record.arena, bool, planning->deck.entries.count);
    for (size_t i = 0, first; result->existed && i < planning->record.versions.count;
         i++, arena_reset(scratch))
        if (string_map_get(&planning->record.first, version_at(planning, i)->id, &first) && first == i)
            plan_entry(planning, i);
    remove_entries(planning);
    write_record(planning, meter);
    result->asked_forward = planning->asking.forward_count;
    result->asked_both = planning->asking.both_count;
    for (size_t i = 0; i < result->imported.cards.count; i++) {
        ImportedCard *card = &result->imported.cards.items[i];
        if (planning->reshaped[card->entry] && (!card->question || same_text(card->question, DRAFT_FRONT_ID)))
            card->question = card->question ? NULL : DRAFT_FRONT_ID;
    }
}

bool import_plan_init(ImportPlan *plan, const ImportRequest *request, ImportResult *result,
                      const char *record_path, const Meter *meter)
{
    *plan = (ImportPlan){0};
    Planning planning = {plan, request, result};
    bool sound = !result->existed || deck_editor_init(&planning.deck, result->path, &result->faults);
    if (!import_record_init(&planning.record, result->existed && sound ? record_path : NULL, &planning.deck))
        imported_understand(&result->imported, 0, 0, tr(CHANGES_RECORD_DAMAGED), record_path);
    if (sound && request->replaces && !import_replace_source(request, &planning.record)) {
        faults_add(&result->faults, result->path, 0, 0, tr(CHANGES_NO_SUCH_SOURCE), request->replaces);
        sound = false;
    } else if (sound) {
        plan_entries(&planning, meter);
        plan->deck_changes =
            result->existed ? deck_editor_changed(&planning.deck) : result->changes.added > 0;
    } else {
        faults_add(&result->faults, result->path, 0, 0, "%s", tr(IMPORT_MEND_DECK));
    }
    import_record_finish(&planning.record);
    if (result->existed && plan->deck_changes && !deck_editor_render(&planning.deck, &plan->deck)) {
        faults_add(&result->faults, result->path, 0, 0, "%s", tr(IMPORT_ODD_LAYOUT));
        sound = false;
    }
    if (MAX(plan->deck.length, plan->record.length) > FILE_SIZE_LIMIT) {
        faults_add(&result->faults, result->path, 0, 0, tr(IMPORT_DECK_TOO_LARGE), FILE_SIZE_LIMIT / MIB);
        sound = false;
    }
    deck_editor_finish(&planning.deck);
    arena_finish(&planning.scratch);
    return sound;
}

void import_plan_finish(ImportPlan *plan)
{
    buffer_finish(&plan->deck);
    buffer_finish(&plan->record);
}
