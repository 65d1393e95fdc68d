/* The ways in which a game can be dealt, and what follows from each. */
#ifndef ENGINE_MODE_H
#define ENGINE_MODE_H

#include <stdbool.h>
#include <stdint.h>

enum deal_mode { MODE_FAIR, MODE_CLASSIC, MODE_DAILY, MODE_PUZZLE, MODE_DAILY_PUZZLE };
enum { MODE_COUNT = MODE_DAILY_PUZZLE + 1 };

struct mode {
    const char *word;    /* that alone asks for it, in a file or as an option; or NULL */
    enum deal_mode next; /* of another deal after one of these */
    bool is_unfair;      /* as the game was first written */
    bool is_dated;       /* its seed is its day, and it counts once */
    bool is_puzzle;      /* a hideout or a pen: it has no props, and a loss gives nothing away */
};

extern const struct mode deal_modes[MODE_COUNT];

/* A day is a number of days since 1970, in UTC. */
enum { SECONDS_A_DAY = 86400 };

/* One that is begun at five to midnight can still be won. */
static inline bool daily_still_counts(uint64_t day, uint64_t today)
{
    return today <= day + 1;
}

#endif
