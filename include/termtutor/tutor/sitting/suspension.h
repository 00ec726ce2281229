/* Setting all of a term's cards aside, and taking them up again. */
#ifndef TERMTUTOR_TUTOR_SITTING_SUSPENSION_H
#define TERMTUTOR_TUTOR_SITTING_SUSPENSION_H

#include "termtutor/tutor/tutor.h"

/* Whether any of its cards is. */
bool tutor_is_suspended(Tutor *tutor, TermIndex term);
bool tutor_set_suspended(Tutor *tutor, TermIndex term, bool suspended, Error *error);

#endif
