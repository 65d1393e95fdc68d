/*
 * A decision diagram has a path for every way to put operators in a component (see frontier.h).
 * Layer i decides the component's tile i. Partial paths share a node if they leave each open number
 * lacking the same, so the size grows with the component's width, not its length.
 */
#ifndef ENGINE_SEEK_SOLVING_DIAGRAM_H
#define ENGINE_SEEK_SOLVING_DIAGRAM_H

#include "engine/seek/solving/frontier.h"
#include "engine/seek/solving/quota.h"

enum { NO_NODE = -1 };

struct seek_node {
    /* In the next layer, a safe tile leads to next[0] and an operator to next[1], or to NO_NODE. */
    int next[2];
};

struct seek_layer {
    struct seek_node *nodes;
    int count;
};

/* There is a layer for each tile, and a last one after them. The first and last have one node. */
struct seek_diagram {
    struct seek_component component;
    struct seek_layer *layers;
};

/* Builds the diagram of `component`. Release with seek_diagram_free(), whatever the result. */
enum seek_odds_status seek_diagram_build(const struct seek_deduction *deduction,
                                         struct seek_component component, struct seek_quota *quota,
                                         struct seek_diagram *diagram);
void seek_diagram_free(struct seek_diagram *diagram);

/* Returns FACT_SAFE or FACT_OPERATOR if all paths agree on the layer's tile, else FACT_UNKNOWN. */
enum seek_fact seek_diagram_fact(const struct seek_diagram *diagram, int layer);

#endif
