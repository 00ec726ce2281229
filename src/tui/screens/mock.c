/* A mock exam: choosing its length, sitting it, and going through the result. Destination.text is its seed.
 */
#include "termtutor/messages/mock.h"
#include "termtutor/messages/app.h"
#include "termtutor/tui/mock/view.h"
#include "termtutor/tui/opening.h"

#include <stdlib.h>

enum {
    CHOOSE = EXERCISE_ACTIONS_END,
    TAKE_OPTION,
    LATER,
    STOP,
    SEE_RESULT,
    READ_ON,
    NEXT,
    PREVIOUS,
    STUDY,
    OPEN_TERM,
    OVERRULE,
    PLAN,
    AGAIN
};
static void offer_lengths(MockScreen *screen)
{
    mock_finish(&screen->mock);
    unmarked_finish(&screen->unmarked);
    screen->stage = CHOOSING;
    screen->menu = (List){COUNT_OF(mock_minutes_offered), 1};
}

static bool begin(MockScreen *screen, App *app, MockLength length)
{
    Error error;
    length.problems = screen->destination->problems;
    exercise_view_reset(&screen->view);
    if (!mock_init(&screen->mock, app->tutor, screen->destination->scope, length, screen->destination->text,
                   &error)) {
        mock_finish(&screen->mock);
        app_complain(app, "%s", error.message);
        return false;
    }
    if ((int)screen->mock.paper.count < length.questions)
        app_say(app, trn(screen->mock.paper.count, MOCK_FEWER), screen->mock.paper.count);
    else if (!length.questions)
        app_say(app, trn(screen->mock.paper.count, MOCK_SET), screen->mock.paper.count,
                marks_text(&app->canvas.arena, mock_marks(&screen->mock)));
    screen->stage = ASKING;
    app_guard(app);
    return true;
}

static void close_mock(void *self)
{
    MockScreen *screen = self;
    mock_finish(&screen->mock);
    unmarked_finish(&screen->unmarked);
    exercise_view_reset(&screen->view);
    free(screen);
}

static void *open_mock(App *app, const Destination *destination)
{
    MockScreen *screen = xcalloc(1, sizeof *screen);
    screen->destination = destination;
    bool length_given = destination->cards || destination->minutes;
    /* Otherwise one question is set only to learn whether there is any. */
    if (!begin(screen, app,
               length_given ? (MockLength){destination->cards, destination->minutes} : (MockLength){1})) {
        close_mock(screen);
        return NULL;
    }
    if (!length_given)
        offer_lengths(screen);
    return screen;
}

static void reload(void *self, App *app, const Glossary *old)
{
    (void)app;
    (void)old;
    offer_lengths(self);
}

static bool submit(MockScreen *screen, App *app, Reply reply)
{
    Error error;
    const Exercise *exercise = mock_current(&screen->mock);
    if (!mock_answer(&screen->mock, reply, &error)) {
        app_complain(app, "%s", error.message);
        return false;
    }
    unmarked_keep(&screen->unmarked, &screen->view, exercise, (size_t)(exercise - screen->mock.paper.items));
    return true;
}

static void mark_next(MockScreen *screen, App *app)
{
    screen->stage = unmarked_take(&screen->unmarked, &screen->view, &screen->marking) ? MARKING : REVIEWING;
    screen->page = 0;
    screen->pager = (Pager){0};
    app_guard(app);
}

static void hand_in(MockScreen *screen, App *app)
{
    Error error;
    /* The parts of a problem that were answered keep their marks. */
    if (attempt_reply(&screen->view.attempt).confidence != CONFIDENCE_NO_IDEA) {
        attempt_give_up(&screen->view.attempt, mock_current(&screen->mock));
        submit(screen, app, attempt_reply(&screen->view.attempt));
    }
    exercise_view_reset(&screen->view);
    if (!mock_hand_in(&screen->mock, &error))
        app_complain(app, "%s", error.message);
}

static bool runs_out(MockScreen *screen, App *app)
{
    if (!mock_screen_is_running(screen) || mock_ms_left(&screen->mock) > 0)
        return false;
    hand_in(screen, app);
    screen->stage = TIMED_OUT;
    app_guard(app);
    return true;
}

static int tick(void *self, App *app)
{
    MockScreen *screen = self;
    if (runs_out(screen, app))
        return 0;
    return mock_screen_is_running(screen) ? (int)(mock_ms_left(&screen->mock) % MS_PER_SECOND) + 1 : IDLE;
}

static void overrule(MockScreen *screen, App *app, size_t part)
{
    Error error;
    screen->stage = REVIEWING;
    if (!mock_overrule(&screen->mock, mock_screen_question(screen), part, &error))
        app_complain(app, "%s", error.message);
}

