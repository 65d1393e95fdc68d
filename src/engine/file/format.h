/* The words of the game file that reading and writing must agree on. See peekabaa(5). */
#ifndef ENGINE_FILE_FORMAT_H
#define ENGINE_FILE_FORMAT_H

#include "engine/game.h"

enum { GAME_FILE_VERSION = 1, GAME_FILE_MAX_BYTES = 8 << 20 };

static const char *const origin_names[] = {
    [ORIGIN_FRESH] = "fresh",
    [ORIGIN_SEED] = "seed",
    [ORIGIN_FILE] = "file",
    [ORIGIN_RETRY] = "retry",
};

#define NOTE_ASSISTED "assisted"
#define NOTE_COUNTED "counted"

/* This one stands in a comment, where version 1.0 passes over it, with the count so far. */
#define NOTE_WASTED "wasted"

/* A shuffle writes each card's kind as one of these. */
#define KIND_DIGITS "0123456789abcdef"

#endif
