/*
 * Draws one card of Sheep at any size. Areas are in pixels, and are rounded to cells in a look that
 * has no pixels.
 */
#ifndef VIEW_SHEEP_CARD_H
#define VIEW_SHEEP_CARD_H

#include "engine/sheep/rules/pile.h"
#include "view/widgets.h"

enum card_mark {
    MARK_NONE,
    MARK_FREED,  /* Taking the chosen card would free this card, or this card is being inspected. */
    MARK_HOLDER, /* The card holds down the card that is being inspected. */
    MARK_CURSOR,
    MARK_HINTED,
};

struct card_picture {
    struct area area;
    struct area showing; /* The face goes in the middle of this part, which no card lies on. */
    int kind;            /* The kind must not be read unless `has_face` is set. */
    bool has_face;
    int depth;   /* The depth is 0 for a card that is not covered. */
    int sleep;   /* The card wakes after this many more triples. */
    int beneath; /* This many cards are stacked exactly under the card. */
    enum card_mark mark;
    bool is_selected;     /* The card takes the terminal's cursor, even if it has no mark. */
    bool kin;             /* The card is of the same kind as the card at the cursor. */
    const char *shortcut; /* These keys take the card. NULL shows no keys. */
};

/*
 * A card is drawn in up to three passes, each over the whole pile, since a pixel of one card would
 * wipe out a glyph of its neighbour.
 */
void sheep_draw_card_body(struct painter painter, const struct card_picture *card);
void sheep_draw_card_ring(struct painter painter, const struct card_picture *card);
void sheep_draw_card_glyphs(struct painter painter, const struct card_picture *card);

/*
 * Outlines the empty place where the cursor waits. Draw the outline before the cards, so that none
 * of them looks chosen.
 */
void sheep_draw_empty_place(struct painter painter, struct area area);

/*
 * Draws a sleeping card's badge. Call it after the other passes: it finds where the card shows by
 * looking for cells on which a click gives the card's `number`.
 */
void sheep_draw_card_sleep(struct painter painter, const struct card_picture *card, int number);

#endif
