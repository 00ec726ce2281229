#include "termtutor/learn/rating_history.h"

#include "termtutor/base/moment.h"

double days_between(int64_t from_ms, int64_t to_ms)
{
    return to_ms > from_ms ? (double)(to_ms - from_ms) / MS_PER_DAY : 0;
}

double review_clock_advance(ReviewClock *clock, int64_t ms)
{
    double days = days_between(ms >= clock->latest_ms ? clock->latest_ms : clock->last_ms, ms);
    *clock = (ReviewClock){ms, ms > clock->latest_ms ? ms : clock->latest_ms};
    return days;
}

Memory rating_history_memory(const FsrsParameters *parameters, RatingHistory history)
{
    const TimedRating *reviews = history.reviews;
    Memory memory = fsrs_first_review(parameters, reviews[0].rating);
    ReviewClock clock = {reviews[0].ms, reviews[0].ms};
    for (size_t i = 1; i < history.count; i++)
        memory =
            fsrs_review(parameters, memory, review_clock_advance(&clock, reviews[i].ms), reviews[i].rating);
    return memory;
}

size_t rating_histories_length(const RatingHistory *histories, size_t count)
{
    size_t length = 0;
    for (size_t i = 0; i < count; i++)
        length += histories[i].count;
    return length;
}
