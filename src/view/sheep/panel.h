/* What stands beside Sheep's pile, and in its place after a win. */
#ifndef VIEW_SHEEP_PANEL_H
#define VIEW_SHEEP_PANEL_H

#include "view/sheep/state.h"

/* A level can be reset. The daily, or a pile from a file, can only give way to a new game. */
struct button sheep_deal_button(const struct game *game);

/* The props and the level buttons, or the result and the next steps. */
void sheep_draw_panel(const struct sheep_drawing *drawing, struct area panel, bool show_result);

void sheep_draw_victory(const struct sheep_drawing *drawing, struct area table);

#endif
