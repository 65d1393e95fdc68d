/* What is left of a game, shelf included, as a puzzle whose cards are numbered afresh. */
#ifndef ENGINE_SHEEP_REMAINDER_H
#define ENGINE_SHEEP_REMAINDER_H

#include "engine/sheep/puzzle.h"
#include "engine/sheep/rules.h"

struct sheep_remainder {
    struct sheep_puzzle puzzle;
    struct sheep_position start;
    int16_t numbers[SHEEP_MAX_CARDS]; /* that the cards have in the game */
};

void sheep_remainder_init(struct sheep_remainder *rest, const struct sheep *sheep);

/* The slot of a game, as the searches keep it. */
struct sheep_slot sheep_slot_of(const struct sheep *sheep);

/* Counts the pile, the shelf and the slot. If not, no play and no prop can win. */
bool sheep_comes_in_triples(const struct sheep *sheep);

#endif
