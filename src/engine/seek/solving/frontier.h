/* The unknown tiles that numbers or sums count, split into components that can be reasoned about
 * apart. */
#ifndef ENGINE_SEEK_SOLVING_FRONTIER_H
#define ENGINE_SEEK_SOLVING_FRONTIER_H

#include "engine/seek/solving/deduction.h"

/*
 * No number touches two components. The tiles are in an order that leaves few numbers *open* at a
 * time: with some of their tiles passed, and some still to come.
 */
struct seek_component {
    const int *tiles;
    int count;
};

struct seek_frontier {
    struct seek_component *components;
    int component_count;
    int *tiles; /* of all the components */
    int tile_count;
};

/* Release with seek_frontier_free(). */
struct seek_frontier seek_frontier_of(const struct seek_deduction *deduction);
void seek_frontier_free(struct seek_frontier *frontier);

#endif
