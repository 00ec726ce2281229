/* Changes to config.yaml that leave the rest of it, comments included, as it was. */
#ifndef TERMTUTOR_TUTOR_SETTINGS_SETTINGS_FILE_H
#define TERMTUTOR_TUTOR_SETTINGS_SETTINGS_FILE_H

#include "termtutor/base/error.h"

/* Sets `key` to `yaml`, a value as it would be written on one line, or removes it if that is null. `section`
 * is null, or the top-level map that holds the key. Refuses a file that is no YAML, or that it cannot change
 * without changing more. */
bool settings_file_set(const char *path, const char *section, const char *key, const char *yaml,
                       Error *error);

#endif
