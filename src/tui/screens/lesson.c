/* The lesson of the topic of Destination.term, a step at a time. Nothing is recorded. */
#include "termtutor/messages/lesson.h"
#include "termtutor/messages/lab.h"
#include "termtutor/messages/term.h"
#include "termtutor/tui/exercise_view.h"
#include "termtutor/tui/graph/browsing.h"
#include "termtutor/tui/layout.h"
#include "termtutor/tutor/lessons.h"
#include "termtutor/tutor/pages/figure_page.h"

#include <stdlib.h>

enum { NEXT = EXERCISE_ACTIONS_END, BACK, SKIP, NEXT_LINK, PREVIOUS_LINK, FOLLOW, LAB, STUDY };

typedef struct {
    Arena arena, question_arena;
    GroupIndex topic;
    Lesson lesson;
    size_t step;
    Exercise exercise;
    bool is_answered;
    Reply reply;
    Marking marking;
    ExerciseView view;   /* its pager serves the other steps too */
    VEC(PageLink) links; /* as last drawn */
} LessonScreen;

static const Question *question_of(const LessonScreen *screen)
{
    return screen->lesson.items[screen->step].question;
}

static bool is_asking(const LessonScreen *screen)
{
    return question_of(screen) && !screen->is_answered;
}

static bool is_at_end(const LessonScreen *screen)
{
    return screen->step + 1 == screen->lesson.count && !is_asking(screen);
}

static void go_to(LessonScreen *screen, App *app, size_t step)
{
    screen->step = step;
    screen->is_answered = false;
    screen->links.count = 0;
    exercise_view_reset(&screen->view);
    arena_reset(&screen->question_arena);
    if (!question_of(screen))
        return;
    screen->exercise = lesson_pose(app->tutor->glossary, &screen->question_arena, screen->topic,
                                   question_of(screen), &app->tutor->random);
    app_guard(app);
}

static void close_lesson(void *self)
{
    LessonScreen *screen = self;
    exercise_view_reset(&screen->view);
    arena_finish(&screen->arena);
    arena_finish(&screen->question_arena);
    free(screen->links.items);
    free(screen);
}

static void *open_lesson(App *app, const Destination *destination)
{
    const Glossary *glossary = app->tutor->glossary;
    TermIndex term = browsing_find(app, destination->term);
    LessonScreen *screen = xcalloc(1, sizeof *screen);
    screen->topic = term == NO_INDEX ? NO_INDEX : lesson_topic(glossary, glossary_topic_of(glossary, term));
    if (screen->topic != NO_INDEX)
        screen->lesson = lesson_open(glossary, &screen->arena, screen->topic);
    if (!screen->lesson.count) {
        app_complain(app, "%s", tr(LESSON_NONE));
        close_lesson(screen);
        return NULL;
    }
    go_to(screen, app, 0);
    return screen;
}

static void add_step(const LessonScreen *screen, const App *app, Page *page, size_t step)
{
    lesson_step_page(page, app->tutor->glossary, screen->topic, &screen->lesson.items[step],
                     app->tutor->language);
}

/* The steps since the last question stay in sight above the open one, as far as they fit in `rows`. */
static void add_earlier_steps(const LessonScreen *screen, const App *app, Page *page, int rows)
{
    size_t first = screen->step;
    for (Page trial = {page->arena, page->width}; first && !screen->lesson.items[first - 1].question;
         first--) {
        add_step(screen, app, &trial, first - 1);
        if ((int)trial.lines.count > rows)
            break;
    }
    for (; first < screen->step; first++)
        add_step(screen, app, page, first);
}

static void add_open_step(const LessonScreen *screen, App *app, Page *page)
{
    const Exercise *exercise = &screen->exercise;
    EntryStyle style = entry_style_of(app->tutor);
    if (!question_of(screen)) {
        add_step(screen, app, page, screen->step);
    } else if (!screen->is_answered || exercise->reply == REPLY_REVEAL) {
        exercise_page_prompt(page, exercise, style.language, NULL);
        exercise_page_options(page, exercise, style.language);
        if (screen->is_answered)
            exercise_page_answer(page, &style, exercise);
    } else {
        exercise_page_feedback(page, &style, exercise, &screen->reply, &screen->marking);
    }
    page_gap(page);
    if (is_at_end(screen))
        page_line(page, STYLE_GOOD, tr(LESSON_THE_END));
}

