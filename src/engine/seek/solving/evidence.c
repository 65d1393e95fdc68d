/*
 * The search is a series of *trials*. Each asks whether some of the evidence proves one goal, by
 * looking for a rival board. Every goal is tried a little, with all the evidence, before any is
 * tried harder. Once one is proved, its evidence is *thinned* by trials that leave parts out.
 */
#include "engine/seek/solving/evidence.h"

#include "engine/seek/solving/rival.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_DEAD_ENDS = 20,
    GROWTH = 4,
    STEPS_PER_TILE = 200, /* Setting up a trial costs this much. */
    SLICE_STEPS = 500000,
    /*
     * The search may spend CHOOSING_STEPS looking for a proof with less evidence, and
     * THINNING_STEPS thinning evidence. Both are counted from the first proof.
     */
    CHOOSING_STEPS = 50000000,
    THINNING_STEPS = 500000000,
};

struct trial {
    bool used[SEEK_MAX_CLUES];
    struct seek_sums sums; /* Only the sums in use are listed. */
    struct seek_deduction deduction;
    struct seek_frontier frontier;
    struct seek_component component;  /* The component holds the goal's tile, or is empty. */
    int index;                        /* The goal's tile has this index in the component. */
    struct seek_rival_search *rivals; /* The search is NULL between trials. */
    bool hides[SEEK_MAX_TILES];
    int dead_ends_left;
};

struct thinning {
    bool is_going;
    struct seek_evidence evidence; /* The evidence is always enough to prove the goal. */
    int order[SEEK_MAX_CLUES];     /* Clues and known tiles are left out in this order. */
    int next, end;                 /* The trial does without this part of the order. */
    int stride;                    /* A trial leaves out this many entries at once. */
    int needed;                    /* So far, this many entries could not be spared. */
};

struct seek_evidence_search {
    const struct seek_deduction *known;
    const struct seek_sight *sight;
    struct seek_quota quota;
    int64_t steps_at_proof; /* The quota had this many steps left at the first proof. */
    bool is_done;

    struct seek_finding *goals; /* A goal's fact becomes FACT_UNKNOWN once it is decided. */
    int goal_count, goal;
    int dead_ends; /* Each goal may meet this many dead ends in this round. */
    /* Trials begin from the last board that fitted all the evidence, or the last attempt at one. */
    bool board[SEEK_MAX_TILES];
    bool board_fits;

    struct trial trial;
    struct thinning thinning;
    struct seek_evidence best;
    int best_size;
};

static int clue_count(const struct seek_evidence_search *search)
{
    return seek_clue_count(search->known);
}

static void load_evidence(struct seek_evidence_search *search)
{
    const struct seek_sight *sight = search->sight;
    struct trial *trial = &search->trial;
    const int tiles = seek_tile_count(sight->grid);
    trial->sums.count = 0;
    for (int i = 0; i < sight->sums.count; i++)
        if (trial->used[tiles + i])
            trial->sums.all[trial->sums.count++] = sight->sums.all[i];
    seek_forget_all(&trial->deduction);
    for (int tile = 0; tile < tiles; tile++) {
        const int number = (int)sight->numbers[tile];
        if (number != SEEK_UNSEEN)
            seek_set_fact(&trial->deduction, tile, FACT_SAFE);
        if (trial->used[tile] && number >= 0)
            seek_add_number(&trial->deduction, tile, number);
        else if (trial->used[tile])
            seek_set_fact(&trial->deduction, tile, seek_fact(search->known, tile));
    }
}

/* Returns the component that holds `tile` and sets `index`, or returns an empty component. */
static struct seek_component find_component(const struct seek_frontier *frontier, int tile,
                                            int *index)
{
    for (int i = 0; i < frontier->component_count; i++)
        for (*index = 0; *index < frontier->components[i].count; ++*index)
            if (frontier->components[i].tiles[*index] == tile)
                return frontier->components[i];
    return (struct seek_component){0};
}

static void begin_trial(struct seek_evidence_search *search, int dead_ends)
{
    struct trial *trial = &search->trial;
    const int tiles = seek_tile_count(search->sight->grid);
    seek_spend(&search->quota, (int64_t)tiles * STEPS_PER_TILE, 0);
    load_evidence(search);
    memcpy(trial->hides, search->board, (size_t)tiles * sizeof *trial->hides);
    trial->frontier = seek_frontier_of(&trial->deduction);
    trial->component =
        find_component(&trial->frontier, search->goals[search->goal].tile, &trial->index);
    trial->rivals =
        seek_rival_search_new(&trial->deduction, trial->component, trial->hides, &search->quota);
    trial->dead_ends_left = dead_ends;
}

