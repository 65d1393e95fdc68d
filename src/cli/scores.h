/* The results as tables on standard output, for plain mode and `peekabaa scores`. */
#ifndef CLI_SCORES_H
#define CLI_SCORES_H

#include "play/player.h"

/* The whole table, and the top of each leaderboard. */
void scores_print(const struct player *player);
void scores_print_leaders(const struct arcade *arcade, uint64_t day);

/* A heading, then a line for each finished game, oldest first. It is never translated. */
void scores_print_csv(const struct player *player);

#endif
