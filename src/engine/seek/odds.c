/*
 * Two sweeps over the patches. Going forward, each series counts the *ways* to have come so far,
 * by how many operators they use. Going back, it is replaced by the *weight* that all the ways to
 * go on from there have, for each such number. A tile's odds are where the two meet.
 */
#include "engine/seek/odds.h"

#include "engine/seek/diagram.h"
#include "engine/seek/series.h"

#include <stdlib.h>
#include <string.h>

struct counted_patch {
    struct seek_diagram diagram;
    struct series *at_node; /* by the operators in this patch */
    struct tally *terms;    /* of all the nodes */
    struct series so_far;   /* at the end of this patch, by the operators on the whole board */
};

struct reckoning {
    struct seek_deduction deduction;
    struct seek_frontier frontier;
    struct seek_allowance allowance;
    struct counted_patch *patches;
    struct series proved; /* the one way to place the operators that simple steps prove */
    int inland;           /* unknown tiles that no number touches */
    double *chances;
};

static struct series new_series(int least, int length)
{
    return (struct series){least, length, allocate((size_t)length, sizeof(struct tally))};
}

static void clear(struct series series)
{
    memset(series.terms, 0, (size_t)series.length * sizeof *series.terms);
}

/* Turns the weights `after` some ways into the weights before them. */
static void weigh_before(struct series before, struct series ways, struct series after)
{
    for (int i = 0; i < before.length; i++)
        before.terms[i] = series_dot(ways, after, before.least + i);
}

/* Gives each node a series of zeros that is just long enough. */
static bool make_room(struct counted_patch *patch, struct seek_allowance *allowance)
{
    const struct seek_diagram *diagram = &patch->diagram;
    if (!seek_spend(allowance, 0, (size_t)diagram->node_count * sizeof *patch->at_node))
        return false;
    patch->at_node = allocate((size_t)diagram->node_count, sizeof *patch->at_node);
    patch->at_node[0].length = 1;
    size_t terms = 0;
    for (int node = 0; node < diagram->node_count; node++) {
        terms += (size_t)patch->at_node[node].length;
        for (int operators = 0; operators <= 1; operators++) {
            const int next = diagram->nodes[node].next[operators];
            if (next != NO_NODE)
                series_cover(&patch->at_node[next], patch->at_node[node], operators);
        }
    }
    /* Each term goes down two edges, once forward and twice back. */
    if (!seek_spend(allowance, 6 * (int64_t)terms, terms * sizeof *patch->terms))
        return false;
    patch->terms = allocate(terms, sizeof *patch->terms);
    struct tally *unused = patch->terms;
    for (int node = 0; node < diagram->node_count; node++) {
        patch->at_node[node].terms = unused;
        unused += patch->at_node[node].length;
    }
    return true;
}

static void count_paths(struct counted_patch *patch)
{
    patch->at_node[0].terms[0] = tally_of(1);
    for (int node = 0; node < patch->diagram.node_count; node++) {
        for (int operators = 0; operators <= 1; operators++) {
            const int next = patch->diagram.nodes[node].next[operators];
            if (next != NO_NODE)
                series_add(patch->at_node[next], patch->at_node[node], operators, tally_of(1));
        }
    }
}

/* Adds the weight of the paths on which the node's tile is safe, and is an operator, to `sums`. */
static void weigh_node(struct counted_patch *patch, int node, struct tally sums[2])
{
    const int *next = patch->diagram.nodes[node].next;
    const struct series here = patch->at_node[node];
    for (int operators = 0; operators <= 1; operators++)
        if (next[operators] != NO_NODE)
            sums[operators] = tally_sum(
                sums[operators], series_dot(here, patch->at_node[next[operators]], operators));
    clear(here);
    for (int operators = 0; operators <= 1; operators++)
        if (next[operators] != NO_NODE)
            series_add(here, patch->at_node[next[operators]], -operators, tally_of(1));
}

