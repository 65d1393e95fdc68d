/* Proofs on the board, a step at a time: hints during a game, and the review after it. */
#ifndef VIEW_SEEK_PROOF_H
#define VIEW_SEEK_PROOF_H

#include "view/game_view.h"

/* Each press tells one more step. */
void seek_give_hint(struct game_view *view);

/* A hard hint is worked out between frames. Stopping is false if there was no such search. */
void seek_think_of_hint(struct game_view *view);
bool seek_stop_thinking(struct game_view *view);

/* Lights the tile or the count that a move is aimed at, and puts the cursor there. */
void seek_point_out(struct game_view *view, struct move move);

/* Puts away whatever the move just made has outdated. */
void seek_refresh_proofs(struct game_view *view);

/* Opens the review of a finished game, or closes it. */
void seek_toggle_review(struct game_view *view);

/* While it is open: arrows go from guess to guess, and the main key through each one's proof. */
void seek_handle_in_review(struct game_view *view, struct command command);

#endif
