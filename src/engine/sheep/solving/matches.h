/*
 * The searches move a triple at a time. A match takes the cards that complete one triple, and those
 * that lie on them, and no others. That loses no win: a card that the next triple does not need
 * can as well be taken after it, when the slot has more room.
 */
#ifndef ENGINE_SHEEP_SOLVING_MATCHES_H
#define ENGINE_SHEEP_SOLVING_MATCHES_H

#include "engine/sheep/solving/problem.h"

enum { SHEEP_MAX_MATCHES = 512 };

/* A match lists its cards in the order in which to take them. */
struct sheep_match {
    int16_t length;
    int16_t cards[SHEEP_SLOT_SIZE];
};

struct sheep_choice {
    struct sheep_match match;
    struct sheep_slot slot; /* The match leaves the slot like this. */
};

struct sheep_matches {
    int count;
    bool complete; /* If the position can be won, one of the listed choices wins it. */
    int steps;     /* Finding the choices took this much work. */
    struct sheep_choice choices[SHEEP_MAX_MATCHES];
};

void sheep_find_matches(const struct sheep_problem *problem, const struct sheep_position *position,
                        struct sheep_matches *matches);

#endif
