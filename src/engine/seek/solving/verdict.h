/* A *verdict* says whether a board can be cleared without a guess. */
#ifndef ENGINE_SEEK_SOLVING_VERDICT_H
#define ENGINE_SEEK_SOLVING_VERDICT_H

#include "engine/seek/rules/board.h"

enum seek_verdict { SEEK_NO_GUESS, SEEK_NEEDS_A_GUESS, SEEK_UNDECIDED };

/*
 * Decides whether every safe tile can be proved from `start` by any reasoning on the clues, without
 * the total. `start` is NO_TILE for a board that must be opened by its counts. Returns
 * SEEK_UNDECIDED if BUDGET_SOLVE is not enough.
 */
enum seek_verdict seek_verdict(const struct seek_board *board, int start);

/* An impasse is the point at which no more tiles can be proved safe. */
struct seek_impasse {
    int tiles[SEEK_MAX_TILES]; /* These safe tiles are left, and are listed in reading order. */
    int count;
    /* The whole board gets this verdict if the total may be used too. */
    enum seek_verdict with_total;
};

/*
 * Returns the verdict as seek_verdict() does. With SEEK_NEEDS_A_GUESS it also fills in `impasse`,
 * within the same budget.
 */
enum seek_verdict seek_explain_verdict(const struct seek_board *board, int start,
                                       struct seek_range told, struct seek_impasse *impasse);

#endif
