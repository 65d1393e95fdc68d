/*
 * The prover takes every step that it can until the tile is proved. One pass backward then keeps
 * the steps that are needed, and one pass forward writes out what each of them adds.
 */
#include "engine/seek/solving/chain.h"

#include "engine/seek/solving/odds.h"
#include "engine/seek/solving/prover.h"

#include <stdlib.h>

enum { NO_STEP = -1 };

struct tile_state {
    int first_step;       /* This step is the earliest to prove the tile, or is NO_STEP. */
    bool needed;          /* A kept step needs the tile, and no step kept so far proves it. */
    enum seek_fact shown; /* The steps written out so far show this fact. */
};

struct chain_builder {
    const struct seek_sight *sight;
    struct seek_prover prover;
    struct tile_state *tiles;
    int *scratch; /* There is room for the tiles of three clues. */
    struct seek_chain chain;
};

/* A step depends on knowing the tiles that are its premises, and proves its conclusions. */
enum part { PART_NONE, PART_PREMISE, PART_CONCLUSION };

static enum part part_of(const struct chain_builder *builder, const struct seek_comparison *step,
                         int tile)
{
    const struct seek_sight *sight = builder->sight;
    int groups[2] = {0};
    for (int i = 0; i < step->count; i++)
        groups[i >= step->first_group] +=
            seek_clue_counts(sight->grid, &sight->sums, step->numbers[i], tile);
    if (sight->numbers[tile] != SEEK_UNSEEN)
        return PART_NONE;
    /* Two numbers are added up only when every tile that they share is known. */
    if (groups[0] > 1 || groups[1] > 1)
        return PART_PREMISE;
    if (groups[0] == groups[1])
        return PART_NONE;
    const enum seek_fact contrary = groups[0] > groups[1] ? FACT_SAFE : FACT_OPERATOR;
    return seek_fact(builder->prover.deduction, tile) == contrary ? PART_PREMISE : PART_CONCLUSION;
}

/* Lists the tiles that play `part` in step `index`. The list lasts until the next call. */
static struct seek_tile_list tiles_of_step(const struct chain_builder *builder, int index,
                                           enum part part)
{
    const struct seek_comparison *step = &builder->prover.steps[index];
    struct seek_tile_list list = {.tiles = builder->scratch};
    for (int i = 0; i < step->count; i++)
        FOR_EACH_TILE_OF (tile, builder->sight->grid, &builder->sight->sums, step->numbers[i])
            if (part_of(builder, step, tile) == part)
                list.tiles[list.count++] = tile;
    return list;
}

static void find_first_steps(struct chain_builder *builder)
{
    for (int index = builder->prover.step_count - 1; index >= 0; index--) {
        const struct seek_tile_list proved = tiles_of_step(builder, index, PART_CONCLUSION);
        for (int i = 0; i < proved.count; i++)
            builder->tiles[proved.tiles[i]].first_step = index;
    }
}

/* Keeps a step only if it is the earliest to prove a needed tile. Its premises are then needed. */
static bool keep_step(struct chain_builder *builder, int index)
{
    struct seek_tile_list list = tiles_of_step(builder, index, PART_CONCLUSION);
    bool keep = false;
    for (int i = 0; i < list.count; i++)
        keep |= builder->tiles[list.tiles[i]].needed &&
                builder->tiles[list.tiles[i]].first_step == index;
    if (!keep)
        return false;
    for (int i = 0; i < list.count; i++)
        builder->tiles[list.tiles[i]].needed = false;
    list = tiles_of_step(builder, index, PART_PREMISE);
    for (int i = 0; i < list.count; i++)
        builder->tiles[list.tiles[i]].needed = true;
    return true;
}

static struct seek_tile_list new_list(int capacity)
{
    return (struct seek_tile_list){.tiles = allocate((size_t)capacity, sizeof(int))};
}

/* Keeps the list in reading order, with no tile twice. */
static void insert(struct seek_tile_list *list, int tile)
{
    for (int i = 0; i < list->count; i++)
        if (list->tiles[i] == tile)
            return;
    int at = list->count++;
    for (; at > 0 && list->tiles[at - 1] > tile; at--)
        list->tiles[at] = list->tiles[at - 1];
    list->tiles[at] = tile;
}

