/*
 * A *sight* is all that a player can know of a board. Hints and odds are given a sight and nothing
 * else, so they cannot peek. A sight has no flags, since a flag may be wrong.
 */
#ifndef ENGINE_SEEK_RULES_SIGHT_H
#define ENGINE_SEEK_RULES_SIGHT_H

#include "engine/seek/rules/sums.h"

/* SEEK_UNSEEN stands for a hidden tile, and SEEK_NO_NUMBER for a gap or a turned shy tile. */
enum { SEEK_UNSEEN = -1, SEEK_NO_NUMBER = -2 };

struct seek_sight {
    struct seek_grid grid;
    struct seek_range operators;
    int gaps;                       /* This many places in the grid have no tile. */
    int8_t numbers[SEEK_MAX_TILES]; /* Each is 0 to 8, SEEK_UNSEEN or SEEK_NO_NUMBER. */
    struct seek_sums sums;
};

static inline bool seek_shows_a_number(const struct seek_sight *sight)
{
    for (int tile = 0; tile < seek_tile_count(sight->grid); tile++)
        if (sight->numbers[tile] >= 0)
            return true;
    return sight->sums.count > 0;
}

/* Returns how many operators the clue counts. The clue must be a sum or a number in sight. */
static inline int seek_clue_value(const struct seek_sight *sight, int clue)
{
    const struct seek_sum *sum = seek_sum_of(sight->grid, &sight->sums, clue);
    return sum ? sum->operators : (uint8_t)sight->numbers[clue];
}

#endif
