/*
 * Deals Seek boards. A *fair* board can be cleared without a guess, and a *classic* board is left
 * to chance. The same options, seed and first tile give the same board everywhere.
 */
#ifndef ENGINE_SEEK_DEALING_DEAL_H
#define ENGINE_SEEK_DEALING_DEAL_H

#include "engine/seek/dealing/logic.h"

struct seek_options {
    struct seek_grid grid;
    struct seek_range operators;
    bool classic;          /* Operators fall anywhere, even under the first tile. */
    enum seek_logic logic; /* A classic deal ignores the logic level. */
};

struct seek_preset {
    const char *name;
    struct seek_grid grid;
    struct seek_range operators;
};

enum { SEEK_PRESET_COUNT = 4, NO_PRESET = -1 };

/* The first preset is the default. */
extern const struct seek_preset seek_presets[SEEK_PRESET_COUNT];

/* Returns the index of the preset with the options' grid and range, or NO_PRESET. */
int seek_find_preset(const struct seek_options *options);

enum seek_dealing {
    SEEK_DEALT,
    SEEK_NO_ROOM,       /* No tile would be left safe. */
    SEEK_TOO_DENSE,     /* A fair board has operators under at most a third of its tiles. */
    SEEK_NO_FAIR_BOARD, /* No fair board from this first tile was found within the budget. */
    SEEK_NO_SUCH_LOGIC  /* No board of the logic level was found. Presets always succeed. */
};

/*
 * Deals into `board`. On a fair board, `first` is a blank and the rest follows from one number or
 * two overlapping numbers at a time, without the total. A classic deal ignores `first`.
 *
 * On a preset, each number of operators is equally likely, and so is each fair board with that
 * number. Other boards may be repaired, and a number that cannot be dealt gives way to another in
 * the range. With a logic level, the steps are those of the level, and boards are not all equally
 * likely. SEEK_NO_ROOM and SEEK_TOO_DENSE go by the top of the range, so they never depend on the
 * seed.
 */
enum seek_dealing seek_deal(const struct seek_options *options, uint64_t seed, int first,
                            struct seek_board *board);

struct seek_request {
    struct seek_grid grid;
    struct seek_range operators;
    int start;             /* This tile is turned as the game begins, unless it is NO_TILE. */
    enum seek_logic logic; /* The level is SEEK_LOGIC_ANY unless the mode is fair. */
};

struct seek_setup {
    struct seek_board board;
    int first; /* The board was dealt for the player's turn of this tile, unless it is NO_TILE. */
};

#endif
