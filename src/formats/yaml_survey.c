/* Finds where libyaml's tokens start and end, without decoding them. What it makes of text that libyaml
 * refuses does not matter, since that is refused either way. */
#include "termtutor/formats/yaml_survey.h"

#include "termtutor/base/strings.h"
#include "termtutor/text/utf8.h"

#include <string.h>

enum { MOST_LEVELS = 64, LONGEST_ESCAPE = sizeof "\\U00000000" - 1 };

typedef struct {
    ptrdiff_t column; /* unless it is in brackets */
    bool is_list, holds_entries;
} Level;

typedef struct {
    const size_t *most;
    YamlExcess excess;
    const char *line;
    const char *key; /* the start of what a `:` on this line would make a key */
    bool key_may_start, item_may_start;
    bool after_terms, in_terms; /* the last value was that word; the last top-level key was */
    Level levels[MOST_LEVELS];
    size_t depth, brackets, entries, values;
} Survey;

static bool is_blank(char byte)
{
    return byte == ' ' || byte == '\n' || byte == '\t' || !byte;
}

static bool is_document_mark(const char *line)
{
    return (*line == '-' || *line == '.') && line[1] == *line && line[2] == *line && is_blank(line[3]);
}

static void measure(Survey *survey, YamlMeasure kind, size_t amount, const char *at)
{
    if (amount > survey->most[kind] && !survey->excess.at)
        survey->excess = (YamlExcess){at, kind};
}

static const Level *innermost(const Survey *survey)
{
    static const Level outside = {-1};
    return survey->depth ? &survey->levels[survey->depth - 1] : &outside;
}

static void count_value(Survey *survey, const char *at)
{
    measure(survey, YAML_DEPTH, survey->depth, at);
    measure(survey, YAML_VALUES, ++survey->values, at);
}

static void count_item(Survey *survey, const char *at)
{
    if (innermost(survey)->holds_entries) {
        measure(survey, YAML_ENTRIES, ++survey->entries, at);
        survey->values = 0;
    }
}

static void open_level(Survey *survey, const char *at, bool is_list)
{
    count_value(survey, at);
    bool holds_entries = is_list && (!survey->depth || (survey->depth == 1 && survey->in_terms));
    survey->levels[survey->depth++] = (Level){at - survey->line, is_list, holds_entries};
}

static void close_level(Survey *survey)
{
    if (survey->levels[--survey->depth].holds_entries)
        survey->entries = survey->values = 0;
}

/* The fewest bytes that the inside of a text can come to: lines are trimmed, and escapes shrink. */
static size_t least_length(const char *at, const char *end, char quote)
{
    size_t length = 0, spaces = 0;
    for (bool begun = false; at < end; at++) {
        if (is_blank(*at)) {
            begun = begun && *at != '\n';
            spaces = begun ? spaces + 1 : 0;
            continue;
        }
        length += spaces;
        spaces = 0;
        begun = true;
        if (quote == '"' && *at == '\\') {
            /* What is passed over may hold a line end, or the start of another escape. */
            for (int left = LONGEST_ESCAPE - 1; left && at + 1 < end; left--)
                left = *++at == '\\' ? LONGEST_ESCAPE : left;
            begun = false;
        } else {
            length += quote != '\'' || *at != '\'';
        }
    }
    return length;
}

static void count_text(Survey *survey, const char *at, const char *inside, const char *end)
{
    count_value(survey, at);
    size_t length = (size_t)(end - inside);
    if (length > survey->most[YAML_TEXT_BYTES])
        measure(survey, YAML_TEXT_BYTES, least_length(inside, end, *at), at);
    survey->after_terms = length == strlen("terms") && starts_with(inside, "terms");
}

static const char *past_quoted(Survey *survey, const char *start)
{
    const char *at = start + 1;
    while (*(at += strcspn(at, *start == '"' ? "\"\\" : "'")) &&
           (*at == '\\' || (*at == '\'' && at[1] == '\'')))
        at += at[1] ? 2 : 1;
    if (!*at)
        return NULL;
    count_text(survey, start, start + 1, at);
    return at + 1;
}

static const char *past_plain(Survey *survey, const char *start)
{
    const char *end = start;
    for (bool goes_on = true; goes_on;) {
        end += strcspn(end, survey->brackets ? ":#\n,[]{}" : ":#\n");
        if (*end == '\n') {
            const char *line = end + 1, *first = line + strspn(line, " \t");
            goes_on = (*first == '\n' || survey->brackets || first - line > innermost(survey)->column) &&
                      !is_document_mark(line);
        } else {
            goes_on = *end == ':' ? !is_blank(end[1]) : *end == '#' && !is_blank(end[-1]);
        }
        end += goes_on;
    }
    while (end > start && is_blank(end[-1]))
        end--;
    count_text(survey, start, start, end);
    return end > start ? end : NULL;
}

