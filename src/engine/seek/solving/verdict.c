#include "engine/seek/solving/verdict.h"

#include "engine/basics.h"
#include "engine/seek/dealing/playout.h"
#include "engine/seek/solving/diagram.h"
#include "engine/seek/solving/odds.h"
#include "engine/seek/solving/prover.h"
#include "engine/seek/solving/rival.h"

#include <stdlib.h>

/* Each pass over the whole board costs this many steps for each tile. */
enum { STEPS_PER_TILE = 100 };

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

/* Does as reason_in_full(), but with the total, which ties the components together. */
static enum seek_verdict reason_by_odds(struct seek_playout *playout, struct seek_range told,
                                        struct seek_quota *quota)
{
    struct seek_deduction *deduction = &playout->deduction;
    const int tiles = seek_tile_count(deduction->grid);
    struct seek_sight sight = {.grid = deduction->grid, .operators = told};
    for (int tile = 0; tile < tiles; tile++) {
        const enum seek_fact fact = seek_fact(deduction, tile);
        sight.numbers[tile] = (int8_t)(fact == FACT_NUMBER ? seek_number(playout->board, tile)
                                       : fact == FACT_SAFE ? SEEK_NO_NUMBER
                                                           : SEEK_UNSEEN);
    }
    double chances[SEEK_MAX_TILES];
    if (!seek_spend(quota, (int64_t)STEPS_PER_TILE * tiles, 0) ||
        seek_odds_within(&sight, quota, chances) != SEEK_SOLVED)
        return SEEK_UNDECIDED;
    for (int tile = 0; tile < tiles; tile++)
        if (chances[tile] == 0)
            seek_set_fact(deduction, tile, FACT_SAFE);
    return deduction->safe.count > 0 ? SEEK_NO_GUESS : SEEK_NEEDS_A_GUESS;
}

/* A dispute searches one component for the tiles on which no rival board disagrees. */
struct dispute {
    struct seek_playout *playout;
    struct seek_component component;
    struct seek_rival_search *search;
    bool rival[SEEK_MAX_TILES];
    bool is_decided[SEEK_MAX_TILES]; /* Each index in the component has an entry. */
};

/* Returns whether the tile is proved. A rival is easiest to find by changing the real board. */
static bool try_tile(struct dispute *dispute, int index, int dead_ends)
{
    const bool *hides = dispute->playout->board->hides;
    const int *tiles = dispute->component.tiles;
    const enum seek_fact fact = hides[tiles[index]] ? FACT_OPERATOR : FACT_SAFE;
    for (int i = 0; i < dispute->component.count; i++)
        dispute->rival[tiles[i]] = hides[tiles[i]];
    const enum seek_odds_status status = seek_find_rival(dispute->search, index, fact, dead_ends);
    seek_rival_search_restart(dispute->search);
    dispute->is_decided[index] = status != SEEK_TOO_HARD;
    for (int i = 0; i < dispute->component.count && status == SEEK_SOLVED; i++)
        dispute->is_decided[i] |= dispute->rival[tiles[i]] != hides[tiles[i]];
    if (status == SEEK_NO_BOARD_FITS)
        seek_set_fact(&dispute->playout->deduction, tiles[index], fact);
    return status == SEEK_NO_BOARD_FITS;
}

/*
 * Tries every tile a little before any is tried harder, and stops after a round that proves one
 * safe. `total` is how many operators the component is known to hold, or NULL.
 */
static enum seek_verdict search_component(struct seek_playout *playout,
                                          struct seek_component component,
                                          const struct seek_range *total, struct seek_quota *quota)
{
    enum { FIRST_DEAD_ENDS = 20, GROWTH = 4 };
    struct dispute dispute = {.playout = playout, .component = component};
    dispute.search = seek_rival_search_new(&playout->deduction, component, dispute.rival, quota);
    if (total)
        seek_rival_search_limit(dispute.search, *total);
    enum seek_verdict verdict = SEEK_UNDECIDED;
    for (int dead_ends = FIRST_DEAD_ENDS; verdict == SEEK_UNDECIDED && seek_spend(quota, 0, 0);
         dead_ends *= GROWTH) {
        bool found = false;
        bool complete = true;
        for (int i = 0; i < component.count; i++) {
            const bool hides = playout->board->hides[component.tiles[i]];
            found |= !dispute.is_decided[i] && try_tile(&dispute, i, dead_ends) && !hides;
            complete &= dispute.is_decided[i] || hides;
        }
        verdict = found ? SEEK_NO_GUESS : complete ? SEEK_NEEDS_A_GUESS : SEEK_UNDECIDED;
    }
    seek_rival_search_free(dispute.search);
    return verdict;
}

