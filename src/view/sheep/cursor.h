/*
 * Moving between free cards, as they lie on the screen. The cursor stays on a card that has been
 * taken. No card is chosen then, and the next step sets out from where that one lay.
 */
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

/* The card at the cursor if it is free, and else NO_CARD. */
int sheep_chosen_card(const struct sheep *sheep, int cursor);

/* The free card nearest to the middle of the table, or NO_CARD if none is free. */
int sheep_cursor_at_start(const struct sheep *sheep);

/*
 * Once `card` is in the slot: the nearest free card of its kind, if free cards can finish that
 * triple and the slot has room for them. Otherwise `card` itself, so that a held key takes no more.
 */
int sheep_cursor_after_take(const struct sheep *sheep, int card);

/* One step, or `card` at the edge. The opposite direction retraces the trail. */
int sheep_cursor_toward(struct cursor_field field, struct cursor_trail *trail, int card,
                        struct point direction);

/* In reading order, forwards for a `step` of 1 and backwards for -1, and round again. */
int sheep_cursor_next(struct cursor_field field, int card, int step);

#endif
