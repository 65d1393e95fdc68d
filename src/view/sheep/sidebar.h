/* Draws Sheep's sidebar, which holds the props, the counts of the kinds and the result. */
#ifndef VIEW_SHEEP_SIDEBAR_H
#define VIEW_SHEEP_SIDEBAR_H

#include "view/sheep/state.h"

/* Returns whether the sidebar has room for more than the counts of the kinds. */
bool sheep_sidebar_has_words(const struct sheep_screen_layout *layout);

/*
 * Returns whether the sidebar has shown `message`. If there is room, it shows a ROLE_GOOD message
 * in any game, and every message in a puzzle.
 */
bool sheep_draw_sidebar(const struct sheep_drawing *drawing, bool with_result,
                        struct message message);

#endif
