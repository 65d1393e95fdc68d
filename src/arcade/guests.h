/*
 * Guests of an arcade see what the others are doing, and can send them short reactions. This module
 * publishes one guest's presence, and reads everyone else's.
 */
#ifndef ARCADE_GUESTS_H
#define ARCADE_GUESTS_H

#include "play/session.h"
#include "store/arcade/presence.h"

/*
 * Tells the other guests what the player is doing. It is cheap unless something has changed, so
 * call it whenever anything may have. `session` is NULL in a menu. At home it does nothing.
 */
void guests_tell(struct player *player, const struct session *session, bool in_view);

/* Lists the other guests who have a nickname and are not private. The caller frees `guests`. */
struct presence_list guests_list(const struct player *player);
bool guests_find(const struct player *player, struct span nickname, struct presence *guest);

/* Returns how many guests are watching the player, which is 0 at home. */
int guests_audience(const struct player *player);

/*
 * Returns the replay of that guest's latest ranked win, or an empty path. If there is one,
 * `nickname` is respelled as on the leaderboard.
 */
struct path guests_ranked_win(const struct player *player, struct nickname *nickname);

/*
 * Sends a reaction to everyone at the session's game. Returns NULL, or an English sentence that
 * says why not.
 */
const char *guests_react(const struct session *session, enum reaction reaction);

/* Returns how many of the player's `reactions` are new. `session` may be NULL. */
int guests_listen(struct player *player, const struct session *session);

/* Sets or changes the player's nickname. Returns NULL, or an English sentence that says why not. */
const char *guests_choose_nickname(struct player *player, struct span typed);

#endif
