/* Deals *hideouts*: small boards that look handmade, and are as hard as their grade says. */
#ifndef ENGINE_SEEK_DEALING_HIDEOUT_H
#define ENGINE_SEEK_DEALING_HIDEOUT_H

#include "engine/recipe.h"
#include "engine/seek/rules/board.h"

/*
 * Deals into `board`, and returns the tile to start from. From there the board is cleared by steps
 * of at most three clues, without the total, and it would need a guess if any one of its counts
 * were taken away. Every set of ideas can be dealt at every grade. The same recipe and seed give
 * the same board everywhere.
 */
int seek_deal_hideout(struct recipe recipe, uint64_t seed, struct seek_board *board);

#endif
