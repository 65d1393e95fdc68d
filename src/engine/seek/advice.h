/* How much of a hint or of the odds the player is told. */
#ifndef ENGINE_SEEK_ADVICE_H
#define ENGINE_SEEK_ADVICE_H

#include "engine/seek/hint.h"

/* Whether the hint comes in two presses: first where to look, then the tile and the reason. */
static inline bool seek_hint_has_nudge(const struct seek_hint *hint)
{
    return hint->tile != NO_TILE && !hint->wrong_flag && hint->reason != SEEK_BEST_GUESS;
}

/* Rounded, but never so that a risk looks certain. */
static inline int seek_percent(double chance)
{
    return clamp((int)(100 * chance + 0.5), chance > 0, chance < 1 ? 99 : 100);
}

#endif
