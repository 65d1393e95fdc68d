#include "engine/seek/solving/hint.h"

#include "engine/seek/solving/odds.h"
#include "engine/seek/solving/prover.h"

#include <stdlib.h>

/* The search for the best hint among some tiles. */
struct hint_search {
    const struct seek_sight *sight;
    const bool *flags; /* if not NULL, only flagged tiles will do */
    int near;
    struct seek_hint best;
};

static struct seek_hint bare_hint(enum seek_reason reason, int tile)
{
    return (struct seek_hint){.reason = reason, .tile = tile};
}

static struct hint_search new_search(const struct seek_sight *sight, const bool *flags, int near)
{
    return (struct hint_search){sight, flags, near, bare_hint(SEEK_BEYOND_BUDGET, NO_TILE)};
}

static bool is_wanted(const struct hint_search *search, int tile)
{
    return search->sight->numbers[tile] == SEEK_UNSEEN && (!search->flags || search->flags[tile]);
}

static bool is_nearest(const struct hint_search *search, int tile)
{
    const struct seek_grid grid = search->sight->grid;
    return search->best.tile == NO_TILE ||
           seek_distance_squared(grid, search->near, tile) <
               seek_distance_squared(grid, search->near, search->best.tile);
}

static void find_simplest_proof(struct hint_search *search)
{
    struct seek_deduction deduction = seek_deduction_of(search->sight);
    struct seek_prover prover = seek_prover_of(&deduction);
    while (search->best.tile == NO_TILE && seek_play_easiest_round(&prover, 3)) {
        for (int i = 0; i < prover.finding_count; i++) {
            const struct seek_finding found = prover.findings[i];
            if (found.fact == FACT_SAFE && is_wanted(search, found.tile) &&
                is_nearest(search, found.tile))
                search->best = bare_hint(SEEK_PROVED, found.tile);
        }
    }
    seek_prover_free(&prover);
    seek_deduction_free(&deduction);
}

/* Chances that differ only by rounding are a tie, but none ties with a certainty. */
static int compare_chances(double a, double b)
{
    const double slack = 1e-9 * (a < b ? a : b);
    return (a > b + slack) - (b > a + slack);
}

static void find_lowest_chance(struct hint_search *search, const double *chances)
{
    for (int tile = 0; tile < seek_tile_count(search->sight->grid); tile++) {
        if (!is_wanted(search, tile))
            continue;
        const int order = compare_chances(chances[tile], search->best.chance);
        if (order < 0 || search->best.tile == NO_TILE || (order == 0 && is_nearest(search, tile))) {
            search->best = bare_hint(chances[tile] > 0 ? SEEK_BEST_GUESS : SEEK_PROVED, tile);
            search->best.chance = chances[tile];
        }
    }
}

/* All that can be known from a sight. */
struct analysis {
    struct seek_deduction deduction; /* with every simple step taken */
    double *chances;                 /* NULL if they are beyond the budget */
};

static struct analysis analyse(const struct seek_sight *sight)
{
    struct analysis analysis = {seek_deduction_of(sight),
                                allocate((size_t)seek_tile_count(sight->grid), sizeof(double))};
    struct seek_prover prover = seek_prover_of(&analysis.deduction);
    do
        seek_deduce_all(&analysis.deduction);
    while (seek_play_easiest_round(&prover, 3));
    seek_prover_free(&prover);
    if (seek_odds(sight, BUDGET_PLAY, analysis.chances) != SEEK_SOLVED) {
        free(analysis.chances);
        analysis.chances = NULL;
    }
    return analysis;
}

static void analysis_free(struct analysis *analysis)
{
    seek_deduction_free(&analysis->deduction);
    free(analysis->chances);
}

static bool has_simple_proof(const struct hint_search *search, const struct analysis *analysis)
{
    for (int tile = 0; tile < seek_tile_count(search->sight->grid); tile++)
        if (is_wanted(search, tile) && seek_fact(&analysis->deduction, tile) == FACT_SAFE)
            return true;
    return false;
}

static struct seek_hint safest(struct hint_search search, const struct analysis *analysis)
{
    if (has_simple_proof(&search, analysis))
        find_simplest_proof(&search);
    if (search.best.tile != NO_TILE || !analysis->chances)
        return search.best;
    find_lowest_chance(&search, analysis->chances);
    return search.best;
}

struct seek_hint seek_hint(const struct seek_sight *sight, const bool *flags, int near)
{
    if (!seek_shows_a_number(sight))
        return bare_hint(SEEK_OPENING, NO_TILE);
    struct analysis analysis = analyse(sight);
    struct seek_hint hint = safest(new_search(sight, flags, near), &analysis);
    if (hint.reason == SEEK_PROVED)
        hint.wrong_flag = flags[hint.tile];
    else
        hint = safest(new_search(sight, NULL, near), &analysis);
    analysis_free(&analysis);
    return hint;
}
