/* The ways in which a game can be dealt. */
#ifndef ENGINE_MODE_H
#define ENGINE_MODE_H

#include <stdbool.h>
#include <stdint.h>

enum deal_mode {
    MODE_FAIR,
    MODE_CLASSIC, /* as the game was first written, with no promise of fairness */
    MODE_DAILY,   /* its seed is its day */
    MODE_HIDEOUT, /* a fixed puzzle, which has no seed */
};

/* A day is a number of days since 1970, in UTC. */
enum { SECONDS_A_DAY = 86400 };

/* One that is begun at five to midnight can still be won. */
static inline bool daily_still_counts(uint64_t day, uint64_t today)
{
    return today <= day + 1;
}

#endif
