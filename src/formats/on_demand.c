#include "termtutor/formats/on_demand.h"

#include "termtutor/base/memory.h"

#include <dlfcn.h>

void *on_demand_find(const char *soname, const char *name)
{
    void *library = dlopen(soname, RTLD_LAZY), *found = library ? dlsym(library, name) : NULL;
    if (!found)
        exit_saying(dlerror());
    return found;
}
