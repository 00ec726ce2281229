/* The stack of screens, and the way from a key to an action. It knows no terminal, so tests drive it as it
 * is. A screen is defined in tui/screens/NAME.c as `const ScreenType screen_NAME`. */
#ifndef TERMTUTOR_TUI_APP_H
#define TERMTUTOR_TUI_APP_H

#include "termtutor/messages/app.h"
#include "termtutor/tui/canvas.h"
#include "termtutor/tui/keys.h"
#include "termtutor/tutor/destination.h"
#include "termtutor/tutor/media/gallery.h"

typedef struct App App;

typedef struct {
    int action;
    int value;     /* of a hotspot; otherwise which of the binding's keys it was, from 0 */
    uint32_t code; /* the key, narrowed; INPUT_CLICK for a hotspot */
} Request;

/* All but `name`, `open`, `draw` and `bindings` may be null. */
typedef struct {
    const char *name;
    /* The screen's state. Null refuses, and app_complain may say why. `destination` outlives the screen, and
     * its scope is never null. */
    void *(*open)(App *app, const Destination *destination);
    void (*close)(void *self); /* free() if null */
    /* `area` is all but the bottom line. */
    void (*draw)(void *self, App *app, Canvas *canvas, Rect area);
    const Binding *bindings;
    /* Whether an action is possible now. It is asked of the app's own actions too. */
    bool (*offers)(const void *self, int action);
    /* How many of the digits pick an option now, for the bottom line; 0 if it asks for none. */
    size_t (*option_count)(const void *self);
    void (*act)(void *self, App *app, Request request);
    /* The line being typed into, or null. It gets each key first, and ACTION_TYPED follows a change. */
    struct Editor *(*editor)(void *self);
    /* The screen above has closed. */
    void (*resume)(void *self, App *app);
    /* Work between keys, called after each frame. Returns the milliseconds until it wants to be called again,
     * with a new frame; IDLE if only after the next key. */
    int (*tick)(void *self, App *app);
    /* The decks were read again, and `old` lasts until this returns. Without it the screen is opened anew. */
    void (*reload)(void *self, App *app, const Glossary *old);
} ScreenType;

enum { IDLE = -1 };

/* Ends with null. */
extern const ScreenType *const all_screens[];

typedef struct {
    const ScreenType *type;
    void *self;
    Arena arena;
    Scope scope;
    Destination destination;
    bool closing;
} Screen;

/* What the app needs of a terminal. Tests leave it zeroed. */
typedef struct {
    void (*show)(App *app);
    void (*leave)(void);
    void (*enter)(const App *app);
    Display (*display)(Graphics wanted);
} Surface;

struct App {
    Tutor *tutor;
    Surface surface;
    Canvas canvas;
    VEC(Screen *) screens;
    char *notice;
    Style notice_style;
    Key last_key;
    int64_t shown_at; /* the last key or progress bar, by clock_ticks */
    bool guarding;
    bool wants_reload;
    Gallery gallery;
    size_t media_opened; /* by presses of that key in a row */
};

/* False, with the reason, if the first screen refuses to open. Finish the app either way. */
bool app_init(App *app, Tutor *tutor, Surface surface, const Destination *first, Error *error);
void app_finish(App *app);
bool app_is_running(const App *app);
void app_draw(App *app, int width, int height);
void app_press(App *app, Key key);
/* See ScreenType.tick. */
int app_tick(App *app);
bool app_is_typing(const App *app);

/* For screens. A screen that closes or is replaced stays valid until its own function returns. */
bool app_open(App *app, Destination destination);
void app_replace(App *app, Destination destination);
void app_close(App *app);
/* Closes the screen with that state, wherever it is in the stack. */
void app_close_screen(App *app, const void *self);
/* A line above the keys, until the next key. */
void app_say(App *app, const char *format, ...) PRINTF_LIKE(2, 3);
void app_complain(App *app, const char *format, ...) PRINTF_LIKE(2, 3);
/* Call it when something new is shown: a quick repeat of the last key is dropped, and cannot answer it. */
void app_guard(App *app);
/* Has the decks read again once the current function returns. */
void app_reload_decks(App *app);
/* Gives the terminal back while another program runs, and takes it again. */
void app_leave_terminal(App *app);
void app_enter_terminal(App *app);

#endif
