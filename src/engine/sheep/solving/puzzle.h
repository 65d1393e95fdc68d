/* A pile as the searches want it: which card holds down which, and positions that copy cheaply. */
#ifndef ENGINE_SHEEP_SOLVING_PUZZLE_H
#define ENGINE_SHEEP_SOLVING_PUZZLE_H

#include "engine/sheep/rules/rules.h"
#include "engine/sheep/solving/cardset.h"

/* The most cards that can overlap one card but not each other. */
enum { SHEEP_MAX_LINKS = 4 };

struct sheep_links {
    int16_t count;
    int16_t cards[SHEEP_MAX_LINKS];
};

/* A link is left out where other links imply it. */
struct sheep_puzzle {
    int count;
    uint8_t kinds[SHEEP_MAX_CARDS];
    struct sheep_links above[SHEEP_MAX_CARDS];
    struct sheep_links below[SHEEP_MAX_CARDS];
    int16_t buries[SHEEP_MAX_CARDS]; /* how many cards cannot be taken before this one */
    int places;                      /* of the slot */
    int last_waking;                 /* the most of `sleeps` */
    int uncleared;                   /* cards in the pile and the slot, as `sleeps` was taken */
    int16_t sleeps[SHEEP_MAX_CARDS]; /* the triples still to go; set only in a remainder */
};

/* How many cards of each kind, in four bits a kind, so that one addition merges two counts. */
typedef uint64_t sheep_counts;

struct sheep_slot {
    sheep_counts counts;
    int count; /* unseen faces too */
};

struct sheep_position {
    struct cardset left;
    struct cardset free; /* uncovered, though perhaps asleep */
    struct sheep_slot slot;
};

static inline sheep_counts sheep_count_one(int kind)
{
    return kind == SHEEP_UNSEEN ? 0 : (sheep_counts)1 << (4 * kind);
}

static inline int sheep_count_of(sheep_counts counts, int kind)
{
    return kind == SHEEP_UNSEEN ? 0 : (int)(counts >> (4 * kind) & 15);
}

/* How many kinds have `least` cards or more. No kind may have more than a slot holds. */
static inline int sheep_kinds_with(sheep_counts counts, int least)
{
    const sheep_counts one_of_each = 0x1111111111111111U;
    const sheep_counts reached =
        (counts + (sheep_counts)(8 - least) * one_of_each) >> 3 & one_of_each;
    return (int)(reached * one_of_each >> 60);
}

/* Adds a card, and clears the triple that it may complete. */
void sheep_slot_add(struct sheep_slot *slot, int kind);

void sheep_puzzle_init(struct sheep_puzzle *puzzle, const struct sheep_pile *pile);

/* Every card in the pile, and none in the slot. */
struct sheep_position sheep_puzzle_start(const struct sheep_puzzle *puzzle);

/* Takes a free card off the pile and leaves the slot alone. */
void sheep_puzzle_lift(const struct sheep_puzzle *puzzle, struct sheep_position *position,
                       int card);

/* What is left of a game, shelf included, as a puzzle whose cards are numbered afresh. */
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
