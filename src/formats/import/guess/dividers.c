#include "termtutor/formats/import/guess/dividers.h"

#include "termtutor/base/strings.h"
#include "termtutor/formats/import/names.h"
#include "termtutor/formats/import/prose.h"
#include "termtutor/text/formula.h"
#include "termtutor/text/utf8.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum { TERM_WIDTH = 90, RUN_IN_WIDTH = 44, RUN_IN_WORDS = 5 };

/* The length of a mark that parts a term from its definition, or 0. `at` is not the start of its text. */
static size_t divider_at(const char *at)
{
    static const char *const dividers[] = {"：", ": ",   " — ", " – ", " -- ", " - ",  "——",    "—",
                                           "– ", "－－", " = ", " → ", " -> ", " => ", " --> ", "-это "};
    /* Most places are within a word or before one, and this runs at each. */
    if (isalnum((unsigned char)at[*at == ' ']))
        return 0;
    size_t length = prefix_length(at, dividers, COUNT_OF(dividers));
    if (length)
        return length;
    if (*at == '=')
        return at[1] == ' ' && isalpha((unsigned char)at[-1]) ? strlen("= ") : 0;
    /* Not the colons of `9:00`, `std::list` and `http://`. */
    if (*at == ':')
        return at[-1] != ':' && !(at[1] && strchr(":/\\", at[1])) &&
               !(isdigit((unsigned char)at[-1]) && isdigit((unsigned char)at[1]));
    /* A gap between columns, unless it only pads another divider or follows a sentence. */
    size_t gap = starts_with(at, "\xE3\x80\x80")                    ? 3
                 : starts_with(at, "  ") && !strchr(" .!?", at[-1]) ? strspn(at, " ")
                                                                    : 0;
    return gap && at[gap] && !strchr(":-=(", at[gap]) && !starts_with(at + gap, "–") &&
                   !starts_with(at + gap, "—")
               ? gap
               : 0;
}

/* A dash with a space on one side only, as in `oak- a tree`; not that of `pre- and post-` or of `ls -l`. */
static size_t lopsided_dash_at(const char *at)
{
    static const char *const links[] = {"- and ", "- or ", "- to ", "- und ", "- oder ", "- en "};
    if (*at == '-' && prefix_length(at, links, COUNT_OF(links)))
        return 0;
    bool before_word =
        starts_with(at, " -") &&
        ((unsigned char)at[2] >= 0x80 || (isupper((unsigned char)at[2]) && islower((unsigned char)at[3])));
    return (starts_with(at, "- ") && at[-1] != '-') || before_word ? 2 : 0;
}

static const char *find_first(const char *text, size_t (*length_at)(const char *))
{
    int depth = 0, width = 0;
    bool code = false;
    for (const char *at = text; *at && width <= TERM_WIDTH && at - text < HEADWORD_BYTES;) {
        if (!depth && !code && at > text && length_at(at))
            return at;
        const char *formula_end = code ? NULL : formula_at(text, at).end;
        at = formula_end ? formula_end - 1 : at;
        uint32_t character = utf8_next(&at);
        code ^= character == '`';
        depth = MAX(0, depth + (character == '(' || character == U'（') -
                           (character == ')' || character == U'）'));
        width += depth ? 0 : character_width(character);
        if (!depth && (character == U'。' || character == U'，' || character == U'；'))
            break;
    }
    return NULL;
}

const char *divider_find(const char *text)
{
    return find_first(text, divider_at);
}

/* The second name of `**fork** or **forking**`, past its opening stars; or null. */
static const char *other_bold_name(const char *at)
{
    static const char *const links[] = {" or **", " / **", "/**", " ou **", " oder **", " или **", "或**"};
    size_t length = prefix_length(at, links, COUNT_OF(links));
    return length && strstr(at + length, "**") ? at + length : NULL;
}

