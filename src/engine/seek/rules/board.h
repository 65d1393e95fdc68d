/* Where the operators hide. Nothing that helps the player may include this header. */
#ifndef ENGINE_SEEK_RULES_BOARD_H
#define ENGINE_SEEK_RULES_BOARD_H

#include "engine/seek/rules/sums.h"

#include <stdint.h>

/* What a safe tile may be, on a board that was made and not dealt. */
enum seek_trait {
    TILE_SHY = 1,   /* it shows no number, and turns no neighbours */
    TILE_GAP = 2,   /* it is not there at all */
    TILE_START = 4, /* it is turned as the game begins, after the deal's own start */
};

struct seek_board {
    struct seek_grid grid;
    bool hides[SEEK_MAX_TILES];
    uint8_t traits[SEEK_MAX_TILES];
    struct seek_sums sums;
    uint32_t host; /* The face of an operator who must be among those hiding, or 0. */
};

static inline bool seek_has_number(const struct seek_board *board, int tile)
{
    return !board->hides[tile] && !(board->traits[tile] & (TILE_SHY | TILE_GAP));
}

/* From its character in a row of a game file. False if there is no such character. */
bool seek_set_tile(struct seek_board *board, int tile, char character);
char seek_tile_character(const struct seek_board *board, int tile);

/* A bit for each enum idea that the board has. */
unsigned seek_ideas_in(const struct seek_board *board);

int seek_operator_count(const struct seek_board *board);

/* How many of the tile's neighbours hide an operator. */
int seek_number(const struct seek_board *board, int tile);

/* The 3BV: openings, plus numbers that border no opening. */
int seek_least_clicks(const struct seek_board *board);

/* The part of the 3BV that the `turned` tiles account for. NULL stands for all the tiles. */
int seek_clicks_among(const struct seek_board *board, const bool *turned);

#endif
