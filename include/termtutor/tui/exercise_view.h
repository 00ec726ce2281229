/* An exercise being asked: its prompt, its options or its line to type, and the keys that answer it. A screen
 * puts BIND_EXERCISE in its table, numbers its own actions from EXERCISE_ACTIONS_END, and passes requests on.
 * A zeroed view is ready. Revealing a card and grading oneself are the screen's own business. */
#ifndef TERMTUTOR_TUI_EXERCISE_VIEW_H
#define TERMTUTOR_TUI_EXERCISE_VIEW_H

#include "termtutor/learn/attempt.h"
#include "termtutor/messages/exercise.h"
#include "termtutor/messages/problems.h"
#include "termtutor/tui/app.h"
#include "termtutor/tui/editor.h"
#include "termtutor/tui/pager.h"
#include "termtutor/tutor/pages/exercise_page.h"

enum {
    EXERCISE_PICK = ACTION_OWN,
    EXERCISE_NO_IDEA,
    EXERCISE_SUBMIT,
    EXERCISE_READ_ON,
    EXERCISE_TOGGLE,
    EXERCISE_NEXT_STEP,
    EXERCISE_EXAMPLE_BACK,
    EXERCISE_STEP_BACK,
    EXERCISE_STEP_BACK_BY_DIGIT,
    EXERCISE_GIVE_UP,
    EXERCISE_ACTIONS_END
};

/* clang-format off */
#define BIND_EXERCISE \
    {EXERCISE_STEP_BACK_BY_DIGIT, "undo-by-digit", "7", {KEY_STEP_BACK_HELP}}, \
    {EXERCISE_PICK, "pick", "1 2 3 4 5 6 7 8", {KEY_PICK_HELP}, {KEY_PICK_HINT}, "1-4"}, \
    {EXERCISE_TOGGLE, "pick", "1 2 3 4 5 6 7 8", {KEY_TOGGLE_HELP}, {KEY_TOGGLE_HINT}, "1-4"}, \
    {EXERCISE_SUBMIT, "submit", "enter", {KEY_SUBMIT_HELP}, {KEY_SUBMIT_HINT}}, \
    {EXERCISE_NO_IDEA, "no-idea", "0", {CHOICE_NO_IDEA}}, \
    {EXERCISE_READ_ON, "read-on", "space", {KEY_READ_ON_HELP}, {KEY_READ_ON_HINT}}, \
    {EXERCISE_NEXT_STEP, "next-step", "space enter right", {KEY_EXAMPLE_HELP}, {KEY_EXAMPLE_HINT}}, \
    {EXERCISE_EXAMPLE_BACK, "previous-step", "left", {KEY_WALK_BACK_HELP}}, \
    {EXERCISE_STEP_BACK, "undo", "u ctrl-x backspace", {KEY_STEP_BACK_HELP}, {KEY_STEP_BACK_HINT}}, \
    {EXERCISE_GIVE_UP, "give-up", "9 ctrl-o", {KEY_GIVE_UP_HELP}, {KEY_GIVE_UP_HINT}}
/* clang-format on */

typedef struct {
    Pager pager; /* its link is the option under the arrows */
    Editor editor;
    int option_lines[MOST_CHOICES + 1];
    /* Of an exercise in steps. */
    Attempt attempt;
    unsigned picked; /* the options or points that are ticked */
    bool placed;     /* the pager has been moved to the step */
} ExerciseView;

/* For the next exercise; and once at the end, since it frees the typed text. */
void exercise_view_reset(ExerciseView *view);
/* `lead`, if not null, goes before the instruction. */
void exercise_view_draw(ExerciseView *view, Canvas *canvas, Rect room, const Exercise *exercise,
                        Language language, const char *lead);
/* For the actions above and the shared movements; true for any other. */
bool exercise_view_offers(const ExerciseView *view, const Exercise *exercise, int action);
/* Of its present step. */
size_t exercise_view_option_count(const ExerciseView *view, const Exercise *exercise);
/* Null unless the exercise is typed. */
Editor *exercise_view_editor(ExerciseView *view, const Exercise *exercise);
/* True once the request completes a reply, whose text lasts until the view is reset. */
bool exercise_view_act(ExerciseView *view, App *app, const Exercise *exercise, Request request, Reply *reply);

/* Draws a page, and under it a line to type in, which stays in view however long the page is. */
void draw_page_with_editor(Canvas *canvas, Rect room, Pager *pager, const Page *page, const Editor *editor,
                           const char *placeholder);

#endif
