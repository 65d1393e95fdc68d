/*
 * A showing is what a player is told of a pile, on the screen and in plain mode. It never reveals
 * the face of a hidden card.
 */
#ifndef ENGINE_SHEEP_RULES_SHOWING_H
#define ENGINE_SHEEP_RULES_SHOWING_H

#include "engine/sheep/rules/rules.h"

/* Every field is zero for a card that has left the pile. */
struct sheep_shown_card {
    bool in_sight; /* At least one unit of the card is uncovered. */
    bool face_in_sight;
    int16_t depth; /* The longest chain of cards on this card is this long. A top card has 0. */
    int16_t seen_depth; /* The seen depth counts only the overlaps that show. */
    int16_t beneath;    /* This many cards lie exactly under a top card. Covered cards have 0. */
};

struct sheep_showing {
    struct sheep_shown_card cards[SHEEP_MAX_CARDS];
    int left[SHEEP_KINDS]; /* Each kind has this many cards in the pile and on the shelf. */
};

void sheep_show(const struct sheep *sheep, struct sheep_showing *showing);

/*
 * Fills `pile` with the cards in sight and those exactly beneath a top card. Their order agrees
 * with every overlap that shows, and reveals nothing else about the real order.
 */
void sheep_pile_in_sight(const struct sheep *sheep, const struct sheep_showing *showing,
                         struct sheep_pile *pile);

/* Returns whether both cards are in the pile and `upper` covers `lower`. */
bool sheep_holds_down(const struct sheep *sheep, int upper, int lower);

/* Returns whether `card` is free, and taking it would make `lower` free. */
bool sheep_would_free(const struct sheep *sheep, int card, int lower);

#endif
