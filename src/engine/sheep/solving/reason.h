/* This module finds reasons for taking a card that a player can check on the screen. */
#ifndef ENGINE_SHEEP_SOLVING_REASON_H
#define ENGINE_SHEEP_SOLVING_REASON_H

#include "engine/sheep/rules/rules.h"

/* The plainest reasons come first. All but the last are about a triple whose faces all show. */
enum sheep_reason_type {
    SHEEP_COMPLETES_TRIPLE, /* The other two cards are in the slot. */
    SHEEP_TRIPLE_IS_FREE,   /* Each of the other two cards is free or in the slot. */
    SHEEP_FREES_THIRD,      /* Only this card covers the third. Two are free or in the slot. */
    SHEEP_MAKES_PAIR,       /* One is in the slot, and the third is in sight but covered. */
    SHEEP_STARTS_TRIPLE,    /* The other two are in sight, and the slot has room to reach them. */
    SHEEP_UNCOVERS_TRIPLE,  /* The card blocks a triple that the slot has room to reach. */
    SHEEP_RELIES_ON_HIDDEN, /* Nothing in sight favours the card. No kind or cards are given. */
};

struct sheep_reason {
    enum sheep_reason_type type;
    int kind; /* The triple is of this kind. */
    /*
     * `cards` lists the triple's cards, except the card to take and any in the slot. A third card
     * that the move frees comes last.
     */
    int count;
    int16_t cards[SHEEP_TRIPLE];
};

struct sheep_suggestion {
    int card;
    struct sheep_reason reason;
    /* The triple takes this many moves, or more than the slot holds if it is out of reach. */
    int moves;
};

/*
 * Lists each free card that has a visible reason, with its best reason, and returns how many there
 * are. The quickest triples come first. A suggestion need not lead to a win. `list` must have room
 * for SHEEP_MAX_CARDS.
 */
int sheep_suggest(const struct sheep *sheep, struct sheep_suggestion *list);

#endif
