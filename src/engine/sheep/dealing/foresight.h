/* A simulated player for piles in which nothing is hidden: the open piles and the pens. */
#ifndef ENGINE_SHEEP_DEALING_FORESIGHT_H
#define ENGINE_SHEEP_DEALING_FORESIGHT_H

#include "engine/random.h"
#include "engine/sheep/rules/pile.h"

/* It looks so many moves ahead along its `width` best lines. */
struct sheep_foresight {
    int width, depth;
    int card_cost, kind_cost; /* of what waits in the slot */
    int depth_gain;           /* for a card, by each that it lies on */
};

/* Plays one game of a pile of at most 64 cards. `line` is what it took, won or lost. */
bool sheep_foresight_wins(const struct sheep_pile *pile, const struct sheep_limits *limits,
                          struct sheep_foresight foresight, struct random *random,
                          struct sheep_line *line);

#endif
