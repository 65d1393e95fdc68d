/*
 * The planner, which must win a level's pile before a seed deals it. It knows where every card
 * lies, even out of sight, and a face once it shows. Any change in its play changes what seeds
 * deal.
 */
#ifndef ENGINE_SHEEP_PLANNER_H
#define ENGINE_SHEEP_PLANNER_H

#include "engine/sheep/pile.h"

/* Plays one game, always the same way. `line` is what it took, won or lost. */
bool sheep_planner_wins(const struct sheep_pile *pile, struct sheep_line *line);

#endif
