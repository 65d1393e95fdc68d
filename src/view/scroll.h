/* Scrolling a board, a pile, a list or a text that is too large for the window. */
#ifndef VIEW_SCROLL_H
#define VIEW_SCROLL_H

#include "view/widgets.h"

enum { SCROLL_BAR_COLUMNS = 2 };

/*
 * A bar to the right of `window`, which shows `lines` from `scroll` on; nothing if they all fit. A
 * click above or below the thumb gives ACTION_UP or ACTION_DOWN, by more than a single step.
 */
void draw_scroll_bar(struct painter painter, struct area window, int scroll, int lines);

/* Arrows on the edges of `window` beyond which more of the content lies. A click goes that way. */
void draw_scroll_marks(struct painter painter, struct area window, struct point before,
                       struct point beyond, struct point stride);

/* `scroll`, if the window then shows `length` cells from `start`; else what centres them. */
int scroll_to_show(int scroll, int start, int length, int window, int total);

#endif
