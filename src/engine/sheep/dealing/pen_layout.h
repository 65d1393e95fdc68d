/* Where the cards of a fresh pen lie: a body, a pair of wings, or a body between wings. */
#ifndef ENGINE_SHEEP_DEALING_PEN_LAYOUT_H
#define ENGINE_SHEEP_DEALING_PEN_LAYOUT_H

#include "engine/random.h"
#include "engine/sheep/rules/pile.h"

enum { SHEEP_PEN_MOST_CARDS = 36 };

/*
 * Lays out exactly `count` cards, a multiple of three from 18 to the most, and leaves their kinds
 * alone. The figure is its own mirror image, lies within the table, and shows every face and
 * overlap.
 */
void sheep_lay_out_pen(int count, struct random *random, struct sheep_pile *pile);

#endif
