/* The operators: the animals who run the farm. */
#ifndef ENGINE_SEEK_RULES_CAST_H
#define ENGINE_SEEK_RULES_CAST_H

#include "engine/seek/rules/board.h"

enum { SEEK_CAST_SIZE = 18 };

struct seek_operator {
    uint32_t face; /* one code point that is two columns wide in every terminal */
    const char *name;
    const char *job; /* a line for the album, under 60 columns */
};

/* The order is fixed, since seeds depend on it. A member's index is `member - seek_operators`. */
extern const struct seek_operator seek_operators[SEEK_CAST_SIZE];

/* NULL unless one of them has this face. */
const struct seek_operator *seek_operator_with(uint32_t face);

struct seek_cast {
    const struct seek_operator *order[SEEK_CAST_SIZE];
};

/* The board itself seeds the shuffle, so a board from a file has a cast of its own too. The board's
 * host comes first. */
struct seek_cast seek_cast(const struct seek_board *board);

/* Who hides under the nth operator's tile in reading order. Large boards repeat the cast. */
const struct seek_operator *seek_cast_member(const struct seek_cast *cast, int nth);

/* `tile` must hide one. */
const struct seek_operator *seek_operator_at(const struct seek_board *board, int tile);

#endif