/* The new step takes ownership of `numbers`. conclude() fills in what the step proves. */
static struct seek_proof_step *append_step(struct chain_builder *builder, enum seek_proof_kind kind,
                                           struct seek_tile_list numbers)
{
    const struct seek_sight *sight = builder->sight;
    const int capacity =
        sight->sums.count > 0 ? seek_tile_count(sight->grid) : 8 * numbers.count + 1;
    struct seek_proof_step *step = &builder->chain.steps[builder->chain.count++];
    *step = (struct seek_proof_step){.kind = kind,
                                     .numbers = numbers,
                                     .known_operators = new_list(capacity),
                                     .known_safe = new_list(capacity),
                                     .operators = new_list(capacity),
                                     .safe = new_list(capacity),
                                     .shared = new_list(capacity)};
    for (int i = 0; i < numbers.count; i++) {
        FOR_EACH_TILE_OF (tile, sight->grid, &sight->sums, numbers.tiles[i]) {
            const enum seek_fact shown = builder->tiles[tile].shown;
            if (shown != FACT_UNKNOWN)
                insert(shown == FACT_SAFE ? &step->known_safe : &step->known_operators, tile);
        }
    }
    return step;
}

static void conclude(struct chain_builder *builder, struct seek_proof_step *step, int tile,
                     enum seek_fact fact)
{
    if (builder->tiles[tile].shown != FACT_UNKNOWN)
        return;
    builder->tiles[tile].shown = fact;
    insert(fact == FACT_SAFE ? &step->safe : &step->operators, tile);
}

static void find_shared(const struct chain_builder *builder, const struct seek_comparison *found,
                        struct seek_proof_step *step)
{
    const struct seek_sight *sight = builder->sight;
    for (int i = 0; i < found->count; i++) {
        int *lacks = &step->lacks[i >= found->first_group];
        *lacks += seek_clue_value(sight, found->numbers[i]);
        FOR_EACH_TILE_OF (tile, sight->grid, &sight->sums, found->numbers[i]) {
            const enum seek_fact shown = builder->tiles[tile].shown;
            *lacks -= shown == FACT_OPERATOR;
            if (shown == FACT_UNKNOWN && sight->numbers[tile] == SEEK_UNSEEN &&
                seek_weight_in(builder->prover.deduction, found, tile) == 0)
                insert(&step->shared, tile);
        }
    }
}

static void append_comparison(struct chain_builder *builder, int index)
{
    const struct seek_comparison *found = &builder->prover.steps[index];
    struct seek_tile_list numbers = new_list(found->count);
    for (int i = 0; i < found->count; i++)
        numbers.tiles[numbers.count++] = found->numbers[i];
    const enum seek_proof_kind alone = found->first_group ? SEEK_PROOF_FULL : SEEK_PROOF_SATISFIED;
    struct seek_proof_step *step =
        append_step(builder, found->count > 1 ? SEEK_PROOF_COMPARISON : alone, numbers);
    step->first_group = found->first_group;
    find_shared(builder, found, step);

    const struct seek_tile_list proved = tiles_of_step(builder, index, PART_CONCLUSION);
    for (const int *tile = proved.tiles; tile < proved.tiles + proved.count; tile++)
        conclude(builder, step, *tile,
                 seek_weight_in(builder->prover.deduction, found, *tile) > 0 ? FACT_OPERATOR
                                                                             : FACT_SAFE);
}

/* Begins the chain with the proofs of the needed tiles, and leaves room for one more step. */
static void prove_needed_tiles(struct chain_builder *builder)
{
    const int count = builder->prover.step_count;
    bool *kept = allocate((size_t)count, sizeof *kept);
    size_t kept_count = 0;
    find_first_steps(builder);
    for (int i = count - 1; i >= 0; i--) {
        kept[i] = keep_step(builder, i);
        kept_count += kept[i];
    }
    builder->chain.steps = allocate(kept_count + 1, sizeof *builder->chain.steps);
    for (int i = 0; i < count; i++)
        if (kept[i])
            append_comparison(builder, i);
    free(kept);
}

