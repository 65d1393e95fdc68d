/*
 * A board records where the operators hide. An *operator* is what Minesweeper calls a mine, and a
 * *blank* is a tile whose number is 0. Nothing that helps the player may include this header.
 */
#ifndef ENGINE_SEEK_RULES_BOARD_H
#define ENGINE_SEEK_RULES_BOARD_H

#include "engine/seek/rules/sums.h"

#include <stdint.h>

/* Traits set a safe tile apart from the usual kind. Each is a bit in a board's `traits`. */
enum seek_trait {
    TILE_SHY = 1,   /* The tile shows no number, and turns no neighbours. */
    TILE_GAP = 2,   /* The grid has no tile in this place. */
    TILE_START = 4, /* The tile is turned as the game begins, after the deal's own start. */
};

struct seek_board {
    struct seek_grid grid;
    bool hides[SEEK_MAX_TILES];
    uint8_t traits[SEEK_MAX_TILES];
    struct seek_sums sums;
    uint32_t host; /* The operator with this face must be among those hiding. 0 means no host. */
};

static inline bool seek_has_number(const struct seek_board *board, int tile)
{
    return !board->hides[tile] && !(board->traits[tile] & (TILE_SHY | TILE_GAP));
}

/* Sets a tile from its character in a game file. Returns false if the character is not valid. */
bool seek_set_tile(struct seek_board *board, int tile, char character);
char seek_tile_character(const struct seek_board *board, int tile);

/* Returns a bit for each enum idea that the board uses. */
unsigned seek_ideas_in(const struct seek_board *board);

int seek_operator_count(const struct seek_board *board);

/* Returns how many of the tile's neighbours hide an operator. */
int seek_number(const struct seek_board *board, int tile);

/*
 * Returns the board's 3BV: the count of its openings, plus the safe tiles that border no opening.
 * An *opening* is a connected region of blanks, which one click turns.
 */
int seek_least_clicks(const struct seek_board *board);

/* Returns the part of the 3BV that the `turned` tiles account for. NULL stands for all tiles. */
int seek_clicks_among(const struct seek_board *board, const bool *turned);

#endif
