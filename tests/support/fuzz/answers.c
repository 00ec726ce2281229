/* The input's parts are what is typed, the right answer, and keys for the line editor. */
#include "support/fuzz/targets.h"

#include "termtutor/glossary/search.h"
#include "termtutor/learn/grading.h"
#include "termtutor/text/distance.h"
#include "termtutor/text/fold.h"
#include "termtutor/text/hanzi.h"
#include "termtutor/text/notation.h"
#include "termtutor/text/pinyin.h"
#include "termtutor/text/utf8.h"
#include "termtutor/tui/editor.h"
#include "termtutor/tutor/library/library.h"

#include <stdlib.h>
#include <string.h>

static void check_grading(const char *typed, const char *right)
{
    const char *key = fold_key(scratch, typed), *right_key = fold_key(scratch, right);
    Grade grade = grade_text(scratch, &(Strings){&right, 1}, typed);
    /* Grading keeps signs that a key drops, such as the one in 2^10. */
    const char *kept = fold_key(scratch, notation_kept(scratch, typed));
    assert_true(!*kept || !same_text(kept, fold_key(scratch, notation_kept(scratch, right))) ||
                grade.verdict == VERDICT_RIGHT);
    assert_true(*typed || grade.verdict == VERDICT_WRONG);
    assert_int_equal(edit_distance(key, right_key, 3), edit_distance(right_key, key, 3));
    assert_null(strpbrk(id_from_name(scratch, right), "/# "));

    Pinyin *pinyin = ARENA_NEW(scratch, Pinyin, 1);
    pinyin_init(pinyin, key);
    PinyinMatch match = pinyin_find(pinyin, right_key);
    if (match.fit != PINYIN_NONE)
        assert_true(match.start < match.end && utf8_valid(match.start, (size_t)(match.end - match.start)));
    assert_true(match.fit != PINYIN_SPELLED || pinyin_spells(key, right_key) || strlen(key) > 60);
}

static void check_against_deck(const char *typed)
{
    setenv("TERMTUTOR_CONTENT", SOURCE_ROOT "/tests/data/awkward", 1);
    Paths paths = paths_find(scratch, "termtutor");
    Library *library = library_open(&paths, NULL, NULL);
    size_t count = glossary_term_count(library->glossary), length = strlen(typed);
    assert_true(count > 0);
    Grade grade =
        grade_name(library->glossary, scratch, (TermIndex)(length % count), typed, (Language)(length % 3));
    assert_true(grade.confused_with == NO_INDEX ||
                (grade.confused_with < count && grade.verdict == VERDICT_WRONG));

    Search search = {0};
    search_begin(&search, library->glossary, typed);
    while (search_work(&search))
        continue;
    bool *seen = ARENA_NEW(scratch, bool, count);
    for (size_t i = 0; i < search.hits.count; i++) {
        const Hit *hit = &search.hits.items[i];
        assert_true(!seen[hit->term] && (i == 0 || hit[-1].kind <= hit->kind));
        seen[hit->term] = true;
    }
    search_finish(&search);
    library_close(library);
}

/* Capitals are the keys without a character, and the last of them pastes. */
static void check_editing(const char *keys, const char *pasted)
{
    Editor editor = {0};
    Canvas canvas = {0};
    for (uint32_t code; (code = utf8_next(&keys)) && editor.text.length < 1000;) {
        if (code >= 'A' && code <= 'A' + INPUT_PASTE - INPUT_UP)
            code += INPUT_UP - 'A';
        if (editor_takes(&editor, code))
            editor_press(&editor, (Key){code, .text = pasted});
        assert_true(editor.cursor <= editor.text.length);
        assert_true((editor_text(&editor)[editor.cursor] & 0xC0) != 0x80);
    }
    assert_printable(editor_text(&editor));
    assert_null(strchr(editor_text(&editor), '\n'));
    int width = 1 + (int)(editor.text.length % 20);
    canvas_begin(&canvas, width, 1);
    editor_draw(&editor, &canvas, (Rect){0, 0, width, 1}, STYLE_PLAIN);
    assert_true(canvas.cursor_x < width);
    canvas_finish(&canvas);
    editor_finish(&editor);
}

void fuzz_answers(Input input)
{
    const char *typed = input_part(&input).bytes;
    check_grading(typed, input_text(&input));
    check_against_deck(typed);
    check_editing(input.bytes, typed);
}
