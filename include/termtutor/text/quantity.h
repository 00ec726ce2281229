/* Numbers as people type and read them. */
#ifndef TERMTUTOR_TEXT_QUANTITY_H
#define TERMTUTOR_TEXT_QUANTITY_H

#include "termtutor/base/arena.h"

typedef struct {
    double value;
    bool is_percentage; /* it was typed with a %, which `value` has taken in: 25% is 0.25 */
} Quantity;

/* An expression, perhaps followed by a unit. Bytes, FLOPs, hertz and seconds with another prefix than that of
 * `unit` are converted to it, and so is `3万` to a unit such as 亿 or `million`. False if it is not one
 * number. */
bool quantity_read(Arena *arena, const char *typed, const char *unit, Quantity *quantity);

/* To that many significant digits, but with all those before the point; long numbers are grouped by commas.
 */
const char *number_text(Arena *arena, double number, int digits);

#endif
