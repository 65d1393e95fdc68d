/* Stands between the careful player and the pile: knows every face, and tells only what shows. */
#ifndef ENGINE_SHEEP_REFEREE_H
#define ENGINE_SHEEP_REFEREE_H

#include "engine/sheep/pile.h"

/* Whether the careful player wins, by the real rules. `line` is what it took, won or lost. */
bool sheep_careful_wins(const struct sheep_pile *pile, struct sheep_line *line);

#endif
