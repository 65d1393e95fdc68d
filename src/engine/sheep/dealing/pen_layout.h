/* Where the cards of a fresh pen lie: one whole figure, such as a barn or a boat. */
#ifndef ENGINE_SHEEP_DEALING_PEN_LAYOUT_H
#define ENGINE_SHEEP_DEALING_PEN_LAYOUT_H

#include "engine/random.h"
#include "engine/sheep/rules/pile.h"

enum { SHEEP_PEN_MOST_CARDS = 36 };

/*
 * Lays out whole triples, from `least` to `most` cards, and leaves their kinds alone. Both must be
 * multiples of three from 18 to SHEEP_PEN_MOST_CARDS. The figure leaves room for the side panel at
 * 80x24, and shows every face and overlap. No card lies on one that is higher on the table, or is
 * covered from both sides.
 */
void sheep_lay_out_pen(int least, int most, struct random *random, struct sheep_pile *pile);

#endif
