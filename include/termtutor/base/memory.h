/* Allocation that cannot fail, and growable arrays. Running out of memory ends the program here. */
#ifndef TERMTUTOR_BASE_MEMORY_H
#define TERMTUTOR_BASE_MEMORY_H

#include <stdbool.h>
#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define CLAMP(value, low, high) MAX(low, MIN(value, high))
/* -1, 0 or 1, for qsort. */
#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#define NEVER_NULL __attribute__((returns_nonnull))

NEVER_NULL void *xmalloc(size_t size);
NEVER_NULL void *xcalloc(size_t count, size_t size);
NEVER_NULL void *xrealloc(void *memory, size_t size);
NEVER_NULL char *xstrdup(const char *text);

/* qsort that accepts an empty, null array. */
void sort_items(void *items, size_t count, size_t size, int (*compare)(const void *, const void *));

/* A growable array; zeroed means empty. Grow it on the heap with VEC_PUSH and free `items`, or in an
 * arena with ARENA_PUSH. */
#define VEC(type) \
    struct { \
        type *items; \
        size_t count, capacity; \
    } /* NOLINT(bugprone-macro-parentheses) */

NEVER_NULL void *vec_make_room(void *items, size_t count, size_t *capacity, size_t size);

#define VEC_PUSH(vec, ...) \
    ((vec)->items = vec_make_room((vec)->items, (vec)->count, &(vec)->capacity, sizeof *(vec)->items), \
     (vec)->items[(vec)->count] = (__VA_ARGS__), (void)(vec)->count++)
/* For a loop with a pointer. Nothing may be added to the null of an empty one. */
#define VEC_END(vec) ((vec)->count ? (vec)->items + (vec)->count : (vec)->items)
#define VEC_SORT(vec, compare) sort_items((vec)->items, (vec)->count, sizeof *(vec)->items, compare)

typedef VEC(const char *) Strings;

/* Ends the program with a message. The hook lets the screens restore the terminal first.
 */
_Noreturn void exit_saying(const char *message);
extern void (*before_last_words)(void);

#endif
