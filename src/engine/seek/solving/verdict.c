#include "engine/seek/solving/verdict.h"

#include "engine/seek/dealing/playout.h"
#include "engine/seek/solving/diagram.h"

/*
 * Settles each tile on which all the ways to fill its component agree. The result is the verdict so
 * far: SEEK_NO_GUESS if that proved a tile safe, so that play can go on.
 */
static enum seek_verdict reason_in_full(struct seek_deduction *deduction, struct seek_quota *quota)
{
    struct seek_frontier frontier = seek_frontier_of(deduction);
    const int64_t bytes = quota->bytes;
    bool found = false;
    bool complete = true;
    for (int i = 0; i < frontier.component_count; i++) {
        const struct seek_component component = frontier.components[i];
        struct seek_diagram diagram;
        const bool built = seek_diagram_build(deduction, component, quota, &diagram) == SEEK_SOLVED;
        for (int layer = 0; built && layer < component.count; layer++) {
            const enum seek_fact fact = seek_diagram_fact(&diagram, layer);
            if (fact != FACT_UNKNOWN)
                seek_set_fact(deduction, component.tiles[layer], fact);
            found |= fact == FACT_SAFE;
        }
        complete &= built;
        seek_diagram_free(&diagram);
        quota->bytes = bytes;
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
    struct seek_quota quota = seek_quota_of(BUDGET_SOLVE);
    struct seek_playout playout = seek_playout_of(board, start);
    enum seek_verdict verdict = SEEK_NO_GUESS;
    seek_playout_restart(&playout);
    while (verdict == SEEK_NO_GUESS && !seek_playout_run(&playout))
        verdict = reason_in_full(&playout.deduction, &quota);
    seek_playout_free(&playout);
    return verdict;
}
