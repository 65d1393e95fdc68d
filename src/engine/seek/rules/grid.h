/* A grid is the shape of a Seek board. Tiles are numbered from 0, row by row. */
#ifndef ENGINE_SEEK_RULES_GRID_H
#define ENGINE_SEEK_RULES_GRID_H

#include "engine/lines.h"

enum { SEEK_MAX_SIDE = 100, SEEK_MAX_TILES = SEEK_MAX_SIDE * SEEK_MAX_SIDE, NO_TILE = -1 };

struct seek_grid {
    int width, height;
};

/*
 * The player is told the number of operators as a range. The number is secret if the ends differ.
 */
struct seek_range {
    int least, most;
};

struct seek_neighbours {
    int count;
    int tiles[8];
};

struct seek_tile_list {
    int *tiles;
    int count;
};

struct seek_name {
    char text[16];
};

static inline int seek_tile_count(struct seek_grid grid)
{
    return grid.width * grid.height;
}

int seek_middle(struct seek_grid grid);
struct seek_neighbours seek_neighbours(struct seek_grid grid, int tile);
int seek_distance_squared(struct seek_grid grid, int from, int to);
bool seek_touches(struct seek_grid grid, int a, int b);

/* Returns an array of all the tiles, nearest to `centre` first. The caller frees it. */
int *seek_tiles_outward(struct seek_grid grid, int centre);

/* Columns count from 0, and are named "a" to "z", then "aa" and so on. Tile 0 is named "a1". */
struct seek_name seek_column_name(int column);
struct seek_name seek_tile_name(struct seek_grid grid, int tile);

/* Returns the tile that `text` names, or NO_TILE if the grid has no such tile. */
int seek_parse_tile(struct seek_grid grid, struct span text);

/* Returns the column that `text` names, counting from 0, or -1 if the grid has no such column. */
int seek_parse_column(struct seek_grid grid, struct span text);

/*
 * A grid is written "WxH", and a range "N" or "MIN-MAX". On failure, each parser returns false and
 * leaves its result unchanged.
 */
bool seek_parse_grid(struct span text, struct seek_grid *grid);
bool seek_parse_range(struct span text, struct seek_range *range);
struct seek_name seek_range_name(struct seek_range range);

#endif
