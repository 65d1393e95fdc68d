/* A board of Seek as rows of text on standard output. */
#ifndef CLI_SEEK_GRID_H
#define CLI_SEEK_GRID_H

#include "engine/game.h"
#include "engine/seek/dealing/plots.h"

/* With `chances`, hidden tiles show theirs. */
void seek_print_grid(const struct game *game, const double *chances);

/* As much as a small terminal holds. */
void seek_print_around(const struct game *game, int tile);

#endif
