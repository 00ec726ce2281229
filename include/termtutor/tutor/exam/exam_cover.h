/* Which terms some exams cover, and what is left of each exam's minutes today. Cheap at any size. */
#ifndef TERMTUTOR_TUTOR_EXAM_EXAM_COVER_H
#define TERMTUTOR_TUTOR_EXAM_EXAM_COVER_H

#include "termtutor/tutor/exam/exam.h"

typedef struct {
    uint64_t *of_term;    /* by TermIndex: bit i is set if exam i covers it */
    double *seconds_left; /* by exam; 0 on a day off */
} ExamCover;

/* Of at most PLAN_MOST_EXAMS exams. An answer to a card that several share takes the time of one of them. */
ExamCover exam_cover(Tutor *tutor, Arena *arena, const Exams *exams);

#endif
