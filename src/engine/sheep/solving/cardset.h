/* A cardset is a set of card numbers, with one bit for each card. */
#ifndef ENGINE_SHEEP_SOLVING_CARDSET_H
#define ENGINE_SHEEP_SOLVING_CARDSET_H

#include "engine/basics.h"
#include "engine/sheep/rules/pile.h"

enum { WORD_BITS = 64, CARDSET_WORDS = (SHEEP_MAX_CARDS + WORD_BITS - 1) / WORD_BITS };

struct cardset {
    uint64_t words[CARDSET_WORDS];
};

/* Returns the index of the highest set bit. `bits` must not be 0. */
static inline int highest_bit(uint64_t bits)
{
    return WORD_BITS - 1 - __builtin_clzll(bits);
}

static inline uint64_t cardset_bit(int card)
{
    return (uint64_t)1 << ((unsigned)card % WORD_BITS);
}

static inline bool cardset_has(const struct cardset *set, int card)
{
    return (set->words[(unsigned)card / WORD_BITS] & cardset_bit(card)) != 0;
}

static inline void cardset_add(struct cardset *set, int card)
{
    set->words[(unsigned)card / WORD_BITS] |= cardset_bit(card);
}

static inline void cardset_remove(struct cardset *set, int card)
{
    set->words[(unsigned)card / WORD_BITS] &= ~cardset_bit(card);
}

/* Returns the highest member that is lower than `card`, or NO_CARD. */
static inline int cardset_below(const struct cardset *set, int card)
{
    unsigned word = (unsigned)card / WORD_BITS;
    uint64_t bits = set->words[word] & (cardset_bit(card) - 1);
    while (bits == 0 && word > 0)
        bits = set->words[--word];
    return bits == 0 ? NO_CARD : (int)word * WORD_BITS + highest_bit(bits);
}

/* Visits the members from the highest down, including any that the loop adds below `card`. */
#define FOR_EACH_CARD(card, set)                                                                   \
    for (int(card) = cardset_below(set, SHEEP_MAX_CARDS); (card) != NO_CARD;                       \
         (card) = cardset_below(set, card))

#endif
