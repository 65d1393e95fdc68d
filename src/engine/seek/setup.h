/* Seek's part of a deal and of a setup. */
#ifndef ENGINE_SEEK_SETUP_H
#define ENGINE_SEEK_SETUP_H

#include "engine/seek/deal.h"

struct seek_request {
    struct seek_grid grid;
    struct seek_range operators;
    int start;             /* turned as the game begins, or NO_TILE */
    enum seek_logic logic; /* SEEK_LOGIC_ANY in a classic deal and in a daily */
};

struct seek_setup {
    struct seek_board board;
    int first; /* the player's own turn for which the board was dealt, or NO_TILE */
};

#endif
