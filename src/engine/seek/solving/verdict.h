/* Whether a board can be cleared without a guess. */
#ifndef ENGINE_SEEK_SOLVING_VERDICT_H
#define ENGINE_SEEK_SOLVING_VERDICT_H

#include "engine/seek/rules/board.h"

enum seek_verdict { SEEK_NO_GUESS, SEEK_NEEDS_A_GUESS, SEEK_UNDECIDED };

/*
 * Can every safe tile be proved from `start` by any reasoning on the clues, without the total?
 * `start` is NO_TILE for a board that its counts must open.
 */
enum seek_verdict seek_verdict(const struct seek_board *board, int start);

/* Where the proof stops. */
struct seek_impasse {
    int tiles[SEEK_MAX_TILES]; /* the safe ones that are left, in reading order */
    int count;
    enum seek_verdict with_total; /* for the whole board, if the told count may be used too */
};

/* The same verdict. With SEEK_NEEDS_A_GUESS it also fills in `impasse`, within the same budget. */
enum seek_verdict seek_explain_verdict(const struct seek_board *board, int start,
                                       struct seek_range told, struct seek_impasse *impasse);

#endif
