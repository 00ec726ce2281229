/* Shows how the file or folder in Destination.text is read, and imports it once the user agrees. */
#include "termtutor/tutor/import/import.h"
#include "termtutor/base/files.h"
#include "termtutor/base/path.h"
#include "termtutor/messages/app.h"
#include "termtutor/messages/import.h"
#include "termtutor/messages/own_decks.h"
#include "termtutor/text/fields.h"
#include "termtutor/text/utf8.h"
#include "termtutor/tui/app.h"
#include "termtutor/tui/layout.h"
#include "termtutor/tui/pager.h"
#include "termtutor/tutor/import/following.h"

#include <stdlib.h>

enum { IMPORT = ACTION_OWN, FORCE, NEXT_LAYOUT };
enum { TERMS_SHOWN = 5, NOTES_SHOWN = 8 };

typedef struct {
    const char *path;
    ImportResult result;
    bool readable;
    Pager pager;
    VEC(const char *) layouts;
    size_t layout; /* from 1; 0 lets the import choose */
} ImportScreen;

static const char *chosen_layout(const ImportScreen *screen)
{
    return screen->layout ? screen->layouts.items[screen->layout - 1] : NULL;
}

static void read_source(ImportScreen *screen, App *app, bool dry_run, bool force)
{
    ImportRequest request = {{screen->path, .layout = chosen_layout(screen), .force = force},
                             .dry_run = dry_run};
    screen->readable =
        is_folder(screen->path)
            ? tutor_import_paths(app->tutor, &request, &(Strings){&screen->path, 1}, false, &screen->result)
            : tutor_import(app->tutor, &request, &screen->result);
}

static void *open_import(App *app, const Destination *destination)
{
    if (!destination->text || !file_exists(destination->text))
        return NULL;
    ImportScreen *screen = xcalloc(1, sizeof *screen);
    screen->path = destination->text;
    read_source(screen, app, true, false);
    const Strings *layouts = &screen->result.imported.layouts;
    for (size_t i = 0; i < layouts->count; i++)
        VEC_PUSH(&screen->layouts, layouts->items[i]);
    app_guard(app);
    return screen;
}

static void close_import(void *self)
{
    ImportScreen *screen = self;
    import_result_finish(&screen->result);
    free(screen->layouts.items);
    free(self);
}

static void add_notes(Page *page, const char *heading, const ImportNotes *notes)
{
    if (notes->count)
        page_line(page, STYLE_BOLD, heading);
    for (size_t i = 0; i < MIN(notes->count, NOTES_SHOWN); i++) {
        page_hang(page, 2);
        if (notes->items[i].line)
            page_printf(page, STYLE_DIM, "%s  ",
                        arena_printf(page->arena, tr(IMPORT_LINE), notes->items[i].line));
        page_line(page, STYLE_PLAIN, notes->items[i].message);
    }
    if (notes->count > NOTES_SHOWN)
        page_printf(page, STYLE_DIM, tr(IMPORT_UNLISTED_NOTES), notes->count - NOTES_SHOWN + notes->left_out);
    page_gap(page);
}

static void add_terms(Page *page, const Imported *imported, Language language)
{
    Arena *arena = page->arena;
    if (imported->entries.count)
        page_line(page, STYLE_BOLD, tr(IMPORT_PREVIEW));
    for (size_t i = 0; i < MIN(imported->entries.count, TERMS_SHOWN); i++) {
        const Node *entry = imported_unpack(&imported->entries.items[i], arena);
        const char *name = text_in(field_text(&(Fields){arena}, node_get(entry, "name")), language),
                   *definition =
                       text_in(field_text(&(Fields){arena}, node_get(entry, "definition")), language);
        name = text_shortened(arena, *name ? name : imported->entries.items[i].id, page->width / 2);
        page_printf(page, STYLE_ACCENT, "  %s  ", name);
        page_line(page, STYLE_PLAIN,
                  text_shortened(arena, definition, MAX(page->width - text_width(name) - 4, 1)));
    }
    page_gap(page);
}

