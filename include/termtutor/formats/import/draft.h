/* A term as a reader gathers it, piece by piece and in any order, before it takes the shape of an entry. */
#ifndef TERMTUTOR_FORMATS_IMPORT_DRAFT_H
#define TERMTUTOR_FORMATS_IMPORT_DRAFT_H

#include "termtutor/formats/import/imported.h"
#include "termtutor/formats/import/roles.h"

typedef struct {
    const char *text;
    const char *language; /* null unless the file says */
} DraftValue;

typedef VEC(DraftValue) DraftValues;

/* Set `imported` and `line`, and zero the rest. It lives in the scratch arena of `imported`. */
typedef struct {
    Imported *imported;
    int line;
    bool is_card;      /* the name is the front of a flashcard, and is not taken apart */
    const char *cloze; /* marked text (blanks.h) in place of a name; the definition then explains it */
    DraftValues values[ROLE_COUNT];
    size_t length;       /* of all that was added */
    bool is_question;    /* a table says so, though its name is taken apart like any other */
    bool is_translated;  /* a table says that its definition is the word in another language */
    bool has_long_front; /* set by draft_entry */
} Draft;

/* In a table that also has terms, it marks the rows that are asked only front to back. */
#define DRAFT_CARD_TAG "flashcard"
/* The id of the question that holds a card whose front is too long for a name. */
#define DRAFT_FRONT_ID "card"

/* A card that has no guid, and too much text for a name, has a hash of its text for an `origin`. Takes null.
 */
bool origin_is_hash(const char *origin);

/* Ignores empty text. Lists, such as tags, are split here. */
void draft_add(Draft *draft, Role role, const char *text);
void draft_add_in(Draft *draft, Role role, const char *text, const char *language);
/* As draft_add, but an extra starts with the label of its column, which may be null. */
void draft_add_labelled(Draft *draft, Role role, const char *label, const char *text);
/* A link to a term or a note of that name. */
void draft_add_link(Draft *draft, const char *name);
/* Adds a question beyond the term's own card to what draft_entry made. */
void draft_add_question(Draft *draft, Node *entry, const char *id, const char *question, const char *answer);

/* Null, with a note that it was skipped, if there is nothing to ask. */
Node *draft_entry(Draft *draft);
/* Adds that entry to `imported`, which ends the draft. */
bool draft_submit(Draft *draft);
/* The same for a flashcard. With a `cloze`, the front is ignored and the back explains it. */
bool draft_submit_card(Draft *draft, const char *front, const char *back, bool both_ways);
/* After that: another program has the draft's `card`, from 0, due on that day after such an interval. */
void draft_schedule(const Draft *draft, int card, int due_day, double interval_days);

#endif
