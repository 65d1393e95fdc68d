/* The bar beside a list or a text that is too long for the window. */
#ifndef VIEW_MENUS_SCROLL_BAR_H
#define VIEW_MENUS_SCROLL_BAR_H

#include "view/widgets.h"

enum { SCROLL_BAR_COLUMNS = 2 };

/*
 * To the right of `window`, which shows `lines` from `scroll` on; nothing if they all fit. A click
 * above or below the thumb gives ACTION_UP or ACTION_DOWN, by more than a single step.
 */
void draw_scroll_bar(struct painter painter, struct area window, int scroll, int lines);

#endif