static void draw(void *self, App *app, Canvas *canvas, Rect area)
{
    enum { BAR_COLUMNS = 10, BAR_FROM = 60, TYPING_ROWS = 2 };
    LessonScreen *screen = self;
    Arena *arena = &canvas->arena;
    const char *title =
        text_in(glossary_group(app->tutor->glossary, screen->topic).title, app->tutor->language);
    Rect room = layout_reading_column(layout_header_with_bar(
        canvas, area, arena_printf(arena, tr(LESSON_TITLE), title),
        arena_printf(arena, tr(LESSON_PLACE), screen->step + 1, screen->lesson.count),
        area.width >= BAR_FROM ? BAR_COLUMNS : 0, (double)(screen->step + 1) / (double)screen->lesson.count));
    Page own = {arena, room.width}, page = {arena, room.width};
    add_open_step(screen, app, &own);
    if (!is_asking(screen) || !exercise_takes_steps(&screen->exercise))
        add_earlier_steps(screen, app, &page,
                          room.height - (int)own.lines.count - (is_asking(screen) ? TYPING_ROWS : 0));
    if (is_asking(screen)) {
        size_t first = canvas->hotspots.count;
        page_draw(canvas, rect_take_top(&room, (int)page.lines.count), &page);
        canvas->hotspots.count = first; /* a click on a link picks an option here */
        exercise_view_draw(&screen->view, canvas, room, &screen->exercise, app->tutor->language, NULL);
        return;
    }
    add_open_step(screen, app, &page);
    screen->links.count = 0;
    for (size_t i = 0; i < page.links.count && !question_of(screen); i++)
        VEC_PUSH(&screen->links, page.links.items[i]);
    screen->view.pager.link = MIN(screen->view.pager.link, (int)screen->links.count);
    pager_draw(&screen->view.pager, canvas, room, &page);
}

/* The simulator of the last figure so far. */
static bool find_setup(const LessonScreen *screen, Setup *setup)
{
    for (size_t step = screen->step + 1; step--;)
        if (screen->lesson.items[step].figure)
            return figure_setup(screen->lesson.items[step].figure, setup);
    return false;
}

static void answer(LessonScreen *screen, App *app, Request request)
{
    Reply reply;
    if (!exercise_view_act(&screen->view, app, &screen->exercise, request, &reply))
        return;
    screen->reply = reply_copy(&screen->question_arena, &screen->exercise, &reply);
    screen->marking =
        exercise_mark(app->tutor->glossary, &screen->question_arena, &screen->exercise, &screen->reply);
    if (screen->marking.unreadable) {
        app_complain(app, "%s", text_in(screen->marking.remark, app->tutor->language));
        return;
    }
    screen->is_answered = true;
    exercise_view_reset(&screen->view);
    app_guard(app);
}

static void go_on(LessonScreen *screen, App *app, Request request)
{
    if (request.action == NEXT && request.code == ' ' && screen->view.pager.more_below)
        pager_move(&screen->view.pager, ACTION_PAGE_DOWN);
    else if (request.action == NEXT && is_asking(screen))
        screen->is_answered = true;
    else if (screen->step + 1 < screen->lesson.count)
        go_to(screen, app, screen->step + 1);
    else
        app_close(app);
}

static void study_topic(const LessonScreen *screen, App *app)
{
    Scope scope;
    scope_init_group(&scope, app->tutor, screen->topic);
    app_replace(app, (Destination){"sitting", &scope, .mode = MODE_STUDY});
    scope_finish(&scope);
}

