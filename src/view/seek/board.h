/* Draws Seek's board: the table, the tiles, their labels and the counts. */
#ifndef VIEW_SEEK_BOARD_H
#define VIEW_SEEK_BOARD_H

#include "view/seek/state.h"

void seek_draw_board(const struct seek_drawing *drawing);

#endif