/* Whether the words from `after` to `end` go on with the name, as in `**Sum** and **difference**`. */
static bool name_goes_on(Arena *arena, const char *after, const char *end)
{
    static const char *const links[] = {", **", "and **", "& **", "und **", "et **", "y **", "e **", "и **"};
    const char *words = prose_trimmed(arena, after, (size_t)(end - after));
    return prefix_length(words, links, COUNT_OF(links)) && ends_with(words, "**") && prose_is_phrase(words);
}

/* `**Term**: text`, `**Term:** text`, `**Term** (译名) - text` or `**Term** text`. */
static bool split_bold(Arena *arena, const char *text, Find *find)
{
    const char *close = starts_with(text, "**") ? strstr(text + 2, "**") : NULL;
    /* Not the first letters of a word. */
    if (!close || close - text > HEADWORD_BYTES ||
        (isalpha((unsigned char)close[-1]) && islower((unsigned char)close[2])))
        return false;
    if (starts_with(close, "** **") && isalpha((unsigned char)close[-1]) && ends_with(close + 5, "**") &&
        prose_is_phrase(close + 5))
        return split_bold(arena, arena_printf(arena, "%.*s %s", (int)(close - text), text, close + 5), find);
    /* The bold type may run on into the definition. */
    const char *inside = divider_find(text);
    if (inside && inside < close && starts_with(inside, " — ") &&
        !prose_is_phrase(arena_strndup(arena, inside, (size_t)(close - inside))))
        return split_bold(arena,
                          arena_printf(arena, "%.*s**%.*s%s", (int)(inside - text), text,
                                       (int)(close - inside), inside, close + 2),
                          find);
    const char *other = other_bold_name(close + 2);
    if (other)
        return split_bold(arena, arena_printf(arena, "%.*s / %s", (int)(close - text), text, other), find);
    const char *after = close + 2, *next = after + strspn(after, " "), *divider = divider_find(close);
    const char *term = prose_trimmed(arena, text + 2, (size_t)(close - text - 2));
    size_t colon = ends_with(term, "：") ? strlen("：")
                   : ends_with(term, "–") || ends_with(term, "—")
                       ? strlen("–")
                       : ends_with(term, ":") || ends_with(term, ".") || ends_with(term, " -") ||
                             (ends_with(term, "-") && isupper((unsigned char)*term));
    bool names_go_on = *next == '(' || *next == '/' || starts_with(next, "（");
    if (!colon && divider && (divider <= next || names_go_on || name_goes_on(arena, after, divider))) {
        term = prose_trimmed(arena, text, (size_t)(divider - text));
        after = divider + divider_at(divider);
    } else if (!colon && !divider &&
               (name_goes_on(arena, after, after + strlen(after)) ||
                (*after == '/' && prose_is_phrase(text) && !strchr(after + 1, '/')))) {
        term = text;
        after += strlen(after);
    } else if (!colon && (*next == ':' || *next == '-' || *next == ',' || starts_with(after, ". "))) {
        after = next + 1;
    } else if (!colon && (starts_with(next, "，") || starts_with(next, "。"))) {
        after = next + strlen("，");
    } else if (!colon && *next == '(' && strchr(next, ')') == next + strlen(next) - 1) {
        term = text;
        after = next + strlen(next);
    }
    find->layout = LAYOUT_BOLD_TERMS;
    find->term = prose_trimmed(arena, term, strlen(term) - colon);
    find->rest = after + strspn(after, " ");
    return true;
}

static const char *past_spaces(const char *text)
{
    return text + strspn(text, " ");
}

/* The length of a verb that leads from a term to its definition, or 0. */
static size_t verb_at(const char *at)
{
    static const char *const verbs[] = {" means ", " shall mean ", " refers to ", " is defined as ",
                                        "，是指",  "是指",         "指的是"};
    return prefix_length(at, verbs, COUNT_OF(verbs));
}

