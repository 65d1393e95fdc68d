/* These functions print a board of Seek as rows of text on standard output. */
#ifndef CLI_SEEK_GRID_H
#define CLI_SEEK_GRID_H

#include "engine/game.h"
#include "engine/seek/dealing/plots.h"

/* Prints the whole board. Unless `chances` is NULL, each hidden tile shows its chance. */
void seek_print_grid(const struct game *game, const double *chances);

/* Prints the plot that holds `tile`, or else as much around it as fits a small terminal. */
void seek_print_around(const struct game *game, int tile);

#endif
