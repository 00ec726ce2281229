#include "support/logbook.h"

#include "termtutor/base/files.h"
#include "termtutor/store/backups.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { MACHINES = 3 };

static void copy_to(Store *store, const char *name)
{
    Error error;
    if (!store_copy(store, scratch_path(name), &error))
        fail_msg("%s", error.message);
}

static Merged merge(Store *into, Store *from)
{
    copy_to(from, "carried.db");
    return logbook_take_in(into, "carried.db", INTAKE_MERGE);
}

static const char *refusal_of(const char *name)
{
    Error error;
    assert_null(source_open(scratch_path(name), scratch_path("workshop"), INTAKE_MERGE, &error));
    return arena_strdup(scratch, error.message);
}

TEST(any_order_and_repetition_of_merges_gives_one_state)
{
    for (uint64_t seed = 1; seed <= 5; seed++) {
        Random random = {seed};
        Store *stores[MACHINES];
        for (int i = 0; i < MACHINES; i++)
            stores[i] = logbook_open(arena_printf(scratch, "%d-%d.db", (int)seed, i));
        for (int round = 0; round < 70; round++) {
            Store *store = stores[random_below(&random, MACHINES)];
            if (random_below(&random, 14))
                logbook_act_at_random(store, &random);
            else
                merge(store, stores[random_below(&random, MACHINES)]);
        }
        for (int i = 0; i < MACHINES; i++)
            copy_to(stores[i], arena_printf(scratch, "sent-%d.db", i));
        for (int i = 0; i < MACHINES; i++) {
            size_t order[] = {0, 1, 2, random_below(&random, MACHINES)};
            random_shuffle(&random, order, COUNT_OF(order), sizeof *order);
            for (size_t k = 0; k < COUNT_OF(order); k++)
                logbook_take_in(stores[i], arena_printf(scratch, "sent-%zu.db", order[k]), INTAKE_MERGE);
        }
        const char *state = logbook_state(stores[0]);
        assert_contains(state, "reviews");
        assert_int_equal(merge(stores[1], stores[2]).new_events, 0);
        for (int i = 0; i < MACHINES; i++) {
            assert_string_equal(logbook_state(stores[i]), state);
            store_close(stores[i]);
        }
    }
}

TEST(one_import_in_two_time_zones_ends_the_same_on_both)
{
    Store *stores[] = {logbook_open("paris.db"), logbook_open("beijing.db")};
    for (int i = 0; i < 2; i++) {
        Error error;
        store_begin(stores[i]);
        for (int id = 1; id <= 8; id++) {
            Event event = logbook_answer(i && id > 4 ? "d/b" : "d/a", id + 0.4, RATING_GOOD);
            event.id = id;
            event.at.utc_offset = (i ? 8 : 1) * SECONDS_PER_HOUR;
            store_add_foreign(stores[i], &event);
        }
        assert_true(store_commit(stores[i], NULL, NULL, &error));
    }
    copy_to(stores[0], "sent.db");
    merge(stores[0], stores[1]);
    logbook_take_in(stores[1], "sent.db", INTAKE_MERGE);
    assert_int_equal(logbook_answer_count(stores[0]), 8);
    assert_string_equal(logbook_state(stores[0]), logbook_state(stores[1]));
    store_close(stores[0]);
    store_close(stores[1]);
}

TEST(an_undo_travels_and_takes_only_what_was_done_here)
{
    Store *here = logbook_open("here.db"), *there = logbook_open("there.db");
    logbook_record(here, logbook_answer("d/a", 0, RATING_GOOD));
    logbook_record(there, logbook_answer("d/b", 1, RATING_GOOD));
    merge(here, there);
    merge(there, here);
    assert_true(logbook_undo_last(here));
    assert_false(logbook_undo_last(here));
    merge(there, here);
    assert_false(store_card(there, "d/a").met);
    assert_true(store_card(there, "d/b").met);
    store_close(here);
    store_close(there);
}

static void assert_undo_is_refused(Store *store, Step step)
{
    Error error;
    store_begin(store);
    store_add_undo(store, step, logbook_moment(0));
    assert_false(store_commit(store, NULL, NULL, &error));
    assert_contains(error.message, "restored");
}

TEST(a_restore_leaves_nothing_to_undo_even_for_a_running_sitting)
{
    Store *here = logbook_open("here.db"), *there = logbook_open("there.db"),
          *sitting = logbook_open("here.db");
    Step held = logbook_record(sitting, logbook_answer("d/a", 0, RATING_GOOD));
    copy_to(there, "empty.db");
    logbook_record(there, logbook_answer("d/b", 1, RATING_GOOD));
    copy_to(there, "sent.db");
    Merged merged = logbook_take_in(here, "sent.db", INTAKE_RESTORE);
    assert_false(logbook_undo_last(here));
    assert_undo_is_refused(sitting, held);
    assert_string_equal(logbook_state(sitting), logbook_state(there));
    assert_contains(merged.backup, "before-restore");

    logbook_take_in(here, "empty.db", INTAKE_RESTORE);
    logbook_record(here, logbook_answer("d/c", 2, RATING_GOOD));
    assert_undo_is_refused(sitting, held);
    assert_int_equal(logbook_answer_count(here), 1);
    store_close(here);
    store_close(there);
    store_close(sitting);
}

