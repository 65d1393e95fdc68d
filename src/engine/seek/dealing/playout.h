/* A *playout* plays a board by the steps of deduction.h alone, to see how far they get. */
#ifndef ENGINE_SEEK_DEALING_PLAYOUT_H
#define ENGINE_SEEK_DEALING_PLAYOUT_H

#include "engine/seek/rules/board.h"
#include "engine/seek/solving/deduction.h"

struct seek_playout {
    const struct seek_board *board;
    struct seek_deduction deduction;
    int first;     /* Play begins by turning this safe tile, unless it is NO_TILE. */
    int safe_left; /* This many safe tiles are still to be turned. */
};

/* `board` must outlive the playout. Call seek_playout_restart() next, seek_playout_free() last. */
struct seek_playout seek_playout_of(const struct seek_board *board, int first);
void seek_playout_free(struct seek_playout *playout);

/* Goes back to the first tile, with the board as it now is. */
void seek_playout_restart(struct seek_playout *playout);

/* Turns every tile that simple steps can prove safe. Returns true if that clears the board. */
bool seek_playout_run(struct seek_playout *playout);

#endif
