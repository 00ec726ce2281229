/* Tables with one row a line, as spreadsheets, Quizlet and Anki save them. */
#include "termtutor/base/strings.h"
#include "termtutor/formats/csv.h"
#include "termtutor/formats/import/document.h"
#include "termtutor/formats/import/format.h"
#include "termtutor/formats/import/lines.h"
#include "termtutor/formats/import/prose.h"
#include "termtutor/formats/import/table.h"
#include "termtutor/messages/import.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    SAMPLE_ROWS = 200,
    HEADER_WITHIN = 12,
    FEWEST_REGULAR = 6,
    LONGEST_FIRST_CELL = 80,
    FEWEST_COMMENT_WORDS = 4
};

static const struct {
    const char *name, *text;
} separators[] = {{"tab", "\t"}, {"pipe", "|"},  {"semicolon", ";"}, {"comma", ","}, {"，", "，"},
                  {"；", "；"},  {"colon", ":"}, {"space", " "},     {"\\t", "\t"}};
enum { GUESSED_SEPARATORS = 6 };

static const char *separator_from_name(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(separators); i++)
        if (strcasecmp(name, separators[i].name) == 0)
            return separators[i].text;
    return name;
}

typedef struct {
    size_t rows, split,
        prose;             /* records with text, with two cells, and with a sentence or a pair in the first */
    size_t marked;         /* of the last, those that are not merely long */
    size_t width, as_wide; /* of the first record, and how many have it */
    bool header;
} Evidence;

static bool looks_like_prose(const char *cell, const char *separator)
{
    Block block = {.text = cell};
    block_take_marker(&block);
    if (*separator == '\t' || *separator == '|')
        return *separator == '|' ? !*cell || starts_with(cell, "--") : block.kind == BLOCK_ITEM;
    return block.kind != BLOCK_TEXT || strstr(cell, ": ") || strstr(cell, "：") || strstr(cell, " - ") ||
           strstr(cell, " — ") || strstr(cell, " – ") || strstr(cell, " = ") || strpbrk(cell, "\t|");
}

static Evidence weigh(const char *text, const char *separator)
{
    Arena arena = {0};
    Evidence evidence = {0};
    for (CsvCursor cursor = {text, separator};
         *cursor.at && evidence.rows < SAMPLE_ROWS && cursor.line < 10 * SAMPLE_ROWS; arena_reset(&arena)) {
        Strings cells = csv_read_record(&arena, &cursor);
        if (cells.count == 1 && !*prose_trimmed(&arena, cells.items[0], strlen(cells.items[0])))
            continue;
        bool is_long = !strchr("\t|", *separator) && strlen(cells.items[0]) > LONGEST_FIRST_CELL;
        bool marked = looks_like_prose(cells.items[0], separator), prose = marked || is_long;
        /* What stands above a header is a title, and no evidence. */
        if (!evidence.header && evidence.rows < HEADER_WITHIN && !prose && table_is_header(&arena, &cells))
            evidence = (Evidence){.header = true};
        evidence.width = evidence.rows++ ? evidence.width : cells.count;
        evidence.as_wide += cells.count == evidence.width;
        evidence.split += cells.count > 1;
        evidence.prose += cells.count > 1 && prose;
        evidence.marked += cells.count > 1 && marked;
    }
    /* Prose does not have the same number of commas on every line. */
    if (evidence.width > 2 && evidence.rows >= FEWEST_REGULAR && evidence.as_wide * 10 >= evidence.rows * 9)
        evidence.prose = evidence.marked;
    arena_finish(&arena);
    return evidence;
}

/* The best separator, and how far it can be trusted: 0.85 or more if the text is surely a table. */
static const char *likeliest(const char *text, double *trust)
{
    const char *best = ",";
    double best_score = 0;
    *trust = 0;
    for (size_t i = 0; i < GUESSED_SEPARATORS; i++) {
        Evidence evidence = weigh(text, separators[i].text);
        double share = (double)(evidence.split - evidence.prose) / (double)MAX(evidence.rows, 1);
        /* The earlier a separator is listed, the rarer it is inside text. */
        double score =
            share * (1 - 0.04 * (double)i) + (evidence.header && evidence.split * 4 > evidence.rows);
        if (score > best_score) {
            best = separators[i].text;
            best_score = score;
            *trust = evidence.header && strchr(",;", *best) ? share + 0.4 : share;
        }
    }
    return best;
}