static void weigh_paths(struct counted_patch *patch, double *chances)
{
    const struct seek_diagram *diagram = &patch->diagram;
    for (int layer = diagram->patch.count - 1; layer >= 0; layer--) {
        struct tally sums[2] = {tally_of(0), tally_of(0)};
        for (int node = diagram->layers[layer]; node < diagram->layers[layer + 1]; node++)
            weigh_node(patch, node, sums);
        chances[diagram->patch.tiles[layer]] = tally_share(sums[1], sums[0]);
    }
}

static struct series at_last_node(const struct counted_patch *patch)
{
    return patch->at_node[patch->diagram.node_count - 1];
}

static struct series before_patch(const struct reckoning *reckoning, int index)
{
    return index == 0 ? reckoning->proved : reckoning->patches[index - 1].so_far;
}

static enum seek_reckoning count_patch(struct reckoning *reckoning, int index)
{
    struct counted_patch *patch = &reckoning->patches[index];
    struct seek_allowance *allowance = &reckoning->allowance;
    const enum seek_reckoning built = seek_diagram_build(
        &reckoning->deduction, reckoning->frontier.patches[index], allowance, &patch->diagram);
    if (built != SEEK_RECKONED)
        return built;
    if (!make_room(patch, allowance))
        return SEEK_TOO_HARD;
    count_paths(patch);

    const struct series before = before_patch(reckoning, index);
    const struct series ways = at_last_node(patch);
    const int length = before.length + ways.length - 1;
    if (!seek_spend(allowance, 3 * (int64_t)before.length * ways.length,
                    (size_t)length * sizeof(struct tally)))
        return SEEK_TOO_HARD;
    patch->so_far = new_series(before.least + ways.least, length);
    for (int i = 0; i < ways.length; i++)
        series_add(patch->so_far, before, ways.least + i, ways.terms[i]);
    return SEEK_RECKONED;
}

static void weigh_patch(struct reckoning *reckoning, int index)
{
    struct counted_patch *patch = &reckoning->patches[index];
    const struct series before = before_patch(reckoning, index);
    const struct series ways = at_last_node(patch);
    const struct series weights = new_series(ways.least, ways.length);
    weigh_before(weights, before, patch->so_far);
    weigh_before(before, ways, patch->so_far);
    memcpy(ways.terms, weights.terms, (size_t)ways.length * sizeof *ways.terms);
    free(weights.terms);
    weigh_paths(patch, reckoning->chances);
}

/* The ways to choose each number of `tiles`. */
static struct series binomials(int tiles)
{
    const struct series ways = new_series(0, tiles + 1);
    ways.terms[0] = tally_of(1);
    for (int k = 1; k <= tiles; k++)
        ways.terms[k] = tally_product(ways.terms[k - 1], tally_of((double)(tiles - k + 1) / k));
    return ways;
}

/* Totals are equally likely, so a board weighs in inverse proportion to its total's boards. */
static struct series weights_of_totals(struct seek_range told, int tiles)
{
    const struct series weights =
        new_series(told.least, larger(smaller(told.most, tiles) - told.least + 1, 0));
    struct tally weight = tally_of(1);
    for (int i = 0; i < weights.length; i++) {
        const int total = told.least + i;
        if (i > 0)
            weight = tally_product(weight, tally_of((double)total / (tiles - total + 1)));
        weights.terms[i] = weight;
    }
    return weights;
}

