#include "engine/seek/trial.h"

struct seek_trial seek_trial_of(const struct seek_board *board, int first)
{
    return (struct seek_trial){
        .board = board, .deduction = seek_deduction_blank(board->grid), .first = first};
}

void seek_trial_free(struct seek_trial *trial)
{
    seek_deduction_free(&trial->deduction);
}

void seek_trial_restart(struct seek_trial *trial)
{
    seek_forget_all(&trial->deduction);
    seek_settle(&trial->deduction, trial->first, FACT_SAFE);
    trial->safe_left = seek_tile_count(trial->board->grid) - seek_operator_count(trial->board);
}

/* The same as seek_number(), without its division and bounds. */
static int number_at(const struct seek_trial *trial, int tile)
{
    const unsigned around = trial->deduction.clues[tile].around;
    int number = 0;
    for (int direction = 0; direction < COUNT_OF(trial->deduction.offsets); direction++)
        if (around >> direction & 1)
            number += trial->board->hides[tile + trial->deduction.offsets[direction]];
    return number;
}

bool seek_trial_run(struct seek_trial *trial)
{
    for (; trial->safe_left > 0; trial->safe_left--) {
        const int tile = seek_next_safe(&trial->deduction);
        if (tile == NO_TILE)
            return false;
        seek_add_number(&trial->deduction, tile, number_at(trial, tile));
    }
    return true;
}
