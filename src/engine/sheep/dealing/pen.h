/* Deals fresh pens. The same recipe and seed give the same pen everywhere. */
#ifndef ENGINE_SHEEP_DEALING_PEN_H
#define ENGINE_SHEEP_DEALING_PEN_H

#include "engine/recipe.h"
#include "engine/sheep/dealing/deal.h"

/* Fills in the pile, its limits, and a solution that wins. Every set of a pen's ideas can reach
 * every grade. */
void sheep_deal_pen(struct recipe recipe, uint64_t seed, struct sheep_setup *setup);

#endif
