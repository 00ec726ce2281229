/* An imported file's answers and suspensions, as events. */
#ifndef TERMTUTOR_TUTOR_IMPORT_IMPORT_HISTORY_H
#define TERMTUTOR_TUTOR_IMPORT_IMPORT_HISTORY_H

#include "termtutor/tutor/import/import.h"

/* Whether importing has anything to tell the store. */
bool import_touches_progress(const Tutor *tutor, const Imported *imported);
/* Between store_begin and store_commit. `ids` has the id in the deck of each entry, or null for one that the
 * user deleted. */
void import_add_history(Store *store, ImportResult *result, const char *const *ids);

#endif
