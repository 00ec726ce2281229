/* Every entry of setting_types, with a row for each word of a list, and the way to the keys. */
#include "termtutor/base/strings.h"
#include "termtutor/text/utf8.h"
#include "termtutor/tui/layout.h"
#include "termtutor/tui/settings/form.h"
#include "termtutor/tutor/settings/preferences.h"

#include <math.h>
#include <stdlib.h>

enum { PICK = SETTINGS_FORM_ACTIONS_END, MOST_ROWS = SETTING_COUNT * MOST_SETTING_WORDS, TITLE_COLUMNS = 22 };

typedef struct {
    Setting setting; /* SETTING_COUNT for the keys */
    int word;        /* of a list */
} Row;

typedef struct {
    SettingsForm form;
    App *app;
    Row rows[MOST_ROWS];
    double values[SETTING_COUNT];
    unsigned changed; /* a bit for each Setting */
} SettingsScreen;

static void *open_settings(App *app, const Destination *destination)
{
    (void)destination;
    SettingsScreen *screen = xcalloc(1, sizeof *screen);
    int *count = &screen->form.list.count;
    screen->app = app;
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        const SettingType *type = &setting_types[setting];
        screen->values[setting] = preference_in_force(app->tutor, setting);
        for (int word = 0; !word || (type->kind == VALUE_WORDS && type->words[word]); word++)
            screen->rows[(*count)++] = (Row){setting, word};
    }
    screen->rows[(*count)++] = (Row){SETTING_COUNT};
    return screen;
}

static void close_settings(void *self)
{
    SettingsScreen *screen = self;
    Error error;
    if (!preferences_reschedule(screen->app->tutor, screen->changed, &error))
        app_complain(screen->app, "%s", error.message);
    editor_finish(&screen->form.editor);
    free(screen);
}

static int word_count(const SettingType *type)
{
    int count = 0;
    while (type->labels[count].en)
        count++;
    return count;
}

/* A share is shown and typed as a percentage. */
static double scale_of(const SettingType *type)
{
    return type->step < 1 ? 100 : 1;
}

static const char *value_words(Arena *arena, Row row, double value)
{
    const SettingType *type = &setting_types[row.setting];
    if (type->kind == VALUE_WORDS)
        return (unsigned)value >> row.word & 1 ? tr(WORD_ON) : tr(WORD_OFF);
    if (type->kind != VALUE_NUMBER)
        return phrase_text(type->labels[(int)value]);
    return arena_printf(arena, "%g%s", value * scale_of(type),
                        row.setting == SET_TURN_HOUR ? ":00"
                        : type->step < 1             ? "%"
                                                     : "");
}

/* Side by side, as radio buttons. False if they do not fit. */
static bool paint_words(Canvas *canvas, Rect room, const SettingType *type, int chosen, int index)
{
    enum { WORD_COLUMNS = 12 };
    if (room.width < word_count(type) * WORD_COLUMNS)
        return false;
    for (int word = 0; word < word_count(type); word++) {
        Rect cell = rect_take_left(&room, WORD_COLUMNS);
        canvas_printf(canvas, cell.x, cell.y, cell.width,
                      word == chosen ? STYLE_ACCENT | STYLE_BOLD : STYLE_DIM, "%s %s",
                      word == chosen ? "●" : "○", phrase_text(type->labels[word]));
        canvas_hotspot(canvas, cell, PICK, index * MOST_SETTING_WORDS + word);
    }
    return true;
}

static void paint_row(void *context, Canvas *canvas, Rect room, int index, bool selected)
{
    const SettingsScreen *screen = context;
    Row row = screen->rows[index];
    const SettingType *type = row.setting < SETTING_COUNT ? &setting_types[row.setting] : NULL;
    Rect title = rect_take_left(&room, MIN(TITLE_COLUMNS, room.width / 2));
    canvas_text(canvas, title.x, title.y, title.width, selected ? STYLE_BOLD : STYLE_PLAIN,
                !type      ? tr(SETTING_KEYS_TITLE)
                : row.word ? ""
                           : phrase_text(type->title));
    if (!type) {
        const Node *keys = screen->app->tutor->settings.keys;
        canvas_printf(canvas, room.x, room.y, room.width, STYLE_ACCENT, "%s ›",
                      node_first(keys) ? arena_printf(&canvas->arena, tr(SETTINGS_KEYS_CHANGED), keys->count)
                                       : tr(SETTINGS_KEYS_USUAL));
        return;
    }
    double value = screen->values[row.setting];
    if (selected && screen->form.typing) {
        editor_draw(&screen->form.editor, canvas, room, STYLE_BOLD | STYLE_UNDERLINE);
    } else if (type->kind == VALUE_WORDS) {
        bool on = (unsigned)value >> row.word & 1;
        canvas_printf(canvas, room.x, room.y, room.width,
                      (on ? STYLE_ACCENT : STYLE_DIM) | (selected ? STYLE_BOLD : 0), "[%s] %s",
                      on ? "✓" : " ", phrase_text(type->labels[row.word]));
    } else if (type->kind == VALUE_NUMBER || !paint_words(canvas, room, type, (int)value, index)) {
        canvas_printf(canvas, room.x, room.y, room.width, STYLE_ACCENT | STYLE_BOLD, "‹ %s ›",
                      value_words(&canvas->arena, row, value));
    }
}

