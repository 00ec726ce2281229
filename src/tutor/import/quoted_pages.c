#include "termtutor/tutor/import/quoted_pages.h"

#include "termtutor/base/files.h"
#include "termtutor/base/strings.h"
#include "termtutor/formats/import/logseq_blocks.h"
#include "termtutor/text/encoding.h"
#include "termtutor/text/utf8.h"

#include <string.h>

/* A file that cannot be read is reported when its own turn comes. */
static void index_page(QuotedPages *pages, size_t index)
{
    const char *path = pages->files->items[index].path, *key = ends_with(path, ".org") ? ":id: " : "id:: ";
    Buffer text = {0};
    Faults faults = {0};
    bool readable = (ends_with(path, ".md") || ends_with(path, ".org")) &&
                    file_facts(path).size <= (size_t)IMPORT_LINE_LIMIT_MIB * MIB &&
                    text_read_file(path, &text, &faults);
    if (readable && strstr(text.bytes, key))
        pages->texts[index] = text_neutralised(&pages->arena, buffer_move(&text, &pages->arena));
    for (const char *at = pages->texts[index]; at && (at = strstr(at, key));) {
        at += strlen(key);
        string_map_add(&pages->by_id, arena_strndup(&pages->arena, at, strnlen(at, LOGSEQ_ID_LENGTH)),
                       &(size_t){index});
    }
    buffer_finish(&text);
    faults_finish(&faults);
}

bool quoted_pages_find(void *context, const char *id, const char **text, const char **path)
{
    QuotedPages *pages = context;
    if (!pages->texts) {
        pages->texts = ARENA_NEW(&pages->arena, const char *, pages->files->count);
        for (size_t i = 0; i < pages->files->count; i++)
            index_page(pages, i);
    }
    size_t index;
    if (!string_map_get(&pages->by_id, id, &index))
        return false;
    *text = pages->texts[index];
    *path = pages->files->items[index].path;
    return true;
}

void quoted_pages_finish(QuotedPages *pages)
{
    string_map_finish(&pages->by_id);
    arena_finish(&pages->arena);
}
