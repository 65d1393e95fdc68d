/*
 * Shows proofs on the board a step at a time: as hints during a game, and in the review of the
 * player's guesses after it.
 */
#ifndef VIEW_SEEK_PROOF_H
#define VIEW_SEEK_PROOF_H

#include "view/game_view.h"

/* Begins a hint, or tells its next step if one is already under way. */
void seek_give_hint(struct game_view *view);

/* Continues the search for a hard hint between frames. */
void seek_think_of_hint(struct game_view *view);

/* Abandons the search for a hint. Returns false if there was no search. */
bool seek_stop_thinking(struct game_view *view);

/* Lights the tile or the count that a move is aimed at, and puts the cursor there. */
void seek_point_out(struct game_view *view, struct move move);

/* Closes the review, and drops any hint that the last move has outdated. */
void seek_refresh_proofs(struct game_view *view);

/* Opens the review of a finished game, or closes it. */
void seek_toggle_review(struct game_view *view);

/*
 * Handles a command while the review is open. The arrows go from guess to guess, and Space steps
 * through each guess's proof.
 */
void seek_handle_in_review(struct game_view *view, struct command command);

#endif
