/* How long answers take and when they are given, measured from the log. */
#ifndef TERMTUTOR_TUTOR_EXAM_STUDY_HABITS_H
#define TERMTUTOR_TUTOR_EXAM_STUDY_HABITS_H

#include "termtutor/learn/plan.h"
#include "termtutor/tutor/tutor.h"

/* One review, with the time spent on its feedback and on the questions that followed it up. */
typedef struct {
    CardIndex card;
    Moment at;
    Rating rating;
    double seconds;    /* 0 where the answer was not timed */
    bool is_statement; /* true or false */
} Effort;

typedef VEC(Effort) Efforts;

/* Oldest first, without mock exams, imports and cards that no deck has. */
Efforts study_efforts_today(Tutor *tutor, Arena *arena);
Efforts study_efforts_lately(Tutor *tutor, Arena *arena);

typedef struct {
    PlanPace pace;
    int usual_second; /* of sittings, counted from the turn of the study day */
} StudyHabits;

/* It starts from stock figures, and follows the efforts as they add up. */
StudyHabits study_habits(Tutor *tutor, const Efforts *efforts);

#endif
