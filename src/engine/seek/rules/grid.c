#include "engine/seek/rules/grid.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LETTERS = 26 };

int seek_middle(struct seek_grid grid)
{
    return grid.height / 2 * grid.width + grid.width / 2;
}

struct seek_neighbours seek_neighbours(struct seek_grid grid, int tile)
{
    const int column = tile % grid.width;
    const int row = tile / grid.width;
    struct seek_neighbours around = {0};
    for (int y = larger(row - 1, 0); y <= smaller(row + 1, grid.height - 1); y++)
        for (int x = larger(column - 1, 0); x <= smaller(column + 1, grid.width - 1); x++)
            if (x != column || y != row)
                around.tiles[around.count++] = y * grid.width + x;
    return around;
}

int seek_distance_squared(struct seek_grid grid, int from, int to)
{
    const int dx = to % grid.width - from % grid.width;
    const int dy = to / grid.width - from / grid.width;
    return dx * dx + dy * dy;
}

bool seek_touches(struct seek_grid grid, int a, int b)
{
    return a != b && seek_distance_squared(grid, a, b) <= 2;
}

static int compare_ints(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

int *seek_tiles_outward(struct seek_grid grid, int centre)
{
    const int count = seek_tile_count(grid);
    int *tiles = allocate((size_t)count, sizeof *tiles);
    for (int tile = 0; tile < count; tile++)
        tiles[tile] = seek_distance_squared(grid, centre, tile) * count + tile;
    qsort(tiles, (size_t)count, sizeof *tiles, compare_ints);
    for (int i = 0; i < count; i++)
        tiles[i] %= count;
    return tiles;
}

struct seek_name seek_column_name(int column)
{
    struct seek_name name = {{0}};
    char *letter = name.text;
    if (column >= LETTERS)
        *letter++ = (char)('a' + column / LETTERS - 1);
    *letter = (char)('a' + column % LETTERS);
    return name;
}

struct seek_name seek_tile_name(struct seek_grid grid, int tile)
{
    struct seek_name name = seek_column_name(tile % grid.width);
    const size_t letters = strlen(name.text);
    snprintf(name.text + letters, sizeof name.text - letters, "%d", tile / grid.width + 1);
    return name;
}

int seek_parse_tile(struct seek_grid grid, struct span text)
{
    int column = 0;
    for (; text.length > 0 && column <= grid.width; text.start++, text.length--) {
        const int letter = ascii_lower(*text.start) - 'a';
        if (letter < 0 || letter >= LETTERS)
            break;
        column = column * LETTERS + letter + 1;
    }
    int row;
    if (column < 1 || column > grid.width || !span_int(text, 1, grid.height, &row))
        return NO_TILE;
    return (row - 1) * grid.width + column - 1;
}

int seek_parse_column(struct seek_grid grid, struct span text)
{
    int column = grid.width - 1;
    while (column >= 0 && !span_is(text, seek_column_name(column).text))
        column--;
    return column;
}

bool seek_parse_grid(struct span text, struct seek_grid *grid)
{
    struct span width;
    struct seek_grid parsed;
    if (!span_split_times(&text, &width) || !span_int(width, 1, SEEK_MAX_SIDE, &parsed.width) ||
        !span_int(text, 1, SEEK_MAX_SIDE, &parsed.height))
        return false;
    *grid = parsed;
    return true;
}

bool seek_parse_range(struct span text, struct seek_range *range)
{
    struct span least = text;
    struct seek_range parsed;
    span_split(&text, "-", &least);
    if (!span_int(least, 0, SEEK_MAX_TILES, &parsed.least) ||
        !span_int(text, parsed.least, SEEK_MAX_TILES, &parsed.most))
        return false;
    *range = parsed;
    return true;
}

struct seek_name seek_range_name(struct seek_range range)
{
    struct seek_name name;
    if (range.least == range.most)
        snprintf(name.text, sizeof name.text, "%d", range.least);
    else
        snprintf(name.text, sizeof name.text, "%d-%d", range.least, range.most);
    return name;
}
