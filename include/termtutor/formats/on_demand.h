/* Libraries that only importing calls, loaded at their first use: each would add to every start. */
#ifndef TERMTUTOR_FORMATS_ON_DEMAND_H
#define TERMTUTOR_FORMATS_ON_DEMAND_H

#include "generated.h"

/* The address of a function or constant of GUMBO, MD4C or LIBZSTD. Without the library, the program ends
 * with a message, as it would at its start had it been linked. */
#define ON_DEMAND(library, name) (__extension__(__typeof__(name) *) on_demand_find(library##_SONAME, #name))

void *on_demand_find(const char *soname, const char *name);

#endif
