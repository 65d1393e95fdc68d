/* The ways to start a game. Each files the session's own, which goes on if the new is refused. */
#ifndef PLAY_START_H
#define PLAY_START_H

#include "play/session.h"

/*
 * A fresh deal gets its seed here. A daily or a puzzle of the journey that has been begun is taken
 * up again rather than dealt.
 */
enum refusal start_deal(struct session *session, struct deal deal);

/* Does nothing to a game that is untouched. */
void start_retry(struct session *session);

enum refusal start_ghost_race(struct session *session, const char *replay,
                              const struct nickname *nickname);

/* It takes `game` over. */
void start_from_file(struct session *session, struct game *game);

#endif
