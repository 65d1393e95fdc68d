/*
 * A *deduction* holds what is known of each tile, and extends it by *simple steps* that a person
 * can follow. A step uses one number, or two that overlap, and never the total number of operators.
 * Dealing, verdicts, hints and odds all begin here.
 */
#ifndef ENGINE_SEEK_SOLVING_DEDUCTION_H
#define ENGINE_SEEK_SOLVING_DEDUCTION_H

#include "engine/seek/rules/sight.h"

enum seek_fact {
    FACT_UNKNOWN,
    FACT_OPERATOR,
    FACT_SAFE,  /* The tile is safe, but its number has not been seen. */
    FACT_NUMBER /* The tile is safe, and its number has been seen. */
};

/* A seek_clue holds what is known of one tile. A set of neighbours has a bit for each direction. */
struct seek_clue {
    uint8_t fact;    /* The value is an enum seek_fact. */
    uint8_t around;  /* These neighbours lie within the grid. */
    uint8_t unknown; /* Nothing is known of these neighbours. */
    /* Once seen, the number lacks this many operators besides those proved around it. */
    int8_t lacks;
    bool asleep; /* The number has not changed since it was last tried alone. */
    bool queued; /* The tile is on the stack `to_pair`. */
};

struct seek_stack {
    int *tiles;
    int count;
};

/* Read the grid and the clues freely; change them only through the functions below. */
struct seek_deduction {
    struct seek_grid grid;
    const struct seek_sums *sums; /* The pointer is never NULL. Simple steps ignore the sums. */
    struct seek_clue *clues;
    int offsets[8]; /* A tile plus an offset is its neighbour in that direction. */
    struct seek_stack to_try, to_pair; /* These numbers may allow a step, alone or in a pair. */
    struct seek_stack safe;            /* These proved tiles wait for seek_next_safe(). */
    bool no_pairs; /* Set this at any time to hold back the steps of two numbers. */
};

/*
 * A deduction begins with nothing known, or with the numbers in `sight`, which must then outlive
 * it. Release with seek_deduction_free().
 */
struct seek_deduction seek_deduction_blank(struct seek_grid grid);
struct seek_deduction seek_deduction_of(const struct seek_sight *sight);
void seek_deduction_free(struct seek_deduction *deduction);

void seek_forget_all(struct seek_deduction *deduction);

/* Learns that a tile is FACT_SAFE or FACT_OPERATOR, unless something is known of it already. */
void seek_set_fact(struct seek_deduction *deduction, int tile, enum seek_fact fact);

/* Learns the number of a safe tile. If the tile already has a number, `number` is added to it. */
void seek_add_number(struct seek_deduction *deduction, int tile, int number);

struct seek_neighbours seek_unknown_around(const struct seek_deduction *deduction, int tile);

/* A tile is counted by at most eight numbers, a row, a column and a patch. */
struct seek_clue_list {
    int count;
    int clues[8 + 3];
};

/* A clue still has `unknown` tiles to decide, and `lacks` operators to find among them. */
struct seek_remainder {
    int unknown, lacks;
};

/* Returns the sums, and the numbers seen so far, that count the tile. */
struct seek_clue_list seek_clues_at(const struct seek_deduction *deduction, int tile);
struct seek_remainder seek_remainder_of(const struct seek_deduction *deduction, int clue);

static inline int seek_clue_count(const struct seek_deduction *deduction)
{
    return seek_tile_count(deduction->grid) + deduction->sums->count;
}

/* Takes steps until there is a safe tile not yet returned, and returns it, or NO_TILE if stuck. */
int seek_next_safe(struct seek_deduction *deduction);

/* Takes every step that the numbers seen so far allow. */
void seek_deduce_all(struct seek_deduction *deduction);

/* Returns whether the clue is a number that still touches an unknown tile. */
static inline bool seek_is_unfinished(const struct seek_clue *clue)
{
    return clue->unknown != 0 && clue->fact == FACT_NUMBER;
}

static inline enum seek_fact seek_fact(const struct seek_deduction *deduction, int tile)
{
    return (enum seek_fact)deduction->clues[tile].fact;
}

#endif
