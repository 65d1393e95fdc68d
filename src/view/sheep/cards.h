/* All the cards of a frame, at rest or in motion, and the tray and the shelf that they go to. */
#ifndef VIEW_SHEEP_CARDS_H
#define VIEW_SHEEP_CARDS_H

#include "view/sheep/state.h"

void sheep_draw_cards(const struct sheep_drawing *drawing);

#endif
