#include "engine/seek/dealing/playout.h"

struct seek_playout seek_playout_of(const struct seek_board *board, int first)
{
    struct seek_playout playout = {
        .board = board, .deduction = seek_deduction_blank(board->grid), .first = first};
    playout.deduction.sums = &board->sums;
    return playout;
}

void seek_playout_free(struct seek_playout *playout)
{
    seek_deduction_free(&playout->deduction);
}

void seek_playout_restart(struct seek_playout *playout)
{
    seek_forget_all(&playout->deduction);
    if (playout->first != NO_TILE)
        seek_set_fact(&playout->deduction, playout->first, FACT_SAFE);
    playout->safe_left = 0;
    for (int tile = 0; tile < seek_tile_count(playout->board->grid); tile++) {
        playout->safe_left += !playout->board->hides[tile];
        if (playout->board->traits[tile] & (TILE_GAP | TILE_START))
            seek_set_fact(&playout->deduction, tile, FACT_SAFE);
    }
}

/* Returns what seek_number() would, but is faster for having no division or bounds checks. */
static int number_at(const struct seek_playout *playout, int tile)
{
    const unsigned around = playout->deduction.clues[tile].around;
    int number = 0;
    for (int direction = 0; direction < COUNT_OF(playout->deduction.offsets); direction++)
        if (around >> direction & 1)
            number += playout->board->hides[tile + playout->deduction.offsets[direction]];
    return number;
}

bool seek_playout_run(struct seek_playout *playout)
{
    for (; playout->safe_left > 0; playout->safe_left--) {
        const int tile = seek_next_safe(&playout->deduction);
        if (tile == NO_TILE)
            return false;
        if (seek_has_number(playout->board, tile))
            seek_add_number(&playout->deduction, tile, number_at(playout, tile));
    }
    return true;
}
