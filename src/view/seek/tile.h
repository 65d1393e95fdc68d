/* One tile, at any of its sizes. */
#ifndef VIEW_SEEK_TILE_H
#define VIEW_SEEK_TILE_H

#include "engine/seek/cast.h"
#include "view/seek/state.h"

struct tile_size {
    int face;   /* columns of the tile itself */
    int pitch;  /* and with the gap after it */
    int height; /* 2 has a row for its raised side */
};

/* `hider` is whoever is under the tile, or would be if it hid anyone. */
void seek_draw_tile(const struct seek_drawing *drawing, struct tile_size size, struct point at,
                    int tile, const struct seek_operator *hider);

/* Two columns. */
struct phrase seek_operator_glyph(const struct look *look, const struct seek_operator *hider);

#endif
