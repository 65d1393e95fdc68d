/* One card, at any size. Areas are in pixels; where the look has none, they are rounded to cells.
 */
#ifndef VIEW_SHEEP_CARD_H
#define VIEW_SHEEP_CARD_H

#include "engine/sheep/rules/pile.h"
#include "view/widgets.h"

enum card_mark {
    MARK_NONE,
    MARK_FREED,  /* taking the card at the cursor would free it */
    MARK_HOLDER, /* it holds down the card being inspected */
    MARK_CURSOR,
    MARK_HINTED,
};

struct card_picture {
    struct area area;
    struct area showing; /* The face goes in the middle of this part, which no card lies on. */
    int kind;            /* must not be looked at unless `has_face` */
    bool has_face;
    int depth;   /* 0 for a card that is not covered */
    int sleep;   /* the triples that it still waits for */
    int beneath; /* the stack under it */
    enum card_mark mark;
    bool is_selected;     /* though it may have no mark */
    bool kin;             /* of the same kind as the card at the cursor */
    const char *shortcut; /* the keys that take it, or NULL */
};

/*
 * A card is drawn in up to three passes, each over the whole pile, since a pixel of one card would
 * wipe out a glyph of its neighbour.
 */
void sheep_draw_card_body(struct painter painter, const struct card_picture *card);
void sheep_draw_card_ring(struct painter painter, const struct card_picture *card);
void sheep_draw_card_glyphs(struct painter painter, const struct card_picture *card);

/* Outlines the place where the cursor waits. It goes beneath the cards, so that none looks chosen.
 */
void sheep_draw_empty_place(struct painter painter, struct area area);

/* Last of all, on cells where a click would give the card's `number`, and so where it shows. */
void sheep_draw_card_sleep(struct painter painter, const struct card_picture *card, int number);

#endif
