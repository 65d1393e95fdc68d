#include "engine/seek/solving/verdict.h"

#include "engine/basics.h"
#include "engine/seek/dealing/playout.h"
#include "engine/seek/solving/diagram.h"
#include "engine/seek/solving/prover.h"
#include "engine/seek/solving/rival.h"
#include <stdlib.h>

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

/* Tries every tile a little before any is tried harder, and stops at a round that proves one. */
static enum seek_verdict search_component(struct seek_playout *playout,
                                          struct seek_component component, struct seek_quota *quota)
{
    enum { FIRST_DEAD_ENDS = 20, GROWTH = 4 };
    const bool *hides = playout->board->hides;
    struct seek_rival_search *search =
        seek_rival_search_new(&playout->deduction, component, hides, quota);
    bool *is_decided = allocate((size_t)component.count, sizeof *is_decided);
    enum seek_verdict verdict = SEEK_UNDECIDED;
    for (int dead_ends = FIRST_DEAD_ENDS; verdict == SEEK_UNDECIDED && seek_spend(quota, 0, 0);
         dead_ends *= GROWTH) {
        bool found = false;
        bool complete = true;
        for (int i = 0; i < component.count; i++) {
            const int tile = component.tiles[i];
            const enum seek_odds_status status =
                is_decided[i] ? SEEK_SOLVED : seek_find_rival(search, i, dead_ends, is_decided);
            if (status == SEEK_NO_BOARD_FITS)
                seek_set_fact(&playout->deduction, tile, hides[tile] ? FACT_OPERATOR : FACT_SAFE);
            is_decided[i] = status != SEEK_TOO_HARD;
            found |= status == SEEK_NO_BOARD_FITS && !hides[tile];
            complete &= is_decided[i] || hides[tile];
        }
        verdict = found ? SEEK_NO_GUESS : complete ? SEEK_NEEDS_A_GUESS : SEEK_UNDECIDED;
    }
    free(is_decided);
    seek_rival_search_free(search);
    return verdict;
}

/* The same for a board with sums. The steps that a person would take come first, being cheap. */
static enum seek_verdict reason_with_sums(struct seek_playout *playout, struct seek_quota *quota)
{
    enum { STEPS_PER_TILE = 100 };
    struct seek_deduction *deduction = &playout->deduction;
    struct seek_prover prover = seek_prover_of(deduction);
    while (deduction->safe.count == 0 &&
           seek_spend(quota, (int64_t)STEPS_PER_TILE * seek_tile_count(deduction->grid), 0) &&
           seek_play_easiest_round(&prover, 2))
        continue;
    seek_prover_free(&prover);
    if (deduction->safe.count > 0)
        return SEEK_NO_GUESS;

    struct seek_frontier frontier = seek_frontier_of(deduction);
    enum seek_verdict verdict = SEEK_NEEDS_A_GUESS;
    for (int i = 0; i < frontier.component_count && verdict == SEEK_NEEDS_A_GUESS; i++)
        verdict = search_component(playout, frontier.components[i], quota);
    seek_frontier_free(&frontier);
    return verdict;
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
        verdict = board->sums.count > 0 ? reason_with_sums(&playout, &quota)
                                        : reason_in_full(&playout.deduction, &quota);
    seek_playout_free(&playout);
    return verdict;
}
