/* What a start would have to dig out of the log, worked out as the run before it ends. A note holds only
 * while the log and the decks are exactly as they were, and without it the start is merely slower. */
#ifndef TERMTUTOR_TUTOR_SITTING_HEAD_START_H
#define TERMTUTOR_TUTOR_SITTING_HEAD_START_H

#include "termtutor/tutor/tutor.h"

/* Call it when the screens have closed. */
void head_start_prepare(Tutor *tutor);

#define HEAD_START_PACE "pace"
#define HEAD_START_MIXUPS "mixups"
/* A copy of the note, or null. `length` may be null. */
void *head_start_note(Tutor *tutor, Arena *arena, const char *name, size_t *length);

#endif
