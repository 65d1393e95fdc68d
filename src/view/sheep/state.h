/* What the view keeps of a game of Sheep. Undo restores none of it. */
#ifndef VIEW_SHEEP_STATE_H
#define VIEW_SHEEP_STATE_H

#include "view/scene.h"
#include "view/sheep/motion.h"

struct sheep_view_state {
    struct point scroll;
    struct sheep_motion motion;
    int hinted;            /* a card, or NO_CARD */
    int undos_to_winnable; /* as the last hint found */
};

/* What every part of the drawing is handed. */
struct sheep_drawing {
    const struct scene *scene;
    const struct sheep_view_state *state;
    struct painter painter;
};

#endif
