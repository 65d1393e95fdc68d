#include "engine/seek/solving/advisor.h"

#include "engine/seek/solving/odds.h"

#include <stdlib.h>

enum phase { PHASE_GLANCE, PHASE_SEARCH, PHASE_ODDS, PHASE_READY };

struct seek_advisor {
    struct seek_sight sight;
    int near;
    enum phase phase;
    bool has_odds;
    double chances[SEEK_MAX_TILES];
    struct seek_deduction known;
    struct seek_evidence_search *search; /* The search stays NULL if there is a simple proof. */
};

struct seek_advisor *seek_advisor_new(const struct seek_sight *sight, int near)
{
    struct seek_advisor *advisor = allocate(1, sizeof *advisor);
    advisor->sight = *sight;
    advisor->near = near;
    advisor->known = seek_deduction_of(&advisor->sight);
    return advisor;
}

void seek_advisor_free(struct seek_advisor *advisor)
{
    if (!advisor)
        return;
    seek_evidence_search_free(advisor->search);
    seek_deduction_free(&advisor->known);
    free(advisor);
}

static bool find_simple_proof(struct seek_deduction *known)
{
    struct seek_prover prover = seek_prover_of(known);
    while (known->safe.count == 0 && seek_play_easiest_round(&prover, 3))
        continue;
    seek_prover_free(&prover);
    return known->safe.count > 0;
}

/* The odds, if they could be worked out, tell which tiles are worth trying. */
static void begin_search(struct seek_advisor *advisor)
{
    const struct seek_deduction *known = &advisor->known;
    const int tiles = seek_tile_count(known->grid);
    struct seek_finding *goals = allocate((size_t)tiles, sizeof *goals);
    int *outward = seek_tiles_outward(known->grid, advisor->near);
    int count = 0;
    for (const int *tile = outward; tile < outward + tiles; tile++)
        if (seek_fact(known, *tile) == FACT_UNKNOWN && seek_clues_at(known, *tile).count > 0 &&
            (!advisor->has_odds || advisor->chances[*tile] == 0))
            goals[count++] = (struct seek_finding){*tile, FACT_SAFE};
    advisor->search = seek_evidence_search_new(known, &advisor->sight, goals, count, BUDGET_SOLVE);
    free(outward);
    free(goals);
}

/* Crossing counts usually put the odds out of reach, so a board with counts gets a brief try. */
static enum phase glance(struct seek_advisor *advisor)
{
    enum { BRIEF_STEPS = 500000 };
    struct seek_quota quota = seek_quota_of(BUDGET_PLAY);
    if (advisor->sight.sums.count > 0)
        quota.steps = BRIEF_STEPS;
    advisor->has_odds = seek_odds_within(&advisor->sight, &quota, advisor->chances) == SEEK_SOLVED;
    if (find_simple_proof(&advisor->known))
        return PHASE_READY;
    begin_search(advisor);
    return PHASE_SEARCH;
}

static enum phase search(struct seek_advisor *advisor)
{
    if (!seek_evidence_search_advance(advisor->search))
        return PHASE_SEARCH;
    const bool has_proof = seek_evidence_found(advisor->search)->proved.tile != NO_TILE;
    return has_proof || advisor->has_odds || advisor->sight.sums.count == 0 ? PHASE_READY
                                                                            : PHASE_ODDS;
}

bool seek_advisor_advance(struct seek_advisor *advisor)
{
    if (advisor->phase == PHASE_GLANCE) {
        advisor->phase = glance(advisor);
    } else if (advisor->phase == PHASE_SEARCH) {
        advisor->phase = search(advisor);
    } else if (advisor->phase == PHASE_ODDS) {
        advisor->has_odds =
            seek_odds(&advisor->sight, BUDGET_PLAY, advisor->chances) == SEEK_SOLVED;
        advisor->phase = PHASE_READY;
    }
    return advisor->phase == PHASE_READY;
}

void seek_advise(const struct seek_advisor *advisor, const bool *flags, struct seek_advice *advice)
{
    const struct seek_sight *sight = &advisor->sight;
    const struct seek_evidence *evidence =
        advisor->search ? seek_evidence_found(advisor->search) : NULL;
    const int tile = evidence ? evidence->proved.tile : NO_TILE;
    struct seek_hint *hint = &advice->hint;
    advice->sight = *sight;
    *hint =
        seek_hint_by_odds(sight, flags, advisor->near, advisor->has_odds ? advisor->chances : NULL);
    /* A wrong flag elsewhere still comes first. */
    if (tile != NO_TILE && (flags[tile] || !hint->wrong_flag)) {
        *hint = (struct seek_hint){.reason = SEEK_PROVED, .tile = tile, .wrong_flag = flags[tile]};
        advice->chain = seek_prove_by(sight, evidence);
    } else {
        advice->chain = seek_prove(sight, hint->reason == SEEK_PROVED ? hint->tile : NO_TILE);
    }
}