/* `【Term】text`, or a contract's `“Term” means text`. */
static bool split_enclosed(Arena *arena, const char *text, Find *find)
{
    static const char *const marks[][2] = {{"【", "】"}, {"“", "”"}, {"\"", "\""}, {"「", "」"}};
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        if (*text != *marks[i][0] || !starts_with(text, marks[i][0]))
            continue;
        const char *start = text + strlen(marks[i][0]), *close = strstr(start, marks[i][1]);
        if (!close || close == start || close - text > HEADWORD_BYTES)
            return false;
        const char *after = close + strlen(marks[i][1]),
                   *bracket_end = starts_with(after, "（") ? strstr(after, "）") : NULL;
        const char *rest = bracket_end ? bracket_end + strlen("）") : after;
        size_t divider = MAX(divider_at(rest), verb_at(rest));
        if (!divider && (i > 0 || !*rest))
            return false;
        find->term = arena_printf(arena, "%.*s%.*s", (int)(close - start), start, (int)(rest - after), after);
        find->rest = past_spaces(rest + divider);
        return true;
    }
    return false;
}

/* A sound in plain letters needs the part of speech after it. */
bool divider_split_after_sound(Arena *arena, const char *text, Find *find)
{
    const char *open = text;
    while (isalpha((unsigned char)*open) || *open == ' ' || *open == '-')
        open++;
    const char *close =
        open > text && (*open == '[' || *open == '/') ? strchr(open + 1, *open == '[' ? ']' : '/') : NULL;
    if (!close || close - text > TERM_WIDTH || !close[1] || divider_at(close + 1))
        return false;
    const char *term = arena_printf(arena, "%s %.*s", prose_trimmed(arena, text, (size_t)(open - text)),
                                    (int)(close + 1 - open), open),
               *rest = past_spaces(close + 1);
    bool before_part = prose_part_of_speech(rest);
    if (!*rest || !(before_part || (name_pronunciation(term) && is_han(utf8_next(&(const char *){rest})))))
        return false;
    find->term = term;
    find->rest = rest;
    return true;
}

/* `为什么？答：因为` */
static bool split_at_answer(Arena *arena, const char *text, Find *find)
{
    const char *label = strstr(text, "答：");
    const char *question =
        label && label - text < HEADWORD_BYTES ? prose_trimmed(arena, text, (size_t)(label - text)) : "";
    if (!label || !prose_asks(question) || !(ends_with(question, "？") || prose_ends_sentence(question)))
        return false;
    find->term = question;
    find->rest = past_spaces(label + strlen("答："));
    return true;
}

/* `Definition 2.1 (Rank). text` */
static bool split_numbered_definition(Arena *arena, const char *text, Find *find)
{
    static const char *const words[] = {"Definition", "Theorem", "Lemma", "定义", "定理", "引理"};
    size_t length = prefix_length(text, words, COUNT_OF(words));
    const char *number = past_spaces(text + length);
    if (!length || !isdigit((unsigned char)*number))
        return false;
    const char *open = number + strspn(number, "0123456789. "), *bracket = *open == '(' ? ")" : "）",
               *close = *open == '(' || starts_with(open, "（") ? strstr(open, bracket) : NULL;
    if (!close || close - text > HEADWORD_BYTES)
        return false;
    const char *rest = close + strlen(bracket);
    find->term = prose_trimmed(arena, open + strlen(bracket), (size_t)(close - open) - strlen(bracket));
    find->rest = past_spaces(rest + (*rest == '.' ? 1 : divider_at(rest)));
    return *find->term;
}

/* Whether an English sentence, or a part of speech before it, starts after the space at `at`. */
static bool opens_definition(const char *at)
{
    static const char *const parts[] = {" (n.) ",   " (v.) ",   " (adj.) ",     " (adv.) ",
                                        " (noun) ", " (verb) ", " (adjective) "};
    if (*at != ' ')
        return false;
    if (at[1] == '(' && prefix_length(at, parts, COUNT_OF(parts)))
        return true;
    const char *end =
        isupper((unsigned char)at[1]) ? at + 2 + strspn(at + 2, "abcdefghijklmnopqrstuvwxyz") : NULL;
    return end && *end == ' ' && islower((unsigned char)end[1]) && ends_with(end, ".");
}

