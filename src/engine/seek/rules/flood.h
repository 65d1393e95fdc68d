/*
 * A *flood* turns the neighbours of a blank, and goes on from each blank among them. It works on a
 * row of tiles at a time, because loading a game may repeat a flood of the whole board 100,000
 * times.
 */
#ifndef ENGINE_SEEK_RULES_FLOOD_H
#define ENGINE_SEEK_RULES_FLOOD_H

#include "engine/seek/rules/grid.h"

/* A row holds a set of tiles as bits. Column x is bit x % 64 of word x / 64. */
struct seek_row {
    uint64_t words[2];
};

/* Only the rows from `top` to `bottom`, inclusive, are part of the set. */
struct seek_tile_set {
    struct seek_row rows[SEEK_MAX_SIDE];
    int top, bottom;
};

static inline bool seek_row_has(struct seek_row row, int column)
{
    return row.words[column / 64] >> column % 64 & 1;
}

static inline void seek_row_toggle(struct seek_row *row, int column)
{
    row->words[column / 64] ^= (uint64_t)1 << column % 64;
}

int seek_row_count(struct seek_row row);

/*
 * Sets `turned` to the `hidden` tiles that a flood reaches from `starts`, which are blanks that
 * have just been turned. `hidden` and `blanks` have an entry for each row of the grid.
 */
void seek_flood(struct seek_grid grid, const struct seek_row *hidden, const struct seek_row *blanks,
                struct seek_tile_list starts, struct seek_tile_set *turned);

#endif
