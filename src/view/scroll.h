/* Helps to scroll a board, a pile, a list or a text that is too large for its window. */
#ifndef VIEW_SCROLL_H
#define VIEW_SCROLL_H

#include "view/widgets.h"

enum { SCROLL_BAR_COLUMNS = 2 };

/*
 * Draws a bar to the right of `window`, unless all `lines` fit. `scroll` is the first line on show.
 * A click above or below the thumb gives ACTION_UP or ACTION_DOWN, by more than a single step.
 */
void draw_scroll_bar(struct painter painter, struct area window, int scroll, int lines);

/*
 * Draws an arrow on each edge of `window` that hides content. `before` is how much is hidden to the
 * left and above, and `beyond` to the right and below. A click on an arrow moves by `stride`.
 */
void draw_scroll_marks(struct painter painter, struct area window, struct point before,
                       struct point beyond, struct point stride);

/*
 * Returns a scroll position at which `window` cells out of `total` include the `length` cells from
 * `start`. It keeps `scroll` if that shows them already, and otherwise centres them.
 */
int scroll_to_show(int scroll, int start, int length, int window, int total);

#endif
