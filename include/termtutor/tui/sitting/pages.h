/* What a sitting shows in each phase, as pages. Links lead to terms. */
#ifndef TERMTUTOR_TUI_SITTING_PAGES_H
#define TERMTUTOR_TUI_SITTING_PAGES_H

#include "termtutor/tutor/pages/exercise_page.h"
#include "termtutor/tutor/sitting/sitting.h"

/* "New", "Again" or the like, to go before the instruction; null if there is nothing to say. */
const char *sitting_lead(Arena *arena, const Sitting *sitting);
/* For any phase but ASKING and OVER. `reason` is what the learner typed as theirs. */
void sitting_page(Page *page, Sitting *sitting, const char *reason);
/* The choices that stay in view under that page, if the phase has any; each link's target is its number less
 * one. */
void sitting_choices_page(Page *page, Sitting *sitting);
void summary_page(Page *page, Sitting *sitting);

#endif
