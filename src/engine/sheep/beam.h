/* A search that goes a triple at a time, and keeps only the most promising positions. */
#ifndef ENGINE_SHEEP_BEAM_H
#define ENGINE_SHEEP_BEAM_H

#include "engine/sheep/puzzle.h"

/* What makes a position promising: little weight left in the pile, and a roomy slot. */
struct sheep_taste {
    int32_t weights[SHEEP_MAX_CARDS];
    /* What the slot costs, in sixteenths of the mean weight in the pile. */
    int card_cost;
    int kind_cost;
};

struct sheep_beam {
    const struct sheep_puzzle *puzzle;
    const struct sheep_taste *taste;
    int width;     /* positions kept after each triple */
    int triples;   /* how far to look */
    int64_t steps; /* the budget, which the search spends */
};

enum sheep_beam_end {
    SHEEP_BEAM_ARRIVED, /* it cleared the triples asked for */
    SHEEP_BEAM_REFUTED, /* it passed over nothing, so they cannot be cleared */
    SHEEP_BEAM_GAVE_UP,
};

/* `line` leads to the best of the furthest positions reached, however the search ends. */
enum sheep_beam_end sheep_beam_search(struct sheep_beam *beam, const struct sheep_position *start,
                                      struct sheep_line *line);

#endif
