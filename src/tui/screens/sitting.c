/* A sitting: study, drill or cram. Digits, Space and Enter are enough for all of it, since an input method
 * swallows letters; and each letter has a control key beside it, for while an answer is being typed. */
#include "termtutor/messages/sitting.h"
#include "termtutor/learn/questions/table.h"
#include "termtutor/messages/beliefs.h"
#include "termtutor/messages/cards.h"
#include "termtutor/messages/lesson.h"
#include "termtutor/messages/term.h"
#include "termtutor/tui/exercise_view.h"
#include "termtutor/tui/opening.h"
#include "termtutor/tui/sitting/card_keys.h"
#include "termtutor/tui/sitting/screen.h"
#include "termtutor/tutor/lessons.h"
#include "termtutor/tutor/pages/problem_page.h"

#include <stdlib.h>

static void *open_sitting(App *app, const Destination *destination)
{
    SittingScreen *screen = xcalloc(1, sizeof *screen);
    screen->sitting = sitting_open(app->tutor, destination);
    screen->suits_check = sitting_suits_check(screen->sitting);
    if (screen->suits_check)
        app_say(app, "%s", tr(SITTING_OFFER_CHECK));
    app_guard(app);
    return screen;
}

static void close_sitting(void *self)
{
    SittingScreen *screen = self;
    sitting_destroy(screen->sitting);
    exercise_view_reset(&screen->view);
    free(screen->reason);
    free(screen);
}

static bool offers(const void *self, int action)
{
    const SittingScreen *screen = self;
    const Sitting *sitting = screen->sitting;
    Phase phase = sitting->phase;
    bool asking = phase == PHASE_ASKING, feedback = phase == PHASE_FEEDBACK, over = phase == PHASE_OVER;
    bool answer_shows = feedback || phase == PHASE_REVEALED || phase == PHASE_REASON_SHOWN,
         undecided = feedback && sitting->marking.verdict == VERDICT_CLOSE;
    /* Within an exercise in steps, undo goes back a step. */
    bool can_undo = sitting->turns.count && !(asking && screen->view.attempt.place);
    if (action >= ACTION_OWN && action < EXERCISE_ACTIONS_END)
        return asking && exercise_view_offers(&screen->view, &sitting->exercise, action);
    switch (action) {
    case CHECK:
        return screen->suits_check && !sitting->turns.count && asking;
    case SKIP_AHEAD:
        return sitting_shows_example(screen);
    case WALK_ON:
    case WALK_BACK:
        return feedback && sitting_walkthrough(screen).exercise;
    case LESSON:
        return lesson_offer(sitting) != LESSON_NOT_OFFERED;
    case LAB:
        return sitting_walkthrough(screen).exercise;
    case REVEAL:
        return (asking && sitting->exercise.reply == REPLY_REVEAL) || phase == PHASE_REASON;
    case HINT:
        return asking && exercise_has_hint(&sitting->exercise);
    case RATE:
        return phase == PHASE_REVEALED;
    case DECIDE:
        return phase == PHASE_REASON_SHOWN || undecided;
    case NEXT:
        return feedback;
    case READ_ON:
        return !asking && !feedback && phase != PHASE_REASON && screen->view.pager.more_below;
    case OVERRULE:
        return feedback && !undecided && sitting->exercise.reply != REPLY_REVEAL;
    case ROOT_CAUSE:
        return feedback && screen->has_root_cause;
    case KNOW:
        return sitting_can_pass_over(sitting);
    case KNOW_TOPIC:
        return sitting_can_pass_over(sitting) &&
               glossary_topic_of(sitting->tutor->glossary, sitting->exercise.term) != NO_INDEX;
    case UNDO:
        return can_undo;
    case UNDO_BY_DIGIT: /* unless a seventh option needs the key */
        return can_undo &&
               !(asking && attempt_step(&screen->view.attempt, &sitting->exercise).asked->choices.count >= 7);
    case GRAPH: /* it would give the reason away */
        return phase != PHASE_REASON && (answer_shows || sitting->turns.count);
    case TERM:
    case EDIT:
        return answer_shows;
    case NOTE:
        return answer_shows && sitting->exercise.form == FORM_NOTE;
    case BELIEF:
        return sitting_offers_belief(sitting);
    case SUSPEND:
    case PUT_OFF:
    case FLAG:
    case STOP:
        return !over;
    case DONE:
    case GO_ON:
    case ACTION_LEAVE:
        return over;
    case CRAM:
    case DRILL:
        return over && sitting->mode != (action == CRAM ? MODE_CRAM : MODE_DRILL);
    case ACTION_LEFT:
    case ACTION_RIGHT:
        return screen->view.pager.more_right;
    default:
        return true;
    }
}

