/*
 * Counts the paths through a diagram by how many operators they use, and then weighs them to find
 * each tile's chance. A large diagram keeps the counts of only some layers, and works out the
 * others again on the way back.
 */
#ifndef ENGINE_SEEK_SOLVING_PATHS_H
#define ENGINE_SEEK_SOLVING_PATHS_H

#include "engine/seek/solving/diagram.h"
#include "engine/seek/solving/polynomial.h"

struct seek_layer_counts {
    struct polynomial *at_node; /* NULL while the layer's counts are not kept */
    struct bigfloat *policy;    /* of all its nodes */
    size_t bytes;
};

struct seek_paths {
    struct seek_diagram diagram;
    struct seek_layer_counts *layers;
};

/* Builds the diagram and counts. Release with seek_paths_free(), whatever the result. */
enum seek_odds_status seek_paths_count(const struct seek_deduction *deduction,
                                       struct seek_component component, struct seek_quota *quota,
                                       struct seek_paths *paths);

/* Also takes paths that are all zeros. */
void seek_paths_free(struct seek_paths *paths);

/* The counts of whole paths. The terms belong to `paths`. */
struct polynomial seek_paths_total(const struct seek_paths *paths);

/*
 * Sets the chance of each tile in the component, once the caller has overwritten the terms of
 * seek_paths_total() with the weight of one such path. False if the quota runs out.
 */
bool seek_paths_weigh(struct seek_paths *paths, struct seek_quota *quota, double *chances);

#endif
