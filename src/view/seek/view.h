/* Seek as one of the view's games. */
#ifndef VIEW_SEEK_VIEW_H
#define VIEW_SEEK_VIEW_H

#include "view/game_view.h"

extern const struct game_view seek_view;

#endif
