#include "termtutor/tutor/import/import_match.h"

#include "termtutor/base/strings.h"
#include "termtutor/formats/import/draft.h"
#include "termtutor/formats/import/ids.h"
#include "termtutor/learn/identity.h"
#include "termtutor/text/fields.h"
#include "termtutor/tutor/import/card_identity.h"
#include "termtutor/tutor/import/source_identity.h"

typedef VEC(size_t) Places;

/* Places under keys. */
typedef struct {
    StringMap by_key;
    VEC(Places) lists;
    Strings keys;
} Buckets;

typedef struct {
    const ImportRequest *request;
    ImportResult *result;
    ImportRecord *record;
    const DeckEditor *deck;
    Arena arena, scratch;
    Wordings old, new;  /* by version, and by imported entry */
    const char **ids;   /* by imported entry; null until it is matched */
    StringMap file_ids; /* the ids that sources gave */
    Buckets versions;   /* by source; "" where it is not known */
    Buckets entries;    /* by source */
} Matching;

typedef struct {
    size_t version, entry;
    MatchLevel level;
} Pairing;
typedef VEC(Pairing) Pairings;

static void put(Arena *arena, Buckets *buckets, const char *key, size_t place)
{
    size_t index = buckets->lists.count;
    if (string_map_add(&buckets->by_key, key, &index)) {
        ARENA_PUSH(arena, &buckets->lists, (Places){0});
        ARENA_PUSH(arena, &buckets->keys, key);
    }
    ARENA_PUSH(arena, &buckets->lists.items[index], place);
}

static Places under(const Buckets *buckets, const char *key)
{
    size_t index;
    return string_map_get(&buckets->by_key, key, &index) ? buckets->lists.items[index] : (Places){0};
}

static const char *source_of(const Matching *matching, size_t entry)
{
    const char *own = matching->result->imported.entries.items[entry].source;
    return own ? own : matching->request->sources.items[0];
}

static ImportVersion *version_at(const Matching *matching, size_t place)
{
    return &matching->record->versions.items[place];
}

static void add_old(Matching *matching, const Node *entry)
{
    Arena *arena = &matching->arena;
    size_t place = matching->old.count;
    const ImportVersion *version = &matching->record->versions.items[place];
    Wording wording = wording_of(entry, version->file_id ? version->file_id : version->id);
    wording.id_is_given = version->file_id;
    ARENA_PUSH(arena, &matching->old, wording);
    put(arena, &matching->versions, version->source ? version->source : "", place);
    if (version->file_id)
        string_map_put(&matching->file_ids, version->file_id, 0);
}

/* An entry that the user wrote is a version without a source, which was never recorded. */
static void read_old(Matching *matching)
{
    ImportRecord *record = matching->record;
    const DeckEditor *deck = matching->deck;
    bool *imported = ARENA_NEW(&matching->arena, bool, deck->entries.count);
    for (size_t i = 0, own; i < record->versions.count; i++, arena_reset(&matching->scratch)) {
        const ImportVersion *version = &record->versions.items[i];
        add_old(matching, import_record_entry(record, version, &matching->scratch));
        if (string_map_get(&deck->by_id, version->id, &own))
            imported[own] = true;
    }
    for (size_t i = 0; i < deck->entries.count; i++, arena_reset(&matching->scratch)) {
        if (imported[i])
            continue;
        import_record_add(record, deck->entries.items[i].id, NULL);
        add_old(matching, deck_editor_entry(deck, i, &matching->scratch));
    }
}

/* The id under which the deck knows an entry, by `was` in the file or in the deck. */
static const char *known_id(Matching *matching, const char *id, const Node *entry)
{
    const StringMap *known = &matching->record->first;
    size_t own;
    if (string_map_get(known, id, NULL) || string_map_get(&matching->file_ids, id, NULL))
        return id;
    Strings earlier = field_words(&(Fields){&matching->arena}, node_get(entry, "was"));
    for (size_t i = 0; i < earlier.count; i++)
        if (string_map_get(known, earlier.items[i], NULL))
            return earlier.items[i];
    return string_map_get(&matching->deck->by_id, id, &own) ? matching->deck->entries.items[own].id : id;
}

