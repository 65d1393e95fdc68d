/*
 * A pile is the cards of Sheep as they lie on the table. A card's kind is the face that it shows.
 * Lengths are in units of one emoji, which is 2 columns by 1 row.
 */
#ifndef ENGINE_SHEEP_RULES_PILE_H
#define ENGINE_SHEEP_RULES_PILE_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

enum {
    SHEEP_KINDS = 16,
    SHEEP_UNSEEN = SHEEP_KINDS, /* An unseen face matches nothing. */
    SHEEP_CARD_SIDE = 3,
    SHEEP_MAX_CARDS = 1000,
    SHEEP_MAX_SIDE = 100,
    SHEEP_TABLE_WIDTH = 33, /* Every dealt pile stays within the table's width and height. */
    SHEEP_TABLE_HEIGHT = 19,
    SHEEP_SLOT_SIZE = 7, /* A puzzle may close some of the slot's places. */
    SHEEP_NARROWEST_SLOT = 4,
    SHEEP_TRIPLE = 3,
    NO_CARD = -1,
};

struct sheep_card {
    uint8_t x, y, kind;
};

/* Cards are listed from the bottom up. The engine counts from 0, and players and files from 1. */
struct sheep_pile {
    int count;
    struct sheep_card cards[SHEEP_MAX_CARDS];
};

/* Limits are the restrictions that a puzzle adds to the rules. Zeroed limits add none. */
struct sheep_limits {
    int closed_places;               /* This many places of the slot cannot be used. */
    int16_t sleeps[SHEEP_MAX_CARDS]; /* Each card sleeps until this many triples have gone. */
    bool no_props;
};

/* A line lists cards in the order in which to take them. */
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

/* Returns whether `upper` lies on the middle unit of `lower`, where the face is. */
static inline bool sheep_hides_face(struct sheep_card upper, struct sheep_card lower)
{
    return abs(upper.x - lower.x) <= 1 && abs(upper.y - lower.y) <= 1;
}

#endif
