/*
 * The writing that is put off: because it is slow, and no frame should wait for it, or because it
 * failed, on a full disk or at someone else's lock, and is to be tried again.
 */
#ifndef PLAY_BACKLOG_H
#define PLAY_BACKLOG_H

#include "play/player.h"
#include "store/save.h"

/* Has backlog_work() fall due after this long at the latest. */
void backlog_plan(struct player *player, int delay_ms);

/* Takes over a game that is being closed: to write it if its save has failed, and to sync it. */
void backlog_add_game(struct player *player, const struct save *save, const struct game *game,
                      enum save_fate fate);

/* For a game that is opened again. Returns it, for the caller to free, if it is unwritten. */
struct game *backlog_reclaim(struct player *player, const struct path *stem);

/* Writes the games that could not be written before, so that they come before the next in order. */
enum chores backlog_write_games(struct player *player);

/* Does what it can, waiting for no lock. `also` is what the caller could not do. Plans a retry. */
enum chores backlog_work(struct player *player, enum chores also);

/* The last try, once there is no screen to hold up. It waits briefly for locks, then gives up. */
void backlog_finish(struct player *player);

#endif
