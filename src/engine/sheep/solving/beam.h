/* A search that goes a triple at a time, and keeps only the most promising positions. */
#ifndef ENGINE_SHEEP_SOLVING_BEAM_H
#define ENGINE_SHEEP_SOLVING_BEAM_H

#include "engine/sheep/solving/puzzle.h"

/*
 * What makes a position promising: little weight left in the pile, and a roomy slot. Costs are in
 * sixteenths of the mean weight of a card.
 */
struct sheep_heuristic {
    int32_t weights[SHEEP_MAX_CARDS];
    int card_cost; /* for each card in the slot */
    int kind_cost; /* for each kind in the slot */
    /* Near copies of the best position would fill the beam, and all meet the same dead end. */
    int crowd_cost; /* for each position already kept with the same slot */
    int noise;      /* the most that is added at random */
    uint64_t seed;
};

/* The puzzle and the heuristic must outlive the beam. */
struct sheep_beam_options {
    const struct sheep_puzzle *puzzle;
    const struct sheep_heuristic *heuristic;
    int width;   /* positions kept after each triple */
    int triples; /* how far to look */
};

enum sheep_beam_status {
    SHEEP_BEAM_PAUSED,  /* the steps ran out, and it can be run again */
    SHEEP_BEAM_ARRIVED, /* it cleared the triples asked for */
    SHEEP_BEAM_REFUTED, /* it dropped no position, so they cannot be cleared */
    SHEEP_BEAM_STUCK,   /* no position that it kept goes further */
};

struct sheep_beam;

/* The greatest width at which a beam allocates at most about `bytes`, on any pile. */
int sheep_beam_widest(int triples, size_t bytes);

/* The caller frees the beam with sheep_beam_free(), which accepts NULL. */
struct sheep_beam *sheep_beam_new(struct sheep_beam_options options,
                                  const struct sheep_position *start);
void sheep_beam_free(struct sheep_beam *beam);

/* Searches on, and subtracts its work from `steps`. Pauses make no difference to the result. */
enum sheep_beam_status sheep_beam_run(struct sheep_beam *beam, int64_t *steps);

/* The line to the best of the furthest positions reached. */
void sheep_beam_best_line(const struct sheep_beam *beam, struct sheep_line *line);

/* Runs a whole beam, and gives its best line. */
void sheep_beam_plan(struct sheep_beam_options options, const struct sheep_position *start,
                     struct sheep_line *line);

#endif
