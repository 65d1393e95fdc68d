/* Reasons for taking a card that a player can check on the screen. */
#ifndef ENGINE_SHEEP_SOLVING_REASON_H
#define ENGINE_SHEEP_SOLVING_REASON_H

#include "engine/sheep/rules/rules.h"

/* From the plainest down. Each but the last is about a triple whose faces all show. */
enum sheep_reason_type {
    SHEEP_COMPLETES_TRIPLE, /* the other two are in the slot */
    SHEEP_TRIPLE_IS_FREE,   /* each of the other two is free or in the slot */
    SHEEP_FREES_THIRD,      /* it alone covers the third, and two are free or in the slot */
    SHEEP_MAKES_PAIR,       /* one is in the slot, and the third is in sight but covered */
    SHEEP_STARTS_TRIPLE,    /* the other two are in sight, and the slot has room to reach them */
    SHEEP_UNCOVERS_TRIPLE,  /* it is in the way of a triple that the slot has room to reach */
    SHEEP_RELIES_ON_HIDDEN, /* nothing that shows speaks for it; there is no kind and no card */
};

struct sheep_reason {
    enum sheep_reason_type type;
    int kind; /* of the triple */
    /* Its cards that are not in the slot, apart from the one to take. A freed third comes last. */
    int count;
    int16_t cards[SHEEP_TRIPLE];
};

struct sheep_suggestion {
    int card;
    struct sheep_reason reason;
    int moves; /* to complete the triple, or more than the slot holds if it is out of reach */
};

/*
 * Lists each free card that has a visible reason, with its best one, the quickest triples first,
 * and returns how many. They need not win. `list` has room for SHEEP_MAX_CARDS.
 */
int sheep_suggest(const struct sheep *sheep, struct sheep_suggestion *list);

#endif
