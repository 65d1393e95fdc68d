/* Advice for Seek, worked out from what the player can see. */
#ifndef ENGINE_SEEK_SOLVING_HINT_H
#define ENGINE_SEEK_SOLVING_HINT_H

#include "engine/seek/rules/sight.h"

enum seek_reason {
    SEEK_OPENING,      /* nothing is turned yet, and `tile` is NO_TILE */
    SEEK_ONE_NUMBER,   /* numbers[0] already touches all its operators */
    SEEK_SHARED,       /* numbers[0] forces into the tiles it shares all that numbers[1] lacks */
    SEEK_ALL_NUMBERS,  /* only all the numbers together, and the told count, prove it */
    SEEK_BEST_GUESS,   /* nothing is certain; `tile` has the lowest `chance` */
    SEEK_BEYOND_BUDGET /* no simple proof, the odds are too hard, and `tile` is NO_TILE */
};

struct seek_hint {
    enum seek_reason reason;
    int tile;        /* safe, unless it is a best guess */
    bool wrong_flag; /* `tile` is proved safe, yet has a flag */
    int numbers[2];  /* the turned tiles to look at, or NO_TILE */
    double chance;
};

/*
 * Prefers a flag that is provably wrong, then the simplest proof, then the tile closest to `near`.
 * `flags` has an entry for each tile, and never enters the reasoning. A simple proof may rest on
 * tiles that other simple steps prove: seek_prove() gives them all. For SEEK_ALL_NUMBERS, `numbers`
 * are any that touch the tile.
 */
struct seek_hint seek_hint(const struct seek_sight *sight, const bool *flags, int near);

/*
 * The same, except that a step of three numbers counts as simple, and is SEEK_ALL_NUMBERS when it
 * comes last. So on a hard board seek_prove() explains the hint by comparisons alone.
 */
struct seek_hint seek_hint_with_trios(const struct seek_sight *sight, const bool *flags, int near);

/* Whether the hint begins by saying only where to look. */
static inline bool seek_hint_has_nudge(const struct seek_hint *hint)
{
    return hint->tile != NO_TILE && !hint->wrong_flag && hint->reason != SEEK_BEST_GUESS;
}

#endif
