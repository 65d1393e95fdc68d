/* Draws the victory scene, which replaces the pile, the slot and the sidebar after a win. */
#ifndef VIEW_SHEEP_VICTORY_H
#define VIEW_SHEEP_VICTORY_H

#include "view/sheep/state.h"

/* Returns false, having drawn nothing, if there is no room. */
bool sheep_draw_victory(const struct sheep_drawing *drawing);

#endif