static void read_new(Matching *matching)
{
    const Imported *imported = &matching->result->imported;
    for (size_t i = 0; i < imported->entries.count; i++, arena_reset(&matching->scratch)) {
        const ImportedEntry *entry = &imported->entries.items[i];
        const Node *node = imported_unpack(entry, &matching->scratch);
        Wording wording = wording_of(node, known_id(matching, entry->id, node));
        wording.id_is_given |= entry->verbatim && wording.id != entry->id;
        ARENA_PUSH(&matching->arena, &matching->new, wording);
        put(&matching->arena, &matching->entries, source_of(matching, i), i);
    }
}

/* A deck file's links use its own ids, so a new id there is taken, with the old one under `was`. That needs
 * the entry to have no other source, and the new id to be free. An id that the user has themselves put under
 * `was` is not new. */
static bool takes_new_id(const Matching *matching, size_t place, const ImportedEntry *imported)
{
    const ImportVersion *version = version_at(matching, place);
    const DeckEditor *deck = matching->deck;
    size_t first, own, holder;
    if (!imported->verbatim || string_map_get(&matching->record->first, imported->id, NULL) ||
        !string_map_get(&matching->record->first, version->id, &first) || first != place ||
        version->next != NO_PLACE)
        return false;
    if (!string_map_get(&deck->by_id, version->id, &own) ||
        !same_text(deck->entries.items[own].id, version->id))
        return false;
    return !string_map_get(&deck->by_id, imported->id, &holder) || (holder == own && version->source);
}

static void continue_version(Matching *matching, size_t place, size_t entry)
{
    ImportVersion *version = version_at(matching, place);
    const ImportedEntry *imported = &matching->result->imported.entries.items[entry];
    const char *source = source_of(matching, entry);
    if (takes_new_id(matching, place, imported)) {
        version->former_id = version->id;
        version->id = imported->id;
        string_map_put(&matching->record->first, version->id, place);
    }
    /* Standard input may be a different file each time. */
    version->adopted |= !same_text(version->source, source) || same_text(source, "-");
    version->source = source;
    version->entry = entry;
    matching->ids[entry] = version->id;
}

typedef enum {
    READ_AS_WRITTEN,
    READ_WITH_MATCHED, /* the matched entries take part too, as one may have the text of a pruned version */
    READ_ACROSS_FILES, /* without ids, as two files may both number their rows, unless it names this deck */
    READ_LETTERS,      /* in place of a guid, since the first release lost marks and spaces from flashcards */
    READ_OPENING,      /* the same, since it also ran on from a card into the heading or block after it */
    READ_DEFINITION    /* in place of a guid, since it kept numbers and marks in names */
} Reading;

/* How an entry, or else a version, is compared. A zeroed Wording matches nothing. */
static Wording wording_at(Matching *matching, size_t place, bool is_entry, Reading reading)
{
    Arena *arena = &matching->scratch;
    const Imported *imported = &matching->result->imported;
    Wording wording = is_entry ? matching->new.items[place] : matching->old.items[place];
    if (reading == READ_ACROSS_FILES && !source_names_deck(matching->result)) {
        wording.id = NULL;
        wording.id_is_given = false;
    }
    if (reading < READ_LETTERS)
        return wording;
    if ((wording.guid && !origin_is_hash(wording.guid)) ||
        (is_entry && imported->entries.items[place].made_as == MADE_AS_TERM && reading != READ_DEFINITION))
        return (Wording){0};
    const Node *node = is_entry ? imported_unpack(&imported->entries.items[place], arena)
                                : import_record_entry(matching->record, version_at(matching, place), arena);
    const char *letters = reading == READ_DEFINITION ? definition_letters(arena, node)
                          : reading == READ_OPENING  ? card_opening_letters(arena, node)
                                                     : card_letters(arena, node);
    return (Wording){.guid = *letters ? letters : NULL};
}

