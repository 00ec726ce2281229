/* Changing a setting while the program runs. Each change is written to config.yaml, and read back from it. */
#ifndef TERMTUTOR_TUTOR_SETTINGS_PREFERENCES_H
#define TERMTUTOR_TUTOR_SETTINGS_PREFERENCES_H

#include "termtutor/tutor/tutor.h"

/* The value that the program goes by. For scheduling that is the log's, which another machine may have set.
 */
double preference_in_force(Tutor *tutor, Setting setting);
/* A null `value` takes the setting out of the file. A scheduling setting then needs preferences_reschedule.
 */
bool preference_set(Tutor *tutor, Setting setting, const double *value, Error *error);
/* `keys` are names parted by spaces; null brings the usual ones back. */
bool preference_set_keys(Tutor *tutor, const char *action, const char *keys, Error *error);
/* Logs those of the `changed` settings, a bit for each, that scheduling goes by. That replays the whole
 * history, so it is done once, after the last change. */
bool preferences_reschedule(Tutor *tutor, unsigned changed, Error *error);

#endif
