/*
 * Steps of three numbers. Two numbers that have no unknown tile in common can be added up and
 * treated as one, which is then compared with a third just as in a step of two numbers.
 */
#ifndef ENGINE_SEEK_SOLVING_TRIO_H
#define ENGINE_SEEK_SOLVING_TRIO_H

#include "engine/seek/solving/deduction.h"

/*
 * One to three numbers, in two groups. The unknown tiles that only the first group touches hide
 * operators, and those that only the second group touches are safe. Either group may be empty.
 */
struct seek_comparison {
    int numbers[3]; /* any clues */
    int count;
    int first_group; /* how many of the numbers are in it */
};

/* How many numbers of the first group touch the tile, less how many of the second do. */
int seek_weight_in(const struct seek_deduction *deduction, const struct seek_comparison *step,
                   int tile);

/* Each two of a number's partners give at most one step. */
enum { SEEK_MAX_TRIOS = SEEK_MAX_PARTNERS * (SEEK_MAX_PARTNERS - 1) / 2 };

/* Finds the steps that compare the number at `tile` with two others, and returns how many. */
int seek_find_trios(const struct seek_deduction *deduction, int tile,
                    struct seek_comparison trios[SEEK_MAX_TRIOS]);

#endif
