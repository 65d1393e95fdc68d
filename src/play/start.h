/* The ways to start a game. Each files the session's own, which goes on if the new is refused. */
#ifndef PLAY_START_H
#define PLAY_START_H

#include "play/session.h"

/* A fresh deal gets its seed here. A daily that is under way is taken up rather than dealt. */
enum refusal start_deal(struct session *session, struct deal deal);

/* Goes on with a try at that puzzle if there is one, and else begins it. */
void start_stop(struct session *session, const struct category *stop);

/* Does nothing to a game that is untouched. */
void start_retry(struct session *session);

enum refusal start_ghost_race(struct session *session, const char *replay,
                              const struct nickname *nickname);

/* It takes `game` over. */
void start_from_file(struct session *session, struct game *game);

#endif
