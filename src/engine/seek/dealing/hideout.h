/* Deals hideouts: small boards that look made, and ask for as much thought as their grade says. */
#ifndef ENGINE_SEEK_DEALING_HIDEOUT_H
#define ENGINE_SEEK_DEALING_HIDEOUT_H

#include "engine/recipe.h"
#include "engine/seek/rules/board.h"

/*
 * Returns the tile to start from. From there the board is cleared by steps of at most three clues,
 * without the total, and without any one of its counts it would need a guess. Any ideas can reach
 * any grade. The same recipe and seed give the same board everywhere.
 */
int seek_deal_hideout(struct recipe recipe, uint64_t seed, struct seek_board *board);

#endif
