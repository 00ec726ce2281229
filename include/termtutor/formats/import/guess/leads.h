/* Terms that are set apart by other means than bold type. */
#ifndef TERMTUTOR_FORMATS_IMPORT_GUESS_LEADS_H
#define TERMTUTOR_FORMATS_IMPORT_GUESS_LEADS_H

#include "termtutor/formats/import/document.h"

/* Where most paragraphs open with a few words in italics, code, a link or capitals, and no divider follows,
 * puts those words in bold. */
void leads_make_bold(Document *document);
/* Where a page has no other way to mark them: the short lines of one class that stand over longer ones of
 * another become terms. So does a line over indented text, among marked terms. */
void leads_mark_terms(Document *document);

#endif
