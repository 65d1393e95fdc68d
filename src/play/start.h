/*
 * Each function here files the session's game and starts another. If the new game is refused, the
 * old one goes on.
 */
#ifndef PLAY_START_H
#define PLAY_START_H

#include "play/session.h"

/*
 * Starts a deal, and gives it a seed if it is fresh. A daily or a journey puzzle that has been
 * begun is taken up again rather than dealt.
 */
enum refusal start_deal(struct session *session, struct deal deal);

/* Starts the session's deal again, unless the game is still untouched. */
void start_retry(struct session *session);

enum refusal start_ghost_race(struct session *session, const char *replay,
                              const struct nickname *nickname);

/* Starts a game that was read from a file or a code. The session then owns `game`. */
void start_from_file(struct session *session, struct game *game);

#endif
