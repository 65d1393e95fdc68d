/* One card, in any state. */
#ifndef VIEW_SHEEP_CARD_H
#define VIEW_SHEEP_CARD_H

#include "view/sheep/motion.h"
#include "view/widgets.h"

enum {
    UNIT_COLUMNS = 2,
    CARD_COLUMNS = UNIT_COLUMNS * SHEEP_CARD_SIDE,
    CARD_ROWS = SHEEP_CARD_SIDE
};

enum card_state { CARD_COVERED, CARD_FREE, CARD_CURSOR, CARD_HINTED };

/* `area` is a whole card, or the single row that a small terminal's slot has room for. */
void sheep_draw_card(struct painter painter, struct area area, int kind, enum card_state state,
                     enum sheep_bulk bulk);

/* A frame, or just its two ends if `area` is a single row. */
void sheep_draw_outline(struct painter painter, struct area area, enum frame frame,
                        struct style style);

/* An empty place in the slot or on the shelf. */
void sheep_draw_place(struct painter painter, struct area area, enum role role);

#endif