TEST(a_store_is_merged_with_its_journal_and_left_untouched)
{
    Store *here = logbook_open("here.db"), *there = logbook_open("there.db");
    logbook_fill(there, 3);
    Error error;
    assert_true(folder_create(scratch_path("stick"), &error));
    assert_true(file_copy(scratch_path("there.db"), scratch_path("stick/p.db"), &error));
    assert_true(file_copy(scratch_path("there.db-wal"), scratch_path("stick/p.db-wal"), &error));
    uint64_t before[] = {fingerprint_of("stick/p.db"), fingerprint_of("stick/p.db-wal")};
    assert_int_equal(logbook_take_in(here, "stick/p.db", INTAKE_MERGE).answers, 3);
    assert_true(fingerprint_of("stick/p.db") == before[0] && fingerprint_of("stick/p.db-wal") == before[1]);
    assert_int_equal(folder_list(scratch, scratch_path("stick")).count, 2);
    assert_int_equal(folder_list(scratch, scratch_path("workshop")).count, 0);
    store_close(here);
    store_close(there);
}

TEST(what_is_not_a_sound_store_is_refused_by_its_own_name)
{
    assert_contains(refusal_of("missing.db"), "missing.db: No such file");
    scratch_file("deck.yaml", "terms: []\n");
    assert_contains(refusal_of("deck.yaml"), "deck.yaml is not a termtutor progress file");
    scratch_file("empty.db", "");
    assert_contains(refusal_of("empty.db"), "is not a termtutor");
    assert_contains(refusal_of("."), "is not a termtutor");
    logbook_sql("anki.db", "CREATE TABLE revlog (id)");
    assert_contains(refusal_of("anki.db"), "is not a termtutor");
    store_close(logbook_open("newer.db"));
    logbook_sql("newer.db", "PRAGMA user_version = 99");
    assert_contains(refusal_of("newer.db"), "newer.db was written by a newer");
}

TEST(salvage_takes_all_but_the_damaged_page)
{
    enum { ANSWERS = 600, PAGE = 4096 };
    Store *here = logbook_open("here.db"), *there = logbook_open("there.db");
    logbook_fill(there, ANSWERS);
    store_close(there);
    long page = 0, lost = 0;
    const char *leaf = " FROM dbstat WHERE name = 'events' AND pagetype = 'leaf' LIMIT 1 OFFSET 2";
    assert_true(parse_integer(logbook_sql("there.db", arena_printf(scratch, "SELECT pageno%s", leaf)), 2, 999,
                              &page));
    assert_true(
        parse_integer(logbook_sql("there.db", arena_printf(scratch, "SELECT ncell%s", leaf)), 2, 999, &lost));
    spoil_file("there.db", (size_t)(page - 1) * PAGE, PAGE);
    assert_contains(refusal_of("there.db"), "--salvage");
    Merged merged = logbook_take_in(here, "there.db", INTAKE_SALVAGE);
    assert_int_equal(merged.answers, ANSWERS - lost);
    assert_int_equal(merged.lost_events, lost);
    store_close(here);
}

static const char *add_backup(Store *store, BackupReason reason, int day)
{
    Error error;
    const char *path = backups_add(scratch, scratch_path("backups"), store, reason, day, &error);
    assert_non_null(path);
    return path;
}

TEST(backups_rotate_by_reason_and_the_newest_stays_whatever_the_clock_says)
{
    Store *store = logbook_open("progress.db");
    int start = day_of_date(2027, 1, 1);
    const char *manual = add_backup(store, BACKUP_MANUAL, start),
               *notes = scratch_file("backups/notes.db", "mine");
    for (int day = 0; day < 170; day += day < 160 ? 16 : 1)
        add_backup(store, BACKUP_DAILY, start + day);
    for (int i = 0; i < 7; i++)
        add_backup(store, BACKUP_MERGE, start);
    const char *set_back = add_backup(store, BACKUP_DAILY, start - 365);
    assert_string_equal(add_backup(store, BACKUP_DAILY, start - 365), set_back);
    Backups backups = backups_list(scratch, scratch_path("backups"));
    assert_string_equal(backups.items[0].path, set_back);
    assert_int_equal(backups.count, 7 + 3 + 5 + 1);
    assert_int_equal(backups.items[backups.count - 2].date.month, 3);
    assert_true(file_exists(manual) && file_exists(notes));
    store_close(store);
}

static Store *open_as_next_version(const char *script, Error *error)
{
    Migrations now = store_migrations();
    const char **scripts = ARENA_NEW(scratch, const char *, now.count + 1);
    memcpy(scripts, now.scripts, sizeof *scripts * (size_t)now.count);
    scripts[now.count] = script;
    return store_open_with(scratch_path("progress.db"),
                           &(StoreOptions){{scripts, now.count + 1}, scratch_path("backups")}, error);
}

