/*
 * All that a player can know of a board. Hints and odds are given this and nothing else, so they
 * cannot peek. It has no flags, since a flag may be wrong.
 */
#ifndef ENGINE_SEEK_RULES_SIGHT_H
#define ENGINE_SEEK_RULES_SIGHT_H

#include "engine/seek/rules/grid.h"

enum { SEEK_UNSEEN = -1, SEEK_NO_NUMBER = -2 /* a shy tile that is turned, or a gap */ };

struct seek_sight {
    struct seek_grid grid;
    struct seek_range operators;
    int8_t numbers[SEEK_MAX_TILES]; /* 0 to 8, or one of those two */
};

static inline bool seek_shows_a_number(const struct seek_sight *sight)
{
    for (int tile = 0; tile < seek_tile_count(sight->grid); tile++)
        if (sight->numbers[tile] >= 0)
            return true;
    return false;
}

#endif