static void draw(void *self, App *app, Canvas *canvas, Rect area)
{
    SettingsScreen *screen = self;
    Rect room =
        layout_reading_column(layout_header(canvas, area, tr(SETTINGS_TITLE), tr(SETTINGS_SAVED_AT_ONCE)));
    Row row = screen->rows[screen->form.list.selected];
    Page note = {&canvas->arena, room.width};
    if (row.setting == SETTING_COUNT) {
        page_markup(&note, STYLE_PLAIN, tr(SETTING_KEYS_HELP));
    } else {
        const SettingType *type = &setting_types[row.setting];
        if (screen->form.typing)
            page_printf(&note, STYLE_PLAIN, tr(SETTINGS_TYPE_NUMBER), type->low * scale_of(type),
                        type->high * scale_of(type));
        else
            page_add(&note, STYLE_PLAIN, phrase_text(type->help));
        page_end(&note);
        page_printf(&note, STYLE_DIM, tr(SETTINGS_DEFAULT), value_words(&canvas->arena, row, type->fallback));
    }
    page_end(&note);
    page_line(&note, STYLE_DIM, app->tutor->paths.config);
    form_draw(&screen->form, canvas, room, paint_row, &note);
}

static void set(SettingsScreen *screen, Setting setting, const double *value)
{
    Error error;
    if (!preference_set(screen->app->tutor, setting, value, &error)) {
        app_complain(screen->app, "%s", error.message);
        return;
    }
    screen->values[setting] = screen->app->tutor->settings.values[setting];
    screen->changed |= 1U << setting;
}

static void step(SettingsScreen *screen, Row row, int direction)
{
    const SettingType *type = &setting_types[row.setting];
    double value = screen->values[row.setting];
    if (type->kind == VALUE_NUMBER)
        value = CLAMP(value + direction * type->step, type->low, type->high);
    else if (type->kind == VALUE_WORDS)
        value = (unsigned)value ^ 1U << row.word;
    else
        value = fmod(value + direction + word_count(type), word_count(type));
    if (type->kind == VALUE_WORDS && value == 0)
        app_say(screen->app, "%s", tr(SETTINGS_LAST_KIND));
    else
        set(screen, row.setting, &value);
}

static void save_typed(SettingsScreen *screen, Setting setting)
{
    const SettingType *type = &setting_types[setting];
    double scale = scale_of(type);
    long low = lround(type->low * scale), high = lround(type->high * scale), number;
    Buffer digits = {0};
    const char *typed = editor_text(&screen->form.editor);
    for (uint32_t character; (character = key_narrowed(utf8_next(&typed)));)
        if (character != ' ' && character != '%')
            utf8_add(&digits, character);
    screen->form.typing = !parse_integer(buffer_text(&digits), low, high, &number);
    buffer_finish(&digits);
    if (screen->form.typing)
        app_complain(screen->app, tr(SETTINGS_TYPE_NUMBER), (double)low, (double)high);
    else
        set(screen, setting, &(double){(double)number / scale});
}

static void act(void *self, App *app, Request request)
{
    SettingsScreen *screen = self;
    int action = form_act(&screen->form, request);
    if (action == PICK) {
        screen->form.list.selected = request.value / MOST_SETTING_WORDS;
        screen->form.typing = false;
    }
    Row row = screen->rows[screen->form.list.selected];
    if (row.setting == SETTING_COUNT) {
        if (action == SETTINGS_FORM_CHANGE || action == ACTION_RIGHT)
            app_open(app, (Destination){"keys"});
    } else if (action == PICK) {
        set(screen, row.setting, &(double){request.value % MOST_SETTING_WORDS});
    } else if (action == SETTINGS_FORM_CHANGE && setting_types[row.setting].kind == VALUE_NUMBER) {
        form_start_typing(&screen->form, "");
    } else if (action == SETTINGS_FORM_CHANGE || action == ACTION_LEFT || action == ACTION_RIGHT) {
        step(screen, row, action == ACTION_LEFT ? -1 : 1);
    } else if (action == SETTINGS_FORM_SAVE) {
        save_typed(screen, row.setting);
    } else if (action == SETTINGS_FORM_RESET) {
        set(screen, row.setting, NULL);
    }
}

static const Binding bindings[] = {
    {ACTION_DOWN, "down", "down j ctrl-n wheel-down", {KEY_DOWN_HELP}, {KEY_MOVE_HINT}, "↑↓"},
    {ACTION_RIGHT, "right", "right l", {SETTINGS_MORE_HELP}, {SETTINGS_ADJUST_HINT}, "←→"},
    {ACTION_LEFT, "left", "left h", {SETTINGS_LESS_HELP}},
    BIND_FORM,
    BIND_UP_DOWN,
    BIND_PAGING,
    {0},
};

const ScreenType screen_settings = {.name = "settings",
                                    .open = open_settings,
                                    .close = close_settings,
                                    .draw = draw,
                                    .bindings = bindings,
                                    .offers = form_offers,
                                    .act = act,
                                    .editor = form_editor};
