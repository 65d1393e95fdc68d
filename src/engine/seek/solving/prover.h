/*
 * A *prover* deduces in rounds, and keeps a record of its steps. A *round* finds all the steps of
 * one size and only then takes them, so what it proves does not depend on the order of the tiles.
 */
#ifndef ENGINE_SEEK_SOLVING_PROVER_H
#define ENGINE_SEEK_SOLVING_PROVER_H

#include "engine/seek/solving/deduction.h"

/*
 * A comparison is a step that puts one to three numbers in two groups. The unknown tiles that only
 * the first group touches hide operators, and those that only the second group touches are safe.
 * Either group may be empty, and the numbers of one group share no unknown tile.
 */
struct seek_comparison {
    int numbers[3]; /* A number here is any clue, and may be a sum. */
    int count;
    int first_group; /* This many of `numbers` form the first group. */
};

/* Returns how many numbers of the first group touch the tile, less how many of the second do. */
int seek_weight_in(const struct seek_deduction *deduction, const struct seek_comparison *step,
                   int tile);

struct seek_round {
    int numbers; /* Each step uses this many numbers, from 1 to 3. */
    bool proves_operators, proves_safe;
};

struct seek_finding {
    int tile;
    enum seek_fact fact;
};

/* Read the fields freely. */
struct seek_prover {
    struct seek_deduction *deduction;
    struct seek_comparison *steps; /* Each step that proves something new is listed, in order. */
    int step_count;
    struct seek_finding *findings; /* The last round proved these facts. */
    int finding_count;
    bool *found; /* A tile's entry is true while it is among the findings of the round in play. */
};

/* `deduction` must outlive the prover. Release with seek_prover_free(). */
struct seek_prover seek_prover_of(struct seek_deduction *deduction);
void seek_prover_free(struct seek_prover *prover);

/* Takes every step that `round` allows. Returns false if the round proves nothing. */
bool seek_play_round(struct seek_prover *prover, struct seek_round round);

/*
 * Plays the easiest round that proves something with at most `numbers` numbers a step. Returns
 * false if there is no such round.
 */
bool seek_play_easiest_round(struct seek_prover *prover, int numbers);

#endif
