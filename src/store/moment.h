/* Moments, days and stopwatches are plain values. Only clock.h can tell what time it is. */
#ifndef STORE_MOMENT_H
#define STORE_MOMENT_H

#include "engine/mode.h"

#include <stdbool.h>
#include <stdint.h>

struct moment {
    int64_t ms;       /* `ms` is on the monotonic clock. As a deadline, NEVER stands for none. */
    uint64_t seconds; /* `seconds` counts from 1970 on the calendar's clock, which may jump. */
};

enum { NEVER = 0 };

static inline uint64_t moment_day(struct moment moment)
{
    return moment.seconds / SECONDS_A_DAY;
}

enum { DAYS_A_WEEK = 7 };

static inline uint64_t monday_of(uint64_t day)
{
    enum { FIRST_MONDAY = 4 }; /* Day 4, or 5 January 1970, was a Monday. */
    return day - (day + DAYS_A_WEEK - FIRST_MONDAY) % DAYS_A_WEEK;
}

static inline int64_t sooner(int64_t a_ms, int64_t b_ms)
{
    return a_ms == NEVER || (b_ms != NEVER && b_ms < a_ms) ? b_ms : a_ms;
}

struct stopwatch {
    bool running;
    int64_t banked_ms, since_ms;
};

static inline uint32_t stopwatch_read(const struct stopwatch *watch, int64_t now_ms)
{
    const int64_t total = watch->banked_ms + (watch->running ? now_ms - watch->since_ms : 0);
    return total < UINT32_MAX ? (uint32_t)total : UINT32_MAX;
}

static inline void stopwatch_run(struct stopwatch *watch, bool running, int64_t now_ms)
{
    *watch = (struct stopwatch){running, stopwatch_read(watch, now_ms), now_ms};
}

/* Folder names and lists write a date in this form, whatever the language. */
struct stored_date {
    char text[sizeof "2026-12-25"];
};

/* `day` counts from 1970. The dates sort as text in the order of their days. */
struct stored_date stored_date_of(uint64_t day);

/* Returns false unless `text` is exactly a date of the form YYYY-MM-DD, from 1970 on. */
bool stored_date_parse(const char *text, uint64_t *day);

#endif
