/* What the view keeps of a game of Seek. Undo restores none of it. */
#ifndef VIEW_SEEK_STATE_H
#define VIEW_SEEK_STATE_H

#include "view/scene.h"
#include "view/seek/flip.h"

struct seek_view_state {
    struct point scroll;
    struct seek_flip flip;
    bool flag_mode;

    bool hinting;
    int asked_at; /* where the cursor was at the first press */
    int lit[2];   /* the numbers to look at */
    int hinted;   /* the safe tile, or NO_TILE */

    bool shows_odds;
    double chances[SEEK_MAX_TILES];
};

/* What every part of the drawing is handed. */
struct seek_drawing {
    const struct scene *scene;
    const struct seek_view_state *state;
    struct painter painter;
};

#endif
