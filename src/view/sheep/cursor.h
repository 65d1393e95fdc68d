/*
 * Moves the cursor between free cards, as they lie on the screen. When a card is taken, the cursor
 * may stay on it. No card is chosen then, and the next step sets out from where that card lay.
 */
#ifndef VIEW_SHEEP_CURSOR_H
#define VIEW_SHEEP_CURSOR_H

#include "view/sheep/layout.h"

enum { TRAIL_LENGTH = 32 };

/*
 * A trail lists the cards that a run of steps in one direction has left. A zeroed trail is empty.
 */
struct cursor_trail {
    struct point direction;
    int cards[TRAIL_LENGTH];
    int count;
};

struct cursor_surroundings {
    const struct sheep *sheep;
    const struct sheep_screen_layout *layout;
};

/* Returns the card at the cursor if it is free, and otherwise NO_CARD. */
int sheep_chosen_card(const struct sheep *sheep, int cursor);

/* Returns the free card nearest to the middle of the table, or NO_CARD if none is free. */
int sheep_cursor_at_start(const struct sheep *sheep);

/*
 * Returns where the cursor goes once `card` is in the slot. It goes to the nearest free card of
 * that kind, if free cards can finish the triple and the slot has room for them. Otherwise it stays
 * on `card`, so that a held key takes no more.
 */
int sheep_cursor_after_take(const struct sheep *sheep, int card);

/*
 * Returns the card one step away in `direction`, or `card` at the edge. A step in the opposite
 * direction retraces the trail.
 */
int sheep_cursor_toward(struct cursor_surroundings field, struct cursor_trail *trail, int card,
                        struct point direction);

/*
 * Returns the next free card in reading order if `step` is 1, or the previous one if it is -1. The
 * order wraps around.
 */
int sheep_cursor_next(struct cursor_surroundings field, int card, int step);

#endif
