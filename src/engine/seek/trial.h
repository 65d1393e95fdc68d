/* A trial of a board: playing it by deduction alone, to see how far that gets. */
#ifndef ENGINE_SEEK_TRIAL_H
#define ENGINE_SEEK_TRIAL_H

#include "engine/seek/board.h"
#include "engine/seek/deduction.h"

struct seek_trial {
    const struct seek_board *board;
    struct seek_deduction deduction;
    int first;     /* the tile that is turned unproved, which must be safe */
    int safe_left; /* tiles still to turn */
};

/* `board` must outlive the trial. Call seek_trial_restart() next, and seek_trial_free() last. */
struct seek_trial seek_trial_of(const struct seek_board *board, int first);
void seek_trial_free(struct seek_trial *trial);

/* Goes back to the first tile, with the board as it now is. */
void seek_trial_restart(struct seek_trial *trial);

/* Turns every tile that simple steps can prove safe. True if that clears the board. */
bool seek_trial_run(struct seek_trial *trial);

#endif
