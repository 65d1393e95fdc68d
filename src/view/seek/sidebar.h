/* The figures and the result of a game, beside the board. */
#ifndef VIEW_SEEK_SIDEBAR_H
#define VIEW_SEEK_SIDEBAR_H

#include "view/seek/state.h"

/* Returns the rows of the sidebar that are left free. */
struct area seek_draw_sidebar(const struct seek_drawing *drawing);

/* For the title bar: what there is no sidebar to show, or who is under the cursor. */
struct phrase seek_status(const struct seek_drawing *drawing);

#endif