static void act(void *self, App *app, Request request)
{
    LessonScreen *screen = self;
    Pager *pager = &screen->view.pager;
    Setup setup;
    if (is_asking(screen) && request.action < EXERCISE_ACTIONS_END)
        answer(screen, app, request);
    else if (request.action == NEXT || request.action == SKIP)
        go_on(screen, app, request);
    else if (request.action == BACK)
        go_to(screen, app, screen->step - 1);
    else if (request.action == NEXT_LINK || request.action == PREVIOUS_LINK)
        pager_select_link(pager, screen->links.items, screen->links.count,
                          request.action == NEXT_LINK ? 1 : -1);
    else if (request.action == FOLLOW)
        browsing_show(app, screen->links.items[pager->link - 1].target, true);
    else if (request.action == ACTION_CLICK_LINK && !question_of(screen))
        browsing_show(app, (TermIndex)request.value, true);
    else if (request.action == LAB && find_setup(screen, &setup))
        app_open(app, (Destination){"lab", .text = setup_pack(&setup, &app->canvas.arena)});
    else if (request.action == STUDY)
        study_topic(screen, app);
    else
        pager_move(pager, request.action);
}

static bool offers(const void *self, int action)
{
    const LessonScreen *screen = self;
    Setup setup;
    if (action >= ACTION_OWN && action < EXERCISE_ACTIONS_END)
        return is_asking(screen) && exercise_view_offers(&screen->view, &screen->exercise, action);
    switch (action) {
    case NEXT:
        return !is_asking(screen) || screen->exercise.reply == REPLY_REVEAL;
    case BACK:
        return screen->step;
    case NEXT_LINK:
    case PREVIOUS_LINK:
        return screen->links.count;
    case FOLLOW:
        return screen->links.count && screen->view.pager.link;
    case LAB:
        return !is_asking(screen) && find_setup(screen, &setup);
    case STUDY:
        return is_at_end(screen);
    case ACTION_LEFT:
    case ACTION_RIGHT:
        return screen->view.pager.more_right;
    default:
        return true;
    }
}

static Editor *editor_of(void *self)
{
    LessonScreen *screen = self;
    return is_asking(screen) ? exercise_view_editor(&screen->view, &screen->exercise) : NULL;
}

static size_t option_count(const void *self)
{
    const LessonScreen *screen = self;
    return is_asking(screen) ? exercise_view_option_count(&screen->view, &screen->exercise) : 0;
}

static const Binding bindings[] = {
    {FOLLOW, "follow", "enter", {LESSON_FOLLOW_HELP}, {TERM_GRAPH_HINT}},
    BIND_EXERCISE,
    {NEXT, "next", "space enter", {LESSON_NEXT_HELP}, {LESSON_NEXT_HINT}},
    {STUDY, "study-this", "s", {LESSON_STUDY_HELP}, {TERM_STUDY_HINT}},
    {BACK, "retrace", "backspace [", {LESSON_BACK_HELP}, {LESSON_BACK_HINT}},
    {SKIP, "forward", "]", {LESSON_SKIP_HELP}},
    {NEXT_LINK, "next-link", "right l", {TERM_NEXT_LINK_HELP}, {TERM_LINKS_HINT}, "←→"},
    {PREVIOUS_LINK, "previous-link", "left h", {TERM_PREVIOUS_LINK_HELP}},
    {LAB, "open-lab", "L", {LAB_OPEN_HELP}, {LAB_OPEN_HINT}},
    BIND_UP_DOWN,
    {ACTION_LEFT, "scroll-left", "<", {KEY_LEFT_HELP}},
    {ACTION_RIGHT, "scroll-right", ">", {KEY_RIGHT_HELP}, {KEY_SCROLL_HINT}, "<>"},
    BIND_PAGING,
    {0},
};

const ScreenType screen_lesson = {.name = "lesson",
                                  .open = open_lesson,
                                  .close = close_lesson,
                                  .draw = draw,
                                  .bindings = bindings,
                                  .offers = offers,
                                  .option_count = option_count,
                                  .act = act,
                                  .editor = editor_of};
