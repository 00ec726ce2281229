/* The user's own text editor. */
#ifndef TERMTUTOR_TUTOR_WRITING_USER_EDITOR_H
#define TERMTUTOR_TUTOR_WRITING_USER_EDITOR_H

#include "termtutor/base/error.h"

/* Runs $VISUAL, else $EDITOR, else the system's, at that line, and waits. The shell reads the variable, as it
 * does for git, so it may hold options; the path reaches the editor as one argument and is never read as
 * shell. */
bool user_editor_run(const char *path, int line, Error *error);

#endif