static void end_trial(struct trial *trial)
{
    if (!trial->rivals)
        return;
    seek_rival_search_free(trial->rivals);
    seek_frontier_free(&trial->frontier);
    trial->rivals = NULL;
}

/*
 * After a trial proves its goal, keeps only its component's clues and the known tiles they count.
 */
static void keep_what_is_connected(struct seek_evidence_search *search)
{
    const struct seek_sight *sight = search->sight;
    const struct trial *trial = &search->trial;
    bool *kept = search->thinning.evidence.used;
    memset(kept, 0, (size_t)clue_count(search) * sizeof *kept);
    for (int i = 0; i < trial->component.count; i++) {
        const struct seek_clue_list list = seek_clues_at(search->known, trial->component.tiles[i]);
        for (const int *clue = list.clues; clue < list.clues + list.count; clue++) {
            if (!trial->used[*clue] || kept[*clue])
                continue;
            kept[*clue] = true;
            FOR_EACH_TILE_OF (tile, sight->grid, &sight->sums, *clue)
                kept[tile] |= sight->numbers[tile] == SEEK_UNSEEN && trial->used[tile];
        }
    }
}

/*
 * Clues are left out before known tiles, and the farthest first, since those near the goal are
 * likeliest to make a short proof. A clue is as near as the nearest unknown tile that it counts.
 */
static void order_evidence(struct seek_evidence_search *search, int goal)
{
    const struct seek_deduction *known = search->known;
    struct thinning *thinning = &search->thinning;
    int *outward = seek_tiles_outward(known->grid, goal);
    const int *end = outward + seek_tile_count(known->grid);
    bool *is_listed = allocate((size_t)clue_count(search), sizeof *is_listed);
    thinning->next = clue_count(search);
    for (const int *tile = outward; tile < end; tile++)
        if (search->sight->numbers[*tile] == SEEK_UNSEEN)
            thinning->order[--thinning->next] = *tile;
    for (const int *tile = outward; tile < end; tile++) {
        if (seek_fact(known, *tile) != FACT_UNKNOWN)
            continue;
        const struct seek_clue_list list = seek_clues_at(known, *tile);
        for (const int *clue = list.clues; clue < list.clues + list.count; clue++) {
            if (!is_listed[*clue])
                thinning->order[--thinning->next] = *clue;
            is_listed[*clue] = true;
        }
    }
    free(is_listed);
    free(outward);
}

static void begin_thinning(struct seek_evidence_search *search)
{
    struct thinning *thinning = &search->thinning;
    const struct seek_finding goal = search->goals[search->goal];
    order_evidence(search, goal.tile);
    thinning->is_going = true;
    thinning->evidence.proved = goal;
    thinning->needed = 0;
    thinning->stride = 1;
    keep_what_is_connected(search);
    if (search->best.proved.tile == NO_TILE)
        search->steps_at_proof = search->quota.steps;
}

static void end_thinning(struct seek_evidence_search *search)
{
    int size = 0;
    for (int clue = 0; clue < clue_count(search); clue++)
        size += search->thinning.evidence.used[clue];
    if (size < search->best_size) {
        search->best = search->thinning.evidence;
        search->best_size = size;
    }
    search->thinning.is_going = false;
    search->goals[search->goal++].fact = FACT_UNKNOWN;
}

static bool may_spend(const struct seek_evidence_search *search, int64_t steps_from_proof)
{
    return search->quota.steps > 0 &&
           search->steps_at_proof - search->quota.steps < steps_from_proof;
}

static void try_with_less(struct seek_evidence_search *search)
{
    struct thinning *thinning = &search->thinning;
    bool *used = search->trial.used;
    memcpy(used, thinning->evidence.used, (size_t)clue_count(search) * sizeof *used);
    int left_out = 0;
    for (thinning->end = thinning->next;
         thinning->end < clue_count(search) && left_out < thinning->stride; thinning->end++) {
        left_out += used[thinning->order[thinning->end]];
        used[thinning->order[thinning->end]] = false;
    }
    thinning->stride = left_out;
    if (left_out > 0 && thinning->needed < search->best_size && may_spend(search, THINNING_STEPS))
        begin_trial(search, GROWTH * search->dead_ends);
    else
        end_thinning(search);
}

/* The stride grows while evidence can be spared, and shrinks to find the part that cannot. */
static void conclude_with_less(struct seek_evidence_search *search, enum seek_odds_status status)
{
    struct thinning *thinning = &search->thinning;
    if (status == SEEK_NO_BOARD_FITS) {
        keep_what_is_connected(search);
        thinning->next = thinning->end;
        thinning->stride *= 2;
    } else if (thinning->stride > 1) {
        thinning->stride /= 2;
    } else {
        thinning->next = thinning->end;
        thinning->needed++;
    }
}

