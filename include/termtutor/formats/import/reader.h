/* Any file that can be imported, from its bytes. */
#ifndef TERMTUTOR_FORMATS_IMPORT_READER_H
#define TERMTUTOR_FORMATS_IMPORT_READER_H

#include "termtutor/formats/import/imported.h"

/* The last line of a Markdown export whose questions and links would be taken for terms. It renders as
 * nothing. */
#define MARKDOWN_FOR_READING "[termtutor]: #not-for-import"

/* Whether the format, the columns and the separator that a user gave mean something. */
bool import_options_check(const ImportOptions *options, Error *error);

/* Reads `content` into `imported`, which is fresh from imported_init, and finishes the buffer. It touches no
 * file. False, with a fault, if the file is refused or holds no term; what was skipped is known even then.
 * Next come imported_settle_ids and imported_entry, in ids.h. */
bool import_read(Imported *imported, Buffer *content);

#endif
