/* Time and chance: what the engine must be handed, since it cannot ask. */
#ifndef PLAY_CLOCK_H
#define PLAY_CLOCK_H

#include <stdbool.h>
#include <stdint.h>

/* A moment on the monotonic clock. Moment 0 stands for never. */
int64_t now_ms(void);
int64_t sooner(int64_t a, int64_t b);

/* As poll() wants it: 0 for a moment past, and -1 for never. */
int ms_until(int64_t moment);

/* Days since 1970, in UTC. */
uint64_t today(void);

/* Different at every call, and in every process. Never 0. */
uint64_t fresh_number(void);

/* For a new deal: today, if it is the daily. */
uint64_t fresh_seed(bool daily);

struct stopwatch {
    bool running;
    int64_t banked_ms, since_ms;
};

void stopwatch_run(struct stopwatch *watch, bool running);
uint32_t stopwatch_read(const struct stopwatch *watch);

#endif
