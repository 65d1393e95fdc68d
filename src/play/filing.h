/* The player's own games, as one takes another's place: filed away, and taken up again. */
#ifndef PLAY_FILING_H
#define PLAY_FILING_H

#include "play/session.h"
#include "store/archive.h"

/* Files the session's game, and starts on `game` in a new save. It takes `game` over. */
void filing_begin(struct session *session, struct game *game, struct bookmark bookmark);

/* Gives the session's game a ghost, which is there again whenever that game is taken up. */
void filing_add_ghost(struct session *session, struct ghost ghost);

/* A finished game becomes a save again. On failure the game before goes on. */
bool filing_take_up(struct session *session, const struct archived *saved);

/* Takes up the game in progress that was played last. */
bool filing_resume(struct session *session);

/*
 * Brings back the game that a deal or a retry displaced, and drops the new one, which has no moves.
 * After several in a row it is the first, unless a later one was worth keeping.
 */
bool filing_return(struct session *session);

/* The game stays in progress, unless it is over and the player has left it by choice. */
void filing_close(struct session *session, bool player_left);

#endif
