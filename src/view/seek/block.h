/* A tile made of pixels: a solid block, seen from above or on a tilted table. */
#ifndef VIEW_SEEK_BLOCK_H
#define VIEW_SEEK_BLOCK_H

#include "view/seek/face.h"

void seek_draw_block(const struct seek_drawing *drawing, const struct seek_tile *tile,
                     struct seek_pose pose);

#endif
