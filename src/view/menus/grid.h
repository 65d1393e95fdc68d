/* Cells in rows and columns that grow with the window, one of which is selected. */
#ifndef VIEW_MENUS_GRID_H
#define VIEW_MENUS_GRID_H

#include "view/widgets.h"

struct grid {
    struct area first; /* the cell at the top left */
    int across;
    struct area below; /* all that is left under the cells */
};

/* The largest cells that leave at least so many rows of `body` above and below them. */
struct grid grid_fit(struct area body, struct point count, int rows_above, int rows_below);

/* Cells count from 0, in reading order. */
struct area grid_bounds(const struct grid *grid, int index);

struct grid_cell {
    const char *lines[2]; /* the second may be empty */
    struct style style;
    bool selected;
    int index; /* that a click gives with ACTION_POINT, or NO_TARGET */
};

/* The columns and rows of text that a cell with these bounds has room for. */
struct point grid_text_size(struct area bounds);
void draw_grid_cell(struct painter painter, struct area bounds, const struct grid_cell *cell);

#endif
