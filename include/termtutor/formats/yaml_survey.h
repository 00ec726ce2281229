/* A look over YAML text for what passes a limit, many times faster than reading it. */
#ifndef TERMTUTOR_FORMATS_YAML_SURVEY_H
#define TERMTUTOR_FORMATS_YAML_SURVEY_H

#include <stddef.h>

typedef enum {
    YAML_DEPTH,      /* lists and maps around a value */
    YAML_TEXT_BYTES, /* of one text */
    YAML_ENTRIES, /* items of a top-level list, or of the top-level key `terms`; or of a key, which is short
                   */
    YAML_VALUES,  /* in one entry, or in a row outside the entries */
    YAML_MEASURE_COUNT
} YamlMeasure;

typedef struct {
    const char *at; /* null if nothing was found */
    YamlMeasure measure;
} YamlExcess;

/* Where a measure is first seen to be over its `most`. It never counts too much in text that is YAML, but may
 * count too little: it does not follow aliases, and stops at a tag, a `?` key, a directive, a second document
 * and at some faults. */
YamlExcess yaml_survey(const char *text, const size_t most[YAML_MEASURE_COUNT]);

#endif
