#ifndef TERMTUTOR_TUTOR_STATISTICS_STREAK_H
#define TERMTUTOR_TUTOR_STATISTICS_STREAK_H

#include "termtutor/tutor/tutor.h"

/* The study days in a row with an answer, up to today or, while today has none yet, up to yesterday. It costs
 * one step through an index for each of them. */
int tutor_streak(Tutor *tutor);

#endif
