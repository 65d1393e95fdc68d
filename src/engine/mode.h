/*
 * A mode is a way of dealing a game, and the table deal_modes says what follows from each. In the
 * puzzle modes, a board of Seek is called a hideout, and a pile of Sheep is called a pen.
 */
#ifndef ENGINE_MODE_H
#define ENGINE_MODE_H

#include <stdbool.h>
#include <stdint.h>

enum deal_mode { MODE_FAIR, MODE_CLASSIC, MODE_DAILY, MODE_PUZZLE, MODE_DAILY_PUZZLE };
enum { MODE_COUNT = MODE_DAILY_PUZZLE + 1 };

struct mode {
    const char *word;    /* This word selects the mode in a file or as an option. It may be NULL. */
    enum deal_mode next; /* The deal that follows a game in this mode has the mode `next`. */
    bool is_unfair;      /* Deals may need luck or be unwinnable, as in the original game. */
    bool is_dated;       /* The seed is the day, and the result counts only once. */
    bool is_puzzle;      /* A puzzle has no props, and a loss gives nothing away. */
};

extern const struct mode deal_modes[MODE_COUNT];

/* A day is a number of days since 1970, in UTC. */
enum { SECONDS_A_DAY = 86400 };

/* A daily counts for one more day, so that a game begun just before midnight can still be won. */
static inline bool daily_still_counts(uint64_t day, uint64_t today)
{
    return today <= day + 1;
}

#endif
