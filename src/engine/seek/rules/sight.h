/*
 * All that a player can know of a board. Hints and odds are given this and nothing else, so they
 * cannot peek. It has no flags, since a flag may be wrong.
 */
#ifndef ENGINE_SEEK_RULES_SIGHT_H
#define ENGINE_SEEK_RULES_SIGHT_H

#include "engine/seek/rules/sums.h"

enum { SEEK_UNSEEN = -1, SEEK_NO_NUMBER = -2 /* a shy tile that is turned, or a gap */ };

struct seek_sight {
    struct seek_grid grid;
    struct seek_range operators;
    int gaps;                       /* the places in the grid that have no tile */
    int8_t numbers[SEEK_MAX_TILES]; /* 0 to 8, or one of those two */
    struct seek_sums sums;
};

static inline bool seek_shows_a_number(const struct seek_sight *sight)
{
    for (int tile = 0; tile < seek_tile_count(sight->grid); tile++)
        if (sight->numbers[tile] >= 0)
            return true;
    return sight->sums.count > 0;
}

/* The value of a clue. */
static inline int seek_clue_value(const struct seek_sight *sight, int clue)
{
    const struct seek_sum *sum = seek_sum_of(sight->grid, &sight->sums, clue);
    return sum ? sum->operators : (uint8_t)sight->numbers[clue];
}

#endif
