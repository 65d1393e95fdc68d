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
    return (struct seek_hint){.reason = reason, .tile = tile, .numbers = {NO_TILE, NO_TILE}};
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

static struct seek_hint hint_from_step(const struct seek_comparison *step, int tile)
{
    static const enum seek_reason reasons[] = {SEEK_ONE_NUMBER, SEEK_SHARED, SEEK_ALL_NUMBERS};
    struct seek_hint hint = bare_hint(reasons[step->count - 1], tile);
    for (int i = 0; i < smaller(step->count, COUNT_OF(hint.numbers)); i++)
        hint.numbers[i] = step->numbers[i];
    return hint;
}

static void find_simplest_proof(struct hint_search *search, int most_numbers)
{
    struct seek_deduction deduction = seek_deduction_of(search->sight);
    struct seek_prover prover = seek_prover_of(&deduction);
    while (search->best.tile == NO_TILE && seek_play_easiest_round(&prover, most_numbers)) {
        for (int i = 0; i < prover.finding_count; i++) {
            const struct seek_finding found = prover.findings[i];
            if (found.fact == FACT_SAFE && is_wanted(search, found.tile) &&
                is_nearest(search, found.tile))
                search->best = hint_from_step(&prover.steps[found.step], found.tile);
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
            search->best = bare_hint(chances[tile] > 0 ? SEEK_BEST_GUESS : SEEK_ALL_NUMBERS, tile);
            search->best.chance = chances[tile];
        }
    }
}

/* All that can be known from a sight. */
struct analysis {
    struct seek_deduction deduction; /* with every simple step taken */
    double *chances;                 /* NULL if they are beyond the budget */
    int most_numbers;                /* in a simple step */
};

static struct analysis analyse(const struct seek_sight *sight, int most_numbers)
{
    struct analysis analysis = {seek_deduction_of(sight),
                                allocate((size_t)seek_tile_count(sight->grid), sizeof(double)),
                                most_numbers};
    struct seek_prover prover = seek_prover_of(&analysis.deduction);
    do
        seek_deduce_all(&analysis.deduction);
    while (most_numbers == 3 && seek_play_round(&prover, (struct seek_round){3, true, true}));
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
        find_simplest_proof(&search, analysis->most_numbers);
    if (search.best.tile != NO_TILE || !analysis->chances)
        return search.best;
    find_lowest_chance(&search, analysis->chances);
    if (search.best.reason == SEEK_ALL_NUMBERS) {
        const struct seek_neighbours numbers =
            seek_numbers_around(&analysis->deduction, search.best.tile);
        for (int i = 0; i < smaller(numbers.count, COUNT_OF(search.best.numbers)); i++)
            search.best.numbers[i] = numbers.tiles[i];
    }
    return search.best;
}

static bool is_proof(struct seek_hint hint)
{
    return hint.tile != NO_TILE && hint.reason != SEEK_BEST_GUESS;
}

static struct seek_hint find_hint(const struct seek_sight *sight, const bool *flags, int near,
                                  int most_numbers)
{
    if (!seek_shows_a_number(sight))
        return bare_hint(SEEK_OPENING, NO_TILE);
    struct analysis analysis = analyse(sight, most_numbers);
    struct seek_hint hint = safest(new_search(sight, flags, near), &analysis);
    if (is_proof(hint))
        hint.wrong_flag = flags[hint.tile];
    else
        hint = safest(new_search(sight, NULL, near), &analysis);
    analysis_free(&analysis);
    return hint;
}

struct seek_hint seek_hint(const struct seek_sight *sight, const bool *flags, int near)
{
    return find_hint(sight, flags, near, 2);
}

struct seek_hint seek_hint_with_trios(const struct seek_sight *sight, const bool *flags, int near)
{
    return find_hint(sight, flags, near, 3);
}
