/* This module deals Sheep piles. The same options and seed give the same pile everywhere. */
#ifndef ENGINE_SHEEP_DEALING_DEAL_H
#define ENGINE_SHEEP_DEALING_DEAL_H

#include "engine/mode.h"
#include "engine/sheep/dealing/open_piles.h"
#include "engine/sheep/rules/pile.h"

enum {
    SHEEP_HIDING_LEVELS = 10, /* These first levels hide cards. The later levels are open piles. */
    SHEEP_LEVELS = SHEEP_HIDING_LEVELS + SHEEP_OPEN_PILES,
    SHEEP_NO_LEVEL = 0,
    /* Dailies up to this day, 2026-12-26, are mounds, which the test players do not try. */
    SHEEP_LAST_MOUND_DAY = 20813,
};

struct sheep_options {
    int level; /* The level is from 1 to SHEEP_LEVELS. The daily ignores it. */
    enum deal_mode mode;
};

/*
 * Deals the pile for exactly this seed. A daily's seed is its day, counted from 1970. `solution`
 * wins the pile, except that it is empty for a classic deal. The test players are consulted only
 * for dailies after SHEEP_LAST_MOUND_DAY.
 */
void sheep_deal(const struct sheep_options *options, uint64_t seed, struct sheep_pile *pile,
                struct sheep_line *solution);

/*
 * Tries seeds from `seed` upwards until the test players approve the pile, and returns the seed
 * that was dealt. A daily, an open pile or a classic deal keeps its seed.
 */
uint64_t sheep_deal_fresh(const struct sheep_options *options, uint64_t seed,
                          struct sheep_pile *pile, struct sheep_line *solution);

struct sheep_request {
    int level; /* A daily, or a file that names no level, has SHEEP_NO_LEVEL. */
};

struct sheep_setup {
    struct sheep_pile pile;
    struct sheep_limits limits;
    struct sheep_line solution; /* The solution may be empty, or wrong if it came from a file. */
};

#endif
