/*
 * Deduction in rounds, with a record of the steps. A round finds all the steps of one size and only
 * then takes them, so what it proves does not depend on the order of the tiles.
 */
#ifndef ENGINE_SEEK_SOLVING_PROVER_H
#define ENGINE_SEEK_SOLVING_PROVER_H

#include "engine/seek/solving/deduction.h"

/*
 * One to three numbers, in two groups. The unknown tiles that only the first group touches hide
 * operators, and those that only the second group touches are safe. Either group may be empty, and
 * the numbers of one group share no unknown tile.
 */
struct seek_comparison {
    int numbers[3]; /* any clues */
    int count;
    int first_group; /* how many of the numbers are in it */
};

/* How many numbers of the first group touch the tile, less how many of the second do. */
int seek_weight_in(const struct seek_deduction *deduction, const struct seek_comparison *step,
                   int tile);

struct seek_round {
    int numbers; /* in each step: 1 to 3 */
    bool proves_operators, proves_safe;
};

struct seek_finding {
    int tile;
    enum seek_fact fact;
};

/* Read the fields freely. */
struct seek_prover {
    struct seek_deduction *deduction;
    struct seek_comparison *steps; /* each that has proved something new, in order */
    int step_count;
    struct seek_finding *findings; /* of the last round */
    int finding_count;
    bool *found; /* for each tile: it is among the findings of the round being played */
};

/* `deduction` must outlive the prover. Release with seek_prover_free(). */
struct seek_prover seek_prover_of(struct seek_deduction *deduction);
void seek_prover_free(struct seek_prover *prover);

/* False if the round proves nothing. */
bool seek_play_round(struct seek_prover *prover, struct seek_round round);

/* Plays the easiest round that proves something with at most `numbers` numbers a step, if any. */
bool seek_play_easiest_round(struct seek_prover *prover, int numbers);

#endif
