#include "termtutor/formats/import/quiz.h"

#include "termtutor/base/strings.h"
#include "termtutor/messages/import.h"
#include "termtutor/text/fold.h"
#include "termtutor/text/utf8.h"

#include <ctype.h>
#include <string.h>

enum { MOST_OPTIONS = 9 };

static bool is_stem(const char *id, size_t length)
{
    static const char *const stems[] = {"option", "opt", "choice", "alternative", "选项", "opción", "opcion"};
    length -= length && strchr("-_", id[length - 1]);
    for (size_t i = 0; i < COUNT_OF(stems); i++)
        if (strlen(stems[i]) == length && starts_with(id, stems[i]))
            return true;
    return false;
}

bool label_names_option(Arena *arena, const char *label, size_t index)
{
    const char *id = id_from_name(arena, label);
    size_t length = strlen(id);
    if (!length || index >= MOST_OPTIONS)
        return false;
    bool lettered = id[length - 1] == 'a' + (int)index;
    return length == 1 ? lettered
                       : (lettered || id[length - 1] == '1' + (int)index) && is_stem(id, length - 1);
}

bool label_names_options(Arena *arena, const char *label)
{
    const char *id = id_from_name(arena, label);
    return is_stem(id, strlen(id) - ends_with(id, "s"));
}

/* Each gives the index of the option that the answer names, or their count. */
static size_t option_by_text(const char *answer, const Strings *options)
{
    size_t index = 0;
    while (index < options->count && !same_text(options->items[index], answer))
        index++;
    return index;
}

static size_t option_by_key(const char *answer, const Strings *options, OptionKeys keys)
{
    int first = answer[1]                         ? 0
                : isalpha((unsigned char)*answer) ? 'a'
                : keys == KEYS_NUMBERS            ? '1'
                                                  : 0,
        index = tolower((unsigned char)*answer) - first;
    return first && index >= 0 ? MIN((size_t)index, options->count) : options->count;
}

bool quiz_apply(Draft *draft, const Strings *options, OptionKeys keys)
{
    Imported *imported = draft->imported;
    DraftValues *names = &draft->values[ROLE_NAME], *answers = &draft->values[ROLE_DEFINITION];
    if (options->count < 2 || options->count > MOST_OPTIONS || !names->count || !answers->count)
        return false;
    const char *answer = answers->items[0].text;
    size_t by_text = option_by_text(answer, options), by_key = option_by_key(answer, options, keys);
    size_t right =
        by_text == options->count || (keys != KEYS_NONE && by_key < options->count) ? by_key : by_text;
    if (by_text != by_key && MAX(by_text, by_key) < options->count)
        imported_warn(imported, draft->line, tr(IMPORT_TWO_OPTIONS), answer, 'A' + (int)right);
    if (right == options->count) {
        if (isdigit((unsigned char)*answer) && !answer[1] && !imported->doubts.count)
            imported_doubt(imported, draft->line, tr(DOUBT_OPTION_NUMBER), answer);
        return false;
    }
    Buffer front = {0};
    buffer_printf(&front, "%s\n", names->items[0].text);
    for (size_t i = 0; i < options->count; i++) {
        const char *option = options->items[i];
        bool lettered =
            toupper((unsigned char)*option) == 'A' + (int)i && option[1] && strchr(".)", option[1]);
        const char *line =
            lettered ? option : arena_printf(&imported->scratch, "%c. %s", 'A' + (int)i, option);
        buffer_printf(&front, "\n%s", line);
        answers->items[0].text =
            i == right ? text_neutralised(&imported->scratch, line) : answers->items[0].text;
    }
    draft->length += front.length;
    names->items[0].text = text_neutralised(&imported->scratch, buffer_move(&front, &imported->scratch));
    draft->is_question = true;
    return true;
}
