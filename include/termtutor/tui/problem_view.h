/* The part of tui/exercise_view.h for exercises that are answered in steps. */
#ifndef TERMTUTOR_TUI_PROBLEM_VIEW_H
#define TERMTUTOR_TUI_PROBLEM_VIEW_H

#include "termtutor/tui/exercise_view.h"

void problem_view_draw(ExerciseView *view, Canvas *canvas, Rect room, const Exercise *exercise,
                       Language language, const char *lead);
bool problem_view_offers(const ExerciseView *view, const Exercise *exercise, int action);
size_t problem_view_option_count(const ExerciseView *view, const Exercise *exercise);
bool problem_view_is_typing(const ExerciseView *view, const Exercise *exercise);
bool problem_view_act(ExerciseView *view, App *app, const Exercise *exercise, Request request, Reply *reply);

#endif
