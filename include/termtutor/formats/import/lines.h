/* Walking a text line by line, and the tables that people type or paste among its lines. */
#ifndef TERMTUTOR_FORMATS_IMPORT_LINES_H
#define TERMTUTOR_FORMATS_IMPORT_LINES_H

#include "termtutor/formats/import/document.h"

typedef struct {
    const char *at; /* the start of the current line */
    int line;
} Lines;

size_t lines_length(const Lines *lines);
void lines_advance(Lines *lines);
/* The first character after its indent. */
const char *lines_first_mark(const Lines *lines);
bool lines_at_blank(const Lines *lines);
bool lines_at_fence(const Lines *lines);
/* After the front matter between `---` lines that starts here, if any does. */
Lines lines_past_front_matter(Lines lines);
/* Steps over it, and takes the title from it. */
void lines_skip_front_matter(Lines *lines, Imported *imported);

/* If a table with pipes or a row with tabs starts here, adds its rows and steps past them. Unlike Markdown's
 * own rules, it takes a table without a rule or an empty line around it, and cells broken over lines. */
bool lines_scan_table(Lines *lines, Document *document, bool tight);
/* Adds the rest of the lines as text with no markup but bullets and tables. */
void lines_scan_text(Lines lines, Document *document);

#endif
