#include "termtutor/tui/bindings.h"

#include "termtutor/base/strings.h"
#include "termtutor/messages/card_text.h"
#include "termtutor/messages/settings.h"
#include "termtutor/text/utf8.h"
#include "termtutor/tui/editor.h"

#include <string.h>

enum { HINT_GAP = 3, TIGHT_HINT_GAP = 2 };

const Binding app_bindings[] = {
    BIND_OPEN_MEDIA,
    {ACTION_SEARCH, "search", "/", {KEY_SEARCH_HELP}},
    {ACTION_LANGUAGE, "language", "tab", {KEY_LANGUAGE_HELP}, {KEY_LANGUAGE_HINT}},
    {ACTION_HELP, "help", "? f1", {KEY_HELP_HELP}, {KEY_HELP_HINT}},
    {ACTION_LEAVE, "leave", "q esc", {KEY_LEAVE_HELP}, {KEY_BACK_HINT}},
    {0},
};

bool keys_parse(Arena *arena, const char *names, KeyCodes *codes, Error *error)
{
    const char *at = names + strspn(names, " ");
    do {
        const char *name = arena_strndup(arena, at, strcspn(at, " "));
        uint32_t code = key_narrowed(key_parse(name));
        if (!code)
            return fail(error, tr(APP_UNKNOWN_KEY), name);
        if (code == CONTROL('c') || code == CONTROL('z'))
            return fail(error, tr(KEYS_RESERVED), name);
        ARENA_PUSH(arena, codes, code);
        at += strlen(name);
        at += strspn(at, " ");
    } while (*at);
    return true;
}

/* Names parted by spaces, or a list of them. */
static bool parse_chosen(Arena *arena, const Node *chosen, KeyCodes *codes, Error *error)
{
    NODE_EACH (item, chosen)
        if (!keys_parse(arena, item->text ? item->text : "", codes, error))
            return false;
    return codes->count || keys_parse(arena, chosen->text ? chosen->text : "", codes, error);
}

static KeyCodes binding_keys(Arena *arena, const Settings *settings, const Binding *binding)
{
    KeyCodes codes = {0};
    Error ignored;
    const Node *chosen = node_get(settings->keys, binding->name);
    if (!chosen || !parse_chosen(arena, chosen, &codes, &ignored)) {
        codes.count = 0;
        keys_parse(arena, binding->keys, &codes, &ignored);
    }
    return codes;
}

const char *binding_labels(Arena *arena, const Settings *settings, const Binding *binding)
{
    Buffer labels = {0};
    KeyCodes codes = binding_keys(arena, settings, binding);
    for (size_t i = 0; i < codes.count; i++) {
        const char *label = key_label(arena, codes.items[i]);
        buffer_printf(&labels, "%s%s", labels.length && *label ? " " : "", label);
    }
    return buffer_move(&labels, arena);
}

bool screen_offers(const Screen *screen, const Binding *binding)
{
    return !screen->type->offers || screen->type->offers(screen->self, binding->action);
}

static bool is_offered(const App *app, const Screen *screen, const Binding *binding)
{
    return screen_offers(screen, binding) &&
           (binding->action != ACTION_OPEN_MEDIA || app->canvas.media.count);
}

static Request find(Arena *arena, const App *app, const Screen *screen, uint32_t code, bool only_chosen)
{
    const Binding *tables[] = {screen->type->bindings, app_bindings};
    const Settings *settings = &app->tutor->settings;
    for (size_t table = 0; table < COUNT_OF(tables); table++) {
        for (const Binding *binding = tables[table]; binding->name; binding++) {
            if (!is_offered(app, screen, binding) ||
                (only_chosen && !node_get(settings->keys, binding->name)))
                continue;
            KeyCodes codes = binding_keys(arena, settings, binding);
            for (size_t i = 0; i < codes.count; i++)
                if (codes.items[i] == code)
                    return (Request){binding->action, (int)i, code};
        }
    }
    return (Request){ACTION_NONE};
}

Request bindings_resolve(const App *app, const Screen *screen, uint32_t code)
{
    /* A key that the user chose beats the same key's usual meaning. */
    Arena arena = {0};
    Request request = find(&arena, app, screen, code, true);
    if (request.action == ACTION_NONE)
        request = find(&arena, app, screen, code, false);
    arena_finish(&arena);
    return request;
}

typedef struct {
    const char *key, *text;
    int action; /* ACTION_NONE where it stands for several keys */
    bool essential;
} Hint;
typedef VEC(Hint) Hints;

/* The first of its keys that reaches it: typing takes the letters, and an earlier binding may take others. */
static const char *working_key(App *app, const Screen *screen, const Binding *binding)
{
    Arena *arena = &app->canvas.arena;
    const Editor *editor = screen->type->editor ? screen->type->editor(screen->self) : NULL;
    KeyCodes codes = binding_keys(arena, &app->tutor->settings, binding);
    for (size_t i = 0; i < codes.count; i++)
        if (!(editor && editor_takes(editor, codes.items[i])) &&
            bindings_resolve(app, screen, codes.items[i]).action == binding->action)
            return binding->shown && !node_get(app->tutor->settings.keys, binding->name)
                       ? binding->shown
                       : key_label(arena, codes.items[i]);
    return NULL;
}

