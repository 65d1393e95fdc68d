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
    struct polynomial *at_node; /* The array is NULL while the layer's counts are not kept. */
    struct bigfloat *terms;     /* One array holds the terms of all the layer's nodes. */
    size_t bytes;
};

struct seek_paths {
    struct seek_diagram diagram;
    struct seek_layer_counts *layers;
};

/* Builds the diagram and counts its paths. Release with seek_paths_free(), whatever the result. */
enum seek_odds_status seek_paths_count(const struct seek_deduction *deduction,
                                       struct seek_component component, struct seek_quota *quota,
                                       struct seek_paths *paths);

/* Releases `paths`, which may be all zeros. */
void seek_paths_free(struct seek_paths *paths);

/* Returns the counts of whole paths. The polynomial's terms belong to `paths`. */
struct polynomial seek_paths_total(const struct seek_paths *paths);

/*
 * Sets the chance of each tile in the component. The caller must first overwrite each term of
 * seek_paths_total() with the weight of one path with that many operators. Returns false if the
 * quota runs out.
 */
bool seek_paths_weigh(struct seek_paths *paths, struct seek_quota *quota, double *chances);

#endif
