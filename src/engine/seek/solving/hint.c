#include "engine/seek/solving/hint.h"

#include "engine/seek/solving/odds.h"
#include "engine/seek/solving/prover.h"

struct hint_search {
    const struct seek_sight *sight;
    const bool *flags; /* Only flagged tiles will do, unless `flags` is NULL. */
    int near;
    struct seek_hint best;
};

static struct seek_hint bare_hint(enum seek_reason reason, int tile)
{
    return (struct seek_hint){.reason = reason, .tile = tile};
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

/* `chances` is NULL if the odds are beyond the budget. */
static struct seek_hint safest(const struct seek_sight *sight, const bool *flags, int near,
                               const double *chances)
{
    struct hint_search search = {sight, flags, near, bare_hint(SEEK_BEYOND_BUDGET, NO_TILE)};
    find_simplest_proof(&search);
    if (search.best.tile == NO_TILE && chances)
        find_lowest_chance(&search, chances);
    return search.best;
}

struct seek_hint seek_hint_by_odds(const struct seek_sight *sight, const bool *flags, int near,
                                   const double *chances)
{
    if (!seek_shows_a_number(sight))
        return bare_hint(SEEK_OPENING, NO_TILE);
    struct seek_hint hint = safest(sight, flags, near, chances);
    hint.wrong_flag = hint.reason == SEEK_PROVED;
    return hint.wrong_flag ? hint : safest(sight, NULL, near, chances);
}

struct seek_hint seek_hint(const struct seek_sight *sight, const bool *flags, int near)
{
    double chances[SEEK_MAX_TILES];
    const bool has_odds = seek_odds(sight, BUDGET_PLAY, chances) == SEEK_SOLVED;
    return seek_hint_by_odds(sight, flags, near, has_odds ? chances : NULL);
}
