#include "termtutor/tutor/exam/exam_cover.h"

#include "termtutor/tutor/exam/study_habits.h"

#include <math.h>

/* As the planner does, to the exam that has the largest share of its time left. */
static void charge(const ExamCover *cover, const Exams *exams, uint64_t candidates, double seconds)
{
    double *payer = NULL, largest_share = 0;
    for (size_t i = 0; i < exams->count; i++) {
        double share = cover->seconds_left[i] / exams->items[i].minutes;
        if (candidates >> i & 1 && share > largest_share) {
            payer = &cover->seconds_left[i];
            largest_share = share;
        }
    }
    if (payer)
        *payer = fmax(0, *payer - seconds);
}

ExamCover exam_cover(Tutor *tutor, Arena *arena, const Exams *exams)
{
    ExamCover cover = {ARENA_NEW(arena, uint64_t, glossary_term_count(tutor->glossary)),
                       ARENA_NEW(arena, double, exams->count)};
    Today today = tutor_today(tutor);
    for (size_t i = 0; i < exams->count; i++) {
        const Exam *exam = &exams->items[i];
        Scope scope;
        exam_scope_init(&scope, tutor, exam);
        for (size_t t = 0; t < scope.terms.count; t++)
            cover.of_term[scope.terms.items[t]] |= UINT64_C(1) << i;
        if (scope.terms.count && !days_off_include(&exam->off, today.day))
            cover.seconds_left[i] = exam->minutes * 60.0;
        scope_finish(&scope);
    }
    Efforts efforts = study_efforts_today(tutor, arena);
    for (size_t i = 0; i < efforts.count; i++)
        charge(&cover, exams, cover.of_term[glossary_card(tutor->glossary, efforts.items[i].card).term],
               efforts.items[i].seconds);
    for (size_t i = 0; i < exams->count; i++) {
        double until = (double)(exam_start_ms(&exams->items[i]) - today.now.ms) / MS_PER_SECOND;
        cover.seconds_left[i] = CLAMP(until, 0, cover.seconds_left[i]);
    }
    return cover;
}
