/*
 * A layout decides where cards lie. Each function sets the cards' coordinates, and leaves their
 * kinds alone.
 */
#ifndef ENGINE_SHEEP_DEALING_LAYOUT_H
#define ENGINE_SHEEP_DEALING_LAYOUT_H

#include "engine/random.h"
#include "engine/sheep/rules/pile.h"

/* Each layered layout holds a fixed number of cards. */
enum {
    SHEEP_RINGS_CARDS = 105,
    SHEEP_BUTTERFLY_CARDS = 156,
    SHEEP_CASTLE_CARDS = 180,
    SHEEP_MOUND_CARDS = 210,
};

enum sheep_layout {
    SHEEP_SCATTERED, /* Up to 300 cards lie on the original game's 8x8 grid. */
    SHEEP_RINGS,
    SHEEP_BUTTERFLY,
    SHEEP_CASTLE,
    SHEEP_MOUND,       /* The first dailies have a random heap and two blind stacks. */
    SHEEP_FIRST_SHAPE, /* The SHEEP_SHAPES layouts of later dailies are numbered from here. */
};

/* Lays out the `count` cards of the pile, which must be as many as the layout holds. */
void sheep_lay_out(enum sheep_layout layout, struct random *random, struct sheep_pile *pile);

enum { SHEEP_SHAPES = 8, SHEEP_SHAPE_CARDS = 204 };

/* Sets the coordinates of the pile's SHEEP_SHAPE_CARDS cards. `shape` counts from 0. */
void sheep_lay_out_shape(int shape, struct random *random, struct sheep_pile *pile);

#endif
