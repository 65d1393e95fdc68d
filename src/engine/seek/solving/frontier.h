/*
 * The *frontier* is the unknown tiles that numbers or sums count. It is split into *components*
 * that share no clue, so that each can be reasoned about alone.
 */
#ifndef ENGINE_SEEK_SOLVING_FRONTIER_H
#define ENGINE_SEEK_SOLVING_FRONTIER_H

#include "engine/seek/solving/deduction.h"

/*
 * A component's tiles are in an order that leaves few numbers open at a time. A number is *open*
 * when some of its tiles have been passed and some are still to come.
 */
struct seek_component {
    const int *tiles;
    int count;
};

struct seek_frontier {
    struct seek_component *components;
    int component_count;
    int *tiles; /* The components all point into this array. */
    int tile_count;
};

/* Release with seek_frontier_free(). */
struct seek_frontier seek_frontier_of(const struct seek_deduction *deduction);
void seek_frontier_free(struct seek_frontier *frontier);

#endif
