/* Makes a fair board out of one that needs guesses, for when chance alone would take too long. */
#ifndef ENGINE_SEEK_DEALING_REPAIR_H
#define ENGINE_SEEK_DEALING_REPAIR_H

#include "engine/random.h"
#include "engine/seek/rules/board.h"

/*
 * Moves operators until steps of at most `most_numbers` numbers (1 to 3) clear the board from
 * `first`, which must be a blank and stays one. Returns false if the budget runs out first.
 */
bool seek_repair(struct seek_board *board, int first, int most_numbers, struct random *random);

#endif
