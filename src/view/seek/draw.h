/* Seek's screen: the board with its labels, and the panel beside it. */
#ifndef VIEW_SEEK_DRAW_H
#define VIEW_SEEK_DRAW_H

#include "view/table.h"

/* What the board asks for, at the largest size of tile that `room` allows. */
struct point seek_stage_size(struct seek_grid grid, struct area room);

void seek_draw(const struct scene *scene, struct area stage);

#endif
