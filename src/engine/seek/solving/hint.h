/* Gives a quick hint from what the player can see. An advisor (advisor.h) can search further. */
#ifndef ENGINE_SEEK_SOLVING_HINT_H
#define ENGINE_SEEK_SOLVING_HINT_H

#include "engine/seek/rules/sight.h"

enum seek_reason {
    SEEK_OPENING,      /* No clue is in sight yet, and `tile` is NO_TILE. */
    SEEK_PROVED,       /* `tile` is safe, and seek_prove() says why. */
    SEEK_BEST_GUESS,   /* No tile is certainly safe, and `tile` has the lowest `chance`. */
    SEEK_BEYOND_BUDGET /* Simple steps and the odds both failed, so `tile` is NO_TILE. */
};

struct seek_hint {
    enum seek_reason reason;
    int tile;        /* The tile is safe, unless it is a best guess. */
    bool wrong_flag; /* `tile` is proved safe, yet has a flag. */
    double chance;
};

/*
 * Chooses a tile to turn. It prefers a flag that is provably wrong, then the simplest proof, then
 * the tile closest to `near`. `flags` has an entry for each tile, and never enters the reasoning. A
 * simple proof is made of steps of up to three numbers.
 */
struct seek_hint seek_hint(const struct seek_sight *sight, const bool *flags, int near);

/*
 * Chooses as seek_hint() does, for a caller that has tried the odds already. `chances` is NULL if
 * the odds were too hard.
 */
struct seek_hint seek_hint_by_odds(const struct seek_sight *sight, const bool *flags, int near,
                                   const double *chances);

/* Returns whether the hint begins with a *nudge*, which says only where to look. */
static inline bool seek_hint_has_nudge(const struct seek_hint *hint)
{
    return hint->tile != NO_TILE && !hint->wrong_flag && hint->reason != SEEK_BEST_GUESS;
}

#endif
