/*
 * The reasoning that a person can follow: steps that use one number, or two that overlap, and
 * never the total. Dealing, verdicts, hints and odds all begin here.
 */
#ifndef ENGINE_SEEK_SOLVING_DEDUCTION_H
#define ENGINE_SEEK_SOLVING_DEDUCTION_H

#include "engine/seek/rules/sight.h"

enum seek_fact {
    FACT_UNKNOWN,
    FACT_OPERATOR,
    FACT_SAFE,  /* but its number has not been seen */
    FACT_NUMBER /* safe, and its number has been seen */
};

/* What is known of one tile. A set of neighbours has a bit for each of the eight directions. */
struct seek_clue {
    uint8_t fact;    /* an enum seek_fact */
    uint8_t around;  /* the neighbours that the grid has */
    uint8_t unknown; /* those of which nothing is known */
    int8_t lacks;    /* its number, once seen, less the operators proved around it */
    bool asleep;     /* a number that has not changed since it was last tried alone */
    bool queued;     /* it is on the stack `to_pair` */
};

struct seek_stack {
    int *tiles;
    int count;
};

/* Read the grid and the clues freely; change them only through the functions below. */
struct seek_deduction {
    struct seek_grid grid;
    const struct seek_sums *sums; /* never NULL; the steps in this file pass them over */
    struct seek_clue *clues;
    int offsets[8];                    /* from a tile to its neighbour in each direction */
    struct seek_stack to_try, to_pair; /* numbers that may allow a step */
    struct seek_stack safe;            /* proved, and waiting for seek_next_safe() */
    bool no_pairs; /* set it at any time to hold back the steps of two numbers */
};

/* Begin with nothing known, or with the numbers in sight. Release with seek_deduction_free().
 * `sight` must outlive it. */
struct seek_deduction seek_deduction_blank(struct seek_grid grid);
struct seek_deduction seek_deduction_of(const struct seek_sight *sight);
void seek_deduction_free(struct seek_deduction *deduction);

void seek_forget_all(struct seek_deduction *deduction);

/* Learns that a tile is FACT_SAFE or FACT_OPERATOR, unless something is known of it already. */
void seek_set_fact(struct seek_deduction *deduction, int tile, enum seek_fact fact);

/* Learns the number of a safe tile. For a tile that has one, `number` is added to it. */
void seek_add_number(struct seek_deduction *deduction, int tile, int number);

struct seek_neighbours seek_unknown_around(const struct seek_deduction *deduction, int tile);

/* The numbers and sums that count a tile, and what is left of any such clue. */
struct seek_clue_list {
    int count;
    int clues[8 + 3];
};

struct seek_remainder {
    int unknown, lacks;
};

struct seek_clue_list seek_clues_at(const struct seek_deduction *deduction, int tile);
struct seek_remainder seek_remainder_of(const struct seek_deduction *deduction, int clue);

static inline int seek_clue_count(const struct seek_deduction *deduction)
{
    return seek_tile_count(deduction->grid) + deduction->sums->count;
}

/* Takes steps until it has a safe tile that it has not yet returned. NO_TILE when stuck. */
int seek_next_safe(struct seek_deduction *deduction);

/* Takes every step that the numbers seen so far allow. */
void seek_deduce_all(struct seek_deduction *deduction);

/* A number that still touches an unknown tile. */
static inline bool seek_is_unfinished(const struct seek_clue *clue)
{
    return clue->unknown != 0 && clue->fact == FACT_NUMBER;
}

static inline enum seek_fact seek_fact(const struct seek_deduction *deduction, int tile)
{
    return (enum seek_fact)deduction->clues[tile].fact;
}

#endif
