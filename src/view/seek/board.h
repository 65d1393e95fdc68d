/* The tiles, with their labels and the table that they may lie on. */
#ifndef VIEW_SEEK_BOARD_H
#define VIEW_SEEK_BOARD_H

#include "view/seek/state.h"

void seek_draw_board(const struct seek_drawing *drawing);

#endif
