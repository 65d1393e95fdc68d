/* Help in a session of Seek. Each makes the game assisted, unless it is refused. */
#ifndef PLAY_SEEK_H
#define PLAY_SEEK_H

#include "engine/seek/hint.h"
#include "play/session.h"

/* `sight` is what the hint was worked out from. */
enum refusal seek_ask_hint(struct session *session, int near, struct seek_sight *sight,
                           struct seek_hint *hint);

/* A chance for each tile. */
enum refusal seek_ask_odds(struct session *session, double *chances);

#endif