static void collect_hints(App *app, const Screen *screen, const Binding *table, Hints *hints)
{
    for (const Binding *binding = table; binding->name; binding++) {
        const char *key =
            binding->hint.en && is_offered(app, screen, binding) ? working_key(app, screen, binding) : NULL;
        bool leaves = binding->action == ACTION_LEAVE, repeated = false;
        for (size_t i = 0; i < hints->count; i++)
            repeated = repeated || hints->items[i].action == binding->action;
        if (!key || repeated)
            continue;
        const char *text = leaves && table == app_bindings && app->screens.count == 1
                               ? tr(KEY_QUIT_HINT)
                               : phrase_text(binding->hint);
        size_t options =
            key == binding->shown && same_text(binding->name, "pick") && screen->type->option_count
                ? screen->type->option_count(screen->self)
                : 0;
        ARENA_PUSH(&app->canvas.arena, hints,
                   (Hint){options ? arena_printf(&app->canvas.arena, "1-%zu", options) : key, text,
                          key == binding->shown ? ACTION_NONE : binding->action,
                          !hints->count || binding->action == ACTION_HELP ||
                              binding->action == ACTION_OPEN_MEDIA || leaves ||
                              same_text(binding->name, "leave")});
    }
}

static int width_of(const Hints *hints, int gap)
{
    int width = -gap;
    for (size_t i = 0; i < hints->count; i++)
        width += hints->items[i].key
                     ? text_width(hints->items[i].key) + 1 + text_width(hints->items[i].text) + gap
                     : 0;
    return width;
}

void bindings_draw_hints(App *app, const Screen *screen, Rect row)
{
    Hints hints = {0};
    collect_hints(app, screen, screen->type->bindings, &hints);
    collect_hints(app, screen, app_bindings, &hints);
    for (int pass = 0; pass < 2; pass++)
        for (size_t i = hints.count; i-- > 1 && width_of(&hints, TIGHT_HINT_GAP) > row.width;)
            if (!hints.items[i].essential || (pass && hints.items[i].action != ACTION_HELP))
                hints.items[i].key = NULL;
    int gap = width_of(&hints, HINT_GAP) <= row.width ? HINT_GAP : TIGHT_HINT_GAP, x = row.x,
        end = row.x + row.width;
    /* Help and the way out come last, wherever they are in the table. */
    for (int last = 0; last < 2; last++) {
        for (size_t i = 0; i < hints.count; i++) {
            const Hint *hint = &hints.items[i];
            if (!hint->key || (i && hint->essential) != last)
                continue;
            int start = x;
            x += canvas_text(&app->canvas, x, row.y, end - x, STYLE_ACCENT | STYLE_BOLD, hint->key) + 1;
            x += canvas_text(&app->canvas, x, row.y, end - x, STYLE_DIM, hint->text);
            canvas_hotspot(&app->canvas, (Rect){start, row.y, x - start, 1}, hint->action, 0);
            x += gap;
        }
    }
}

static bool names_an_action(const Binding *table, const char *name)
{
    while (table->name && !same_text(table->name, name))
        table++;
    return table->name;
}

static const Binding *rival_in(Arena *arena, const Settings *settings, const Binding *table, const char *name,
                               uint32_t code)
{
    for (; table->name; table++) {
        KeyCodes codes = binding_keys(arena, settings, table);
        for (size_t i = 0; i < codes.count; i++)
            if (codes.items[i] == code && !same_text(table->name, name))
                return table;
    }
    return NULL;
}

const Binding *bindings_rival(Arena *arena, const Settings *settings, const char *name, uint32_t code)
{
    const Binding *rival = rival_in(arena, settings, app_bindings, name, code);
    for (const ScreenType *const *type = all_screens; *type && !rival; type++)
        if (names_an_action(app_bindings, name) || names_an_action((*type)->bindings, name))
            rival = rival_in(arena, settings, (*type)->bindings, name, code);
    return rival;
}

void bindings_check(const Tutor *tutor, Faults *faults)
{
    Arena arena = {0};
    Error error;
    NODE_EACH (chosen, tutor->settings.keys) {
        bool known = names_an_action(app_bindings, chosen->key);
        for (const ScreenType *const *type = all_screens; *type; type++)
            known = known || names_an_action((*type)->bindings, chosen->key);
        if (!known)
            faults_add(faults, tutor->paths.config, chosen->key_line, chosen->key_column,
                       tr(APP_UNKNOWN_ACTION), chosen->key);
        else if (!parse_chosen(&arena, chosen, &(KeyCodes){0}, &error))
            faults_add(faults, tutor->paths.config, chosen->line, chosen->column, "%s", error.message);
    }
    arena_finish(&arena);
}
