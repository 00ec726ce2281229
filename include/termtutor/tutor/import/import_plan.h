/* What an import would write. Making the plan changes nothing. */
#ifndef TERMTUTOR_TUTOR_IMPORT_IMPORT_PLAN_H
#define TERMTUTOR_TUTOR_IMPORT_IMPORT_PLAN_H

#include "termtutor/tutor/import/import.h"

typedef struct {
    bool deck_changes;
    Buffer deck;      /* its new text */
    Buffer snapshot;  /* all that has been imported into it, as imported; empty if that is `deck` itself */
    const char **ids; /* by imported entry: its id in the deck, or null if the user deleted it */
} ImportPlan;

/* Fills in `result->changes`. False, with a fault, if the deck that is there cannot be changed safely. */
bool import_plan_init(ImportPlan *plan, ImportResult *result, const char *snapshot_path, bool prune,
                      const Meter *meter);
void import_plan_finish(ImportPlan *plan);

#endif
