/* The operators are the animals who run the farm. A *cast* says which of them hides where. */
#ifndef ENGINE_SEEK_RULES_CAST_H
#define ENGINE_SEEK_RULES_CAST_H

#include "engine/seek/rules/board.h"

enum { SEEK_CAST_SIZE = 18 };

struct seek_operator {
    uint32_t face; /* A face is one code point that is two columns wide in every terminal. */
    const char *name;
    const char *job; /* The album shows this line, which must be under 60 columns. */
};

/* The order is fixed, since seeds depend on it. A member's index is `member - seek_operators`. */
extern const struct seek_operator seek_operators[SEEK_CAST_SIZE];

/* Returns the operator who has this face, or NULL. */
const struct seek_operator *seek_operator_with(uint32_t face);

struct seek_cast {
    const struct seek_operator *order[SEEK_CAST_SIZE];
};

/*
 * Shuffles the operators, and puts the board's host first. The board itself seeds the shuffle, so a
 * board from a file has a cast of its own too.
 */
struct seek_cast seek_cast(const struct seek_board *board);

/* Returns the nth hidden operator in reading order, from 0. Large boards repeat the cast. */
const struct seek_operator *seek_cast_member(const struct seek_cast *cast, int nth);

/* Returns the operator who is under `tile`, which must hide one. */
const struct seek_operator *seek_operator_at(const struct seek_board *board, int tile);

#endif
