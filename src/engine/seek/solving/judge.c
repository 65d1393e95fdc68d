#include "engine/seek/solving/judge.h"

#include "engine/seek/solving/hint.h"
#include "engine/seek/solving/odds.h"

#include <stdlib.h>

struct knowledge {
    const struct seek_sight *sight;
    struct seek_deduction deduction;
    /* The chances stay NULL until a tile needs more than simple steps, as few do. */
    double *chances;
    bool solved;
};

/* Finds the chance that `tile` hides an operator. Returns false if that is beyond the budget. */
static bool find_chance(struct knowledge *knowledge, int tile, double *chance)
{
    const enum seek_fact fact = seek_fact(&knowledge->deduction, tile);
    if (fact != FACT_UNKNOWN) {
        *chance = fact == FACT_OPERATOR;
        return true;
    }
    if (!knowledge->chances) {
        knowledge->chances =
            allocate((size_t)seek_tile_count(knowledge->sight->grid), sizeof(double));
        knowledge->solved =
            seek_odds(knowledge->sight, BUDGET_PLAY, knowledge->chances) == SEEK_SOLVED;
    }
    if (knowledge->solved) {
        *chance = knowledge->chances[tile];
        return true;
    }
    /* A tile may have a proof though the odds are out of reach, as where many counts cross. */
    struct seek_chain chain = seek_prove(knowledge->sight, tile);
    const enum seek_fact proved = chain.fact;
    seek_chain_free(&chain);
    *chance = proved == FACT_OPERATOR;
    return proved != FACT_UNKNOWN;
}

static struct seek_judgement judge_tile(struct knowledge *knowledge, int tile, enum seek_fact claim)
{
    struct seek_judgement judgement = {.ruling = SEEK_MOVE_GUESS, .tile = tile};
    if (!seek_shows_a_number(knowledge->sight))
        judgement.ruling = SEEK_MOVE_OPENING;
    else if (!find_chance(knowledge, tile, &judgement.chance))
        judgement.ruling = SEEK_MOVE_TOO_HARD;
    else if (judgement.chance == (claim == FACT_OPERATOR))
        judgement.ruling = SEEK_MOVE_PROVED;
    else if (judgement.chance == (claim == FACT_SAFE))
        judgement.ruling = SEEK_MOVE_MISTAKE;
    return judgement;
}

static void explain(const struct seek_sight *sight, struct seek_judgement *judgement)
{
    static const bool no_flags[SEEK_MAX_TILES];
    const struct seek_hint hint = seek_hint(sight, no_flags, judgement->tile);
    judgement->safe_tile = hint.reason == SEEK_BEST_GUESS ? NO_TILE : hint.tile;
    judgement->chain = seek_prove(
        sight, judgement->ruling == SEEK_MOVE_MISTAKE ? judgement->tile : judgement->safe_tile);
}

static struct seek_judgement judge(const struct seek_sight *sight, struct seek_tile_list tiles,
                                   enum seek_fact claim)
{
    struct knowledge knowledge = {.sight = sight, .deduction = seek_deduction_of(sight)};
    struct seek_judgement worst = {
        .ruling = SEEK_MOVE_PROVED, .tile = NO_TILE, .safe_tile = NO_TILE};
    seek_deduce_all(&knowledge.deduction);
    for (int i = 0; i < tiles.count; i++) {
        const struct seek_judgement next = judge_tile(&knowledge, tiles.tiles[i], claim);
        if (next.ruling > worst.ruling)
            worst = next;
    }
    free(knowledge.chances);
    seek_deduction_free(&knowledge.deduction);
    if (worst.ruling != SEEK_MOVE_PROVED)
        explain(sight, &worst);
    return worst;
}

struct seek_judgement seek_judge_turn(const struct seek_sight *sight, struct seek_tile_list tiles)
{
    return judge(sight, tiles, FACT_SAFE);
}

struct seek_judgement seek_judge_flag(const struct seek_sight *sight, int tile)
{
    return judge(sight, (struct seek_tile_list){&tile, 1}, FACT_OPERATOR);
}