/* Compares those of both lists that are still unmatched. The result lasts until `scratch` is reset. */
static Pairings pair_up(Matching *matching, Places versions, Places entries, Reading reading)
{
    Arena *arena = &matching->scratch;
    Wordings old = {0}, new = {0};
    Places old_places = {0}, new_places = {0};
    bool any_unmatched = false;
    for (size_t i = 0; versions.count && i < entries.count; i++) {
        any_unmatched |= !matching->ids[entries.items[i]];
        if (!matching->ids[entries.items[i]] || reading == READ_WITH_MATCHED) {
            ARENA_PUSH(arena, &new, wording_at(matching, entries.items[i], true, reading));
            ARENA_PUSH(arena, &new_places, entries.items[i]);
        }
    }
    for (size_t i = 0; any_unmatched && i < versions.count; i++) {
        if (version_at(matching, versions.items[i])->entry == NO_PLACE) {
            ARENA_PUSH(arena, &old, wording_at(matching, versions.items[i], false, reading));
            ARENA_PUSH(arena, &old_places, versions.items[i]);
        }
    }
    const Match *matches =
        identity_match(arena, &old, &new, reading >= READ_ACROSS_FILES ? MATCH_QUICKLY : MATCH_THOROUGHLY);
    Pairings pairings = {0};
    for (size_t i = 0; i < new.count; i++)
        if (matches[i].level >= MATCH_REPLACES && !matching->ids[new_places.items[i]])
            ARENA_PUSH(arena, &pairings,
                       (Pairing){old_places.items[matches[i].old], new_places.items[i], matches[i].level});
    return pairings;
}

/* A flashcard does not replace another just for having its short answer, such as `yes`. */
static void follow(Matching *matching, Pairing pairing)
{
    enum { SHORT_ANSWER = 12 };
    if (pairing.level == MATCH_CERTAIN)
        continue_version(matching, pairing.version, pairing.entry);
    else if (matching->result->imported.entries.items[pairing.entry].made_as == MADE_AS_TERM ||
             strlen(matching->new.items[pairing.entry].text) > SHORT_ANSWER)
        version_at(matching, pairing.version)->successor = pairing.entry;
}

/* With what the source last gave, and then with what was pruned from it. */
static void match_within_source(Matching *matching, Places versions, Places entries)
{
    for (int retired = 0; retired < 2; retired++, arena_reset(&matching->scratch)) {
        Places some = {0};
        for (size_t i = 0; i < versions.count; i++)
            if (version_at(matching, versions.items[i])->retired == retired)
                ARENA_PUSH(&matching->scratch, &some, versions.items[i]);
        Pairings pairings = pair_up(matching, some, entries, retired ? READ_WITH_MATCHED : READ_AS_WRITTEN);
        for (size_t i = 0; i < pairings.count; i++)
            follow(matching, pairings.items[i]);
    }
}

/* A guid, or an id in a deck file. */
static bool share_key(const Matching *matching, Pairing pairing)
{
    const Wording *old = &matching->old.items[pairing.version], *now = &matching->new.items[pairing.entry];
    return (now->guid && same_text(old->guid, now->guid)) ||
           (now->id_is_given && matching->result->imported.entries.items[pairing.entry].verbatim &&
            same_text(old->id, now->id));
}

static bool agree(Matching *matching, Pairing pairing)
{
    return wordings_agree(&matching->scratch, &matching->old.items[pairing.version],
                          &matching->new.items[pairing.entry]);
}

/* A new source is the next version of an earlier one if it has at least half of that one's entries, and is a
 * deck file or from Anki, or has the same file name. A name proves less, so then no key is removed. */
