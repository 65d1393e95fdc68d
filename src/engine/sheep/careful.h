/* A careful player. It plans a few triples ahead, and knows nothing but what the screen shows. */
#ifndef ENGINE_SHEEP_CAREFUL_H
#define ENGINE_SHEEP_CAREFUL_H

#include "engine/sheep/pile.h"

/* The costs and the noise are those of struct sheep_heuristic. */
struct sheep_style {
    int width, triples; /* of its beam */
    int card_cost, kind_cost, noise;
    int least_weight; /* the greater, the less it prefers cards that lie on many */
};

/*
 * Plays one game of a pile that lies within the table, with `seed` for its luck. `line` is what it
 * took, won or lost.
 */
bool sheep_careful_wins(const struct sheep_pile *pile, const struct sheep_style *style,
                        uint64_t seed, struct sheep_line *line);

#endif
