/* Six entries about plants, from Oak to Birch, which a test sets in a layout of its own. */
#ifndef TESTS_SUPPORT_GLOSSARY_LAYOUTS_H
#define TESTS_SUPPORT_GLOSSARY_LAYOUTS_H

#include "support/importing.h"

typedef struct {
    const char *extension;
    const char *entry; /* with @T for its term, @D for its definition and @N for its number */
    const char *before, *after;
} Template;

/* Each is a term and its definition. */
extern const char *const plants[6][2];

const char *filled(const Template *template);
Found import_filled(Template template);
/* The faults, and then a line `name=definition` for each entry. */
const char *listed(Found found);
/* Each template gives just the six entries. */
void assert_all_read(const Template *templates, size_t count);

#endif
