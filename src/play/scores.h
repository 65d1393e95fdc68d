/* The results as the rows of a table, for the screen, plain mode and `peekabaa scores`. */
#ifndef PLAY_SCORES_H
#define PLAY_SCORES_H

#include "play/player.h"
#include "store/leaderboard.h"

/* A level of logic has a row only once it has been played. */
bool scores_shows(const struct player *player, enum category category);

struct phrase scores_heading(const char *title);
struct phrase scores_row(const struct player *player, enum category category);
const char *scores_footnote(void);

/* A win's time, or how far a loss got: "120/210". */
struct phrase scores_leader_score(const struct leader *leader);
struct phrase scores_leader_row(const struct leaderboard *board, int index);

struct phrase scores_board_name(enum category category);

/* The whole table, and the top of each leaderboard, on standard output. */
void scores_print(const struct player *player);
void scores_print_leaders(const struct arcade *arcade, uint64_t day);

/* A heading, then a line for each finished game, oldest first. It is never translated. */
void scores_print_csv(const struct player *player);

#endif
