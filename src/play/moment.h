/* Times as values. Only clock.h can tell what time it is. */
#ifndef PLAY_MOMENT_H
#define PLAY_MOMENT_H

#include "engine/day.h"

#include <stdbool.h>
#include <stdint.h>

struct moment {
    int64_t ms;       /* on the monotonic clock; as a deadline, NEVER stands for none */
    uint64_t seconds; /* since 1970, on the calendar's clock, which may jump */
};

enum { NEVER = 0 };

static inline uint64_t moment_day(struct moment moment)
{
    return moment.seconds / SECONDS_A_DAY;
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

#endif
