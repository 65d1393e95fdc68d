/* A search that goes a triple at a time, and keeps only the most promising positions. */
#ifndef ENGINE_SHEEP_BEAM_H
#define ENGINE_SHEEP_BEAM_H

#include "engine/sheep/puzzle.h"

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

struct sheep_beam {
    const struct sheep_puzzle *puzzle;
    const struct sheep_heuristic *heuristic;
    int width;     /* positions kept after each triple */
    int triples;   /* how far to look */
    int64_t steps; /* the budget, which the search spends */
};

enum sheep_beam_end {
    SHEEP_BEAM_ARRIVED, /* it cleared the triples asked for */
    SHEEP_BEAM_REFUTED, /* it dropped no position, so they cannot be cleared */
    SHEEP_BEAM_GAVE_UP,
};

/* The greatest width at which a search allocates no more than about `bytes`. */
int sheep_beam_widest(int triples, size_t bytes);

/* `line` leads to the best of the furthest positions reached, however the search ends. */
enum sheep_beam_end sheep_beam_search(struct sheep_beam *beam, const struct sheep_position *start,
                                      struct sheep_line *line);

#endif