static enum seek_fact fact_from_odds(const struct seek_sight *sight, int tile)
{
    double *chances = allocate((size_t)seek_tile_count(sight->grid), sizeof *chances);
    const double chance =
        seek_odds(sight, BUDGET_PLAY, chances) == SEEK_SOLVED ? chances[tile] : -1;
    free(chances);
    if (chance == 0)
        return FACT_SAFE;
    return chance == 1 ? FACT_OPERATOR : FACT_UNKNOWN;
}

static void prove_by_cases(struct chain_builder *builder, const struct seek_evidence *evidence)
{
    const struct seek_sight *sight = builder->sight;
    const int clues = seek_clue_count(builder->prover.deduction);
    struct seek_tile_list numbers = new_list(clues);
    for (int clue = 0; clue < clues; clue++) {
        if (clue < seek_tile_count(sight->grid) && sight->numbers[clue] == SEEK_UNSEEN)
            builder->tiles[clue].needed = evidence->used[clue];
        else if (evidence->used[clue])
            numbers.tiles[numbers.count++] = clue;
    }
    prove_needed_tiles(builder);
    conclude(builder, append_step(builder, SEEK_PROOF_CASES, numbers), evidence->proved.tile,
             evidence->proved.fact);
}

static void prove_by_total(struct chain_builder *builder, int tile)
{
    const enum seek_fact fact = fact_from_odds(builder->sight, tile);
    if (fact == FACT_UNKNOWN)
        return;
    prove_needed_tiles(builder);
    conclude(builder, append_step(builder, SEEK_PROOF_TOTAL, new_list(0)), tile, fact);
}

static void search_for_proof(struct chain_builder *builder, int tile)
{
    const struct seek_finding goals[] = {{tile, FACT_SAFE}, {tile, FACT_OPERATOR}};
    struct seek_evidence_search *search = seek_evidence_search_new(
        builder->prover.deduction, builder->sight, goals, COUNT_OF(goals), BUDGET_PLAY);
    while (!seek_evidence_search_advance(search))
        continue;
    if (seek_evidence_found(search)->proved.tile == tile)
        prove_by_cases(builder, seek_evidence_found(search));
    else
        prove_by_total(builder, tile);
    seek_evidence_search_free(search);
}

/* `evidence` is NULL if it is still to be found. */
static struct seek_chain build_chain(const struct seek_sight *sight, int tile,
                                     const struct seek_evidence *evidence)
{
    if (tile == NO_TILE || sight->numbers[tile] != SEEK_UNSEEN)
        return (struct seek_chain){0};
    const int tiles = seek_tile_count(sight->grid);
    struct seek_deduction deduction = seek_deduction_of(sight);
    struct chain_builder builder = {.sight = sight,
                                    .prover = seek_prover_of(&deduction),
                                    .tiles = allocate((size_t)tiles, sizeof(struct tile_state)),
                                    .scratch = allocate(3 * (size_t)tiles, sizeof(int))};
    for (int i = 0; i < tiles; i++)
        builder.tiles[i].first_step = NO_STEP;

    while (seek_fact(&deduction, tile) == FACT_UNKNOWN &&
           seek_play_easiest_round(&builder.prover, 3))
        continue;
    if (evidence) {
        prove_by_cases(&builder, evidence);
    } else if (seek_fact(&deduction, tile) == FACT_UNKNOWN) {
        search_for_proof(&builder, tile);
    } else {
        builder.tiles[tile].needed = true;
        prove_needed_tiles(&builder);
    }
    builder.chain.fact = builder.tiles[tile].shown;

    free(builder.tiles);
    free(builder.scratch);
    seek_prover_free(&builder.prover);
    seek_deduction_free(&deduction);
    return builder.chain;
}

struct seek_chain seek_prove(const struct seek_sight *sight, int tile)
{
    return build_chain(sight, tile, NULL);
}

struct seek_chain seek_prove_by(const struct seek_sight *sight,
                                const struct seek_evidence *evidence)
{
    return build_chain(sight, evidence->proved.tile, evidence);
}

void seek_chain_free(struct seek_chain *chain)
{
    for (int i = 0; i < chain->count; i++) {
        struct seek_proof_step *step = &chain->steps[i];
        free(step->numbers.tiles);
        free(step->known_operators.tiles);
        free(step->known_safe.tiles);
        free(step->operators.tiles);
        free(step->safe.tiles);
        free(step->shared.tiles);
    }
    free(chain->steps);
    *chain = (struct seek_chain){0};
}
