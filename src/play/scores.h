/* The results as the rows of a table, for the screen, plain mode and `peekabaa scores`. */
#ifndef PLAY_SCORES_H
#define PLAY_SCORES_H

#include "store/arcade.h"
#include "store/leaderboard.h"
#include "store/results.h"

struct phrase scores_heading(const char *title);
struct phrase scores_row(const struct results *results, enum category category);
const char *scores_footnote(void);

struct phrase scores_leader_row(const struct leaderboard *board, int index);

struct phrase scores_board_name(enum category category);

/* The whole table, and the top of each leaderboard, on standard output. */
void scores_print(const struct results *results);
void scores_print_leaders(const struct arcade *arcade, uint64_t day);

#endif
