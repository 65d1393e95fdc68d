/* Keeps the player's own games: deals them, files them away, and takes them up again. */
#ifndef PLAY_KEEPER_H
#define PLAY_KEEPER_H

#include "play/session.h"
#include "store/archive.h"

/*
 * Each of these files the session's game and starts another. A fresh deal gets its seed here, and
 * a daily that is under way is taken up rather than dealt. On failure the game before goes on.
 */
enum refusal keeper_deal(struct session *session, struct deal deal);
void keeper_retry(struct session *session);
void keeper_adopt(struct session *session, struct game *game_from_file);
bool keeper_take_up(struct session *session, const struct archived *saved);

/* Takes up the game in progress that was played last. */
bool keeper_resume(struct session *session);

/* A fresh deal like the session's game. */
struct deal keeper_next_deal(const struct session *session);

/* The game stays in progress, unless it is over and the player has left it by choice. */
void keeper_close(struct session *session, bool player_left);

#endif
