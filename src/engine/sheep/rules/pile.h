/* Cards as they lie. Lengths are in units of one emoji: 2 columns by 1 row. */
#ifndef ENGINE_SHEEP_RULES_PILE_H
#define ENGINE_SHEEP_RULES_PILE_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

enum {
    SHEEP_KINDS = 16,
    SHEEP_UNSEEN = SHEEP_KINDS, /* a face that is not known, and so matches nothing */
    SHEEP_CARD_SIDE = 3,
    SHEEP_MAX_CARDS = 1000,
    SHEEP_MAX_SIDE = 100,
    SHEEP_TABLE_WIDTH = 33, /* what a dealt pile stays within */
    SHEEP_TABLE_HEIGHT = 19,
    SHEEP_SLOT_SIZE = 7, /* unless it is narrowed */
    SHEEP_NARROWEST_SLOT = 4,
    SHEEP_TRIPLE = 3,
    NO_CARD = -1,
};

struct sheep_card {
    uint8_t x, y, kind;
};

/* From the bottom up. The engine numbers cards from 0; players and files, from 1. */
struct sheep_pile {
    int count;
    struct sheep_card cards[SHEEP_MAX_CARDS];
};

/* What a made pile may add to the rules. A zeroed one adds nothing. */
struct sheep_limits {
    int closed_places;               /* of the slot */
    int16_t sleeps[SHEEP_MAX_CARDS]; /* how many triples must go before each card is free */
    bool no_props;
};

/* Cards in an order to take them. */
struct sheep_line {
    int length;
    int16_t cards[SHEEP_MAX_CARDS];
};

static inline void sheep_set_coordinates(struct sheep_card *card, int x, int y)
{
    card->x = (uint8_t)x;
    card->y = (uint8_t)y;
}

static inline bool sheep_overlap(struct sheep_card a, struct sheep_card b)
{
    return abs(a.x - b.x) < SHEEP_CARD_SIDE && abs(a.y - b.y) < SHEEP_CARD_SIDE;
}

/* Whether `upper` lies on the middle unit of `lower`, where its face is. */
static inline bool sheep_hides_face(struct sheep_card upper, struct sheep_card lower)
{
    return abs(upper.x - lower.x) <= 1 && abs(upper.y - lower.y) <= 1;
}

#endif
