#include "engine/seek/solving/paths.h"

#include <stdlib.h>
#include <string.h>

/* With no more nodes than this, keeping every layer costs little and saves time. */
enum { SMALL_DIAGRAM = 2000 };

static void drop_layer(struct seek_layer_counts *counts, struct seek_quota *quota)
{
    free(counts->at_node);
    free(counts->terms);
    seek_refund(quota, counts->bytes);
    *counts = (struct seek_layer_counts){0};
}

/* Gives each node of layer `index` a polynomial of zeros that is just long enough. */
static bool allocate_layer(struct seek_paths *paths, int index, struct seek_quota *quota)
{
    struct seek_layer_counts *counts = &paths->layers[index];
    const int nodes = paths->diagram.layers[index].count;
    counts->bytes = (size_t)nodes * sizeof *counts->at_node;
    if (!seek_spend(quota, nodes, counts->bytes))
        return false;
    counts->at_node = allocate((size_t)nodes, sizeof *counts->at_node);

    const struct seek_layer before = paths->diagram.layers[index - 1];
    for (int node = 0; node < before.count; node++) {
        for (int operators = 0; operators <= 1; operators++) {
            const int next = before.nodes[node].next[operators];
            if (next != NO_NODE)
                polynomial_cover(&counts->at_node[next], counts[-1].at_node[node], operators);
        }
    }
    size_t terms = 0;
    for (int node = 0; node < nodes; node++)
        terms += (size_t)counts->at_node[node].length;
    counts->bytes += terms * sizeof *counts->terms;
    /* Each term goes down two edges, once forward and twice back. */
    if (!seek_spend(quota, 6 * (int64_t)terms, terms * sizeof *counts->terms))
        return false;
    counts->terms = allocate(terms, sizeof *counts->terms);
    struct bigfloat *unused = counts->terms;
    for (int node = 0; node < nodes; node++) {
        counts->at_node[node].terms = unused;
        unused += counts->at_node[node].length;
    }
    return true;
}

/* Works out the counts of layer `index` from those of the layer before it. */
static bool count_layer(struct seek_paths *paths, int index, struct seek_quota *quota)
{
    if (!allocate_layer(paths, index, quota))
        return false;
    const struct seek_layer before = paths->diagram.layers[index - 1];
    for (int node = 0; node < before.count; node++) {
        for (int operators = 0; operators <= 1; operators++) {
            const int next = before.nodes[node].next[operators];
            if (next != NO_NODE)
                polynomial_add(paths->layers[index].at_node[next],
                               paths->layers[index - 1].at_node[node], operators, bigfloat_of(1));
        }
    }
    return true;
}

/*
 * A distance of the square root of the length balances the kept layers against those worked out
 * again between two of them.
 */
static int distance_between_kept_layers(const struct seek_diagram *diagram)
{
    int nodes = 0;
    for (int i = 0; i < diagram->component.count; i++)
        nodes += diagram->layers[i].count;
    int distance = 1;
    while (nodes > SMALL_DIAGRAM && distance * distance < diagram->component.count)
        distance++;
    return distance;
}

enum seek_odds_status seek_paths_count(const struct seek_deduction *deduction,
                                       struct seek_component component, struct seek_quota *quota,
                                       struct seek_paths *paths)
{
    paths->layers = allocate((size_t)component.count + 1, sizeof *paths->layers);
    const enum seek_odds_status built =
        seek_diagram_build(deduction, component, quota, &paths->diagram);
    if (built != SEEK_SOLVED)
        return built;

    struct seek_layer_counts *first = &paths->layers[0];
    first->terms = allocate(1, sizeof *first->terms);
    first->at_node = allocate(1, sizeof *first->at_node);
    first->terms[0] = bigfloat_of(1);
    first->at_node[0] = (struct polynomial){0, 1, first->terms};
    const int distance = distance_between_kept_layers(&paths->diagram);
    for (int i = 0; i < component.count; i++) {
        if (!count_layer(paths, i + 1, quota))
            return SEEK_TOO_HARD;
        if (i % distance != 0)
            drop_layer(&paths->layers[i], quota);
    }
    return SEEK_SOLVED;
}

void seek_paths_free(struct seek_paths *paths)
{
    for (int i = 0; paths->layers && i <= paths->diagram.component.count; i++) {
        free(paths->layers[i].at_node);
        free(paths->layers[i].terms);
    }
    free(paths->layers);
    seek_diagram_free(&paths->diagram);
}

struct polynomial seek_paths_total(const struct seek_paths *paths)
{
    return paths->layers[paths->diagram.component.count].at_node[0];
}

/* Replaces the counts of a layer with weights, and returns the chance of its tile. */
static double weigh_layer(struct seek_paths *paths, int index)
{
    const struct seek_layer layer = paths->diagram.layers[index];
    const struct polynomial *after = paths->layers[index + 1].at_node;
    struct bigfloat sums[2] = {bigfloat_of(0), bigfloat_of(0)};
    for (int node = 0; node < layer.count; node++) {
        const int *next = layer.nodes[node].next;
        const struct polynomial here = paths->layers[index].at_node[node];
        for (int operators = 0; operators <= 1; operators++)
            if (next[operators] != NO_NODE)
                sums[operators] = bigfloat_sum(
                    sums[operators], polynomial_dot(here, after[next[operators]], operators));
        memset(here.terms, 0, (size_t)here.length * sizeof *here.terms);
        for (int operators = 0; operators <= 1; operators++)
            if (next[operators] != NO_NODE)
                polynomial_add(here, after[next[operators]], -operators, bigfloat_of(1));
    }
    return bigfloat_fraction(sums[1], sums[0]);
}

bool seek_paths_weigh(struct seek_paths *paths, struct seek_quota *quota, double *chances)
{
    for (int i = paths->diagram.component.count - 1; i >= 0; i--) {
        while (!paths->layers[i].at_node) {
            int missing = i;
            while (!paths->layers[missing - 1].at_node)
                missing--;
            if (!count_layer(paths, missing, quota))
                return false;
        }
        chances[paths->diagram.component.tiles[i]] = weigh_layer(paths, i);
        drop_layer(&paths->layers[i + 1], quota);
    }
    return true;
}
