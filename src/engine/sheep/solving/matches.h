/*
 * The searches move a triple at a time. A match takes the cards that complete one triple, and those
 * that lie on them, and no others. That loses no win: a card that the next triple does not need
 * can as well be taken after it, when the slot has more room.
 */
#ifndef ENGINE_SHEEP_SOLVING_MATCHES_H
#define ENGINE_SHEEP_SOLVING_MATCHES_H

#include "engine/sheep/solving/puzzle.h"

enum { SHEEP_MAX_MATCHES = 512 };

/* In the order to take them. */
struct sheep_match {
    int16_t length;
    int16_t cards[SHEEP_SLOT_SIZE];
};

struct sheep_choice {
    struct sheep_match match;
    struct sheep_slot slot; /* after the match */
};

struct sheep_matches {
    int count;
    bool complete; /* if the position can be won, it can be won by one of these */
    int steps;     /* a measure of the work that it took to find them */
    struct sheep_choice choices[SHEEP_MAX_MATCHES];
};

void sheep_find_matches(const struct sheep_puzzle *puzzle, const struct sheep_position *position,
                        struct sheep_matches *matches);

#endif
