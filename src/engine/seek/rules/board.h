/* Where the operators hide. Nothing that helps the player may include this header. */
#ifndef ENGINE_SEEK_RULES_BOARD_H
#define ENGINE_SEEK_RULES_BOARD_H

#include "engine/seek/rules/grid.h"

struct seek_board {
    struct seek_grid grid;
    bool hides[SEEK_MAX_TILES];
};

int seek_operator_count(const struct seek_board *board);

/* How many of the tile's neighbours hide an operator. */
int seek_number(const struct seek_board *board, int tile);

/* The 3BV: openings, plus numbers that border no opening. */
int seek_least_clicks(const struct seek_board *board);

/* The part of the 3BV that the `turned` tiles account for. NULL stands for all the tiles. */
int seek_clicks_among(const struct seek_board *board, const bool *turned);

#endif
