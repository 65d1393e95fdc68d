/* Proofs on the board, a step at a time: hints during a game, and the review after it. */
#ifndef VIEW_SEEK_PROOF_H
#define VIEW_SEEK_PROOF_H

#include "view/control.h"

/* Each press tells one more step. */
void seek_give_hint(struct control *control);

/* Puts away whatever the move just made has outdated. */
void seek_refresh_proofs(struct control *control);

/* Opens the review of a finished game, or closes it. */
void seek_toggle_review(struct control *control);

/* While it is open: arrows go from guess to guess, and the main key through each one's proof. */
void seek_obey_in_review(struct control *control, struct command command);

#endif
