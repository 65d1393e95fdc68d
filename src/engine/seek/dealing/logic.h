/* A logic level says how much reasoning a board asks for. No level needs a guess or the total. */
#ifndef ENGINE_SEEK_DEALING_LOGIC_H
#define ENGINE_SEEK_DEALING_LOGIC_H

#include "engine/seek/rules/board.h"

enum seek_logic {
    SEEK_LOGIC_ANY,    /* The board is easy or medium, as chance has it. */
    SEEK_LOGIC_EASY,   /* One number at a time is enough. */
    SEEK_LOGIC_MEDIUM, /* Steps of two numbers are enough, and at least one is needed. */
    SEEK_LOGIC_HARD,   /* At least three steps need two numbers, and at least one needs three. */
};

enum { SEEK_LOGIC_COUNT = SEEK_LOGIC_HARD + 1 };

/* These names are typed in options and written in files. SEEK_LOGIC_ANY is "any". */
extern const char *const seek_logic_names[SEEK_LOGIC_COUNT];

/* Returns how many numbers one step may use at this level. */
int seek_logic_most_numbers(enum seek_logic logic);

enum { SEEK_UNCLEARED = -1 };

/*
 * Plays from `first`, which must be safe, with the steps that the level allows. Returns 0 if the
 * board is of that level, how many of the needed harder steps it lacks if it is too easy, and
 * SEEK_UNCLEARED if those steps do not clear it.
 */
int seek_logic_shortfall(const struct seek_board *board, int first, enum seek_logic logic);

#endif
