/*
 * This module deals pens, which are Sheep's puzzles. The same recipe and seed give the same pen
 * everywhere.
 */
#ifndef ENGINE_SHEEP_DEALING_PEN_H
#define ENGINE_SHEEP_DEALING_PEN_H

#include "engine/recipe.h"
#include "engine/sheep/dealing/deal.h"

/*
 * Fills in the pile, its limits and a winning solution. Any set of a pen's ideas can be dealt at
 * any grade.
 */
void sheep_deal_pen(struct recipe recipe, uint64_t seed, struct sheep_setup *setup);

#endif
