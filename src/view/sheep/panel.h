/* What stands beside the pile. */
#ifndef VIEW_SHEEP_PANEL_H
#define VIEW_SHEEP_PANEL_H

#include "view/sheep/state.h"

/* Whether the panel has room for more than the counts of the kinds. */
bool sheep_panel_has_words(const struct sheep_screen_layout *layout);

void sheep_draw_panel(const struct sheep_drawing *drawing, bool with_result);

#endif
