/* Draws a tile in pixels, as a solid block that is seen from above or on a tilted table. */
#ifndef VIEW_SEEK_BLOCK_H
#define VIEW_SEEK_BLOCK_H

#include "view/seek/face.h"

void seek_draw_block(const struct seek_drawing *drawing, const struct seek_tile *tile,
                     struct seek_pose pose);

#endif
