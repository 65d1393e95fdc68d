/* Draws a tile in characters, which serve at the smallest sizes and in looks without pixels. */
#ifndef VIEW_SEEK_TILE_H
#define VIEW_SEEK_TILE_H

#include "view/seek/face.h"

void seek_draw_tile(const struct seek_drawing *drawing, const struct seek_tile *tile,
                    struct seek_pose pose);

#endif
