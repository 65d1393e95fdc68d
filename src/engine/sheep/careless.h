/*
 * The careless player, whose wins measure difficulty. It takes a free card of the kind with
 * most cards free or in the slot, counting up to three. Ties go to more in the slot, then to
 * chance.
 */
#ifndef ENGINE_SHEEP_CARELESS_H
#define ENGINE_SHEEP_CARELESS_H

#include "engine/random.h"
#include "engine/sheep/puzzle.h"

/* Plays one game. */
bool sheep_careless_wins(const struct sheep_puzzle *puzzle, struct random *random);

#endif
