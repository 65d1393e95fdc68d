/* What the search for a win tries first. No one taste suits every pile, so they take turns. */
#ifndef ENGINE_SHEEP_TASTES_H
#define ENGINE_SHEEP_TASTES_H

#include "engine/sheep/beam.h"

/* The taste for the given attempt, counting from 0. `lead` is a line to stay near, or empty. */
void sheep_choose_taste(const struct sheep_puzzle *puzzle, const struct sheep_line *lead,
                        int attempt, struct sheep_taste *taste);

#endif
