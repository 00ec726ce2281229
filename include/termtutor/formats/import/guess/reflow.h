/* Undoing what copying from a PDF or a word processor does to lines. */
#ifndef TERMTUTOR_FORMATS_IMPORT_GUESS_REFLOW_H
#define TERMTUTOR_FORMATS_IMPORT_GUESS_REFLOW_H

#include "termtutor/formats/import/document.h"

/* Makes one block of each sentence that was broken at the page's margin. */
void reflow_wrapped_lines(Document *document);
/* Adds to a row of tabs the lines below it that go on with its last sentence. */
void reflow_broken_rows(Document *document);
/* Makes rows of a table that came as one cell a line, which its header gives away. */
void reflow_stacked_cells(Document *document);
/* Joins a pronunciation on a line of its own to the word above it. */
void reflow_pronunciations(Document *document);
/* Where every card is two lines, a sentence over a word, puts the word first. */
void reflow_reversed_cards(Document *document);
/* Where nearly all the text is in a few blocks of code, makes plain lines of those. */
void reflow_preformatted(Document *document);

#endif
