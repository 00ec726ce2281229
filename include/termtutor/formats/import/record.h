/* One entry of another program's YAML or JSON, read by the names of its keys. */
#ifndef TERMTUTOR_FORMATS_IMPORT_RECORD_H
#define TERMTUTOR_FORMATS_IMPORT_RECORD_H

#include "termtutor/formats/import/draft.h"

/* `name` is the key that the entry stands under, or null. */
void record_add(Draft *draft, const Node *value, const char *name);
/* Whether one of its keys has that role; with `deep`, also within a block for a language. */
bool record_has_role(Arena *arena, const Node *map, Role role, bool deep);

#endif
