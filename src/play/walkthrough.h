/*
 * A walk-through shows the first moves of a puzzle one by one, with their reasons. It costs no
 * star. In Seek it survives a few stray moves, but it ends once the player goes their own way.
 */
#ifndef PLAY_WALKTHROUGH_H
#define PLAY_WALKTHROUGH_H

#include "play/session.h"

/* Returns the step that the game has come to, or NULL if no walk-through is under way. */
const struct walk_step *walk_step(const struct session *session);

/* Sets `move` to what `step` asks for. Returns false for the last step, which asks for no move. */
bool walk_move(const struct game *game, const struct walk_step *step, struct move *move);

/*
 * If the game is a fresh puzzle with an idea that the player has not met, returns the stop of the
 * journey that walks through that idea. Otherwise it returns NULL.
 */
const struct category *walk_on_offer(const struct session *session);

#endif