static Editor *editor_of(void *self)
{
    SittingScreen *screen = self;
    Phase phase = screen->sitting->phase;
    return phase == PHASE_REASON   ? &screen->view.editor
           : phase == PHASE_ASKING ? exercise_view_editor(&screen->view, &screen->sitting->exercise)
                                   : NULL;
}

static void show_afresh(SittingScreen *screen)
{
    exercise_view_reset(&screen->view);
    screen->walked = 0;
    screen->has_root_cause =
        screen->sitting->phase == PHASE_FEEDBACK && sitting_root_cause(screen->sitting) != NO_INDEX;
}

/* The actions that write to the log. */
static bool record(SittingScreen *screen, App *app, Request request, Error *error)
{
    Sitting *sitting = screen->sitting;
    int count = 0;
    switch (request.action) {
    case RATE:
        return sitting_answer(sitting, &(Reply){.rating = (Rating)(RATING_AGAIN + request.value)}, error);
    case DECIDE:
        if (sitting->phase == PHASE_REASON_SHOWN)
            return sitting_give_reason(sitting, request.value,
                                       screen->reason && *screen->reason ? screen->reason : NULL, error);
        if (!sitting_overrule(sitting, request.value, error))
            return false;
        sitting_next(sitting);
        return true;
    case OVERRULE:
        return sitting_overrule(sitting, sitting->marking.verdict != VERDICT_RIGHT, error);
    case UNDO:
        app_say(app, "%s", tr(SITTING_UNDONE));
        return sitting_undo(sitting, error);
    case SUSPEND:
        app_say(app, "%s", tr(SITTING_SUSPENDED));
        return sitting_suspend(sitting, error);
    case PUT_OFF:
        app_say(app, "%s", tr(SITTING_PUT_OFF));
        return sitting_put_off(sitting, error);
    default:
        if (!sitting_pass_over(sitting, request.action == KNOW_TOPIC, &count, error))
            return false;
        app_say(app, trn(count, SITTING_PASSED_OVER), count);
        return true;
    }
}

/* While a question is open, the graph opens at the card before it, and gives nothing away. */
static void open_about_term(App *app, const Sitting *sitting, Request request)
{
    const Glossary *glossary = app->tutor->glossary;
    bool earlier = sitting->phase == PHASE_ASKING || sitting->phase == PHASE_OVER;
    CardIndex card = earlier && sitting->turns.count
                         ? sitting->turns.items[sitting->turns.count - 1].item.card
                         : sitting->turn.item.card;
    if (card == NO_INDEX && request.action != ACTION_CLICK_LINK)
        return;
    Card about = request.action == ACTION_CLICK_LINK ? (Card){(TermIndex)request.value}
                                                     : glossary_card(glossary, card);
    const char *name = request.action == GRAPH  ? "browse"
                       : request.action == EDIT ? "edit"
                       : request.action == NOTE ? "note"
                                                : "term";
    app_open(app, (Destination){name, .term = glossary_term_id(glossary, about.term),
                                .text = request.action == NOTE ? about.part : NULL});
}

static void open_lab(App *app, const Exercise *simulated)
{
    if (simulated)
        app_open(app, (Destination){"lab", .text = simulated->table.lab});
}

/* The first step shown is the first that went wrong. Past either end is the feedback again. */
static void walk(SittingScreen *screen, bool on)
{
    Walkthrough walkthrough = sitting_walkthrough(screen);
    if (!screen->walked)
        screen->walked = on ? walkthrough_first_error(walkthrough) : 1;
    else
        screen->walked =
            (on ? screen->walked + 1 : screen->walked - 1) % (table_step_count(walkthrough.exercise) + 1);
    screen->view.pager = (Pager){0};
}

