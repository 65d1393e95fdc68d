/* Counting a game that has ended: in the history, as a best time and on a leaderboard. */
#ifndef PLAY_RESULTS_H
#define PLAY_RESULTS_H

#include "play/player.h"
#include "store/summary.h"

/* Does whatever the game as it stands has yet to have done, and sets the player's awards. */
void results_count(struct player *player, const struct game *game, struct timing timing);

/* Counts the saved games that ended without their result being stored. */
void results_recover(struct player *player);

/* Stores results now if it can, so that a reply can tell a rank. */
void results_store_now(struct player *player);

#endif
