/* Keeps the player's own games: deals them, files them away, and takes them up again. */
#ifndef PLAY_SAVES_H
#define PLAY_SAVES_H

#include "play/session.h"
#include "store/archive.h"

/*
 * Each of these files the session's game and starts another. A fresh deal gets its seed here, and
 * a daily that is under way is taken up rather than dealt. A daily of an earlier day
 * counts apart. On failure the game before goes on.
 */
enum refusal saves_deal(struct session *session, struct deal deal);
void saves_retry(struct session *session);
enum refusal saves_race_ghost(struct session *session, const struct path *replay,
                              const struct nickname *nickname);
void saves_adopt(struct session *session, struct game *game_from_file);
bool saves_take_up(struct session *session, const struct archived *saved);

/*
 * The game that a deal or a retry has displaced, for as long as the new one has no moves; else
 * NULL. After several in a row it is the first, unless a later one was a daily's first try.
 */
const struct game *saves_displaced(const struct session *session);

/* Brings that game back as it was, and drops the new one. */
bool saves_return(struct session *session);

/* Takes up the game in progress that was played last. */
bool saves_resume(struct session *session);

/* The game stays in progress, unless it is over and the player has left it by choice. */
void saves_close(struct session *session, bool player_left);

#endif
