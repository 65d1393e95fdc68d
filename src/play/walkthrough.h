/*
 * Walk-throughs: the first moves of a puzzle, shown one by one with their reasons. They cost no
 * star. They outlast a slip or two on a board, but end once the player goes their own way.
 */
#ifndef PLAY_WALKTHROUGH_H
#define PLAY_WALKTHROUGH_H

#include "play/session.h"

/* The step that the session's game has come to, or NULL if no walk-through is under way. */
const struct walk_step *walk_step(const struct session *session);

/* The move that a step asks for. False for the last step, which asks for none. */
bool walk_move(const struct game *game, const struct walk_step *step, struct move *move);

/*
 * For a fresh puzzle with an idea that the player has not met, this is the stop of the journey
 * that walks through the idea. Otherwise it is NULL.
 */
const struct category *walk_on_offer(const struct session *session);

#endif