/* True if the action moved the sitting on. */
static bool step(SittingScreen *screen, App *app, Request request)
{
    Sitting *sitting = screen->sitting;
    Pager *pager = &screen->view.pager;
    switch (request.action) {
    case REVEAL:
    case NEXT:
    case READ_ON:
        /* Space reads on to the end first; Enter does not. */
        if (pager->more_below && (request.code == ' ' || request.action == READ_ON))
            return !pager_move(pager, ACTION_PAGE_DOWN);
        free(screen->reason);
        screen->reason = xstrdup(editor_text(&screen->view.editor));
        if (request.action == REVEAL)
            sitting_reveal(sitting);
        else
            sitting_next(sitting);
        return true;
    case HINT:
        sitting_show_hint(sitting);
        return false;
    case SKIP_AHEAD:
        sitting_skip_ahead(sitting);
        return true;
    case WALK_ON:
    case WALK_BACK:
        walk(screen, request.action == WALK_ON);
        return false;
    case LESSON:
        opening_about_term(app, "lesson", sitting->exercise.term);
        return false;
    case LAB:
        open_lab(app, sitting_walkthrough(screen).exercise);
        return false;
    case ROOT_CAUSE:
        sitting_take_root_cause(sitting);
        return true;
    case STOP:
        if (!sitting->turns.count)
            app_close(app);
        sitting_stop(sitting);
        return true;
    case GO_ON:
        if (!sitting_go_on(sitting))
            app_say(app, "%s", tr(SITTING_NO_MORE));
        return true;
    case DONE:
        app_close(app);
        return true;
    case CHECK:
    case CRAM:
    case DRILL:
        app_replace(app, (Destination){"sitting", sitting->scope,
                                       .mode = request.action == CHECK  ? MODE_CHECK
                                               : request.action == CRAM ? MODE_CRAM
                                                                        : MODE_DRILL});
        return true;
    default:
        return !pager_move(pager, request.action) && request.action != ACTION_TYPED;
    }
}

static void act(void *self, App *app, Request request)
{
    SittingScreen *screen = self;
    Sitting *sitting = screen->sitting;
    if (request.action == UNDO_BY_DIGIT)
        request.action = UNDO;
    int action = request.action;
    Error error;
    Reply reply;
    bool saved = true;
    if (sitting->phase == PHASE_ASKING && action < EXERCISE_ACTIONS_END) {
        if (!exercise_view_act(&screen->view, app, &sitting->exercise, request, &reply))
            return;
        saved = sitting_answer(sitting, &reply, &error);
    } else if (action == FLAG) {
        sitting_toggle_flag(app, sitting);
        return;
    } else if (action == BELIEF) {
        sitting_ask_belief(app, sitting);
        return;
    } else if (action == GRAPH || action == TERM || action == EDIT || action == NOTE ||
               action == ACTION_CLICK_LINK) {
        open_about_term(app, sitting, request);
        return;
    } else if (action == RATE || action == DECIDE || action == OVERRULE || action == UNDO ||
               action == SUSPEND || action == PUT_OFF || action == KNOW || action == KNOW_TOPIC) {
        saved = record(screen, app, request, &error);
    } else if (!step(screen, app, request)) {
        return;
    }
    if (!saved) {
        app_complain(app, "%s", error.message);
        return;
    }
    show_afresh(screen);
    if (action != UNDO && action != STOP)
        app_guard(app);
}

static int tick(void *self, App *app)
{
    (void)app;
    return sitting_prepare(((SittingScreen *)self)->sitting) ? 0 : IDLE;
}

static void reload(void *self, App *app, const Glossary *old)
{
    (void)app;
    SittingScreen *screen = self;
    sitting_reload(screen->sitting, old);
    show_afresh(screen);
}

static size_t option_count(const void *self)
{
    const SittingScreen *screen = self;
    return screen->sitting->phase == PHASE_ASKING
               ? exercise_view_option_count(&screen->view, &screen->sitting->exercise)
               : 0;
}

