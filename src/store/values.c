/* What the log sets, of which the latest wins, and this machine's own notes. */
#include "termtutor/base/string_map.h"
#include "termtutor/base/strings.h"
#include "termtutor/store/cards.h"
#include "termtutor/store/sql.h"

#include <math.h>
#include <stdlib.h>

#define IN_ORDER " ORDER BY coalesce(order_time, time), sequence, id"

const char *store_value(Store *store, Arena *arena, EventKind kind, const char *subject)
{
    Events events = sql_events(
        store, arena,
        sql(store,
            "SELECT " EVENT_COLUMNS
            " FROM events INDEXED BY events_by_subject WHERE subject = ? AND kind = ? AND " NOT_UNDONE
                IN_ORDER,
            "si", subject, (int)kind));
    return events.count ? events.items[events.count - 1].value : NULL;
}

Events store_latest(Store *store, Arena *arena, EventKind kind)
{
    Events events = sql_events(store, arena,
                               sql(store,
                                   "SELECT " EVENT_COLUMNS " FROM events WHERE " IS_RARE
                                   " AND kind = ? AND " NOT_UNDONE IN_ORDER,
                                   "i", (int)kind));
    StringMap latest = {0};
    for (size_t i = 0; i < events.count; i++)
        string_map_put(&latest, events.items[i].subject, i);
    size_t kept = 0;
    for (size_t i = 0, last = 0; i < events.count; i++)
        if (string_map_get(&latest, events.items[i].subject, &last) && last == i)
            events.items[kept++] = events.items[i];
    events.count = kept;
    string_map_finish(&latest);
    return events;
}

Events store_values(Store *store, Arena *arena, EventKind kind)
{
    Events events = store_latest(store, arena, kind);
    size_t kept = 0;
    for (size_t i = 0; i < events.count; i++)
        if (events.items[i].value)
            events.items[kept++] = events.items[i];
    events.count = kept;
    return events;
}

int64_t store_last_set_to(Store *store, const char *subject, const char *value)
{
    return sql_run(
        store,
        sql(store,
            "SELECT max(sequence) FROM events INDEXED BY events_by_subject WHERE subject = ? AND kind = ? AND value IS ? AND time != 0",
            "sis", subject, EVENT_SETTING, value));
}

static void read_parameters(const char *text, FsrsParameters *parameters)
{
    FsrsParameters read;
    for (int i = 0; i < FSRS_WEIGHT_COUNT; i++) {
        char *end;
        read.w[i] = strtod(text, &end);
        if (end == text || !isfinite(read.w[i]) || read.w[i] < 0)
            return;
        text = end;
    }
    *parameters = read;
}

const Rules *store_rules(Store *store)
{
    int64_t position = store_mark(store).position;
    if (position == store->rules_position)
        return &store->rules;
    Arena arena = {0};
    const char *retention = store_value(store, &arena, EVENT_SETTING, SETTING_RETENTION);
    const char *turn_hour = store_value(store, &arena, EVENT_SETTING, SETTING_TURN_HOUR);
    const char *parameters = store_value(store, &arena, EVENT_PARAMETERS, PARAMETERS_SUBJECT);
    store->rules = rules_default();
    double number;
    long hour;
    if (retention && parse_number(retention, &number) && number > 0 && number < 1)
        store->rules.retention = number;
    if (turn_hour && parse_integer(turn_hour, 0, 23, &hour))
        store->rules.turn_hour = (int)hour;
    if (parameters)
        read_parameters(parameters, &store->rules.parameters);
    store->rules_position = store->failed ? -1 : position;
    arena_finish(&arena);
    return &store->rules;
}

const char *store_note(Store *store, Arena *arena, const char *key)
{
    const char *value = NULL;
    sqlite3_stmt *row = sql(store, "SELECT value FROM notes WHERE key = ? AND value IS NOT NULL", "s", key);
    while (sql_row(store, row))
        value = arena_strdup(arena, (const char *)sqlite3_column_text(row, 0));
    return value;
}

void store_set_note(Store *store, const char *key, const char *value)
{
    sql_run(store, sql(store, "REPLACE INTO notes VALUES (?, ?)", "ss", key, value));
}
