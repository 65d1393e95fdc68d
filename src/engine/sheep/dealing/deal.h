/* Deals Sheep piles. The same options and seed give the same pile everywhere. */
#ifndef ENGINE_SHEEP_DEALING_DEAL_H
#define ENGINE_SHEEP_DEALING_DEAL_H

#include "engine/mode.h"
#include "engine/sheep/dealing/open_piles.h"
#include "engine/sheep/rules/pile.h"

enum {
    SHEEP_HIDING_LEVELS = 10, /* the rest are open piles */
    SHEEP_LEVELS = SHEEP_HIDING_LEVELS + SHEEP_OPEN_PILES,
    SHEEP_NO_LEVEL = 0,
    SHEEP_LAST_MOUND_DAY = 20813, /* 2026-12-26: the last daily that no test player tried */
};

struct sheep_options {
    int level; /* 1 to SHEEP_LEVELS; ignored for the daily */
    enum deal_mode mode;
};

/*
 * The seed of a daily is its day, counted from 1970. `solution` wins the pile, except that it is
 * empty for a classic deal. Of these piles, the test players have approved only the later dailies.
 */
void sheep_deal(const struct sheep_options *options, uint64_t seed, struct sheep_pile *pile,
                struct sheep_line *solution);

/*
 * Deals the first seed from `seed` on whose pile the test players approve, and returns that seed. A
 * daily, an open pile or a classic deal keeps its seed.
 */
uint64_t sheep_deal_fresh(const struct sheep_options *options, uint64_t seed,
                          struct sheep_pile *pile, struct sheep_line *solution);

struct sheep_request {
    int level; /* SHEEP_NO_LEVEL for a daily, and for a file that names none */
};

struct sheep_setup {
    struct sheep_pile pile;
    struct sheep_limits limits;
    struct sheep_line solution; /* may be empty, or wrong if it came from a file */
};

#endif