static const Binding bindings[] = {
    {REVEAL, "reveal", "space enter", {KEY_REVEAL_HELP}, {KEY_REVEAL_HINT}},
    {RATE, "grade", "1 2 3 4", {KEY_RATE_HELP}, {KEY_RATE_HINT}, "1-4"},
    {DECIDE, "decide", "1 2", {KEY_DECIDE_HELP}, {KEY_DECIDE_HINT}, "1-2"},
    {NEXT, "next", "space enter", {KEY_NEXT_HELP}, {KEY_NEXT_HINT}},
    {READ_ON, "read-on", "space", {KEY_READ_ON_HELP}, {KEY_READ_ON_HINT}},
    {DONE, "done", "enter space", {KEY_DONE_HELP}, {KEY_DONE_HINT}},
    /* With a picture in sight, Ctrl-T opens it, and must not pass over a topic. */
    BIND_OPEN_MEDIA,
    {KNOW_TOPIC, "know-topic", "8 ctrl-t", {KEY_KNOW_TOPIC_HELP}},
    {UNDO_BY_DIGIT, "undo-by-digit", "7", {KEY_UNDO_HELP}},
    {CHECK, "level-check", "5 c", {KEY_CHECK_HELP}, {SITTING_CHECK_HINT}},
    BIND_EXERCISE,
    {HINT, "hint", "6 H ctrl-n", {KEY_HINT_HELP}, {KEY_HINT_HINT}},
    {LESSON, "lesson", "T ctrl-r 8", {LESSON_OPEN_HELP}, {LESSON_OPEN_HINT}},
    {SKIP_AHEAD, "know", "9 ctrl-o", {KEY_SKIP_AHEAD_HELP}, {KEY_SKIP_AHEAD_HINT}},
    {WALK_ON, "next-step", "right 2", {KEY_WALK_ON_HELP}, {KEY_WALK_HINT}, "←→"},
    {WALK_BACK, "previous-step", "left 1", {KEY_WALK_BACK_HELP}},
    {LAB, "lab", "l 3", {KEY_LAB_HELP}, {KEY_LAB_HINT}},
    {KNOW, "know", "9 ctrl-o", {KEY_KNOW_HELP}, {KEY_KNOW_HINT}},
    {BELIEF, "own-belief", "w 4", {OWN_BELIEF_KEY_HELP}, {OWN_BELIEF_KEY_HINT}},
    {ROOT_CAUSE, "root-cause", "5 r", {KEY_ROOT_CAUSE_HELP}, {KEY_ROOT_CAUSE_HINT}},
    {OVERRULE, "overrule", "6 o", {KEY_OVERRULE_HELP}, {KEY_OVERRULE_HINT}},
    {GO_ON, "go-on", "1", {KEY_GO_ON_HELP}},
    {CRAM, "cram", "2 c", {KEY_CRAM_HELP}},
    {DRILL, "drill", "3 d", {KEY_DRILL_HELP}},
    {UNDO, "undo", "u ctrl-x", {KEY_UNDO_HELP}, {KEY_UNDO_HINT}},
    {GRAPH, "graph", "g ctrl-g", {TERM_GRAPH_HELP}, {TERM_GRAPH_HINT}},
    {TERM, "term", "t", {KEY_TERM_HELP}},
    {EDIT, "edit", "e", {TERM_EDIT_HELP}},
    {NOTE, "rewrite-note", "n", {KEY_NOTE_HELP}},
    {SUSPEND, "suspend", "! ctrl-s", {KEY_SUSPEND_HELP}},
    {FLAG, "flag", "f * ctrl-q", {SITTING_FLAG_HELP}},
    {PUT_OFF, "put-off", "- ctrl-y", {SITTING_PUT_OFF_HELP}},
    {STOP, "leave", "q esc", {KEY_STOP_HELP}, {KEY_STOP_HINT}},
    BIND_UP_DOWN,
    {ACTION_LEFT, "scroll-left", "left h", {KEY_LEFT_HELP}},
    {ACTION_RIGHT, "scroll-right", "right l", {KEY_RIGHT_HELP}, {KEY_SCROLL_HINT}, "←→"},
    BIND_PAGING,
    {0},
};

const ScreenType screen_sitting = {.name = "sitting",
                                   .open = open_sitting,
                                   .close = close_sitting,
                                   .draw = sitting_draw,
                                   .bindings = bindings,
                                   .offers = offers,
                                   .option_count = option_count,
                                   .act = act,
                                   .editor = editor_of,
                                   .tick = tick,
                                   .reload = reload};
