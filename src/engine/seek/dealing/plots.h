/*
 * A *field* is one large board, laid out as rows of *plots* with paths of gaps between them. Each
 * plot is a hideout of its own. Any other board can be divided in the same way, but has no grades.
 */
#ifndef ENGINE_SEEK_DEALING_PLOTS_H
#define ENGINE_SEEK_DEALING_PLOTS_H

#include "engine/recipe.h"
#include "engine/seek/rules/board.h"

/* A plot's size includes the paths along its right and bottom edges. */
enum { PLOT_WIDTH = 13, PLOT_HEIGHT = 10, MOST_PLOTS = 8 * 10 };

/* A part is a rectangle of tiles. */
struct seek_part {
    int x, y, width, height;
};

/* Returns how many plots lie across the board and down it. Plots count from 0, row by row. */
struct seek_grid seek_plots(struct seek_grid board);
int seek_plot_of(struct seek_grid board, int tile);
struct seek_part seek_plot_part(struct seek_grid board, int plot);

/* Returns the plot's grade, or NO_GRADE if the board is not the size of a dealt field. */
enum grade seek_plot_grade(struct seek_grid board, int plot);

/* Deals a field, and returns the first plot's start. The other plots' starts have TILE_START. */
int seek_deal_field(uint64_t seed, struct seek_board *board);

#endif
