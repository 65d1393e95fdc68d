/*
 * A *budget* limits how hard exact reasoning may try. It counts steps rather than time, so every
 * machine gives the same answer.
 */
#ifndef ENGINE_SEEK_SOLVING_QUOTA_H
#define ENGINE_SEEK_SOLVING_QUOTA_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum budget {
    BUDGET_PLAY, /* A player is waiting, so work may take about 100 ms and 8 MB. */
    BUDGET_SOLVE /* Work may take about 10 s and 128 MB. */
};

enum seek_odds_status { SEEK_SOLVED, SEEK_NO_BOARD_FITS, SEEK_TOO_HARD };

/*
 * A quota is what is left of a budget. A step is about the work of one multiplication and addition
 * of bigfloats.
 */
struct seek_quota {
    int64_t steps, bytes;
};

static inline struct seek_quota seek_quota_of(enum budget budget)
{
    if (budget == BUDGET_PLAY)
        return (struct seek_quota){.steps = 25000000, .bytes = 8 << 20};
    /* The rest of the 128 MB is for the program, its input and the gaps in the heap. */
    return (struct seek_quota){.steps = 2500000000, .bytes = 96 << 20};
}

/* Takes steps and bytes out of the quota. Returns false once either has run out. */
static inline bool seek_spend(struct seek_quota *quota, int64_t steps, size_t bytes)
{
    quota->steps -= steps;
    quota->bytes -= (int64_t)bytes;
    return quota->steps >= 0 && quota->bytes >= 0;
}

/* Gives back bytes that were spent, once they are freed. */
static inline void seek_refund(struct seek_quota *quota, size_t bytes)
{
    quota->bytes += (int64_t)bytes;
}

#endif
