#include "engine/seek/rules/sums.h"

#include <stdio.h>

#include "engine/basics.h"

struct seek_name seek_sum_name(const struct seek_sum *sum)
{
    struct seek_name name;
    if (sum->kind == SUM_ROW)
        snprintf(name.text, sizeof name.text, "row %d", sum->index + 1);
    else if (sum->kind == SUM_COLUMN)
        snprintf(name.text, sizeof name.text, "column %.2s", seek_column_name(sum->index).text);
    else
        snprintf(name.text, sizeof name.text, "patch %c", SEEK_PATCH_LETTERS[sum->index]);
    return name;
}

int seek_parse_sum(struct seek_grid grid, const struct seek_sums *sums, struct span text)
{
    const struct span kind = span_word(&text);
    char wanted[32];
    snprintf(wanted, sizeof wanted, "%.7s %.4s", span_quote(kind).text, span_quote(text).text);
    for (int i = 0; i < sums->count; i++)
        if (span_is(span_of(wanted), seek_sum_name(&sums->all[i]).text))
            return seek_tile_count(grid) + i;
    return NO_TILE;
}

bool seek_clue_counts(struct seek_grid grid, const struct seek_sums *sums, int clue, int tile)
{
    const struct seek_sum *sum = seek_sum_of(grid, sums, clue);
    if (!sum)
        return seek_touches(grid, clue, tile);
    if (sum->kind == SUM_PATCH)
        return sums->patches[tile] == sum->index + 1;
    return (sum->kind == SUM_ROW ? tile / grid.width : tile % grid.width) == sum->index;
}

/* A clue's tiles lie within these columns and rows, inclusive. */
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
