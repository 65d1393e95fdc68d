/* A *chain* is the proof of one tile, as steps that a player can follow from the clues in sight. */
#ifndef ENGINE_SEEK_SOLVING_CHAIN_H
#define ENGINE_SEEK_SOLVING_CHAIN_H

#include "engine/seek/solving/evidence.h"
#include "engine/seek/solving/hint.h"

/*
 * In a chain, a tile is *open* if it is hidden and no earlier step has proved it. A *number* is any
 * clue (see sums.h), and it *lacks* its value less the known operators among its tiles.
 */
enum seek_proof_kind {
    /* The number lacks as many as it has open tiles, so they are all `operators`. */
    SEEK_PROOF_FULL,
    /* The number lacks none, so its open tiles are all `safe`. */
    SEEK_PROOF_SATISFIED,
    /*
     * Two or three numbers form two groups. To satisfy the first group, the tiles that it shares
     * with the second must hold all that the second lacks. So the first's other open tiles are
     * `operators` and the second's are `safe`. Numbers of one group share no open tile.
     */
    SEEK_PROOF_COMPARISON,
    /* Every way to satisfy three or more numbers agrees on the one tile proved. */
    SEEK_PROOF_CASES,
    /* Every board that fits the clues and the total agrees on the tile. `numbers` is empty. */
    SEEK_PROOF_TOTAL,
};

struct seek_proof_step {
    enum seek_proof_kind kind;
    struct seek_tile_list numbers; /* The list holds clues, which may be sums. */
    int first_group; /* In a comparison, this many of `numbers` form the first group. */
    /*
     * The next four lists are in reading order. The known tiles are those that `numbers` count and
     * earlier steps proved.
     */
    struct seek_tile_list known_operators, known_safe;
    struct seek_tile_list operators, safe; /* The step proves these. One list may be empty. */

    /* In a comparison, both groups touch the `shared` open tiles, and group i lacks `lacks[i]`. */
    struct seek_tile_list shared;
    int lacks[2];
};

struct seek_chain {
    /* The fact is FACT_SAFE or FACT_OPERATOR, or FACT_UNKNOWN with no proof. */
    enum seek_fact fact;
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

/*
 * Proves as seek_prove() does, but from `evidence`, which must have been found after every step of
 * up to three clues was taken.
 */
struct seek_chain seek_prove_by(const struct seek_sight *sight,
                                const struct seek_evidence *evidence);

/* Advice holds a hint, the sight that it came from, and the proof of its tile if there is one. */
struct seek_advice {
    struct seek_sight sight;
    struct seek_hint hint;
    struct seek_chain chain;
};

#endif
