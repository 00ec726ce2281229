/* An exam's report as text, for the screen and for print. */
#ifndef TERMTUTOR_TUTOR_EXAM_EXAM_PAGE_H
#define TERMTUTOR_TUTOR_EXAM_EXAM_PAGE_H

#include "termtutor/text/page.h"
#include "termtutor/tutor/exam/exam_report.h"

/* "Mon 4 Jan 09:00" */
const char *exam_date_words(Arena *arena, const Exam *exam);
/* "CUDA basics · 48 terms, 170 cards" */
const char *exam_scope_words(Arena *arena, Text covers, ExamSize size, Language language);

/* Recall today and on the plan, and what the target takes. */
void exam_page_forecast(Page *page, const ExamReport *report);
/* All of it, with a chart of the daily load that is `chart_rows` high. */
void exam_page(Page *page, const Tutor *tutor, const ExamReport *report, int chart_rows);

#endif
