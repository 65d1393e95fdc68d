/* Piles in which nothing is hidden, graded by how far ahead one must plan. They count from 0. */
#ifndef ENGINE_SHEEP_DEALING_OPEN_PILES_H
#define ENGINE_SHEEP_DEALING_OPEN_PILES_H

#include "engine/random.h"
#include "engine/sheep/rules/pile.h"

enum { SHEEP_OPEN_PILES = 20, SHEEP_OPEN_MOST_CARDS = 64 };

/* Its shape, with faces at random. */
void sheep_open_pile_at_random(int index, struct random *random, struct sheep_pile *pile);

/* One that is as hard as its place asks, and that `solution` wins. */
void sheep_deal_open_pile(int index, struct random *random, struct sheep_pile *pile,
                          struct sheep_line *solution);

/* A simulated player, who looks so many moves ahead along its `width` best lines. */
struct sheep_foresight {
    int width, depth;
    int card_cost, kind_cost; /* of what waits in the slot */
    int depth_gain;           /* for a card, by each that it lies on */
};

/* Plays one game of an open pile. `line` is what it took, won or lost. */
bool sheep_foresight_wins(const struct sheep_pile *pile, struct sheep_foresight foresight,
                          struct random *random, struct sheep_line *line);

#endif