/* A few words, and then a verb, a bracket and a space before Chinese, or if `stops` a full stop or a capital.
 */
static bool split_run_in(Arena *arena, const char *text, bool stops, Find *find)
{
    int words = 1, depth = 0;
    for (const char *at = text, *end = text + text_fitting(text, RUN_IN_WIDTH);
         at < end && words <= RUN_IN_WORDS;) {
        uint32_t character = utf8_next(&at);
        bool closes = character == ')' || character == U'）';
        depth += (character == '(' || character == U'（') - closes;
        if (depth > 0)
            continue;
        if (character == ',' || character == U'，' || character == U'。' || (character == '-' && *at == ' '))
            return false;
        words += character == ' ';
        bool stop = stops && *at == '.' && at[1] == ' ' && ends_with(at, ".") &&
                    !islower((unsigned char)at[2]) && !(at - text > 1 && strchr(" .", at[-2]));
        bool gap = *at == ' ' && (closes || (stops && is_han(character))) && prose_han_share(at) > 0.5 &&
                   prose_ends_sentence(at);
        if (stop || gap || verb_at(at) || (stops && opens_definition(at))) {
            find->term = prose_trimmed(arena, text, (size_t)(at - text));
            find->rest = past_spaces(at + (stop ? 1 : verb_at(at)));
            return true;
        }
    }
    return false;
}

/* `Lyon, D. (2014). Title: subtitle` */
static bool is_citation(const char *text)
{
    const char *year = strstr(text, ". (");
    return year && strspn(year + strlen(". ("), "0123456789") == strlen("2014") &&
           starts_with(year + strlen(". (2014"), "). ");
}

/* `Source: https://…` and `More here: https://…` define nothing. */
static bool points_elsewhere(Arena *arena, const Find *find)
{
    return prose_is_address(past_spaces(find->rest)) &&
           (strpbrk(find->term, " [") || role_of_label(arena, find->term).role == ROLE_SOURCE);
}

/* `Chapter 2: Links` and `考点2：进程` are headings. */
static bool names_a_section(const Find *find)
{
    static const char *const words[] = {"chapter ", "unit ",   "week ",  "part ",     "section ", "lesson ",
                                        "lecture ", "module ", "topic ", "appendix ", "名词解释", "考点"};
    bool counted =
        starts_with(find->term, "第") && (ends_with(find->term, "章") || ends_with(find->term, "节") ||
                                          ends_with(find->term, "讲") || ends_with(find->term, "单元"));
    for (size_t i = 0; i < COUNT_OF(words) && !counted; i++) {
        size_t length = strlen(words[i]);
        const char *number = strncasecmp(find->term, words[i], length) == 0 ? find->term + length : "";
        counted = *number && (!number[1] || !number[strspn(number, "0123456789.IVX")]);
    }
    return counted && prose_is_phrase(find->rest);
}

static bool is_bracket(const char *mark)
{
    return *mark == '(' || same_text(mark, "（");
}

bool divider_is_weak(const char *mark)
{
    return is_bracket(mark) || same_text(mark, "-");
}

/* A bracket stays with the definition, unless it holds all of it. */
static bool split_at(Arena *arena, const char *text, const char *mark, Find *find)
{
    const char *at = *text ? strstr(text + 1, mark) : NULL;
    if (!at || at - text > HEADWORD_BYTES)
        return false;
    static const char *const tasks[] = {"Give ", "Justify ", "Support ", "Use ", "Show ", "举例", "结合"};
    bool asks = prose_has_question_mark(mark);
    const char *term = prose_trimmed(arena, text, (size_t)(at - text) + (asks ? strlen(mark) : 0)),
               *rest = past_spaces(at + MAX(strlen(mark), *mark == '.' ? strspn(at, ".") : 0));
    const char *bracket = *mark == '(' ? ")" : "）", *close = !is_bracket(mark)       ? NULL
                                                              : strstr(rest, bracket) ? strstr(rest, bracket)
                                                                                      : "";
    /* A further question or task, or the marks for this one, is no answer. */
    if (!*term || !*rest ||
        (asks && (prose_asks(rest) || prose_asks(text) || prefix_length(rest, tasks, COUNT_OF(tasks)))))
        return false;
    find->term = term;
    find->rest = !close                      ? rest
                 : same_text(close, bracket) ? arena_strndup(arena, rest, (size_t)(close - rest))
                                             : at;
    return true;
}

