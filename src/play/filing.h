/*
 * Filing moves the player's own games between the session and the archive on disk. A game is
 * "filed" when its save is closed, "displaced" when a new game takes its place, and "taken up" when
 * it is opened again.
 */
#ifndef PLAY_FILING_H
#define PLAY_FILING_H

#include "play/session.h"
#include "store/archive.h"

/* Files the session's game, and starts `game` in a new save. The session then owns `game`. */
void filing_begin(struct session *session, struct game *game, struct bookmark bookmark);

/* Gives the session's game a ghost, which is there again whenever that game is taken up. */
void filing_add_ghost(struct session *session, struct ghost ghost);

/* Opens an archived game, even a finished one. On failure the session keeps its game. */
bool filing_take_up(struct session *session, const struct archived *saved);

/* Takes up the game in progress that was played last. Returns false if none can be opened. */
bool filing_resume(struct session *session);

/*
 * Brings back the game that a deal or a retry displaced, and drops the new game, which has no
 * moves. After several deals in a row the first game comes back, unless a later one was worth
 * keeping. Returns false if no game was displaced.
 */
bool filing_return(struct session *session);

/*
 * Closes the session's game. Its save stays in progress unless the game is over and `player_left`
 * says that the player chose to leave.
 */
void filing_close(struct session *session, bool player_left);

#endif
