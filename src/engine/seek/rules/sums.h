/*
 * Counts that the player is told: of a row, a column or a patch. A *clue* is any sum over tiles. It
 * goes by the tile for a number on the board, and from the count of tiles upward for one of these.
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
    int index; /* among its kind, from 0 */
    int operators;
};

/* A zeroed one has none. */
struct seek_sums {
    int count;
    struct seek_sum all[SEEK_MAX_SUMS];
    uint8_t patches[SEEK_MAX_TILES]; /* of each tile, from 1; 0 for none */
};

/* Each patch is named by the first letter of its colour: pink, violet, teal, silver, blue, green.
 */
#define SEEK_PATCH_LETTERS "PVTSBG"

/* "row 3", "column c" or "patch P", as typed in plain mode and written in files. */
struct seek_name seek_sum_name(const struct seek_sum *sum);

/* The clue of the count that has that name, or NO_TILE. */
int seek_parse_sum(struct seek_grid grid, const struct seek_sums *sums, struct span text);

/* Whether the clue counts that tile. */
bool seek_clue_counts(struct seek_grid grid, const struct seek_sums *sums, int clue, int tile);

/* The next tile in reading order that the clue counts, or NO_TILE. Begin after NO_TILE. */
int seek_clue_next(struct seek_grid grid, const struct seek_sums *sums, int clue, int after);

#define FOR_EACH_TILE_OF(tile, grid, sums, clue)                                                   \
    for (int(tile) = seek_clue_next(grid, sums, clue, NO_TILE); (tile) != NO_TILE;                 \
         (tile) = seek_clue_next(grid, sums, clue, tile))

/* NULL for a number on the board. */
static inline const struct seek_sum *seek_sum_of(struct seek_grid grid,
                                                 const struct seek_sums *sums, int clue)
{
    return clue < seek_tile_count(grid) ? NULL : &sums->all[clue - seek_tile_count(grid)];
}

#endif
