/* A deck of any size. Names are the bundled deck's, paired up, and the text is its own, so both have real
 * lengths and letters. The deck is `large`, its terms `t0`, `t1`..., its topics `p0`, `p1`... */
#ifndef BENCH_SUPPORT_LARGE_DECK_H
#define BENCH_SUPPORT_LARGE_DECK_H

#include <stddef.h>

/* Each has all that the one before has. */
typedef enum {
    ENTRIES_PLAIN,  /* a name, a definition and a topic */
    ENTRIES_LINKED, /* two prerequisites, and a link to t0 */
    ENTRIES_FULL    /* one of four courses; a misconception on one in four, and a rival on one in five */
} EntryDetail;

enum { LARGE_DECK_FILES = 100, LARGE_DECK_TOPICS = 200 };

/* Writes it among the user's decks in TERMTUTOR_HOME, and hides the bundled one. */
void use_large_deck(size_t terms, EntryDetail detail);
const char *large_deck_file(size_t number);

#endif
