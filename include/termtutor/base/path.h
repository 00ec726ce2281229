/* Paths as text: nothing here looks at the disk. */
#ifndef TERMTUTOR_BASE_PATH_H
#define TERMTUTOR_BASE_PATH_H

#include "termtutor/base/arena.h"

char *path_join(Arena *arena, const char *folder, const char *name);
char *path_folder(Arena *arena, const char *path);
/* The last component; points into `path`. */
const char *path_name(const char *path);
/* The last component without its extension. */
char *path_stem(Arena *arena, const char *path);

#endif
