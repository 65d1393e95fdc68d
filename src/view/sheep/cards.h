/* Draws all of Sheep's cards, at rest or in motion, and the tray that holds the slot. */
#ifndef VIEW_SHEEP_CARDS_H
#define VIEW_SHEEP_CARDS_H

#include "view/sheep/state.h"

void sheep_draw_cards(const struct sheep_drawing *drawing);

#endif
