/*
 * Works out which side each tile shows at each moment of a move's animation. The tiles that a move
 * changes flip over in a ripple.
 */
#ifndef VIEW_SEEK_FLIP_H
#define VIEW_SEEK_FLIP_H

#include "engine/seek/rules/rules.h"

struct seek_flip {
    uint8_t before[SEEK_MAX_TILES]; /* Each element is an enum seek_side. */
    int origin;                     /* The ripple spreads from this tile. */
    int reach;                      /* The furthest tile that flips is this far from the origin. */
};

struct seek_pose {
    enum seek_side from, to;
    int percent; /* The flip has gone this far. A tile at rest has 100. */
};

/* Notes each tile's side. Call it before the move. */
void seek_flip_remember(struct seek_flip *flip, const struct seek *seek);

/* Plans the animation once the move is made. Returns how many milliseconds it lasts. */
int seek_flip_plan(struct seek_flip *flip, const struct seek *seek, int origin);

struct seek_pose seek_flip_pose(const struct seek_flip *flip, const struct seek *seek, int tile,
                                int elapsed_ms);

#endif
