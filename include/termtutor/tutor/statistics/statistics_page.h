/* Statistics laid out as panels, for `stats` and for its screen. Each fills the width of the page. */
#ifndef TERMTUTOR_TUTOR_STATISTICS_STATISTICS_PAGE_H
#define TERMTUTOR_TUTOR_STATISTICS_STATISTICS_PAGE_H

#include "termtutor/text/page.h"
#include "termtutor/tutor/statistics/statistics.h"

typedef void StatisticsPanel(Page *page, const Statistics *statistics);

StatisticsPanel panel_headline, panel_calendar, panel_load, panel_time, panel_recall;
/* What the memory model is, and the offer of a fit where one is due; `offer` says how to take it. */
void panel_model(Page *page, const Statistics *statistics, const char *offer);

/* Lists: a heading, and at most `rows` of them. */
void panel_mastery(Page *page, const Statistics *statistics, size_t rows);
void panel_hardest(Page *page, const Statistics *statistics, size_t rows);
/* One line of each. */
void panel_mastery_row(Page *page, const Statistics *statistics, size_t index, Style style);
void panel_hardest_row(Page *page, const Statistics *statistics, size_t index, Style style);

/* A title, with `aside` after it. Ends the paragraph. */
void panel_heading(Page *page, const char *title, const char *aside);

#endif
