/* The other guests of an arcade, and what they are told of this one. */
#ifndef ARCADE_GUESTS_H
#define ARCADE_GUESTS_H

#include "play/session.h"
#include "store/arcade/presence.h"

/*
 * Cheap unless something has changed, so call it whenever anything may have.
 * `session` is NULL in a menu. At home it does nothing.
 */
void guests_tell(struct player *player, const struct session *session, bool in_view);

/* Those who have a nickname and are not private. Free the list's `guests`. */
struct presence_list guests_list(const struct player *player);
bool guests_find(const struct player *player, struct span nickname, struct presence *guest);

/* How many watch this guest; at home, 0. */
int guests_audience(const struct player *player);

/* The replay of their latest; else empty. It mends the nickname's case. */
struct path guests_ranked_win(const struct player *player, struct nickname *nickname);

/* To everyone at the session's game. Returns NULL, or an English sentence that says why not. */
const char *guests_react(const struct session *session, enum reaction reaction);

/* Returns how many of the player's `reactions` are new. `session` may be NULL. */
int guests_listen(struct player *player, const struct session *session);

/* A first nickname or a new one. Returns NULL, or an English sentence that says why not. */
const char *guests_choose_nickname(struct player *player, struct span typed);

#endif
