#include "engine/seek/hint.h"

#include "engine/seek/deduction.h"
#include "engine/seek/odds.h"

#include <stdlib.h>

/* The search for the best hint among some tiles. */
struct search {
    const struct seek_sight *sight;
    const bool *flags; /* if not NULL, only flagged tiles will do */
    int near;
    struct seek_hint best;
};

static struct seek_hint bare_hint(enum seek_reason reason, int tile)
{
    return (struct seek_hint){.reason = reason, .tile = tile, .numbers = {NO_TILE, NO_TILE}};
}

static struct search new_search(const struct seek_sight *sight, const bool *flags, int near)
{
    return (struct search){sight, flags, near, bare_hint(SEEK_BEYOND_BUDGET, NO_TILE)};
}

static bool is_wanted(const struct search *search, int tile)
{
    return search->sight->numbers[tile] == SEEK_UNSEEN && (!search->flags || search->flags[tile]);
}

static bool is_nearest(const struct search *search, int tile)
{
    const struct seek_grid grid = search->sight->grid;
    return search->best.tile == NO_TILE ||
           seek_distance_squared(grid, search->near, tile) <
               seek_distance_squared(grid, search->near, search->best.tile);
}

/* Simple proofs come in rounds. A round finds all the steps of one kind, and then takes them. */
struct round {
    bool in_pairs;
    enum seek_fact proves;
};

static void note_step(struct search *search, const struct seek_step *step, struct round round,
                      bool *proved)
{
    const struct seek_neighbours *tiles =
        round.proves == FACT_SAFE ? &step->safe : &step->operators;
    for (int i = 0; i < tiles->count; i++) {
        const int tile = tiles->tiles[i];
        proved[tile] = true;
        if (round.proves == FACT_SAFE && is_wanted(search, tile) && is_nearest(search, tile)) {
            search->best = bare_hint(round.in_pairs ? SEEK_SHARED : SEEK_ONE_NUMBER, tile);
            search->best.numbers[0] = step->numbers[0];
            search->best.numbers[1] = round.in_pairs ? step->numbers[1] : NO_TILE;
        }
    }
}

/* False if it proves nothing. */
static bool play_round(struct search *search, struct seek_deduction *deduction, struct round round)
{
    const int tiles = seek_tile_count(deduction->grid);
    bool *proved = allocate((size_t)tiles, sizeof *proved);
    for (int tile = 0; tile < tiles; tile++) {
        struct seek_step steps[SEEK_MAX_PARTNERS];
        const int count = round.in_pairs ? seek_steps_in_pairs(deduction, tile, steps)
                                         : seek_step_alone(deduction, tile, steps);
        for (int i = 0; i < count; i++)
            note_step(search, &steps[i], round, proved);
    }
    bool any = false;
    for (int tile = 0; tile < tiles; tile++) {
        if (proved[tile])
            seek_set_fact(deduction, tile, round.proves);
        any |= proved[tile];
    }
    free(proved);
    return any;
}

/* A harder round is played only when no easier one proves anything. */
static void find_simplest_proof(struct search *search)
{
    static const struct round rounds[] = {
        {false, FACT_OPERATOR}, {false, FACT_SAFE}, {true, FACT_SAFE}, {true, FACT_OPERATOR}};
    struct seek_deduction deduction = seek_deduction_of(search->sight);
    int next = 0;
    while (next < COUNT_OF(rounds) && search->best.tile == NO_TILE)
        next = play_round(search, &deduction, rounds[next]) ? 0 : next + 1;
    seek_deduction_free(&deduction);
}

/* Chances that differ only by rounding are a tie, but none ties with a certainty. */
static int compare_chances(double a, double b)
{
    const double slack = 1e-9 * (a < b ? a : b);
    return (a > b + slack) - (b > a + slack);
}

static void find_lowest_chance(struct search *search, const double *chances)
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
};

static struct analysis analyse(const struct seek_sight *sight)
{
    struct analysis analysis = {seek_deduction_of(sight),
                                allocate((size_t)seek_tile_count(sight->grid), sizeof(double))};
    seek_deduce_all(&analysis.deduction);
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

static bool has_simple_proof(const struct search *search, const struct analysis *analysis)
{
    for (int tile = 0; tile < seek_tile_count(search->sight->grid); tile++)
        if (is_wanted(search, tile) && seek_fact(&analysis->deduction, tile) == FACT_SAFE)
            return true;
    return false;
}

static struct seek_hint safest(struct search search, const struct analysis *analysis)
{
    if (has_simple_proof(&search, analysis))
        find_simplest_proof(&search);
    else if (analysis->chances)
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

static bool shows_a_number(const struct seek_sight *sight)
{
    for (int tile = 0; tile < seek_tile_count(sight->grid); tile++)
        if (sight->numbers[tile] != SEEK_UNSEEN)
            return true;
    return false;
}

struct seek_hint seek_hint(const struct seek_sight *sight, const bool *flags, int near)
{
    if (!shows_a_number(sight))
        return bare_hint(SEEK_OPENING, NO_TILE);
    struct analysis analysis = analyse(sight);
    struct seek_hint hint = safest(new_search(sight, flags, near), &analysis);
    if (is_proof(hint))
        hint.wrong_flag = flags[hint.tile];
    else
        hint = safest(new_search(sight, NULL, near), &analysis);
    analysis_free(&analysis);
    return hint;
}

struct seek_review seek_review(const struct seek_sight *sight, int fatal_tile)
{
    struct analysis analysis = analyse(sight);
    const struct seek_hint hint = safest(new_search(sight, NULL, fatal_tile), &analysis);
    const bool knowable = seek_fact(&analysis.deduction, fatal_tile) == FACT_OPERATOR ||
                          (analysis.chances && analysis.chances[fatal_tile] == 1);
    const struct seek_review review = {.decided = knowable || analysis.chances,
                                       .knowable = knowable,
                                       .safe_tile = is_proof(hint) ? hint.tile : NO_TILE};
    analysis_free(&analysis);
    return review;
}
