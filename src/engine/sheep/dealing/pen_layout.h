/* This module lays out the cards of a fresh pen as one whole figure, such as a barn or a boat. */
#ifndef ENGINE_SHEEP_DEALING_PEN_LAYOUT_H
#define ENGINE_SHEEP_DEALING_PEN_LAYOUT_H

#include "engine/random.h"
#include "engine/sheep/rules/pile.h"

enum { SHEEP_PEN_MOST_CARDS = 36 };

/*
 * Lays out exactly `count` cards, a multiple of three from 18 to SHEEP_PEN_MOST_CARDS, and leaves
 * their kinds alone. The figure leaves room for the side panel at 80x24, and shows every face and
 * overlap. No card lies on one that is higher on the table, and none is covered from both sides.
 */
void sheep_lay_out_pen(int count, struct random *random, struct sheep_pile *pile);

#endif
