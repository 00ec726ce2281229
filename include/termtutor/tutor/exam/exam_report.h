/* All that can be said of one exam: its forecast, its days and what it leaves out. */
#ifndef TERMTUTOR_TUTOR_EXAM_EXAM_REPORT_H
#define TERMTUTOR_TUTOR_EXAM_EXAM_REPORT_H

#include "termtutor/learn/forecast.h"
#include "termtutor/tutor/exam/exam.h"

typedef struct {
    Exam exam;
    ExamSize size;
    Text covers; /* the title of its scope */
    bool over;   /* then it has no days, and of the forecast only `recall_today` holds */
    bool shared; /* another coming exam covers some of its terms */
    Forecast forecast;
    int first_day; /* of the forecast's loads: today */
    size_t days;
    double seconds_left; /* today */
    IndexList left_out;  /* cards, in teaching order */
    PlanPace pace;
} ExamReport;

/* `exam` need not be in the log: it stands in for the one of its name. Takes about a tenth of a second. */
ExamReport exam_report(Tutor *tutor, Arena *arena, const Exam *exam);
/* Whether the plan reaches the target, as far as whole percents show. */
bool exam_report_on_target(const ExamReport *report);
/* The minutes a day for a target that is reachable: more than the plan has if it falls short, else no more.
 */
int exam_report_minutes_needed(const ExamReport *report);

#endif
