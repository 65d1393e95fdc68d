/* Which side each tile shows at each moment of a move's animation. */
#ifndef VIEW_SEEK_FLIP_H
#define VIEW_SEEK_FLIP_H

#include "engine/seek/rules/rules.h"

struct seek_flip {
    uint8_t before[SEEK_MAX_TILES]; /* each an enum seek_side */
    int origin;                     /* the ripple spreads from here */
    int reach;                      /* to the furthest tile that changed */
};

struct seek_pose {
    enum seek_side from, to;
    int percent; /* of the way over: 100 at rest */
};

void seek_flip_remember(struct seek_flip *flip, const struct seek *seek);

/* Returns how long the animation lasts. */
int seek_flip_plan(struct seek_flip *flip, const struct seek *seek, int origin);

struct seek_pose seek_flip_pose(const struct seek_flip *flip, const struct seek *seek, int tile,
                                int elapsed_ms);

#endif