static void act_in_menu(MockScreen *screen, App *app, Request request)
{
    int option = request.action == CHOOSE ? screen->menu.selected
                 : request.action == STOP ? GO_ON
                                          : request.value;
    if (list_move(&screen->menu, request.action) || option >= screen->menu.count)
        return;
    if (screen->stage == CHOOSING) {
        begin(screen, app, (MockLength){0, mock_minutes_offered[option]});
    } else if (screen->stage == OVERRULING) {
        screen->stage = REVIEWING;
        if (request.action != STOP)
            overrule(screen, app, (size_t)option);
    } else if (option == HAND_IN) {
        hand_in(screen, app);
        mark_next(screen, app);
    } else if (option == ABANDON) {
        app_close(app);
    } else {
        screen->stage = ASKING;
    }
    app_guard(app);
}

static void act_on_question(MockScreen *screen, App *app, Request request)
{
    Mock *mock = &screen->mock;
    Reply reply;
    if (request.action == STOP) {
        screen->stage = STOPPING;
        screen->menu = (List){WAYS_TO_STOP};
        app_guard(app);
        return;
    }
    if (request.action == LATER) {
        mock_postpone(mock);
    } else if (exercise_view_act(&screen->view, app, mock_current(mock), request, &reply)) {
        if (!submit(screen, app, reply))
            return;
    } else if (!unmarked_is_reached(&screen->view, mock_current(mock))) {
        return;
    } else if (!submit(screen, app, attempt_reply(&screen->view.attempt))) {
        attempt_go_back(&screen->view.attempt, mock_current(mock));
        return;
    }
    exercise_view_reset(&screen->view);
    app_guard(app);
    if (!mock_current(mock)) {
        hand_in(screen, app);
        mark_next(screen, app);
    }
}

static void act_on_points(MockScreen *screen, App *app, Request request)
{
    Reply reply;
    Error error;
    if (!exercise_view_act(&screen->view, app, mock_screen_exercise(screen), request, &reply))
        return;
    if (!mock_revise(&screen->mock, screen->marking, &reply, &error))
        app_complain(app, "%s", error.message);
    mark_next(screen, app);
}

static void plan_mistakes(Mock *mock, App *app)
{
    Error error;
    size_t count;
    if (mock_plan_mistakes(mock, &count, &error))
        app_say(app, trn(count, MOCK_PLANNED), count);
    else
        app_complain(app, "%s", error.message);
}

static void study_mistakes(const Mock *mock, App *app)
{
    IndexList terms = mock_missed_terms(mock, &app->canvas.arena);
    opening_sitting(app, MODE_CRAM, INDICES_OF(terms), (Text){MOCK_MISTAKES_TITLE});
}

static void act_on_result(MockScreen *screen, App *app, Request request)
{
    const Mock *mock = &screen->mock;
    int pages = (int)mock->to_explain.count + 1;
    if (request.action == READ_ON && screen->pager.more_below) {
        pager_move(&screen->pager, ACTION_PAGE_DOWN);
    } else if (request.action == READ_ON || request.action == NEXT || request.action == PREVIOUS) {
        screen->page = (screen->page + (request.action == PREVIOUS ? pages - 1 : 1)) % pages;
        screen->pager = (Pager){0};
    } else if (request.action == STUDY) {
        study_mistakes(mock, app);
    } else if (request.action == OPEN_TERM || request.action == ACTION_CLICK_LINK) {
        TermIndex term =
            request.action == OPEN_TERM ? mock_screen_exercise(screen)->term : (TermIndex)request.value;
        opening_about_term(app, "term", term);
    } else if (request.action == OVERRULE && mock_screen_exercise(screen)->reply == REPLY_PARTS) {
        screen->menu = (List){(int)mock_screen_exercise(screen)->parts.count};
        screen->stage = OVERRULING;
    } else if (request.action == OVERRULE) {
        overrule(screen, app, 0);
    } else if (request.action == PLAN) {
        plan_mistakes(&screen->mock, app);
    } else if (request.action == AGAIN) {
        offer_lengths(screen);
    } else {
        pager_move(&screen->pager, request.action);
    }
}

static void act(void *self, App *app, Request request)
{
    MockScreen *screen = self;
    if (runs_out(screen, app))
        return;
    if (screen->stage == TIMED_OUT) {
        mark_next(screen, app);
    } else if (screen->stage == MARKING) {
        act_on_points(screen, app, request);
    } else if (screen->stage == ASKING) {
        act_on_question(screen, app, request);
    } else if (screen->stage == REVIEWING) {
        act_on_result(screen, app, request);
    } else {
        act_in_menu(screen, app, request);
    }
}