static enum seek_verdict search_each_component(struct seek_playout *playout,
                                               struct seek_quota *quota)
{
    struct seek_frontier frontier = seek_frontier_of(&playout->deduction);
    enum seek_verdict verdict = SEEK_NEEDS_A_GUESS;
    for (int i = 0; i < frontier.component_count && verdict == SEEK_NEEDS_A_GUESS; i++)
        verdict = search_component(playout, frontier.components[i], NULL, quota);
    seek_frontier_free(&frontier);
    return verdict;
}

/* The total makes one component of all the unknown tiles. */
static enum seek_verdict search_with_total(struct seek_playout *playout, struct seek_range total,
                                           struct seek_quota *quota)
{
    int unknown[SEEK_MAX_TILES];
    int count = 0;
    for (int tile = 0; tile < seek_tile_count(playout->board->grid); tile++) {
        const enum seek_fact fact = seek_fact(&playout->deduction, tile);
        if (fact == FACT_UNKNOWN)
            unknown[count++] = tile;
        total.least -= fact == FACT_OPERATOR;
        total.most -= fact == FACT_OPERATOR;
    }
    return search_component(playout, (struct seek_component){unknown, count}, &total, quota);
}

/* Tries the steps that a person would take, which are cheaper than a search. */
static bool compare_clues(struct seek_deduction *deduction, struct seek_quota *quota)
{
    struct seek_prover prover = seek_prover_of(deduction);
    while (deduction->safe.count == 0 &&
           seek_spend(quota, (int64_t)STEPS_PER_TILE * seek_tile_count(deduction->grid), 0) &&
           seek_play_easiest_round(&prover, 2))
        continue;
    seek_prover_free(&prover);
    return deduction->safe.count > 0;
}

/* Plays on until the board is clear or the proof stops. `told` is NULL to do without the total. */
static enum seek_verdict play_on(struct seek_playout *playout, const struct seek_range *told,
                                 struct seek_quota *quota)
{
    enum seek_verdict verdict = SEEK_NO_GUESS;
    while (verdict == SEEK_NO_GUESS && !seek_playout_run(playout)) {
        if (playout->board->sums.count == 0)
            verdict = told ? reason_by_odds(playout, *told, quota)
                           : reason_in_full(&playout->deduction, quota);
        else if (!compare_clues(&playout->deduction, quota))
            verdict = told ? search_with_total(playout, *told, quota)
                           : search_each_component(playout, quota);
    }
    return verdict;
}

/* `playout` is NULL if the game is lost as it begins. */
static void list_unproved(const struct seek_board *board, const struct seek_playout *playout,
                          struct seek_impasse *impasse)
{
    impasse->count = 0;
    for (int tile = 0; tile < seek_tile_count(board->grid); tile++)
        if (!board->hides[tile] && !(board->traits[tile] & TILE_GAP) &&
            (!playout || seek_fact(&playout->deduction, tile) == FACT_UNKNOWN))
            impasse->tiles[impasse->count++] = tile;
}

static enum seek_verdict judge_board(const struct seek_board *board, int start,
                                     const struct seek_range *told, struct seek_impasse *impasse)
{
    if (start != NO_TILE && board->hides[start]) {
        list_unproved(board, NULL, impasse);
        impasse->with_total = SEEK_NEEDS_A_GUESS;
        return SEEK_NEEDS_A_GUESS;
    }
    struct seek_quota quota = seek_quota_of(BUDGET_SOLVE);
    struct seek_playout playout = seek_playout_of(board, start);
    seek_playout_restart(&playout);
    const enum seek_verdict verdict = play_on(&playout, NULL, &quota);
    if (verdict == SEEK_NEEDS_A_GUESS && told) {
        list_unproved(board, &playout, impasse);
        impasse->with_total = play_on(&playout, told, &quota);
    }
    seek_playout_free(&playout);
    return verdict;
}

enum seek_verdict seek_verdict(const struct seek_board *board, int start)
{
    struct seek_impasse unwanted;
    return judge_board(board, start, NULL, &unwanted);
}

enum seek_verdict seek_explain_verdict(const struct seek_board *board, int start,
                                       struct seek_range told, struct seek_impasse *impasse)
{
    return judge_board(board, start, &told, impasse);
}
