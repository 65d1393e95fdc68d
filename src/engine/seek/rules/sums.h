/*
 * A *sum*, which players call a count, tells how many operators hide in a row, a column or a
 * coloured patch. A *clue* is either a sum or a number on the board. The clue for a number is the
 * index of its tile, and the clue for sum i is seek_tile_count() + i.
 */
#ifndef ENGINE_SEEK_RULES_SUMS_H
#define ENGINE_SEEK_RULES_SUMS_H

#include "engine/seek/rules/grid.h"

#include <stdint.h>

enum {
    SEEK_MAX_PATCHES = 6,
    SEEK_MAX_SUMS = 2 * SEEK_MAX_SIDE + SEEK_MAX_PATCHES,
    SEEK_MAX_CLUES = SEEK_MAX_TILES + SEEK_MAX_SUMS,
};

enum seek_sum_kind { SUM_ROW, SUM_COLUMN, SUM_PATCH };

struct seek_sum {
    enum seek_sum_kind kind;
    int index; /* Rows, columns and patches are each numbered from 0. */
    int operators;
};

/* A zeroed struct holds no sums. */
struct seek_sums {
    int count;
    struct seek_sum all[SEEK_MAX_SUMS];
    /* A tile's entry is its patch's index plus 1, or 0 for none. */
    uint8_t patches[SEEK_MAX_TILES];
};

/* A patch is named by the first letter of its colour: pink, violet, teal, silver, blue, green. */
#define SEEK_PATCH_LETTERS "PVTSBG"

/* Returns a name such as "row 3", "column c" or "patch P", as used in plain mode and in files. */
struct seek_name seek_sum_name(const struct seek_sum *sum);

/* Returns the clue for the sum that `text` names, or NO_TILE. */
int seek_parse_sum(struct seek_grid grid, const struct seek_sums *sums, struct span text);

/* Returns whether `tile` is among the tiles that `clue` counts. */
bool seek_clue_counts(struct seek_grid grid, const struct seek_sums *sums, int clue, int tile);

/* Returns the clue's next tile in reading order, or NO_TILE. Begin with NO_TILE as `after`. */
int seek_clue_next(struct seek_grid grid, const struct seek_sums *sums, int clue, int after);

#define FOR_EACH_TILE_OF(tile, grid, sums, clue)                                                   \
    for (int(tile) = seek_clue_next(grid, sums, clue, NO_TILE); (tile) != NO_TILE;                 \
         (tile) = seek_clue_next(grid, sums, clue, tile))

/* Returns the sum that `clue` stands for, or NULL if the clue is a number on the board. */
static inline const struct seek_sum *seek_sum_of(struct seek_grid grid,
                                                 const struct seek_sums *sums, int clue)
{
    return clue < seek_tile_count(grid) ? NULL : &sums->all[clue - seek_tile_count(grid)];
}

#endif