/* Gives the chance to all unknown tiles; those in patches get their own later. */
static enum seek_reckoning share_inland(struct reckoning *reckoning, struct series inland,
                                        struct series frontier, struct series totals)
{
    struct tally operators = tally_of(0);
    struct tally safe = tally_of(0);
    bool fits = false;
    for (int k = 0; k <= reckoning->inland; k++) {
        const struct tally weight = tally_product(inland.terms[k], series_dot(frontier, totals, k));
        operators = tally_sum(operators, tally_product(weight, tally_of(k)));
        safe = tally_sum(safe, tally_product(weight, tally_of(reckoning->inland - k)));
        fits |= weight.digits > 0;
    }
    const double chance = tally_share(operators, safe);
    for (int tile = 0; tile < seek_tile_count(reckoning->deduction.grid); tile++) {
        const enum seek_fact fact = seek_fact(&reckoning->deduction, tile);
        reckoning->chances[tile] = fact == FACT_UNKNOWN ? chance : fact == FACT_OPERATOR;
    }
    return fits ? SEEK_RECKONED : SEEK_NO_BOARD_FITS;
}

/* The turn between the sweeps. Inland tiles are all alike, so they need no diagram. */
static enum seek_reckoning weigh_inland(struct reckoning *reckoning, struct seek_range told)
{
    const struct series frontier = before_patch(reckoning, reckoning->frontier.patch_count);
    const struct series inland = binomials(reckoning->inland);
    const struct series totals =
        weights_of_totals(told, seek_tile_count(reckoning->deduction.grid));
    const int64_t steps = 2 * (int64_t)frontier.length * smaller(inland.length, totals.length);
    enum seek_reckoning result = SEEK_TOO_HARD;
    if (seek_spend(&reckoning->allowance, steps, 0)) {
        result = share_inland(reckoning, inland, frontier, totals);
        weigh_before(frontier, inland, totals);
    }
    free(inland.terms);
    free(totals.terms);
    return result;
}

/* False if a number that has no unknown tiles left, and so is in no diagram, is wrong. */
static bool take_stock(struct reckoning *reckoning)
{
    reckoning->inland = -reckoning->frontier.tile_count;
    reckoning->proved.terms[0] = tally_of(1);
    for (int tile = 0; tile < seek_tile_count(reckoning->deduction.grid); tile++) {
        const struct seek_clue *clue = &reckoning->deduction.clues[tile];
        if (clue->fact == FACT_NUMBER && clue->unknown == 0 && clue->lacks != 0)
            return false;
        reckoning->inland += clue->fact == FACT_UNKNOWN;
        reckoning->proved.least += clue->fact == FACT_OPERATOR;
    }
    return true;
}

static enum seek_reckoning reckon(struct reckoning *reckoning, struct seek_range told)
{
    const int patches = reckoning->frontier.patch_count;
    enum seek_reckoning result = take_stock(reckoning) ? SEEK_RECKONED : SEEK_NO_BOARD_FITS;
    for (int i = 0; i < patches && result == SEEK_RECKONED; i++)
        result = count_patch(reckoning, i);
    if (result == SEEK_RECKONED)
        result = weigh_inland(reckoning, told);
    for (int i = patches - 1; i >= 0 && result == SEEK_RECKONED; i--)
        weigh_patch(reckoning, i);
    return result;
}

enum seek_reckoning seek_odds(const struct seek_sight *sight, enum budget budget, double *chances)
{
    struct reckoning reckoning = {.deduction = seek_deduction_of(sight),
                                  .allowance = seek_allowance_of(budget),
                                  .proved = new_series(0, 1)};
    reckoning.chances = chances;
    seek_deduce_all(&reckoning.deduction);
    reckoning.frontier = seek_frontier_of(&reckoning.deduction);
    reckoning.patches = allocate((size_t)reckoning.frontier.patch_count, sizeof *reckoning.patches);

    const enum seek_reckoning result = reckon(&reckoning, sight->operators);

    for (int i = 0; i < reckoning.frontier.patch_count; i++) {
        struct counted_patch *patch = &reckoning.patches[i];
        seek_diagram_free(&patch->diagram);
        free(patch->at_node);
        free(patch->terms);
        free(patch->so_far.terms);
    }
    free(reckoning.patches);
    free(reckoning.proved.terms);
    seek_frontier_free(&reckoning.frontier);
    seek_deduction_free(&reckoning.deduction);
    return result;
}
