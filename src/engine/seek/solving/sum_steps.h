/* The steps in which a row, a column or a patch takes part: alone, or against one clue or two. */
#ifndef ENGINE_SEEK_SOLVING_SUM_STEPS_H
#define ENGINE_SEEK_SOLVING_SUM_STEPS_H

#include "engine/seek/solving/trio.h"

/* Finds steps of that many clues in all, up to SEEK_MAX_TRIOS of them, and returns how many. */
int seek_find_sum_steps(const struct seek_deduction *deduction, int sum, int clues,
                        struct seek_comparison steps[SEEK_MAX_TRIOS]);

#endif
