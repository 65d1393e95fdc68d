/* Sheep as one of the view's games. */
#ifndef VIEW_SHEEP_VIEW_H
#define VIEW_SHEEP_VIEW_H

#include "view/game_view.h"

extern const struct game_view sheep_view;

#endif
