/* A game that has ended is counted in the history, as a best time and on a leaderboard. */
#ifndef PLAY_RESULTS_H
#define PLAY_RESULTS_H

#include "play/player.h"
#include "store/summary.h"

/*
 * Counts whatever the game has earned and not yet been given, and sets the player's awards. The
 * writes to disk are left pending.
 */
void results_count(struct player *player, const struct game *game, struct timing timing);

/* Counts the saved games that ended without their result being stored. */
void results_recover(struct player *player);

/* Tries the pending writes of results at once, so that a reply can give the player's rank. */
void results_store_now(struct player *player);

#endif
