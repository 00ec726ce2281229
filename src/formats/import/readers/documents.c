/* The documents that pandoc reads as they are. */
#include "termtutor/base/files.h"
#include "termtutor/base/strings.h"
#include "termtutor/formats/import/format.h"
#include "termtutor/formats/import/pandoc.h"
#include "termtutor/formats/import/zipped_media.h"

#include <string.h>

/* These formats have pandoc's names. */
static void read_bytes(Imported *imported, Buffer *content)
{
    pandoc_import(imported, imported->format, content, NULL);
}

static void read_archive(Imported *imported, Buffer *content)
{
    if (content->length <= (size_t)PANDOC_INPUT_LIMIT_MIB * MIB)
        zipped_media_open(imported, content);
    if (!imported->refused)
        read_bytes(imported, content);
}

static void read_text(Imported *imported, Buffer *content)
{
    pandoc_import(imported, imported->format, content, content->bytes);
}

/* Jupyter shows a bare `\begin{align}` as maths. Raw TeX keeps it whole, and is off where it could only harm.
 */
static void read_notebook(Imported *imported, Buffer *content)
{
    pandoc_import(imported, strstr(content->bytes, "\"\\\\begin{") ? "ipynb+raw_tex" : "ipynb", content,
                  content->bytes);
}

static FormatMatch detect_docx(const ImportOptions *options, const Buffer *content)
{
    (void)options;
    return match_archive(content, "word/document");
}

static FormatMatch detect_odt(const ImportOptions *options, const Buffer *content)
{
    (void)options;
    return match_archive(content, "mimetypeapplication/vnd.oasis.opendocument.text");
}

static FormatMatch detect_epub(const ImportOptions *options, const Buffer *content)
{
    (void)options;
    return match_archive(content, "META-INF/container.xml");
}

static FormatMatch detect_rtf(const ImportOptions *options, const Buffer *content)
{
    (void)options;
    return starts_with(buffer_text(content), "{\\rtf") ? MATCH_CERTAIN : MATCH_NONE;
}

static FormatMatch detect_notebook(const ImportOptions *options, const Buffer *content)
{
    (void)options;
    const char *text = content->bytes + strspn(content->bytes, " \n");
    return *text == '{' && strstr(text, "\"nbformat\"") && strstr(text, "\"cell_type\"") ? MATCH_CERTAIN
                                                                                         : MATCH_NONE;
}

static FormatMatch detect_docbook(const ImportOptions *options, const Buffer *content)
{
    (void)options;
    return *content->bytes == '<' && strstr(content->bytes, "<glossterm") ? MATCH_LIKELY : MATCH_NONE;
}

const ImportFormat format_docx = {"docx", "docx", INPUT_BYTES, detect_docx, read_archive};
const ImportFormat format_odt = {"odt", "odt", INPUT_BYTES, detect_odt, read_archive};
const ImportFormat format_epub = {"epub", "epub", INPUT_BYTES, detect_epub, read_archive};
const ImportFormat format_rtf = {"rtf", "rtf", INPUT_BYTES, detect_rtf, read_bytes};
const ImportFormat format_ipynb = {"ipynb", "ipynb", INPUT_EXACT_TEXT, detect_notebook, read_notebook};
const ImportFormat format_docbook = {"docbook", "dbk", INPUT_EXACT_TEXT, detect_docbook, read_text};
const ImportFormat format_mediawiki = {"mediawiki", "mediawiki wiki", INPUT_TEXT, NULL, read_text};
