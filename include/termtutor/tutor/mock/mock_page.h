/* A mock exam's results laid out as pages, and its paper as Markdown. */
#ifndef TERMTUTOR_TUTOR_MOCK_MOCK_PAGE_H
#define TERMTUTOR_TUTOR_MOCK_MOCK_PAGE_H

#include "termtutor/text/page.h"
#include "termtutor/tutor/mock/mock.h"

/* "14:05" */
const char *mock_clock_words(Arena *arena, int seconds);
/* The latest `most` of them, newest first. `titled` says what each was on. */
void mock_page_scores(Page *page, const Tutor *tutor, MockScores scores, size_t most, bool titled);
/* These two are for a mock that is handed in. */
void mock_page_result(Page *page, const Mock *mock);
void mock_page_explanation(Page *page, const Mock *mock, size_t question);
/* The questions, and then the answer key. */
const char *mock_markdown(Arena *arena, const Mock *mock, const char *seed);

#endif