static Places take_over_source(Matching *matching, const char *source, Places entries)
{
    const char *guid = entries.count ? matching->new.items[entries.items[0]].guid : NULL;
    bool is_edition = node_get(matching->result->imported.header, "deck") || (guid && !origin_is_hash(guid));
    for (size_t i = 0; i < matching->versions.keys.count; i++, arena_reset(&matching->scratch)) {
        const char *earlier = matching->versions.keys.items[i];
        Places versions = matching->versions.lists.items[i];
        if (!*earlier || !(is_edition || source_names_match(&matching->scratch, source, earlier)) ||
            under(&matching->entries, earlier).count ||
            2 * pair_up(matching, versions, entries, READ_ACROSS_FILES).count < versions.count)
            continue;
        for (size_t j = 0; j < versions.count; j++) {
            version_at(matching, versions.items[j])->source = source;
            version_at(matching, versions.items[j])->adopted = !is_edition;
        }
        import_note_change(matching->result,
                           (ImportChange){CHANGE_SOURCE, .name = source, .detail = earlier});
        return versions;
    }
    return (Places){0};
}

static void note_namesake(Matching *matching, Pairing pairing, const char *source)
{
    const Wording *now = &matching->new.items[pairing.entry];
    if (!same_text(matching->old.items[pairing.version].text, now->text))
        import_note_change(matching->result,
                           (ImportChange){CHANGE_NAMESAKE, .name = now->names[0], .detail = source});
}

/* Of a term that several sources gave, one version is compared: that with a guid, or else the first. */
static void match_across_sources(Matching *matching, Places entries, bool only_lost)
{
    Places versions = {0};
    StringMap by_id = {0};
    for (size_t i = 0; i < matching->old.count; i++) {
        const ImportVersion *version = version_at(matching, i);
        size_t place = versions.count;
        if (!version->source || version->entry != NO_PLACE ||
            (only_lost && !import_covers(matching->request, version->source)))
            continue;
        if (string_map_add(&by_id, version->id, &place))
            ARENA_PUSH(&matching->scratch, &versions, i);
        else if (versions.count && matching->old.items[i].guid)
            versions.items[place] = i;
    }
    string_map_finish(&by_id);
    Pairings pairings = pair_up(matching, versions, entries, READ_ACROSS_FILES);
    for (size_t i = 0; i < pairings.count; i++) {
        Pairing pairing = pairings.items[i];
        const ImportVersion *version = version_at(matching, pairing.version);
        if (same_text(version->source, source_of(matching, pairing.entry)))
            continue;
        if (share_key(matching, pairing))
            continue_version(matching, pairing.version, pairing.entry);
        else if (agree(matching, pairing))
            matching->ids[pairing.entry] = version->id;
        else if (!version->retired && !only_lost)
            note_namesake(matching, pairing, version->source);
    }
}

/* Whether the version has all of the entry's text, and more after it. */
static bool ran_on(Matching *matching, Pairing pairing)
{
    const char *old = wording_at(matching, pairing.version, false, READ_LETTERS).guid,
               *now = wording_at(matching, pairing.entry, true, READ_LETTERS).guid;
    /* A cloze has no answer after the space that ends a front. */
    return old && now && strncmp(old, now, strlen(now) - ends_with(now, " ")) == 0;
}

static bool lost_only_marks(Matching *matching, Pairing pairing)
{
    Arena *arena = &matching->scratch;
    return name_is_within(arena,
                          import_record_entry(matching->record, version_at(matching, pairing.version), arena),
                          imported_unpack(&matching->result->imported.entries.items[pairing.entry], arena));
}

/* The first release recorded no sources. A file is taken for the one that gave such entries only if it names
 * the deck, or still has one of them unchanged. The user's own entries are safe anyway, since their text
 * wins. */
