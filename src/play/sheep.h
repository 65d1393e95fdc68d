/* The help in a session of Sheep that needs a search. */
#ifndef PLAY_SHEEP_H
#define PLAY_SHEEP_H

#include "play/session.h"

/* Makes the game assisted, unless it is refused. */
enum refusal sheep_ask_hint(struct session *session, struct sheep_hint *hint);

/* The move that shuffles the pile, if the prop can be used. It borrows `kinds`. */
struct move sheep_shuffle_move(struct session *session, uint8_t kinds[SHEEP_MAX_CARDS],
                               bool *winnable);

#endif
