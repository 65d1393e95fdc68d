/* Plain mode shows the journey as a list instead of a map. */
#ifndef CLI_PLAIN_JOURNEY_H
#define CLI_PLAIN_JOURNEY_H

#include "play/player.h"

/* Prints each chapter, with its puzzles and their stars. */
void plain_print_journey(const struct player *player);

#endif