static int open_goal_from(const struct seek_evidence_search *search, int goal)
{
    while (goal < search->goal_count && search->goals[goal].fact == FACT_UNKNOWN)
        goal++;
    return goal;
}

static void try_next_goal(struct seek_evidence_search *search)
{
    const bool has_proof = search->best.proved.tile != NO_TILE;
    search->goal = open_goal_from(search, search->goal);
    if (search->goal == search->goal_count && !has_proof) {
        search->goal = open_goal_from(search, 0);
        search->dead_ends *= GROWTH;
    }
    search->is_done = search->goal == search->goal_count || search->quota.steps <= 0 ||
                      (has_proof && !may_spend(search, CHOOSING_STEPS));
    if (search->is_done)
        return;
    for (int clue = 0; clue < clue_count(search); clue++)
        search->trial.used[clue] = clue >= seek_tile_count(search->sight->grid) ||
                                   seek_fact(search->known, clue) != FACT_UNKNOWN;
    begin_trial(search, search->dead_ends);
}

/* One rival board rules out every goal that it denies. */
static void rule_out_goals(struct seek_evidence_search *search)
{
    const struct trial *trial = &search->trial;
    bool *is_in_rival = allocate((size_t)seek_tile_count(search->sight->grid), sizeof(bool));
    for (int i = 0; i < trial->component.count; i++)
        is_in_rival[trial->component.tiles[i]] = true;
    for (struct seek_finding *goal = search->goals; goal < search->goals + search->goal_count;
         goal++)
        if (is_in_rival[goal->tile] && trial->hides[goal->tile] == (goal->fact == FACT_SAFE))
            goal->fact = FACT_UNKNOWN;
    search->goals[search->goal].fact = FACT_UNKNOWN;
    free(is_in_rival);
}

static void conclude_goal(struct seek_evidence_search *search, enum seek_odds_status status)
{
    if (status == SEEK_NO_BOARD_FITS) {
        begin_thinning(search);
        return;
    }
    if (status == SEEK_SOLVED)
        rule_out_goals(search);
    if (status == SEEK_SOLVED || !search->board_fits)
        memcpy(search->board, search->trial.hides, sizeof search->board);
    search->board_fits |= status == SEEK_SOLVED;
    search->goal++;
}

/* Runs the trial as far as its next dead end. A tile that no clue counts always has a rival. */
static void advance_trial(struct seek_evidence_search *search)
{
    struct trial *trial = &search->trial;
    const enum seek_odds_status status =
        trial->component.count == 0
            ? SEEK_SOLVED
            : seek_find_rival(trial->rivals, trial->index, search->goals[search->goal].fact, 0);
    if (status == SEEK_TOO_HARD && trial->dead_ends_left-- > 0 && seek_spend(&search->quota, 0, 0))
        return;
    if (search->thinning.is_going)
        conclude_with_less(search, status);
    else
        conclude_goal(search, status);
    end_trial(trial);
}

bool seek_evidence_search_advance(struct seek_evidence_search *search)
{
    const int64_t slice_end = search->quota.steps - SLICE_STEPS;
    while (!search->is_done && search->quota.steps > slice_end) {
        if (search->trial.rivals)
            advance_trial(search);
        else if (search->thinning.is_going)
            try_with_less(search);
        else
            try_next_goal(search);
    }
    return search->is_done;
}

struct seek_evidence_search *seek_evidence_search_new(const struct seek_deduction *known,
                                                      const struct seek_sight *sight,
                                                      const struct seek_finding *goals, int count,
                                                      enum budget budget)
{
    struct seek_evidence_search *search = allocate(1, sizeof *search);
    search->known = known;
    search->sight = sight;
    search->quota = seek_quota_of(budget);
    search->goals = allocate((size_t)count, sizeof *goals);
    memcpy(search->goals, goals, (size_t)count * sizeof *goals);
    search->goal_count = count;
    search->dead_ends = FIRST_DEAD_ENDS;
    search->trial.sums = sight->sums;
    search->trial.deduction = seek_deduction_blank(sight->grid);
    search->trial.deduction.sums = &search->trial.sums;
    search->best.proved.tile = NO_TILE;
    search->best_size = SEEK_MAX_CLUES + 1;
    return search;
}

void seek_evidence_search_free(struct seek_evidence_search *search)
{
    if (!search)
        return;
    end_trial(&search->trial);
    seek_deduction_free(&search->trial.deduction);
    free(search->goals);
    free(search);
}

const struct seek_evidence *seek_evidence_found(const struct seek_evidence_search *search)
{
    return &search->best;
}
