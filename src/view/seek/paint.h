/* The shades that make a tile solid, among 256 colours. */
#ifndef VIEW_SEEK_PAINT_H
#define VIEW_SEEK_PAINT_H

#include <stdint.h>

struct seek_paint {
    int16_t top;
    int16_t near; /* the top, when the tile is next to the cursor */
    int16_t front, side;
};

/* For any colour that a role gives to the top of a tile, or that `near` makes of one. */
const struct seek_paint *seek_paint_of(int top);

#endif
