/* What a player is shown of a pile, on the screen and in plain mode. No hidden face enters it. */
#ifndef ENGINE_SHEEP_RULES_SHOWING_H
#define ENGINE_SHEEP_RULES_SHOWING_H

#include "engine/sheep/rules/rules.h"

/* For a card that has left the pile, all of it is zero. */
struct sheep_shown_card {
    bool in_sight; /* at least one unit of it */
    bool face_in_sight;
    int16_t depth;      /* the longest chain of cards that lie on it; 0 if it is free */
    int16_t seen_depth; /* the same, by the overlaps that show */
    int16_t beneath;    /* for a free card: how many lie exactly under it */
};

struct sheep_showing {
    struct sheep_shown_card cards[SHEEP_MAX_CARDS];
    int left[SHEEP_KINDS]; /* in the pile and on the shelf */
};

void sheep_show(const struct sheep *sheep, struct sheep_showing *showing);

/*
 * The pile as far as it shows: the cards in sight, and those exactly beneath a free one. Its order
 * agrees with each overlap that shows, and tells nothing else of the real one.
 */
void sheep_pile_in_sight(const struct sheep *sheep, const struct sheep_showing *showing,
                         struct sheep_pile *pile);

/* Whether both are in the pile, and `upper` covers `lower`. */
bool sheep_holds_down(const struct sheep *sheep, int upper, int lower);

/* Whether `card` is free, and is the only one that covers `lower`. */
bool sheep_would_free(const struct sheep *sheep, int card, int lower);

#endif