static bool offers(const void *self, int action)
{
    const MockScreen *screen = self;
    const Mock *mock = &screen->mock;
    bool marking = screen->stage == MARKING, asking = screen->stage == ASKING || marking,
         reviewing = screen->stage == REVIEWING;
    if (screen->stage == TIMED_OUT)
        return action == SEE_RESULT;
    switch (action) {
    case SEE_RESULT:
        return false;
    case CHOOSE:
    case TAKE_OPTION:
        return !asking && !reviewing;
    case LATER:
        return asking && !marking && mock->waiting.count > 1;
    case EXERCISE_STEP_BACK: /* it would lead back to the answers */
    case EXERCISE_STEP_BACK_BY_DIGIT:
        return screen->stage == ASKING &&
               exercise_view_offers(&screen->view, mock_screen_exercise(screen), action);
    case OVERRULE:
        return reviewing && screen->page &&
               mock->answers[mock_screen_question(screen)].reply.confidence != CONFIDENCE_NO_IDEA;
    case PLAN:
        return reviewing && !screen->page && !mock->planned && mock->score.right < mock->score.questions;
    case STOP:
        return mock_screen_is_running(screen) || screen->stage == OVERRULING;
    case ACTION_LEAVE:
    case ACTION_SEARCH:
        return !mock_screen_is_running(screen);
    case READ_ON:
        return reviewing && (mock->to_explain.count || screen->pager.more_below);
    case NEXT:
    case PREVIOUS:
        return reviewing && mock->to_explain.count;
    case STUDY:
        return reviewing && mock->score.right < mock->score.questions;
    case OPEN_TERM:
        return reviewing && screen->page;
    case AGAIN:
        return reviewing && !screen->page;
    case ACTION_LEFT:
    case ACTION_RIGHT:
        return asking ? screen->view.pager.more_right : reviewing && screen->pager.more_right;
    default:
        return asking ? exercise_view_offers(&screen->view, mock_screen_exercise(screen), action)
                      : action < ACTION_OWN;
    }
}

static Editor *editor(void *self)
{
    MockScreen *screen = self;
    return screen->stage == ASKING ? exercise_view_editor(&screen->view, mock_current(&screen->mock)) : NULL;
}

static size_t option_count(const void *self)
{
    const MockScreen *screen = self;
    return offers(self, EXERCISE_PICK) || offers(self, EXERCISE_TOGGLE)
               ? exercise_view_option_count(&screen->view, mock_screen_exercise(screen))
               : 0;
}

static const Binding bindings[] = {
    BIND_EXERCISE,
    {TAKE_OPTION, "option", "1 2 3 4 5 6 7 8", {MOCK_OPTION_HELP}},
    {CHOOSE, "choose", "enter space", {MOCK_CHOOSE_HELP}, {MOCK_CHOOSE_HINT}},
    {LATER, "later", "ctrl-n", {MOCK_LATER_HELP}, {MOCK_LATER_HINT}},
    {STOP, "stop", "esc q", {MOCK_STOP_HELP}, {MOCK_STOP_HINT}},
    {SEE_RESULT, "see-result", "enter esc", {MOCK_RESULT_HELP}, {MOCK_RESULT_HINT}},
    {READ_ON, "next", "space", {MOCK_READ_ON_HELP}, {MOCK_READ_ON_HINT}},
    {STUDY, "study-mistakes", "enter s", {MOCK_STUDY_HELP}, {MOCK_STUDY_HINT}},
    {PLAN, "plan-mistakes", "1 p", {MOCK_PLAN_HELP}, {MOCK_PLAN_HINT}},
    {OVERRULE, "overrule", "6 o", {MOCK_OVERRULE_HELP}, {MOCK_OVERRULE_HINT}},
    {NEXT, "next-mistake", "right l", {MOCK_NEXT_HELP}, {MOCK_MISTAKES_HINT}, "←→"},
    {PREVIOUS, "previous-mistake", "left h", {MOCK_PREVIOUS_HELP}},
    {OPEN_TERM, "open-term", "t", {MOCK_TERM_HELP}, {MOCK_TERM_HINT}},
    {AGAIN, "another", "a", {MOCK_AGAIN_HELP}, {MOCK_AGAIN_HINT}},
    BIND_UP_DOWN,
    {ACTION_LEFT, "scroll-left", "< left", {KEY_LEFT_HELP}},
    {ACTION_RIGHT, "scroll-right", "> right", {KEY_RIGHT_HELP}, {KEY_SCROLL_HINT}, "<>"},
    BIND_PAGING,
    {0},
};

const ScreenType screen_mock = {.name = "mock",
                                .open = open_mock,
                                .close = close_mock,
                                .draw = mock_screen_draw,
                                .bindings = bindings,
                                .offers = offers,
                                .option_count = option_count,
                                .act = act,
                                .editor = editor,
                                .tick = tick,
                                .reload = reload};
