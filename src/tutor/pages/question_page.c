#include "termtutor/tutor/pages/question_page.h"

#include "termtutor/base/hash.h"
#include "termtutor/glossary/calculation.h"
#include "termtutor/messages/entry.h"
#include "termtutor/messages/questions.h"
#include "termtutor/text/cloze.h"
#include "termtutor/text/grid.h"
#include "termtutor/text/utf8.h"

enum { HANG = 2 };

static void add_prompt(Page *page, const char *mark, Text prompt, const char *code, Language language)
{
    page_add(page, STYLE_DIM, mark);
    page_hang(page, HANG);
    page_text(page, STYLE_PLAIN, prompt, language);
    if (code) {
        page->indent += HANG;
        page_markup(page, STYLE_PLAIN, question_with_block(page->arena, "", code));
        page->indent -= HANG;
    }
}

static void add_under(Page *page, Style style, Text text, Language language)
{
    if (text_is_empty(text))
        return;
    page_hang(page, HANG);
    page_text(page, style, text, language);
}

/* A worked example, with the same numbers at every visit. */
static void add_calculation(Page *page, const Question *question, Language language)
{
    const Calculation *calculation = &question->calculation;
    Draw draw = calculation_draw(calculation, &(Random){hash_text(question->id)});
    add_prompt(page, "?", calculation_fill_text(page->arena, calculation, &draw, question->prompt),
               calculation_fill(page->arena, calculation, &draw, question->code), language);
    add_under(page, STYLE_DIM,
              text_is_empty(question->why)
                  ? calculation_result(page->arena, calculation, draw.answer)
                  : calculation_fill_text(page->arena, calculation, &draw, question->why),
              language);
    if (!text_is_empty(question->why)) {
        page_hang(page, HANG);
        page_printf(page, STYLE_DIM, "→ %s",
                    text_in(calculation_result(page->arena, calculation, draw.answer), language));
    }
}

/* A chain on one line where that fits, else a numbered list. */
static void add_steps(Page *page, const Texts *steps, Language language)
{
    int width = page->indent - text_width(" → ");
    for (size_t i = 0; i < steps->count; i++)
        width += text_width(" → ") +
                 text_width(markup_stripped(page->arena, text_label(page->arena, steps->items[i], language)));
    for (size_t i = 0; i < steps->count; i++) {
        if (width <= page->width) {
            page_add(page, STYLE_DIM, i ? " → " : "");
            page_markup(page, STYLE_ACCENT, text_label(page->arena, steps->items[i], language));
        } else {
            page_printf(page, STYLE_DIM, "%zu", i + 1);
            add_under(page, STYLE_ACCENT, steps->items[i], language);
        }
    }
    page_end(page);
}

static void add_table(Page *page, const Question *question, Language language)
{
    GridCell *cells = ARENA_NEW(page->arena, GridCell, question->cells.count);
    for (size_t i = 0; i < question->cells.count; i++) {
        Text text = question->cells.items[i];
        const char *first = text_in(text, language), *second = text_second(text, language);
        Style style = i % question->column_count ? STYLE_PLAIN : STYLE_ACCENT;
        cells[i] = (GridCell){second ? arena_printf(page->arena, "%s\n%s", first, second) : first,
                              i < question->column_count ? STYLE_BOLD : style};
    }
    grid_page(page, cells, question->cells.count, question->column_count);
}

static void add_diagram(Page *page, const Question *question, Language language)
{
    add_prompt(page, "◆", question->prompt, question->code, language);
    page->indent += HANG;
    if (question->kind == QUESTION_SEQUENCE)
        add_steps(page, &question->steps, language);
    else
        add_table(page, question, language);
    page->indent -= HANG;
    add_under(page, STYLE_DIM, question->why, language);
}

static bool is_diagram(const Question *question)
{
    return question->kind == QUESTION_SEQUENCE || question->kind == QUESTION_TABLE;
}

static void add_question(Page *page, const Question *question, Language language)
{
    if (is_diagram(question)) {
        add_diagram(page, question, language);
    } else if (question->kind == QUESTION_CALCULATION) {
        add_calculation(page, question, language);
    } else if (question->kind == QUESTION_CLOZE) {
        add_prompt(page, "?", (Text){cloze_parse(page->arena, text_in(question->prompt, language)).revealed},
                   question->code, language);
    } else {
        add_prompt(page, "?", question->prompt, question->code, language);
        add_under(page, STYLE_DIM, question->answer, language);
    }
    page_gap(page);
}

void question_page(Page *page, const Term *term, Language language)
{
    if (term->questions.count)
        page_line(page, STYLE_BOLD, tr(ENTRY_QUESTIONS));
    /* The diagrams come first: they are for looking up. */
    for (size_t i = 0; i < term->questions.count; i++)
        if (is_diagram(&term->questions.items[i]))
            add_question(page, &term->questions.items[i], language);
    /* A choice tests a misconception only while it is a case that the learner has not read. */
    size_t choices = 0;
    for (size_t i = 0; i < term->questions.count; i++) {
        const Question *question = &term->questions.items[i];
        if (question->kind == QUESTION_CHOICE)
            choices++;
        else if (!is_diagram(question))
            add_question(page, question, language);
    }
    if (choices) {
        page_add(page, STYLE_DIM, "?");
        page_hang(page, HANG);
        page_printf(page, STYLE_DIM, trn(choices, QUESTION_CHOICES_KEPT), choices);
        page_gap(page);
    }
}
