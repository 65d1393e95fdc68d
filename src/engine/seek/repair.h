/* Makes a fair board out of one that needs guesses, for when chance alone would take too long. */
#ifndef ENGINE_SEEK_REPAIR_H
#define ENGINE_SEEK_REPAIR_H

#include "engine/random.h"
#include "engine/seek/board.h"

/*
 * Moves operators until simple steps clear the board from `first`, which must be a blank and
 * stays one. False if the budget runs out first.
 */
bool seek_repair(struct seek_board *board, int first, struct random *random);

#endif