/* After `|` or `>`. Gives the end of its last line. */
static const char *past_block_text(Survey *survey, const char *start)
{
    const char *digit = start + 1 + strspn(start + 1, "+-"), *inside = start + strcspn(start, "\n"),
               *end = inside;
    ptrdiff_t outer = innermost(survey)->column, indent = MAX(outer + 1, 1);
    bool is_settled = *digit >= '1' && *digit <= '9';
    if (is_settled)
        indent = MAX(outer, 0) + *digit - '0';
    while (*end) {
        ptrdiff_t spaces = (ptrdiff_t)strspn(end + 1, " ");
        const char *first = end + 1 + spaces;
        indent = is_settled ? indent : MAX(indent, spaces);
        is_settled = is_settled || *first != '\n';
        if (*first != '\n' && spaces < indent)
            break;
        end = first + strcspn(first, "\n");
    }
    count_text(survey, start, inside, end);
    return end;
}

static const char *past_value(Survey *survey, const char *at)
{
    if (survey->key_may_start)
        survey->key = at;
    survey->key_may_start = survey->after_terms = false;
    switch (*at) {
    case '[':
    case '{':
        open_level(survey, at, *at == '[');
        survey->brackets++;
        survey->item_may_start = true;
        return at + 1;
    case '&':
    case '*':
        return at + 1 + strspn(at + 1, "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz_-");
    case '"':
    case '\'':
        return past_quoted(survey, at);
    case '|':
    case '>':
        return past_block_text(survey, at);
    case '!':
    case '%':
    case '?':
        return NULL;
    default:
        return past_plain(survey, at);
    }
}

static const char *past_colon(Survey *survey, const char *at)
{
    if (!survey->brackets && !survey->key)
        return NULL;
    if (!survey->brackets && survey->key - survey->line > innermost(survey)->column)
        open_level(survey, survey->key, false);
    if (survey->depth == 1)
        survey->in_terms = survey->after_terms && !innermost(survey)->is_list;
    survey->key = NULL;
    survey->key_may_start = survey->after_terms = false;
    return at + 1;
}

/* Null to stop. */
static const char *past_token(Survey *survey, const char *at)
{
    bool is_dash = *at == '-' && is_blank(at[1]), closes = *at == ']' || *at == '}';
    if (survey->item_may_start && !closes)
        count_item(survey, at);
    survey->item_may_start = *at == ',';
    if (closes || *at == ',') {
        if (!survey->brackets)
            return NULL;
        if (closes)
            close_level(survey);
        survey->brackets -= closes;
        survey->after_terms = false;
        survey->in_terms = survey->in_terms && survey->depth > 1;
        return at + 1;
    }
    if (survey->brackets)
        return *at == ':' ? past_colon(survey, at) : past_value(survey, at);
    /* A list may stand at the column of its key, and block text at the column of its dash. */
    bool may_be_in_list = is_dash || *at == '|' || *at == '>';
    ptrdiff_t column = at - survey->line;
    while (innermost(survey)->column > column ||
           (innermost(survey)->column == column && innermost(survey)->is_list && !may_be_in_list))
        close_level(survey);
    if (!is_dash)
        return *at == ':' && is_blank(at[1]) ? past_colon(survey, at) : past_value(survey, at);
    if (column > innermost(survey)->column || !innermost(survey)->is_list)
        open_level(survey, at, true);
    count_item(survey, at + 1 + strspn(at + 1, " "));
    return at + 1;
}

YamlExcess yaml_survey(const char *text, const size_t most[YAML_MEASURE_COUNT])
{
    Survey survey = {most, .line = text, .key_may_start = true};
    for (const char *at = text; at && *at && !survey.excess.at && survey.depth < MOST_LEVELS;) {
        if (*at == ' ' || *at == '\t') {
            at++;
        } else if (*at == '\n') {
            survey.line = ++at;
            survey.key = survey.brackets ? survey.key : NULL;
            survey.key_may_start = !survey.brackets;
        } else if (*at == '#') {
            at += strcspn(at, "\n");
        } else if (at == survey.line && is_document_mark(at)) {
            at = survey.values || survey.depth ? NULL : at + strlen("---");
        } else {
            /* libyaml may pass over a byte-order mark there. */
            at = at == survey.line && starts_with(at, BYTE_ORDER_MARK) ? NULL : past_token(&survey, at);
        }
    }
    return survey.excess;
}
