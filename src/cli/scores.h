/* These functions print results as tables, for plain mode and `peekabaa scores`. */
#ifndef CLI_SCORES_H
#define CLI_SCORES_H

#include "play/player.h"

/* Prints the player's whole table of results. */
void scores_print(const struct player *player);
/* Prints the top of each leaderboard. */
void scores_print_leaders(const struct arcade *arcade, uint64_t day);

/* Prints a heading, then a line for each finished game, oldest first. Nothing is translated. */
void scores_print_csv(const struct player *player);

#endif
