/* Runs the user's editor on Destination.term, and stays only to show the faults that are left. */
#include "termtutor/base/files.h"
#include "termtutor/messages/writing.h"
#include "termtutor/tui/app.h"
#include "termtutor/tui/layout.h"
#include "termtutor/tui/pager.h"
#include "termtutor/tutor/writing/editing.h"

#include <stdlib.h>

enum { AGAIN = ACTION_OWN, LEAVE };

typedef struct {
    Editing editing;
    Pager pager;
    bool waiting; /* the editor is to run after this frame */
} EditScreen;

static void close_edit(void *self)
{
    EditScreen *screen = self;
    editing_finish(&screen->editing);
    free(screen);
}

static void *open_edit(App *app, const Destination *destination)
{
    TermIndex term = destination->term ? glossary_find(app->tutor->glossary, destination->term) : NO_INDEX;
    if (term == NO_INDEX)
        return NULL;
    EditScreen *screen = xcalloc(1, sizeof *screen);
    screen->waiting = true;
    Error error;
    if (editing_init(&screen->editing, app->tutor, term, &error))
        return screen;
    app_complain(app, "%s", error.message);
    close_edit(screen);
    return NULL;
}

static void draw(void *self, App *app, Canvas *canvas, Rect area)
{
    (void)app;
    EditScreen *screen = self;
    const Faults *faults = &screen->editing.faults;
    Rect room =
        layout_reading_column(layout_header(canvas, area, tr(EDIT_TITLE), path_name(screen->editing.path)));
    Page page = {&canvas->arena, room.width};
    if (screen->waiting)
        page_add(&page, STYLE_DIM, tr(EDIT_WAITING));
    else
        page_printf(&page, STYLE_BOLD, trn(faults->count, EDIT_FAULTS), faults->count);
    page_gap(&page);
    for (size_t i = 0; !screen->waiting && i < faults->count; i++) {
        const Fault *fault = &faults->items[i];
        page_printf(&page, STYLE_BAD, "✗ %s:%d:%d", path_name(fault->file), fault->line, fault->column);
        page_end(&page);
        page_hang(&page, 2);
        page_markup(&page, STYLE_PLAIN, fault->message);
        page_gap(&page);
    }
    pager_draw(&screen->pager, canvas, room, &page);
}

/* The decks are read again only now, so that a slip which breaks the file for a moment does not empty the
 * sitting underneath. */
static void leave(EditScreen *screen, App *app)
{
    if (screen->editing.changed)
        app_reload_decks(app);
    app_close_screen(app, screen);
}

static int tick(void *self, App *app)
{
    EditScreen *screen = self;
    Editing *editing = &screen->editing;
    if (!screen->waiting)
        return IDLE;
    Error error;
    app_leave_terminal(app);
    bool ran = editing_run(editing, app->tutor, &error);
    app_enter_terminal(app);
    screen->waiting = false;
    screen->pager = (Pager){0};
    if (!ran)
        app_complain(app, "%s", error.message);
    else if (!editing->changed)
        app_say(app, "%s", tr(EDIT_UNCHANGED));
    else if (!editing->faults.count)
        app_say(app, tr(EDIT_SAVED), editing->path);
    if (!editing->changed || !editing->faults.count)
        leave(screen, app);
    return 0;
}

static void act(void *self, App *app, Request request)
{
    EditScreen *screen = self;
    if (request.action == AGAIN)
        screen->waiting = true;
    else if (request.action == LEAVE)
        leave(screen, app);
    else
        pager_move(&screen->pager, request.action);
}

/* Opening anew would start the editor again. */
static void reload(void *self, App *app, const Glossary *old)
{
    (void)old;
    app_close_screen(app, self);
}

static const Binding bindings[] = {
    {AGAIN, "edit-again", "enter e space", {EDIT_AGAIN_HELP}, {EDIT_AGAIN_HINT}},
    {LEAVE, "leave", "q esc", {KEY_LEAVE_HELP}, {KEY_BACK_HINT}},
    BIND_UP_DOWN,
    BIND_PAGING,
    {0},
};

const ScreenType screen_edit = {.name = "edit",
                                .open = open_edit,
                                .close = close_edit,
                                .draw = draw,
                                .bindings = bindings,
                                .act = act,
                                .tick = tick,
                                .reload = reload};
