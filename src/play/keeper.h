/* Keeps the player's own games: deals them, files them away, and takes them up again. */
#ifndef PLAY_KEEPER_H
#define PLAY_KEEPER_H

#include "play/session.h"
#include "store/archive.h"

/*
 * Each of these files the session's game and starts another. A fresh deal gets its seed here, and
 * a daily that is under way is taken up rather than dealt. A fresh daily is today's, unless it
 * names an earlier day, which then counts apart. On failure the game before goes on.
 */
enum refusal keeper_deal(struct session *session, struct deal deal);
void keeper_retry(struct session *session);
void keeper_adopt(struct session *session, struct game *game_from_file);
bool keeper_take_up(struct session *session, const struct archived *saved);

/*
 * The game that a deal or a retry has displaced, for as long as the new one has no moves; else
 * NULL. After several in a row it is the first, unless a later one was a daily's first try.
 */
const struct game *keeper_displaced(const struct session *session);
bool keeper_can_return(const struct session *session);

/* Brings that game back as it was, and drops the new one. */
bool keeper_return(struct session *session);

/* Takes up the game in progress that was played last. */
bool keeper_resume(struct session *session);

/* A fresh deal like the session's game. */
struct deal keeper_next_deal(const struct session *session);

/* The game stays in progress, unless it is over and the player has left it by choice. */
void keeper_close(struct session *session, bool player_left);

#endif
