/* Deals Seek boards. The same options, seed and first tile give the same board everywhere. */
#ifndef ENGINE_SEEK_DEALING_DEAL_H
#define ENGINE_SEEK_DEALING_DEAL_H

#include "engine/seek/dealing/logic.h"

struct seek_options {
    struct seek_grid grid;
    struct seek_range operators;
    bool classic;          /* operators fall anywhere, even under the first tile */
    enum seek_logic logic; /* ignored if classic */
};

struct seek_preset {
    const char *name;
    struct seek_grid grid;
    struct seek_range operators;
};

enum { SEEK_PRESET_COUNT = 4, NO_PRESET = -1 };

/* The first is the default. */
extern const struct seek_preset seek_presets[SEEK_PRESET_COUNT];

/* The preset with this size and range, or NO_PRESET. */
int seek_find_preset(const struct seek_options *options);

enum seek_dealing {
    SEEK_DEALT,
    SEEK_NO_ROOM,       /* no tile would be left safe */
    SEEK_TOO_DENSE,     /* a fair board has operators under at most a third of its tiles */
    SEEK_NO_FAIR_BOARD, /* none exists from this first tile, or none was found within the budget */
    SEEK_NO_SUCH_LOGIC  /* the same for a board of the logic level; never on a preset */
};

/*
 * Unless classic, `first` is a blank and the rest follows from one number or two overlapping
 * numbers at a time, without the total. `first` is ignored for a classic board.
 *
 * On a preset each count is equally likely, and so is each fair board with that count. Other
 * boards may be repaired, and a count that cannot be dealt gives way to another in the range.
 * With a logic level, the steps are those of the level, and boards are not all equally likely.
 * SEEK_NO_ROOM and SEEK_TOO_DENSE go by the top of the range, so they never depend on the seed.
 */
enum seek_dealing seek_deal(const struct seek_options *options, uint64_t seed, int first,
                            struct seek_board *board);

struct seek_request {
    struct seek_grid grid;
    struct seek_range operators;
    int start;             /* turned as the game begins, or NO_TILE */
    enum seek_logic logic; /* SEEK_LOGIC_ANY unless the mode is fair */
};

struct seek_setup {
    struct seek_board board;
    int first; /* the player's own turn for which the board was dealt, or NO_TILE */
};

#endif
