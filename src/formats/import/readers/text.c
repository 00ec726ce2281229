/* Text as it is saved from a web page or typed: no markup but bullets and tables. */
#include "termtutor/formats/import/format.h"
#include "termtutor/formats/import/lines.h"

static void scan(Document *document, const char *text)
{
    Lines lines = {text, 1};
    lines_skip_front_matter(&lines, document->imported);
    lines_scan_text(lines, document);
}

static void read_text(Imported *imported, Buffer *content)
{
    document_import(imported, content, scan);
}

const ImportFormat format_text = {"text", "", INPUT_TEXT, NULL, read_text};
