/* Moving between free cards, as they lie on the screen. NO_CARD comes back if none is free. */
#ifndef VIEW_SHEEP_CURSOR_H
#define VIEW_SHEEP_CURSOR_H

#include "view/sheep/layout.h"

enum { TRAIL_LENGTH = 32 };

/* The cards that a run of arrows in one direction has left. A zeroed one is empty. */
struct cursor_trail {
    struct point direction;
    int cards[TRAIL_LENGTH];
    int count;
};

struct cursor_field {
    const struct sheep *sheep;
    const struct sheep_screen_layout *layout;
};

/* `card` itself if it is free, else the free card nearest to where it was dealt. */
int sheep_cursor_near(const struct sheep *sheep, int card);

/* One step, or `card` at the edge. The opposite direction retraces the trail. */
int sheep_cursor_toward(struct cursor_field field, struct cursor_trail *trail, int card,
                        struct point direction);

/* In reading order, forwards for a `step` of 1 and backwards for -1, and round again. */
int sheep_cursor_next(struct cursor_field field, int card, int step);

#endif