static void match_without_source(Matching *matching, Places entries)
{
    Places versions = under(&matching->versions, "");
    Pairings pairings = pair_up(matching, versions, entries, READ_AS_WRITTEN);
    bool gave_them = !matching->request->deck || source_names_deck(matching->result);
    for (size_t i = 0; i < pairings.count && !gave_them; i++)
        gave_them = share_key(matching, pairings.items[i]) || agree(matching, pairings.items[i]);
    for (size_t i = 0; i < pairings.count; i++) {
        if (gave_them || version_at(matching, pairings.items[i].version)->recorded == NO_PLACE)
            follow(matching, pairings.items[i]);
        else
            note_namesake(matching, pairings.items[i], matching->result->path);
    }
    pairings = pair_up(matching, versions, entries, READ_LETTERS);
    for (size_t i = 0; i < pairings.count; i++)
        follow(matching, pairings.items[i]);
    pairings = pair_up(matching, versions, entries, READ_OPENING);
    for (size_t i = 0; i < pairings.count; i++)
        if (ran_on(matching, pairings.items[i]))
            follow(matching, pairings.items[i]);
    pairings = pair_up(matching, versions, entries, READ_DEFINITION);
    for (size_t i = 0; i < pairings.count; i++)
        if (version_at(matching, pairings.items[i].version)->recorded != NO_PLACE &&
            lost_only_marks(matching, pairings.items[i]))
            follow(matching, pairings.items[i]);
}

static void match_all(Matching *matching)
{
    read_new(matching);
    for (size_t i = 0; i < matching->entries.keys.count; i++) {
        const char *source = matching->entries.keys.items[i];
        Places entries = matching->entries.lists.items[i], versions = under(&matching->versions, source);
        match_within_source(matching, versions.count ? versions : take_over_source(matching, source, entries),
                            entries);
    }
    Places left = {0};
    for (size_t i = 0; i < matching->new.count; i++)
        if (!matching->ids[i])
            ARENA_PUSH(&matching->arena, &left, i);
    match_without_source(matching, left);
    /* An entry of a renamed file must not have to compete with a namesake in a file that was not read. */
    match_across_sources(matching, left, true);
    match_across_sources(matching, left, false);
}

/* Adds a version to the record for each entry that matched none. */
static void record_entries(Matching *matching)
{
    ImportRecord *record = matching->record;
    Imported *imported = &matching->result->imported;
    size_t *places = ARENA_NEW(&matching->arena, size_t, imported->entries.count); /* from 1 */
    const char **file_ids = ARENA_NEW(&matching->arena, const char *, imported->entries.count);
    for (size_t i = 0; i < record->versions.count; i++)
        if (record->versions.items[i].entry != NO_PLACE)
            places[record->versions.items[i].entry] = i + 1;
    for (size_t i = 0; i < imported->entries.count; i++, arena_reset(&matching->scratch)) {
        const ImportedEntry *entry = &imported->entries.items[i];
        if (entry->id_is_given && node_get(imported_unpack(entry, &matching->scratch), "id"))
            file_ids[i] = entry->id;
    }
    imported_settle_ids(imported, matching->ids,
                        (const StringMap *const[]){&record->first, &matching->deck->by_id, NULL});
    for (size_t i = 0; i < imported->entries.count; i++) {
        size_t place = places[i]
                           ? places[i] - 1
                           : import_record_add(record, imported->entries.items[i].id, source_of(matching, i));
        record->versions.items[place].entry = i;
        record->versions.items[place].file_id = file_ids[i];
    }
}

void import_match(const ImportRequest *request, ImportResult *result, ImportRecord *record,
                  const DeckEditor *deck)
{
    Matching matching = {request, result, record, deck};
    matching.ids = ARENA_NEW(&matching.arena, const char *, result->imported.entries.count);
    read_old(&matching);
    if (matching.old.count)
        match_all(&matching);
    record_entries(&matching);
    string_map_finish(&matching.file_ids);
    string_map_finish(&matching.versions.by_key);
    string_map_finish(&matching.entries.by_key);
    arena_finish(&matching.arena);
    arena_finish(&matching.scratch);
}
