/*
 * Square pixels on a canvas, one column wide and half a row high. A cell holds two pixels or one
 * glyph, so a pixel wipes out any glyph in its cell: draw glyphs last. Use this only where
 * look_has_pixels().
 */
#ifndef VIEW_PIXELS_H
#define VIEW_PIXELS_H

#include "view/canvas.h"

enum { PIXELS_A_ROW = 2 };

/* The row of cells that holds this row of pixels, which may be above the canvas. */
static inline int pixels_row(int y)
{
    return (y - (y < 0)) / PIXELS_A_ROW;
}

/* Every cell that the pixels touch, and the pixels of those cells. */
struct area pixels_to_cells(struct area pixels);
struct area pixels_of_cells(struct area cells);

/* Keeps to the canvas's clip, and leaves what a click does as it was. */
void pixels_fill(struct canvas *canvas, struct area pixels, color paint);

/* From 0 to 1000 as `elapsed` goes from 0 to `duration`, gently at both ends. */
int ease(int elapsed, int duration);

#endif
