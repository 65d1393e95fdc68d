/* Logic levels: how much reasoning a board asks for. None needs a guess or the total. */
#ifndef ENGINE_SEEK_DEALING_LOGIC_H
#define ENGINE_SEEK_DEALING_LOGIC_H

#include "engine/seek/rules/board.h"

enum seek_logic {
    SEEK_LOGIC_ANY,    /* easy or medium, as chance has it */
    SEEK_LOGIC_EASY,   /* one number at a time is enough */
    SEEK_LOGIC_MEDIUM, /* two numbers are enough, and are needed at least once */
    SEEK_LOGIC_HARD,   /* two are needed at least three times, and three at least once */
};

enum { SEEK_LOGIC_COUNT = SEEK_LOGIC_HARD + 1 };

/* As typed in options and written in files. SEEK_LOGIC_ANY is "any". */
extern const char *const seek_logic_names[SEEK_LOGIC_COUNT];

/* How many numbers one step may use. */
int seek_logic_most_numbers(enum seek_logic logic);

enum { SEEK_UNCLEARED = -1 };

/*
 * Plays from `first`, which must be safe, with the steps that the level allows. Returns 0 if the
 * board is of that level, how many of the needed harder steps it lacks if it is too easy, and
 * SEEK_UNCLEARED if those steps do not clear it.
 */
int seek_logic_shortfall(const struct seek_board *board, int first, enum seek_logic logic);

#endif
