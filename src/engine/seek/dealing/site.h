/*
 * The *site* of a dealt hideout is all that is decided before any operator hides: its outline, the
 * tile that it starts from, and the rows, columns and patches that it may count.
 */
#ifndef ENGINE_SEEK_DEALING_SITE_H
#define ENGINE_SEEK_DEALING_SITE_H

#include "engine/random.h"
#include "engine/seek/dealing/small_set.h"
#include "engine/seek/rules/sums.h"

enum {
    /* No larger site fits a window of 80x24 with its counts beside and below it. */
    SITE_MOST_WIDTH = 12,
    SITE_MOST_HEIGHT = 9,
    SITE_MOST_COUNTS = SITE_MOST_WIDTH + SITE_MOST_HEIGHT + SEEK_MAX_PATCHES,
};

struct site_count {
    enum seek_sum_kind kind;
    int index; /* Rows, columns and patches are each numbered from 0. */
    struct small_set tiles;
};

struct seek_site {
    struct seek_grid grid;
    struct small_set tiles;                   /* Gaps are left out. */
    struct small_set around[SMALL_SET_TILES]; /* Each tile has a set of its neighbours. */
    int start;
    struct site_count counts[SITE_MOST_COUNTS];
    int count_total;
};

/*
 * Lays out a site of about `tiles` tiles. The site has gaps, lines and patches only if they are
 * among the `ideas`. Its outline and each patch are symmetric from left to right.
 */
void seek_lay_out_site(struct seek_site *site, int tiles, unsigned ideas, struct random *random);

/* Returns a random tile of `set`, which must not be empty. */
int set_pick(struct small_set set, struct random *random);

#endif
