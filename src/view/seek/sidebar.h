/* Draws the figures and the result of a game of Seek beside the board. */
#ifndef VIEW_SEEK_SIDEBAR_H
#define VIEW_SEEK_SIDEBAR_H

#include "view/seek/state.h"

/* Returns the rows of the sidebar that are left free. */
struct area seek_draw_sidebar(const struct seek_drawing *drawing);

/*
 * Returns the status for the title bar. It names an operator who shows under the cursor, or gives
 * the main figures if there is no sidebar.
 */
struct phrase seek_status(const struct seek_drawing *drawing);

#endif
