/*
 * An open pile hides no face, and is graded by how far ahead a player must plan. Open piles are
 * indexed from 0.
 */
#ifndef ENGINE_SHEEP_DEALING_OPEN_PILES_H
#define ENGINE_SHEEP_DEALING_OPEN_PILES_H

#include "engine/random.h"
#include "engine/sheep/rules/pile.h"

enum { SHEEP_OPEN_PILES = 20, SHEEP_OPEN_MOST_CARDS = 64 };

/* Lays out the open pile's shape with random faces, which may be unwinnable. */
void sheep_open_pile_at_random(int index, struct random *random, struct sheep_pile *pile);

/* Deals an open pile that is as hard as its index asks, and a `solution` that wins it. */
void sheep_deal_open_pile(int index, struct random *random, struct sheep_pile *pile,
                          struct sheep_line *solution);

/* A foresight describes a simulated player, who looks `depth` moves ahead on `width` lines. */
struct sheep_foresight {
    int width, depth;
    int card_cost, kind_cost; /* Each card and each kind in the slot costs this much. */
    int depth_gain;           /* Taking a card gains this much for each card that it lies on. */
};

/* Plays one game of an open pile. `line` receives the cards taken, whether it wins or loses. */
bool sheep_foresight_wins(const struct sheep_pile *pile, struct sheep_foresight foresight,
                          struct random *random, struct sheep_line *line);

#endif
