/* Lays out and draws a grid of cells that grow with the window. One cell may be selected. */
#ifndef VIEW_MENUS_GRID_H
#define VIEW_MENUS_GRID_H

#include "view/widgets.h"

struct grid {
    struct area first; /* The top left cell has these bounds. */
    int across;
    struct area below; /* This area is left free under the cells. */
};

/* Returns the largest grid of `count` cells that leaves so many rows of `body` above and below. */
struct grid grid_fit(struct area body, struct point count, int rows_above, int rows_below);

/* Cells count from 0, in reading order. */
struct area grid_bounds(const struct grid *grid, int index);

struct grid_cell {
    const char *lines[2]; /* The second line may be empty. */
    struct style style;
    bool selected;
    int index; /* A click gives ACTION_POINT with this index, unless it is NO_TARGET. */
};

/* Returns how many columns and rows of text fit in a cell with these bounds. */
struct point grid_text_size(struct area bounds);
void draw_grid_cell(struct painter painter, struct area bounds, const struct grid_cell *cell);

#endif
