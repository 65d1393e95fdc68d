#include "engine/seek/verdict.h"

#include "engine/seek/diagram.h"
#include "engine/seek/trial.h"

/*
 * Settles each tile on which all the ways to fill its patch agree. The result is the verdict so
 * far: SEEK_NO_GUESS if that proved a tile safe, so that play can go on.
 */
static enum seek_verdict reason_in_full(struct seek_deduction *deduction,
                                        struct seek_allowance *allowance)
{
    struct seek_frontier frontier = seek_frontier_of(deduction);
    const int64_t bytes = allowance->bytes;
    bool found = false;
    bool complete = true;
    for (int i = 0; i < frontier.patch_count; i++) {
        const struct seek_patch patch = frontier.patches[i];
        struct seek_diagram diagram;
        const bool built =
            seek_diagram_build(deduction, patch, allowance, &diagram) == SEEK_RECKONED;
        for (int layer = 0; built && layer < patch.count; layer++) {
            const enum seek_fact fact = seek_diagram_fact(&diagram, layer);
            if (fact != FACT_UNKNOWN)
                seek_settle(deduction, patch.tiles[layer], fact);
            found |= fact == FACT_SAFE;
        }
        complete &= built;
        seek_diagram_free(&diagram);
        allowance->bytes = bytes;
    }
    seek_frontier_free(&frontier);
    if (found)
        return SEEK_NO_GUESS;
    return complete ? SEEK_NEEDS_A_GUESS : SEEK_UNDECIDED;
}

enum seek_verdict seek_verdict(const struct seek_board *board, int start)
{
    if (board->hides[start])
        return SEEK_NEEDS_A_GUESS;
    struct seek_allowance allowance = seek_allowance_of(BUDGET_SOLVE);
    struct seek_trial trial = seek_trial_of(board, start);
    enum seek_verdict verdict = SEEK_NO_GUESS;
    seek_trial_restart(&trial);
    while (verdict == SEEK_NO_GUESS && !seek_trial_run(&trial))
        verdict = reason_in_full(&trial.deduction, &allowance);
    seek_trial_free(&trial);
    return verdict;
}
