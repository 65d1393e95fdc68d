/* Quick advice for Seek, from what the player can see. An advisor goes on where this gives up. */
#ifndef ENGINE_SEEK_SOLVING_HINT_H
#define ENGINE_SEEK_SOLVING_HINT_H

#include "engine/seek/rules/sight.h"

enum seek_reason {
    SEEK_OPENING,      /* nothing is turned yet, and `tile` is NO_TILE */
    SEEK_PROVED,       /* seek_prove() says why */
    SEEK_BEST_GUESS,   /* nothing is certain; `tile` has the lowest `chance` */
    SEEK_BEYOND_BUDGET /* no simple proof, the odds are too hard, and `tile` is NO_TILE */
};

struct seek_hint {
    enum seek_reason reason;
    int tile;        /* safe, unless it is a best guess */
    bool wrong_flag; /* `tile` is proved safe, yet has a flag */
    double chance;
};

/*
 * Prefers a flag that is provably wrong, then the simplest proof, then the tile closest to `near`.
 * `flags` has an entry for each tile, and never enters the reasoning. A simple proof is made of
 * steps of up to three numbers.
 */
struct seek_hint seek_hint(const struct seek_sight *sight, const bool *flags, int near);

/* The same, for a caller that has tried the odds already. `chances` is NULL if they are too hard.
 */
struct seek_hint seek_hint_by_odds(const struct seek_sight *sight, const bool *flags, int near,
                                   const double *chances);

/* Whether the hint begins by saying only where to look. */
static inline bool seek_hint_has_nudge(const struct seek_hint *hint)
{
    return hint->tile != NO_TILE && !hint->wrong_flag && hint->reason != SEEK_BEST_GUESS;
}

#endif