TEST(a_migration_is_backed_up_first_and_happens_whole_or_not_at_all)
{
    Store *store = logbook_open("progress.db");
    logbook_fill(store, 3);
    const char *state = logbook_state(store);
    store_close(store);
    Error error;
    const char *script = "ALTER TABLE events ADD COLUMN mood; CREATE TABLE moods (name)";

    scratch_file("backups", "in the way");
    assert_null(open_as_next_version(script, &error));
    assert_contains(error.message, "no backup could be made");
    remove(scratch_path("backups"));
    assert_null(open_as_next_version("CREATE TABLE moods (name); nonsense", &error));
    assert_string_equal(logbook_sql("progress.db", "SELECT name FROM sqlite_schema WHERE name = 'moods'"),
                        "");

    store = open_as_next_version(script, &error);
    assert_non_null(store);
    assert_string_equal(logbook_state(store), state);
    logbook_record(store, logbook_answer("d/a", 0, RATING_GOOD));
    store_close(store);
    assert_null(store_open(scratch_path("progress.db"), &error));
    assert_contains(error.message, "newer");

    Backups backups = backups_list(scratch, scratch_path("backups"));
    assert_true(backups.count && backups.items[0].reason == BACKUP_MIGRATION);
    store = store_open(backups.items[0].path, &error);
    assert_string_equal(logbook_state(store), state);
    store_close(store);
}

TEST(salvage_needs_no_page_but_those_that_hold_the_events)
{
    enum { PAGE = 4096, LONG = 3 * PAGE };
    Store *here = logbook_open("here.db"), *there = logbook_open("there.db");
    Random random = {3};
    logbook_fill(there, 120);
    for (int i = 0; i < 40; i++)
        logbook_act_at_random(there, &random);
    for (int length = PAGE - 150; length < LONG; length += length < PAGE ? 9 : 1500) {
        Event event = logbook_answer("d/long", 1, RATING_GOOD);
        event.at.utc_offset = -5 * SECONDS_PER_HOUR;
        event.value = arena_printf(scratch, "%0*d", length, length);
        logbook_record(there, event);
    }
    const char *state = logbook_state(there);
    store_close(there);
    spoil_file("there.db", PAGE, PAGE);
    assert_int_equal(logbook_take_in(here, "there.db", INTAKE_SALVAGE).lost_events, 0);
    assert_string_equal(logbook_state(here), state);
    store_close(here);

    here = logbook_open("again.db");
    spoil_file("there.db", 0, PAGE);
    assert_contains(refusal_of("there.db"), "--salvage");
    assert_int_equal(logbook_take_in(here, "there.db", INTAKE_SALVAGE).lost_events, UNCOUNTED);
    assert_string_equal(logbook_state(here), state);
    store_close(here);
}

TEST(salvage_reads_the_journal_but_nothing_unsaved_or_dropped_by_a_restore)
{
    Store *here = logbook_open("here.db"), *there = logbook_open("there.db");
    logbook_fill(there, 2);
    copy_to(there, "early.db");
    logbook_fill(there, 300);
    store_close(there);
    there = logbook_open("there.db");
    logbook_take_in(there, "early.db", INTAKE_RESTORE);
    logbook_fill(there, 1);
    const char *state = logbook_state(there);
    logbook_fill(there, 200);
    Error error;
    size_t size;
    assert_true(file_copy(scratch_path("there.db"), scratch_path("p.db"), &error));
    assert_true(file_copy(scratch_path("there.db-wal"), scratch_path("p.db-wal"), &error));
    file_stamp(scratch_path("p.db-wal"), &size);
    assert_int_equal(truncate(scratch_path("p.db-wal"), (off_t)size - 1), 0);
    spoil_file("p.db", 0, 100);
    logbook_take_in(here, "p.db", INTAKE_SALVAGE);
    assert_string_equal(logbook_state(here), state);
    store_close(here);
    store_close(there);
}

RUN_TESTS(CASE(any_order_and_repetition_of_merges_gives_one_state),
          CASE(one_import_in_two_time_zones_ends_the_same_on_both),
          CASE(an_undo_travels_and_takes_only_what_was_done_here),
          CASE(a_restore_leaves_nothing_to_undo_even_for_a_running_sitting),
          CASE(a_store_is_merged_with_its_journal_and_left_untouched),
          CASE(what_is_not_a_sound_store_is_refused_by_its_own_name),
          CASE(salvage_takes_all_but_the_damaged_page),
          CASE(backups_rotate_by_reason_and_the_newest_stays_whatever_the_clock_says),
          CASE(a_migration_is_backed_up_first_and_happens_whole_or_not_at_all),
          CASE(salvage_needs_no_page_but_those_that_hold_the_events),
          CASE(salvage_reads_the_journal_but_nothing_unsaved_or_dropped_by_a_restore))
