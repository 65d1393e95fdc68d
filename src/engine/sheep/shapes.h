/* The shapes of the dailies: a symmetrical centre whose heights vary, and blind stacks. */
#ifndef ENGINE_SHEEP_SHAPES_H
#define ENGINE_SHEEP_SHAPES_H

#include "engine/random.h"
#include "engine/sheep/pile.h"

enum { SHEEP_SHAPES = 8, SHEEP_SHAPE_CARDS = 204 };

/* Sets the coordinates of the pile's SHEEP_SHAPE_CARDS cards. `shape` counts from 0. */
void sheep_lay_out_shape(int shape, struct random *random, struct sheep_pile *pile);

#endif