/* Null unless the text is a table from end to end. */
static const char *sure_separator(const char *text)
{
    double trust;
    const char *separator = likeliest(text, &trust);
    bool has_rule =
        strstr(text, "-|-") || strstr(text, "- | -") || strstr(text, "-|:") || strstr(text, ":|:");
    return starts_with(text, "sep=") || (trust >= 0.85 && !(has_rule && *separator == '|')) ? separator
                                                                                            : NULL;
}

static FormatMatch detect_anki(const ImportOptions *options, const Buffer *content)
{
    (void)options;
    static const char *const keys[] = {
        "#separator:", "#html:",        "#columns:",     "#tags:",       "#notetype",
        "#deck:",      "#deck column:", "#tags column:", "#guid column:"};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (strncasecmp(content->bytes, keys[i], strlen(keys[i])) == 0)
            return MATCH_CERTAIN;
    return MATCH_NONE;
}

static void read_anki_header(Document *document, CsvCursor *cursor, const char *key, const char *value)
{
    size_t column = strtoul(value, NULL, 10);
    if (strcasecmp(key, "separator") == 0 && *value && !cursor->separator)
        cursor->separator = separator_from_name(value);
    else if (strcasecmp(key, "html") == 0)
        document->anki.html = strcasecmp(value, "true") == 0;
    else if (strcasecmp(key, "tags") == 0)
        document->anki.tags = value;
    else if (strcasecmp(key, "notetype") == 0)
        document->anki.notetype = value;
    else if (strcasecmp(key, "deck") == 0)
        imported_title(document->imported, strrchr(value, ':') ? strrchr(value, ':') + 1 : value);
    else if (strcasecmp(key, "notetype column") == 0)
        document->anki.notetype_column = column;
    else if (strcasecmp(key, "deck column") == 0)
        document->anki.deck_column = column;
    else if (strcasecmp(key, "tags column") == 0)
        document->anki.tags_column = column;
    else if (strcasecmp(key, "guid column") == 0)
        document->anki.guid_column = column;
}

static void read_anki_headers(Document *document, CsvCursor *cursor)
{
    Arena *arena = &document->arena;
    CsvCursor columns = {0};
    for (; *cursor->at == '#'; cursor->line++) {
        size_t length = strcspn(cursor->at, "\n"), key_length = strcspn(cursor->at, ":\n");
        if (key_length < length) {
            const char *key = trimmed(arena, cursor->at + 1, key_length - 1),
                       *raw = cursor->at + key_length + 1;
            size_t value_length = length - key_length - 1;
            /* A spreadsheet pads these lines to the width of the table. */
            while (value_length && strchr(",;", raw[value_length - 1]))
                value_length--;
            const char *value = trimmed(arena, raw, value_length);
            if (strcasecmp(key, "columns") == 0)
                columns = (CsvCursor){raw, NULL, cursor->line};
            read_anki_header(document, cursor, key,
                             *value || *raw == '\n' || strcasecmp(key, "separator") != 0
                                 ? value
                                 : arena_strndup(arena, raw, 1));
        }
        cursor->at += length + (cursor->at[length] == '\n');
    }
    double trust;
    columns.separator = cursor->separator =
        cursor->separator ? cursor->separator : likeliest(cursor->at, &trust);
    if (columns.at) {
        Block header = {.line = columns.line, .last_line = columns.line, .is_header = true};
        Strings labels = csv_read_record(arena, &columns);
        document_add_row(document, header, &labels);
    }
}

/* Quizlet can also part its rows with semicolons, and then saves a single line. */
static const char *with_rows_on_lines(Arena *arena, const char *text)
{
    size_t length = strcspn(text, "\n"), rows = 0, cuts = 0;
    for (size_t i = 0; i < length; i++) {
        rows += text[i] == ';';
        cuts += text[i] == '\t' || text[i] == ',';
    }
    if (rows < 2 || cuts < rows || text[length + strspn(text + length, "\n")])
        return text;
    char *copy = arena_strdup(arena, text);
    for (char *at = copy; (at = strchr(at, ';'));)
        *at = '\n';
    return copy;
}

static CsvCursor read_preamble(Document *document, const char *text, const char *separator)
{
    CsvCursor cursor = {same_text(separator, ";") ? text : with_rows_on_lines(&document->arena, text),
                        separator, 1};
    double trust;
    if (document->anki.present) {
        document->anki.html = strstr(text, "<br") || strstr(text, "</") || strstr(text, "&nbsp;");
        read_anki_headers(document, &cursor);
    } else if (starts_with(text, "sep=") && text[4] && text[5] == '\n') {
        cursor =
            (CsvCursor){text + 6, separator ? separator : arena_strndup(&document->arena, text + 4, 1), 2};
    } else if (!separator) {
        cursor.separator = likeliest(cursor.at, &trust);
    }
    return cursor;
}

