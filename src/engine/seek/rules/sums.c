#include "engine/seek/rules/sums.h"

#include "engine/basics.h"

bool seek_clue_counts(struct seek_grid grid, const struct seek_sums *sums, int clue, int tile)
{
    const struct seek_sum *sum = seek_sum_of(grid, sums, clue);
    if (!sum)
        return seek_touches(grid, clue, tile);
    if (sum->kind == SUM_PATCH)
        return sums->patches[tile] == sum->index + 1;
    return (sum->kind == SUM_ROW ? tile / grid.width : tile % grid.width) == sum->index;
}

/* The columns and rows, first and last, that hold a clue's tiles. */
struct bounds {
    int left, right, top, bottom;
};

static struct bounds bounds_of(struct seek_grid grid, const struct seek_sum *sum, int clue)
{
    const struct bounds all = {0, grid.width - 1, 0, grid.height - 1};
    const int x = clue % grid.width;
    const int y = clue / grid.width;
    if (!sum)
        return (struct bounds){larger(x - 1, 0), smaller(x + 1, all.right), larger(y - 1, 0),
                               smaller(y + 1, all.bottom)};
    if (sum->kind == SUM_ROW)
        return (struct bounds){0, all.right, sum->index, sum->index};
    return sum->kind == SUM_COLUMN ? (struct bounds){sum->index, sum->index, 0, all.bottom} : all;
}

int seek_clue_next(struct seek_grid grid, const struct seek_sums *sums, int clue, int after)
{
    const struct seek_sum *sum = seek_sum_of(grid, sums, clue);
    const struct bounds bounds = bounds_of(grid, sum, clue);
    const bool is_patch = sum && sum->kind == SUM_PATCH;
    for (int y = larger(bounds.top, after / grid.width); y <= bounds.bottom; y++)
        for (int tile = larger(y * grid.width + bounds.left, after + 1);
             tile <= y * grid.width + bounds.right; tile++)
            if (is_patch ? sums->patches[tile] == sum->index + 1 : tile != clue)
                return tile;
    return NO_TILE;
}
