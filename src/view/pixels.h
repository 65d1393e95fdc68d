/*
 * Draws square pixels on a canvas, each one column wide and half a row high. A cell holds two
 * pixels or one glyph, so a pixel wipes out any glyph in its cell: draw glyphs last. Use pixels
 * only where look_has_pixels() is true.
 */
#ifndef VIEW_PIXELS_H
#define VIEW_PIXELS_H

#include "view/canvas.h"

enum { PIXELS_A_ROW = 2 };

/* Returns the row of cells that holds pixel row `y`, which may be negative. */
static inline int pixels_row(int y)
{
    return (y - (y < 0)) / PIXELS_A_ROW;
}

/* Converts an area between pixels and cells. A cell counts if any of the pixels touch it. */
struct area pixels_to_cells(struct area pixels);
struct area pixels_of_cells(struct area cells);

/* Paints the pixels that lie within the canvas's clip, and keeps their cells' click bindings. */
void pixels_fill(struct canvas *canvas, struct area pixels, color paint);

/* Returns 0 to 1000 as `elapsed` goes from 0 to `duration`, changing slowly at both ends. */
int ease(int elapsed, int duration);

#endif
