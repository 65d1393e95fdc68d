/*
 * A problem is any pile in the form that the searches need. It links each card to those that
 * it holds down, and its positions are cheap to copy.
 */
#ifndef ENGINE_SHEEP_SOLVING_PROBLEM_H
#define ENGINE_SHEEP_SOLVING_PROBLEM_H

#include "engine/sheep/rules/rules.h"
#include "engine/sheep/solving/cardset.h"

/* At most this many cards can overlap one card without overlapping each other. */
enum { SHEEP_MAX_LINKS = 4 };

struct sheep_links {
    int16_t count;
    int16_t cards[SHEEP_MAX_LINKS];
};

/* A link is left out where other links imply it. */
struct sheep_problem {
    int count;
    uint8_t kinds[SHEEP_MAX_CARDS];
    struct sheep_links above[SHEEP_MAX_CARDS];
    struct sheep_links below[SHEEP_MAX_CARDS];
    int16_t buries[SHEEP_MAX_CARDS]; /* Each card must be taken before this many others. */
    int places;                      /* The slot has this many places. */
    int last_waking;                 /* No entry of `sleeps` is greater than this. */
    /* The pile and the slot held `uncleared` cards when `sleeps` was filled in. */
    int uncleared;
    /* Each card sleeps for this many more triples. Only sheep_remainder_init() sets `sleeps`. */
    int16_t sleeps[SHEEP_MAX_CARDS];
};

/* Each kind's count of cards takes four bits, so that one addition merges two sets of counts. */
typedef uint64_t sheep_counts;

struct sheep_slot {
    sheep_counts counts;
    int count; /* The count includes cards with unseen faces. */
};

struct sheep_position {
    struct cardset left;
    struct cardset free; /* These cards are uncovered, but may be asleep. */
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

/* Counts the kinds that have `least` cards or more. No kind may have more than a slot holds. */
static inline int sheep_kinds_with(sheep_counts counts, int least)
{
    const sheep_counts one_of_each = 0x1111111111111111U;
    const sheep_counts reached =
        (counts + (sheep_counts)(8 - least) * one_of_each) >> 3 & one_of_each;
    return (int)(reached * one_of_each >> 60);
}

/* Adds a card, and clears the triple that it may complete. */
void sheep_slot_add(struct sheep_slot *slot, int kind);

void sheep_problem_init(struct sheep_problem *problem, const struct sheep_pile *pile);

/* Returns the position with every card in the pile and none in the slot. */
struct sheep_position sheep_problem_start(const struct sheep_problem *problem);

/* Takes a free card off the pile and leaves the slot alone. */
void sheep_problem_lift(const struct sheep_problem *problem, struct sheep_position *position,
                        int card);

/* A remainder is what is left of a game, shelf included, as a problem with renumbered cards. */
struct sheep_remainder {
    struct sheep_problem problem;
    struct sheep_position start;
    int16_t numbers[SHEEP_MAX_CARDS]; /* Each card of the problem has this number in the game. */
};

void sheep_remainder_init(struct sheep_remainder *rest, const struct sheep *sheep);

/* Returns the game's slot in the form that the searches use. */
struct sheep_slot sheep_slot_of(const struct sheep *sheep);

/*
 * Returns whether every kind's cards in the pile, shelf and slot add up to whole triples. If they
 * do not, no play and no prop can win.
 */
bool sheep_comes_in_triples(const struct sheep *sheep);

#endif
