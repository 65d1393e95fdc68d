/* What stands beside the pile. */
#ifndef VIEW_SHEEP_SIDEBAR_H
#define VIEW_SHEEP_SIDEBAR_H

#include "view/sheep/state.h"

/* Whether the sidebar has room for more than the counts of the kinds. */
bool sheep_sidebar_has_words(const struct sheep_screen_layout *layout);

/* Returns whether it has shown the message, as it does for advice and in a pen, if there is room.
 */
bool sheep_draw_sidebar(const struct sheep_drawing *drawing, bool with_result,
                        struct message message);

#endif
