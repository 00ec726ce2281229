/* The keys of an exercise in steps. problem_draw.c lays it out. */
#include "termtutor/tui/problem_view.h"

#include "termtutor/learn/reply.h"

#include <string.h>

enum { UNDO_DIGIT = 7 };

static bool is_ticking(AttemptStep step)
{
    return step.stage == ATTEMPT_POINTS ||
           (step.stage == ATTEMPT_ANSWER && step.asked->reply == REPLY_SELECT);
}

static size_t option_count(AttemptStep step)
{
    return step.stage == ATTEMPT_POINTS                                      ? step.asked->points.count
           : step.stage == ATTEMPT_ANSWER && step.asked->reply != REPLY_TYPE ? step.asked->choices.count
                                                                             : 0;
}

size_t problem_view_option_count(const ExerciseView *view, const Exercise *exercise)
{
    return option_count(attempt_step(&view->attempt, exercise));
}

bool problem_view_is_typing(const ExerciseView *view, const Exercise *exercise)
{
    AttemptStep step = attempt_step(&view->attempt, exercise);
    return step.stage == ATTEMPT_ANSWER && !option_count(step);
}

bool problem_view_offers(const ExerciseView *view, const Exercise *exercise, int action)
{
    AttemptStep step = attempt_step(&view->attempt, exercise);
    bool typing = problem_view_is_typing(view, exercise), answering = step.stage == ATTEMPT_ANSWER;
    switch (action) {
    case EXERCISE_PICK:
        return option_count(step) && !is_ticking(step);
    case EXERCISE_TOGGLE:
        return is_ticking(step);
    case EXERCISE_NO_IDEA:
        return answering && !typing;
    case EXERCISE_SUBMIT:
        return typing || is_ticking(step);
    case EXERCISE_READ_ON:
        return option_count(step) && (view->pager.more_below || view->pager.top);
    case EXERCISE_NEXT_STEP:
        return step.stage == ATTEMPT_EXAMPLE;
    case EXERCISE_STEP_BACK:
        return view->attempt.place;
    case EXERCISE_STEP_BACK_BY_DIGIT:
        return view->attempt.place && option_count(step) < UNDO_DIGIT;
    case EXERCISE_EXAMPLE_BACK:
        return view->attempt.place && step.stage == ATTEMPT_EXAMPLE;
    case EXERCISE_GIVE_UP:
        return answering && exercise->parts.count;
    case ACTION_LEFT:
    case ACTION_RIGHT:
        return view->pager.more_right;
    default:
        return true;
    }
}

/* The reply that the request gives to this step. False if it gives none yet. */
static bool answer_of(ExerciseView *view, AttemptStep step, Request request, Reply *answer)
{
    const char *typed = editor_text(&view->editor);
    size_t option = (size_t)request.value;
    *answer = (Reply){CONFIDENCE_NO_IDEA};
    if (request.action == EXERCISE_NO_IDEA ||
        (request.action == ACTION_CLICK_LINK && option == NO_IDEA_TARGET))
        return true;
    if (request.action != EXERCISE_SUBMIT) {
        view->picked ^= is_ticking(step) && option < option_count(step) ? 1U << option : 0;
        *answer = (Reply){.choice = option};
        return !is_ticking(step) && option < option_count(step);
    }
    if (typed[strspn(typed, " ")])
        *answer = (Reply){.typed = typed};
    else if (view->picked || step.asked->reply == REPLY_WRITE)
        *answer = (Reply){.picked = view->picked};
    return true;
}

static bool is_readable(App *app, AttemptStep step, const Reply *answer)
{
    Marking marking = exercise_mark(NULL, &app->canvas.arena, step.asked, answer);
    if (marking.unreadable)
        app_complain(app, "%s", text_in(marking.remark, app->tutor->language));
    return !marking.unreadable;
}

/* `shown` is what the step starts with. A quickly repeated key is dropped at a new part, but not between the
 * blanks of one table. */
static void begin_step(ExerciseView *view, App *app, const Exercise *exercise, AttemptStep left, Reply shown)
{
    AttemptStep step = attempt_step(&view->attempt, exercise);
    Reply so_far = attempt_reply(&view->attempt);
    const Reply *written = step.part == exercise ? &so_far : reply_part(&so_far, step.part_index);
    editor_set(&view->editor, shown.typed ? shown.typed : "");
    view->picked = shown.picked;
    if (step.stage == ATTEMPT_POINTS && reply_makes_the_point(&app->canvas.arena, step.part, written->typed))
        view->picked = 1;
    if (step.stage == ATTEMPT_ANSWER && left.stage == ATTEMPT_ANSWER && step.part == left.part)
        return;
    view->pager = (Pager){0};
    view->placed = false;
    if (step.stage != ATTEMPT_EXAMPLE)
        app_guard(app);
}

bool problem_view_act(ExerciseView *view, App *app, const Exercise *exercise, Request request, Reply *reply)
{
    AttemptStep step = attempt_step(&view->attempt, exercise);
    Reply answer = {0};
    switch (request.action) {
    case EXERCISE_STEP_BACK:
    case EXERCISE_STEP_BACK_BY_DIGIT:
    case EXERCISE_EXAMPLE_BACK:
        begin_step(view, app, exercise, step, attempt_go_back(&view->attempt, exercise));
        return false;
    case EXERCISE_GIVE_UP:
        attempt_give_up(&view->attempt, exercise);
        break;
    case EXERCISE_NEXT_STEP:
        if (request.code == ' ' && view->pager.more_below)
            return !pager_move(&view->pager, ACTION_PAGE_DOWN);
        attempt_answer(&view->attempt, exercise, answer);
        break;
    case EXERCISE_PICK:
    case EXERCISE_TOGGLE:
    case EXERCISE_NO_IDEA:
    case EXERCISE_SUBMIT:
    case ACTION_CLICK_LINK:
        if (!answer_of(view, step, request, &answer) || !is_readable(app, step, &answer))
            return false;
        attempt_answer(&view->attempt, exercise, answer);
        break;
    default:
        pager_move(&view->pager, request.action);
        return false;
    }
    *reply = attempt_reply(&view->attempt);
    if (attempt_step(&view->attempt, exercise).stage != ATTEMPT_DONE) {
        begin_step(view, app, exercise, step, (Reply){0});
        return false;
    }
    /* The last step stays open, in case the reply cannot be saved. */
    *reply = reply_copy(&view->attempt.arena, exercise, reply);
    attempt_go_back(&view->attempt, exercise);
    return true;
}