static bool is_doubted(const ImportScreen *screen)
{
    return !screen->readable && screen->result.imported.doubted;
}

static void draw(void *self, App *app, Canvas *canvas, Rect area)
{
    ImportScreen *screen = self;
    const ImportResult *result = &screen->result;
    const Imported *imported = &result->imported;
    Rect room = layout_reading_column(layout_header(
        canvas, area, tr(CHOOSER_TITLE), text_neutralised(&canvas->arena, path_name(screen->path))));
    Page page = {&canvas->arena, room.width};
    if (screen->layout)
        page_printf(&page, STYLE_ACCENT, tr(CHOOSER_LAYOUT), screen->layout, screen->layouts.count,
                    chosen_layout(screen));
    page_end(&page);
    if (screen->readable)
        page_printf(&page, STYLE_GOOD | STYLE_BOLD, trn(imported->entries.count, CHOOSER_WOULD_IMPORT),
                    imported->entries.count, result->deck);
    page_end(&page);
    if (screen->readable ? result->existed : is_doubted(screen))
        page_markup(&page, STYLE_WARN, screen->readable ? tr(CHOOSER_EXISTS) : tr(CHOOSER_DOUBTED));
    page_end(&page);
    for (size_t i = 0; i < MIN(result->faults.count, NOTES_SHOWN); i++) {
        Fault fault = result->faults.items[i];
        fault.file = fault.file ? path_name(fault.file) : NULL;
        page_line(&page, STYLE_BAD, fault_describe(&fault, page.arena));
    }
    page_gap(&page);
    add_terms(&page, imported, app->tutor->language);
    add_notes(&page, tr(IMPORT_UNDERSTOOD), &imported->understood);
    add_notes(&page, tr(IMPORT_SKIPPED), &imported->skipped);
    add_notes(&page, tr(IMPORT_WARNINGS), &imported->warnings);
    add_notes(&page, tr(IMPORT_DOUBTS), &imported->doubts);
    pager_draw(&screen->pager, canvas, room, &page);
}

static void act(void *self, App *app, Request request)
{
    ImportScreen *screen = self;
    if (request.action < ACTION_OWN) {
        pager_move(&screen->pager, request.action);
        return;
    }
    import_result_finish(&screen->result);
    if (request.action == NEXT_LAYOUT) {
        screen->layout = (screen->layout + 1) % (screen->layouts.count + 1);
        screen->pager = (Pager){0};
        read_source(screen, app, true, false);
        return;
    }
    read_source(screen, app, false, request.action == FORCE);
    if (!screen->readable)
        return;
    size_t count = screen->result.imported.entries.count;
    app_say(app, trn(count, CHOOSER_IMPORTED), count, screen->result.deck);
    app_reload_decks(app);
    app_close(app);
}

static bool offers(const void *self, int action)
{
    const ImportScreen *screen = self;
    if (action == NEXT_LAYOUT)
        return screen->layouts.count > (screen->readable && !screen->layout);
    return action == IMPORT ? screen->readable : action != FORCE || is_doubted(screen);
}

static const Binding bindings[] = {
    {IMPORT, "import-it", "enter", {CHOOSER_IMPORT_HELP}, {CHOOSER_IMPORT_HINT}},
    {FORCE, "import-anyway", "f 1", {CHOOSER_IMPORT_HELP}, {CHOOSER_FORCE_HINT}},
    {NEXT_LAYOUT, "other-layout", "o 2", {CHOOSER_LAYOUT_HELP}, {CHOOSER_LAYOUT_HINT}},
    BIND_UP_DOWN,
    BIND_PAGING,
    {0},
};

const ScreenType screen_import = {.name = "import",
                                  .open = open_import,
                                  .close = close_import,
                                  .draw = draw,
                                  .bindings = bindings,
                                  .offers = offers,
                                  .act = act};