/* Flashcard files often hold HTML without saying so. A glossary of HTML has tags that nothing closes. */
static bool is_full_of_html(const char *text)
{
    enum { ONE_ROW_IN = 10 };
    static const char *const signs[] = {"<br>",   "<br/>",   "<br />",  "</b>",     "</i>",
                                        "</div>", "</span>", "</p>",    "&nbsp;",   "</li>",
                                        "</sup>", "</sub>",  "</ruby>", "<img src="};
    size_t rows = 0, marked = 0;
    for (Lines lines = {text}; *lines.at && rows < SAMPLE_ROWS; lines_advance(&lines), rows++) {
        const char *end = lines.at + lines_length(&lines);
        bool found = false;
        if (*lines.at == '<' && !strchr("bidsp", lines.at[1]))
            return false;
        for (const char *at = lines.at; at < end && !found; at++)
            for (size_t i = 0; (*at == '<' || *at == '&') && i < COUNT_OF(signs); i++)
                found = found || starts_with(at, signs[i]);
        marked += found;
    }
    return marked >= 2 && marked * ONE_ROW_IN >= rows;
}

/* `# Some words`, where a first cell `# of bones` would be data. */
static bool is_comment(const char *line, const char *separator)
{
    size_t words = 0, length = strcspn(line, (char[]){*separator, '\n', '\0'});
    for (size_t i = 0; starts_with(line, "# ") && i < length; i++)
        words += line[i] == ' ';
    return words >= FEWEST_COMMENT_WORDS && (line[length] != *separator || isupper((unsigned char)line[2]));
}

/* With a null separator, it takes the likeliest. */
static void scan(Document *document, const char *text, const char *separator)
{
    Imported *imported = document->imported;
    CsvCursor cursor = read_preamble(document, text, separator);
    document->separator = cursor.separator;
    document->anki.html |= !document->anki.present && is_full_of_html(text);
    for (bool tight = false; *cursor.at && !imported->refused; arena_reset(&imported->scratch)) {
        Block row = {.line = cursor.line, .tight = tight};
        bool comment = document->anki.present ? *cursor.at == '#' : is_comment(cursor.at, cursor.separator);
        Strings cells = csv_read_record(&imported->scratch, &cursor);
        row.last_line = cursor.line - 1;
        if (comment)
            imported_skip(imported, row.line, row.last_line,
                          document->anki.present ? tr(IMPORT_ANKI_COMMENT) : tr(IMPORT_COMMENT),
                          imported_excerpt(imported, cells.items[0]));
        else if (cursor.unclosed)
            imported_skip(imported, row.line, row.last_line, "%s", tr(IMPORT_OPEN_QUOTE));
        else
            tight = document_add_row(document, row, &cells);
    }
}

static void read_table(Document *document, Buffer *content, const char *separator)
{
    const char *given = document->imported->options.separator;
    scan(document, buffer_text(content), given ? separator_from_name(given) : separator);
    buffer_finish(content);
    document_read(document);
    document_finish(document);
}

static void read_csv(Imported *imported, Buffer *content)
{
    read_table(&(Document){imported}, content, NULL);
}

/* A file that is only called .tsv may have any separator. */
static void read_tsv(Imported *imported, Buffer *content)
{
    read_table(&(Document){imported}, content, imported->options.format ? "\t" : NULL);
}

static void read_anki(Imported *imported, Buffer *content)
{
    read_table(&(Document){imported, .anki.present = true}, content, NULL);
}

static FormatMatch detect_tsv(const ImportOptions *options, const Buffer *content)
{
    if (options->separator)
        return ends_with(options->path, ".tsv") ? MATCH_CERTAIN : MATCH_NONE;
    return same_text(sure_separator(content->bytes), "\t") ? MATCH_LIKELY : MATCH_NONE;
}

static FormatMatch detect_csv(const ImportOptions *options, const Buffer *content)
{
    return options->separator ? MATCH_CERTAIN : sure_separator(content->bytes) ? MATCH_LIKELY : MATCH_NONE;
}

const ImportFormat format_anki_text = {"anki-text", "", INPUT_TEXT, detect_anki, read_anki};
const ImportFormat format_tsv = {"tsv", "tsv", INPUT_TEXT, detect_tsv, read_tsv};
const ImportFormat format_csv = {"csv", "csv", INPUT_TEXT, detect_csv, read_csv};
const ImportFormat format_quizlet = {"quizlet", "", INPUT_TEXT, NULL, read_csv};
