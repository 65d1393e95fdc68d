/*
 * The odds take two sweeps over the components. Going forward, each polynomial counts the *ways* to
 * have come so far, by how many operators they use. Going back, each count is replaced by the
 * *weight* of all the ways to go on from there. A tile's odds come from ways times weights.
 */
#include "engine/seek/solving/odds.h"

#include "engine/seek/solving/paths.h"

#include <stdlib.h>
#include <string.h>

struct counted_component {
    struct seek_paths paths;
    /* The ways up to the end of this component are counted by all the operators placed so far. */
    struct polynomial so_far;
};

struct solver {
    struct seek_deduction deduction;
    struct seek_frontier frontier;
    struct seek_quota quota;
    struct counted_component *components;
    struct polynomial proved; /* The operators that simple steps prove can be placed in one way. */
    int interior;             /* This many unknown tiles are counted by no clue. */
    double *chances;
};

static struct polynomial new_polynomial(int least, int length)
{
    return (struct polynomial){least, length, allocate((size_t)length, sizeof(struct bigfloat))};
}

/* Sets `before` to the weights ahead of a part of the board, from its `ways` and those `after`. */
static void weigh_before(struct polynomial before, struct polynomial ways, struct polynomial after)
{
    for (int i = 0; i < before.length; i++)
        before.terms[i] = polynomial_dot(ways, after, before.least + i);
}

static struct polynomial before_component(const struct solver *solver, int index)
{
    return index == 0 ? solver->proved : solver->components[index - 1].so_far;
}

static enum seek_odds_status count_component(struct solver *solver, int index)
{
    struct counted_component *component = &solver->components[index];
    struct seek_quota *quota = &solver->quota;
    const enum seek_odds_status counted = seek_paths_count(
        &solver->deduction, solver->frontier.components[index], quota, &component->paths);
    if (counted != SEEK_SOLVED)
        return counted;

    const struct polynomial before = before_component(solver, index);
    const struct polynomial ways = seek_paths_total(&component->paths);
    const int length = before.length + ways.length - 1;
    if (!seek_spend(quota, 3 * (int64_t)before.length * ways.length,
                    (size_t)length * sizeof(struct bigfloat)))
        return SEEK_TOO_HARD;
    component->so_far = new_polynomial(before.least + ways.least, length);
    for (int i = 0; i < ways.length; i++)
        polynomial_add(component->so_far, before, ways.least + i, ways.terms[i]);
    return SEEK_SOLVED;
}

static bool weigh_component(struct solver *solver, int index)
{
    struct counted_component *component = &solver->components[index];
    const struct polynomial before = before_component(solver, index);
    const struct polynomial ways = seek_paths_total(&component->paths);
    const struct polynomial weights = new_polynomial(ways.least, ways.length);
    weigh_before(weights, before, component->so_far);
    weigh_before(before, ways, component->so_far);
    memcpy(ways.terms, weights.terms, (size_t)ways.length * sizeof *ways.terms);
    free(weights.terms);
    return seek_paths_weigh(&component->paths, &solver->quota, solver->chances);
}

/* Returns the ways to choose k of `tiles` tiles, for each k. The caller frees the terms. */
static struct polynomial binomials(int tiles)
{
    const struct polynomial ways = new_polynomial(0, tiles + 1);
    ways.terms[0] = bigfloat_of(1);
    for (int k = 1; k <= tiles; k++)
        ways.terms[k] =
            bigfloat_product(ways.terms[k - 1], bigfloat_of((double)(tiles - k + 1) / k));
    return ways;
}

/* Totals are equally likely, so a board's weight is 1 / the number of boards with its total. */
static struct polynomial weights_of_totals(struct seek_range told, int tiles)
{
    const struct polynomial weights =
        new_polynomial(told.least, larger(smaller(told.most, tiles) - told.least + 1, 0));
    struct bigfloat weight = bigfloat_of(1);
    for (int i = 0; i < weights.length; i++) {
        const int total = told.least + i;
        if (i > 0)
            weight = bigfloat_product(weight, bigfloat_of((double)total / (tiles - total + 1)));
        weights.terms[i] = weight;
    }
    return weights;
}

