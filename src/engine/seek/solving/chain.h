/* The proof of one tile, as steps that a player can follow from the numbers in sight. */
#ifndef ENGINE_SEEK_SOLVING_CHAIN_H
#define ENGINE_SEEK_SOLVING_CHAIN_H

#include "engine/seek/solving/evidence.h"
#include "engine/seek/solving/hint.h"

/*
 * Below, a tile is *open* if it is hidden and no earlier step has proved it, and a number *lacks*
 * its value less the known operators around it.
 */
enum seek_proof_kind {
    /* The number lacks as many as it has open tiles, so they are all `operators`. */
    SEEK_PROOF_FULL,
    /* The number lacks none, so its open tiles are all `safe`. */
    SEEK_PROOF_SATISFIED,
    /*
     * Two or three numbers, in two groups. To satisfy the first group, the tiles that it shares
     * with the second must hold all that the second lacks. So the first's other open tiles are
     * `operators` and the second's are `safe`. Numbers of one group share no open tile.
     */
    SEEK_PROOF_COMPARISON,
    /* Three or more numbers. Every way to satisfy them all agrees on the one tile proved. */
    SEEK_PROOF_CASES,
    /* So does every board that fits all the numbers and the told count. `numbers` is empty. */
    SEEK_PROOF_TOTAL,
};

struct seek_proof_step {
    enum seek_proof_kind kind;
    struct seek_tile_list numbers; /* any clues: see sums.h */
    int first_group;               /* in a comparison: how many of the numbers are in it */
    /* These four are in reading order. The known tiles are earlier steps', next to `numbers`. */
    struct seek_tile_list known_operators, known_safe;
    struct seek_tile_list operators, safe; /* newly proved; one of the two may be empty */

    /* In a comparison: the open tiles that both groups touch, and what each group lacks. */
    struct seek_tile_list shared;
    int lacks[2];
};

struct seek_chain {
    enum seek_fact fact; /* FACT_SAFE, FACT_OPERATOR, or FACT_UNKNOWN if there is no proof */
    struct seek_proof_step *steps;
    int count;
};

/*
 * Proves what a hidden tile holds, with the simplest steps that will do. Each step rests only on
 * the sight and the steps before it, the last proves `tile`, and each other proves something that
 * a later one needs. There are no steps for NO_TILE, a turned tile, or one with no proof within
 * BUDGET_PLAY. Release with seek_chain_free(), which also takes a chain that is all zeros.
 */
struct seek_chain seek_prove(const struct seek_sight *sight, int tile);
void seek_chain_free(struct seek_chain *chain);

/* The same, from evidence that was found once every step of up to three clues had been taken. */
struct seek_chain seek_prove_by(const struct seek_sight *sight,
                                const struct seek_evidence *evidence);

/* A hint, the sight that it was worked out from, and the proof of its tile if there is one. */
struct seek_advice {
    struct seek_sight sight;
    struct seek_hint hint;
    struct seek_chain chain;
};

#endif
