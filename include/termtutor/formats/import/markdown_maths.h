/* Hides formulas from a Markdown parser. md4c's own maths spans would not do: they miss `\(…\)`, take `$5 and
 * $10` for maths, and end at a line that looks like a list or a rule. */
#ifndef TERMTUTOR_FORMATS_IMPORT_MARKDOWN_MATHS_H
#define TERMTUTOR_FORMATS_IMPORT_MARKDOWN_MATHS_H

#include "termtutor/base/memory.h"

/* A copy of the same length in which each formula is one word, so that a place in it is the same place in
 * `markdown`. Free it. */
NEVER_NULL char *markdown_without_formulas(const char *markdown);
/* A copy with `$$` around each `\begin{align}` or the like that starts a line, which MathJax shows as maths.
 * Free it. */
NEVER_NULL char *markdown_with_marked_environments(const char *markdown);

#endif