/* Gives an interior tile's chance to all unknown tiles. Those in components get their own later. */
static enum seek_odds_status share_interior(struct solver *solver, struct polynomial interior,
                                            struct polynomial frontier, struct polynomial totals)
{
    struct bigfloat operators = bigfloat_of(0);
    struct bigfloat safe = bigfloat_of(0);
    bool fits = false;
    for (int k = 0; k <= solver->interior; k++) {
        const struct bigfloat weight =
            bigfloat_product(interior.terms[k], polynomial_dot(frontier, totals, k));
        operators = bigfloat_sum(operators, bigfloat_product(weight, bigfloat_of(k)));
        safe = bigfloat_sum(safe, bigfloat_product(weight, bigfloat_of(solver->interior - k)));
        fits |= weight.digits > 0;
    }
    const double chance = bigfloat_fraction(operators, safe);
    for (int tile = 0; tile < seek_tile_count(solver->deduction.grid); tile++) {
        const enum seek_fact fact = seek_fact(&solver->deduction, tile);
        solver->chances[tile] = fact == FACT_UNKNOWN ? chance : fact == FACT_OPERATOR;
    }
    return fits ? SEEK_SOLVED : SEEK_NO_BOARD_FITS;
}

/* Runs between the two sweeps. Interior tiles are all alike, so they need no diagram. */
static enum seek_odds_status weigh_interior(struct solver *solver, const struct seek_sight *sight)
{
    const struct polynomial frontier = before_component(solver, solver->frontier.component_count);
    const struct polynomial interior = binomials(solver->interior);
    const struct polynomial totals =
        weights_of_totals(sight->operators, seek_tile_count(sight->grid) - sight->gaps);
    const int64_t steps = 2 * (int64_t)frontier.length * smaller(interior.length, totals.length);
    enum seek_odds_status result = SEEK_TOO_HARD;
    if (seek_spend(&solver->quota, steps, 0)) {
        result = share_interior(solver, interior, frontier, totals);
        weigh_before(frontier, interior, totals);
    }
    free(interior.terms);
    free(totals.terms);
    return result;
}

/*
 * Counts the interior tiles and the proved operators. Returns false if a number with no unknown
 * tiles left is wrong, since no diagram checks such a number.
 */
static bool count_known_tiles(struct solver *solver)
{
    solver->interior = -solver->frontier.tile_count;
    solver->proved.terms[0] = bigfloat_of(1);
    for (int tile = 0; tile < seek_tile_count(solver->deduction.grid); tile++) {
        const struct seek_clue *clue = &solver->deduction.clues[tile];
        if (clue->fact == FACT_NUMBER && clue->unknown == 0 && clue->lacks != 0)
            return false;
        solver->interior += clue->fact == FACT_UNKNOWN;
        solver->proved.least += clue->fact == FACT_OPERATOR;
    }
    return true;
}

static enum seek_odds_status solve(struct solver *solver, const struct seek_sight *sight)
{
    const int components = solver->frontier.component_count;
    enum seek_odds_status result = count_known_tiles(solver) ? SEEK_SOLVED : SEEK_NO_BOARD_FITS;
    for (int i = 0; i < components && result == SEEK_SOLVED; i++)
        result = count_component(solver, i);
    if (result == SEEK_SOLVED)
        result = weigh_interior(solver, sight);
    for (int i = components - 1; i >= 0 && result == SEEK_SOLVED; i--)
        if (!weigh_component(solver, i))
            result = SEEK_TOO_HARD;
    return result;
}

enum seek_odds_status seek_odds_within(const struct seek_sight *sight, struct seek_quota *quota,
                                       double *chances)
{
    struct solver solver = {
        .deduction = seek_deduction_of(sight), .quota = *quota, .proved = new_polynomial(0, 1)};
    solver.chances = chances;
    seek_deduce_all(&solver.deduction);
    solver.frontier = seek_frontier_of(&solver.deduction);
    solver.components =
        allocate((size_t)solver.frontier.component_count, sizeof *solver.components);

    const enum seek_odds_status result = solve(&solver, sight);
    quota->steps = solver.quota.steps;

    for (int i = 0; i < solver.frontier.component_count; i++) {
        struct counted_component *component = &solver.components[i];
        seek_paths_free(&component->paths);
        free(component->so_far.terms);
    }
    free(solver.components);
    free(solver.proved.terms);
    seek_frontier_free(&solver.frontier);
    seek_deduction_free(&solver.deduction);
    return result;
}

enum seek_odds_status seek_odds(const struct seek_sight *sight, enum budget budget, double *chances)
{
    struct seek_quota quota = seek_quota_of(budget);
    return seek_odds_within(sight, &quota, chances);
}
