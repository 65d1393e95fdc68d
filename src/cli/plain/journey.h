/* The journey in plain mode. */
#ifndef CLI_PLAIN_JOURNEY_H
#define CLI_PLAIN_JOURNEY_H

#include "play/player.h"

/* Each chapter, with the stars of its puzzles. */
void plain_print_journey(const struct player *player);

#endif
