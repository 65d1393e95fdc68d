/* A tile made of characters: at the smallest sizes, and wherever there are no pixels. */
#ifndef VIEW_SEEK_TILE_H
#define VIEW_SEEK_TILE_H

#include "view/seek/face.h"

void seek_draw_tile(const struct seek_drawing *drawing, const struct seek_tile *tile,
                    struct seek_pose pose);

#endif