const char *divider_of_document(Document *document)
{
    static const char *const marks[] = {"-->", "==",  "->", "=>", "→",  "⇒",  "--",  "–",  "−", "=",  "＝",
                                        "~",   "...", "…",  ">",  "－", "―",  "ー ", "・", "‖", "::", "|",
                                        "*",   ";",   "#",  "@",  "-",  "? ", "？",  "(",  "（"};
    enum { SAMPLE = 200, FEWEST = 5 };
    size_t lines = 0, usual = 0, counts[COUNT_OF(marks)] = {0};
    Arena *scratch = &document->imported->scratch;
    for (size_t i = 0; i < MIN(document->blocks.count, (size_t)SAMPLE); i++, arena_reset(scratch)) {
        const Block *block = &document->blocks.items[i];
        if (!block_is_line(block))
            continue;
        lines++;
        usual += divider_split(scratch, document, block, &(Find){0});
        for (size_t k = 0; !block->only_link && k < COUNT_OF(marks); k++) {
            Find find = {0};
            counts[k] += split_at(scratch, block->text, marks[k], &find) &&
                         (prose_is_phrase(find.term) || prose_asks(find.term));
        }
    }
    for (size_t k = 0; lines >= FEWEST && usual * 2 < lines && k < COUNT_OF(marks); k++)
        if (counts[k] * 10 >= lines * (is_bracket(marks[k]) ? 7 : 9))
            return marks[k];
    return NULL;
}

bool divider_split(Arena *arena, const Document *document, const Block *block, Find *find)
{
    if (!block_is_line(block) || block->role)
        return false;
    if (split_bold(arena, block->text, find))
        return true;
    find->layout = LAYOUT_PAIRS;
    if (block->only_link)
        return false;
    if (split_enclosed(arena, block->text, find) || divider_split_after_sound(arena, block->text, find) ||
        split_at_answer(arena, block->text, find) || split_numbered_definition(arena, block->text, find) ||
        (document->divider && split_at(arena, block->text, document->divider, find) &&
         (!divider_is_weak(document->divider) || prose_is_phrase(find->term)) &&
         !(is_bracket(document->divider) && divider_find(block->text))))
        return true;
    const char *divider = divider_find(block->text);
    if ((document->run_in || block->numbered) && split_run_in(arena, block->text, document->run_in, find) &&
        (!divider || find->rest <= divider))
        return true;
    const char *dash = find_first(block->text, lopsided_dash_at);
    divider = dash && (!divider || divider - dash > RUN_IN_WIDTH / 2) ? dash : divider;
    if (!divider)
        return false;
    find->term = prose_trimmed(arena, block->text, (size_t)(divider - block->text));
    find->rest = divider + (divider == dash ? lopsided_dash_at(dash) : divider_at(divider));
    return !names_a_section(find) && !is_citation(find->term) && !points_elsewhere(arena, find);
}

/* A divider soon after is the likelier end of the term. On alternate lines, half of them at most could look
 * so. */
bool dividers_are_run_in(Document *document)
{
    size_t count = 0;
    for (size_t i = 0; i < document->blocks.count; i++, arena_reset(&document->imported->scratch)) {
        const char *text = document->blocks.items[i].text, *divider = divider_find(text);
        Find find = {0};
        const Block *block = &document->blocks.items[i];
        bool wrapped = document->has_markup && block->tight && !block->on_new_line;
        count += !wrapped && split_run_in(&document->imported->scratch, text, true, &find) &&
                 (!divider || divider - find.rest > RUN_IN_WIDTH / 2);
    }
    return count >= 2 && count * 2 > document->blocks.count;
}
