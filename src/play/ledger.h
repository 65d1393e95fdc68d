/*
 * A player's results and history. What is entered here shows at once, and is owed to the disk and
 * to the leaderboards until ledger_store() can write it.
 */
#ifndef PLAY_LEDGER_H
#define PLAY_LEDGER_H

#include "play/player.h"
#include "store/label.h"

/* What finishing a game earned. */
struct honours {
    bool best_time;
    int rank;       /* on the arcade's leaderboard, or 0 */
    bool too_fast;  /* for a hand, and so for the leaderboard */
    uint32_t found; /* the face that is new in the album, or 0 */
};

/* Reads the files, warning of damage, and enters the games that ended without being counted. */
void ledger_open(struct player *player);

/* Forgets whatever is still owed. The next ledger_open() finds those games by their labels. */
void ledger_discard(struct player *player);

/*
 * Counts a game that has ended, unless its deal has been counted, and notes a cleared level. `stem`
 * is that of its save. `honours` may be NULL; else it is kept up to date until
 * ledger_stop_telling().
 */
void ledger_count(struct player *player, const struct game *game, const struct path *stem,
                  struct timing timing, struct honours *honours);
void ledger_stop_telling(struct player *player);

/* Whether ledger_count() has anything to enter for the game as it stands. */
bool ledger_lacks(const struct player *player, const struct game *game);

bool ledger_has_counted(const struct player *player, const struct game *game);
bool ledger_owes(const struct player *player, const struct game *game);

/* Notes that this day's daily has been opened. Returns whether that is the first time. */
bool ledger_begin_daily(struct player *player, enum game_kind kind, uint64_t day);

/* Writes what it can, waiting for no lock. */
enum chores ledger_store(struct player *player);

#endif
