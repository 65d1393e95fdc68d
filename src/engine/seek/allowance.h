/* What is left of a budget, while exact reasoning spends it. */
#ifndef ENGINE_SEEK_ALLOWANCE_H
#define ENGINE_SEEK_ALLOWANCE_H

#include "engine/budget.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A step is about the work of one multiplication and addition of tallies. */
struct seek_allowance {
    int64_t steps, bytes;
};

static inline struct seek_allowance seek_allowance_of(enum budget budget)
{
    if (budget == BUDGET_PLAY)
        return (struct seek_allowance){.steps = 25000000, .bytes = 8 << 20};
    return (struct seek_allowance){.steps = 2500000000, .bytes = 256 << 20};
}

/* False once either has run out. */
static inline bool seek_spend(struct seek_allowance *allowance, int64_t steps, size_t bytes)
{
    allowance->steps -= steps;
    allowance->bytes -= (int64_t)bytes;
    return allowance->steps >= 0 && allowance->bytes >= 0;
}

#endif
