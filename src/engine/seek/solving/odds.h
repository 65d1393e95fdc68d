/* Works out the exact chance that each hidden tile hides an operator. */
#ifndef ENGINE_SEEK_SOLVING_ODDS_H
#define ENGINE_SEEK_SOLVING_ODDS_H

#include "engine/seek/rules/sight.h"
#include "engine/seek/solving/quota.h"

/*
 * Fills in one chance for each tile of the grid, with 0 for turned tiles. Each total in the told
 * range is equally likely before any tile is seen, and so is each board with that total. A chance
 * is exactly 0 or 1 only when it is certain. The chances are valid only with SEEK_SOLVED.
 */
enum seek_odds_status seek_odds(const struct seek_sight *sight, enum budget budget,
                                double *chances);

/* Works as seek_odds() does, but takes its steps out of `quota`, as one part of a longer task. */
enum seek_odds_status seek_odds_within(const struct seek_sight *sight, struct seek_quota *quota,
                                       double *chances);

/* Rounds a chance to a percentage, which is 0 or 100 only for a certainty. */
static inline int seek_percent(double chance)
{
    return clamp((int)(100 * chance + 0.5), chance > 0, chance < 1 ? 99 : 100);
}

#endif
