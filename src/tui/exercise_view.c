#include "termtutor/tui/exercise_view.h"

#include "termtutor/base/strings.h"
#include "termtutor/tui/problem_view.h"

#include <string.h>

void exercise_view_reset(ExerciseView *view)
{
    editor_finish(&view->editor);
    attempt_finish(&view->attempt);
    *view = (ExerciseView){0};
}

void draw_page_with_editor(Canvas *canvas, Rect room, Pager *pager, const Page *page, const Editor *editor,
                           const char *placeholder)
{
    enum { ROOMY = 10, PROMPT_COLUMNS = 2 };
    Rect text = rect_take_top(&room, MIN((int)page->lines.count, room.height - 1 - (room.height >= ROOMY)));
    pager_draw(pager, canvas, text, page);
    Rect row = rect_take_top(&room, 1), prompt = rect_take_left(&row, PROMPT_COLUMNS);
    if (!row.height)
        return;
    canvas_text(canvas, prompt.x, prompt.y, prompt.width, STYLE_ACCENT | STYLE_BOLD, "›");
    editor_draw(editor, canvas, row, STYLE_BOLD);
    /* Below the line, where it does not collide with what an input method draws. */
    if (!editor->text.length && room.height)
        canvas_text(canvas, row.x, room.y, row.width, STYLE_DIM, placeholder);
}

static void remove_gaps(Page *page)
{
    size_t kept = 0;
    for (size_t i = 0; i < page->lines.count; i++) {
        for (size_t link = 0; link < page->links.count; link++)
            if (page->links.items[link].line == (int)i)
                page->links.items[link].line = (int)kept;
        if (page->lines.items[i].spans.count || page->lines.items[i].rigid)
            page->lines.items[kept++] = page->lines.items[i];
    }
    page->lines.count = kept;
}

void exercise_view_draw(ExerciseView *view, Canvas *canvas, Rect room, const Exercise *exercise,
                        Language language, const char *lead)
{
    if (exercise_takes_steps(exercise)) {
        problem_view_draw(view, canvas, room, exercise, language, lead);
        return;
    }
    Page page = {&canvas->arena, room.width};
    exercise_page_prompt(&page, exercise, language, lead);
    exercise_page_options(&page, exercise, language);
    if ((int)page.lines.count >
        room.height + (exercise->reply != REPLY_TYPE) - (exercise->reply == REPLY_TYPE))
        remove_gaps(&page);
    if (exercise->reply == REPLY_TYPE) {
        draw_page_with_editor(canvas, room, &view->pager, &page, &view->editor, tr(TYPING_PLACEHOLDER));
        return;
    }
    pager_draw(&view->pager, canvas, room, &page);
    for (size_t i = 0; i < MIN(page.links.count, COUNT_OF(view->option_lines)); i++) {
        int row = page.links.items[i].line - view->pager.top;
        view->option_lines[i] = page.links.items[i].line;
        if (row >= 0 && row < room.height - view->pager.more_below)
            canvas_hotspot(canvas, (Rect){room.x, room.y + row, room.width, 1}, ACTION_CLICK_LINK,
                           (int)page.links.items[i].target);
    }
}

bool exercise_view_offers(const ExerciseView *view, const Exercise *exercise, int action)
{
    if (exercise_takes_steps(exercise))
        return problem_view_offers(view, exercise, action);
    switch (action) {
    case EXERCISE_PICK:
    case EXERCISE_NO_IDEA:
        return exercise_option_count(exercise);
    case EXERCISE_SUBMIT:
        return exercise->reply == REPLY_TYPE || view->pager.link;
    case EXERCISE_READ_ON:
        return exercise_option_count(exercise) && (view->pager.more_below || view->pager.top);
    case ACTION_LEFT:
    case ACTION_RIGHT:
        return view->pager.more_right;
    default:
        return action < ACTION_OWN || action >= EXERCISE_ACTIONS_END;
    }
}

size_t exercise_view_option_count(const ExerciseView *view, const Exercise *exercise)
{
    return exercise_takes_steps(exercise) ? problem_view_option_count(view, exercise)
                                          : exercise_option_count(exercise);
}

Editor *exercise_view_editor(ExerciseView *view, const Exercise *exercise)
{
    bool typing = exercise_takes_steps(exercise) ? problem_view_is_typing(view, exercise)
                                                 : exercise->reply == REPLY_TYPE;
    return typing ? &view->editor : NULL;
}

/* The arrows go through the options, after the prompt has been scrolled through. */
static void move(ExerciseView *view, size_t options, int action)
{
    Pager *pager = &view->pager;
    int rows = pager->rows - pager->more_below, step = (action == ACTION_DOWN) - (action == ACTION_UP);
    bool reading = !pager->link && (step < 0 || view->option_lines[0] >= pager->top + rows);
    if (!options || !step || reading) {
        pager_move(pager, action);
        return;
    }
    pager->link = CLAMP(pager->link + step, 0, (int)options + 1);
    if (pager->link)
        pager->top = CLAMP(pager->top, view->option_lines[pager->link - 1] - rows + 2,
                           view->option_lines[pager->link - 1]);
}

bool exercise_view_act(ExerciseView *view, App *app, const Exercise *exercise, Request request, Reply *reply)
{
    size_t options = exercise_option_count(exercise);
    const char *typed = editor_text(&view->editor);
    /* Space reads on while nothing is typed yet. */
    if (request.action == EXERCISE_READ_ON || (request.action == ACTION_TYPED && same_text(typed, " "))) {
        editor_set(&view->editor, "");
        pager_move(&view->pager, view->pager.more_below ? ACTION_PAGE_DOWN : ACTION_FIRST);
        return false;
    }
    if (exercise_takes_steps(exercise))
        return problem_view_act(view, app, exercise, request, reply);
    switch (request.action) {
    case EXERCISE_PICK:
    case ACTION_CLICK_LINK:
        *reply = exercise_reply_for(exercise, (size_t)request.value);
        return options && (request.action == ACTION_CLICK_LINK || (size_t)request.value < options);
    case EXERCISE_NO_IDEA:
        *reply = (Reply){CONFIDENCE_NO_IDEA};
        return true;
    case EXERCISE_SUBMIT:
        if (options)
            *reply = exercise_reply_for(exercise, (size_t)view->pager.link - 1);
        else
            *reply = typed[strspn(typed, " ")] ? (Reply){.typed = typed} : (Reply){CONFIDENCE_NO_IDEA};
        return true;
    default:
        move(view, options, request.action);
        return false;
    }
}
