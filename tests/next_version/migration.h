/* No released format is older than this one, so a next version is made up: the real program, with one more
 * migration. */
#ifndef TESTS_NEXT_VERSION_MIGRATION_H
#define TESTS_NEXT_VERSION_MIGRATION_H

#define NEXT_VERSION (BUILD_ROOT "/tests/termtutor-next")

/* Running it twice would fail. Its cache is so small that pages reach the disk long before the commit. */
#define NEXT_MIGRATION \
    "PRAGMA cache_size = 2; ALTER TABLE events ADD COLUMN mood;" \
    "CREATE TABLE moods AS SELECT id, zeroblob(2000) FROM events; DELETE FROM cards"

#endif
