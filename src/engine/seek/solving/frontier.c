#include "engine/seek/solving/frontier.h"

#include <stdlib.h>
#include <string.h>

/* Costs are in 840ths of a number, since 840 divides evenly by any count of neighbours. */
enum { WHOLE_NUMBER = 840 };

struct frontier_progress {
    int passed;  /* This many of a number's unknown tiles are in the order. */
    int unknown; /* A number has this many unknown tiles in all. */
    int cost; /* An unknown tile costs the numbers it would open, less its share in closing any. */
    bool listed; /* An unknown tile is listed once it is in the order or a candidate. */
};

/* `tiles` holds the order so far, then the *candidates*: the other tiles of the open numbers. */
struct ordering {
    const struct seek_deduction *deduction;
    struct frontier_progress *progress;
    int *tiles;
    int ordered, listed;
};

static void list(struct ordering *ordering, int tile)
{
    struct frontier_progress *progress = &ordering->progress[tile];
    if (progress->listed)
        return;
    progress->listed = true;
    progress->cost = seek_clues_at(ordering->deduction, tile).count * WHOLE_NUMBER;
    ordering->tiles[ordering->listed++] = tile;
}

/* Returns what a number adds to the cost of each of its tiles that is still to come. */
static int cost_of_number(int passed, int tiles)
{
    return passed == 0 ? WHOLE_NUMBER : -WHOLE_NUMBER / larger(tiles - passed, 1);
}

static void advance_number(struct ordering *ordering, int number)
{
    const struct seek_deduction *deduction = ordering->deduction;
    const int unknown = ordering->progress[number].unknown;
    const int passed = ordering->progress[number].passed++;
    const int change = cost_of_number(passed + 1, unknown) - cost_of_number(passed, unknown);
    FOR_EACH_TILE_OF (tile, deduction->grid, deduction->sums, number) {
        if (seek_fact(deduction, tile) == FACT_UNKNOWN) {
            list(ordering, tile);
            ordering->progress[tile].cost += change;
        }
    }
}

/* Ties go to the candidate that has waited longest, so that open numbers close early. */
static void order_cheapest(struct ordering *ordering)
{
    int *candidates = ordering->tiles + ordering->ordered;
    int best = 0;
    for (int i = 1; i < ordering->listed - ordering->ordered; i++)
        if (ordering->progress[candidates[i]].cost < ordering->progress[candidates[best]].cost)
            best = i;
    const int tile = candidates[best];
    memmove(candidates + 1, candidates, (size_t)best * sizeof *candidates);
    candidates[0] = tile;
    ordering->ordered++;

    const struct seek_clue_list numbers = seek_clues_at(ordering->deduction, tile);
    for (int i = 0; i < numbers.count; i++)
        advance_number(ordering, numbers.clues[i]);
}

static struct seek_component order_component(struct ordering *ordering, int first)
{
    const int start = ordering->ordered;
    list(ordering, first);
    while (ordering->ordered < ordering->listed)
        order_cheapest(ordering);
    return (struct seek_component){ordering->tiles + start, ordering->ordered - start};
}

struct seek_frontier seek_frontier_of(const struct seek_deduction *deduction)
{
    const size_t tiles = (size_t)seek_tile_count(deduction->grid);
    struct seek_frontier frontier = {.components = allocate(tiles, sizeof(struct seek_component)),
                                     .tiles = allocate(tiles, sizeof(int))};
    struct ordering ordering = {
        .deduction = deduction,
        .progress = allocate((size_t)seek_clue_count(deduction), sizeof(struct frontier_progress)),
        .tiles = frontier.tiles};
    for (int clue = 0; clue < seek_clue_count(deduction); clue++)
        ordering.progress[clue].unknown = seek_remainder_of(deduction, clue).unknown;
    for (int clue = 0; clue < seek_clue_count(deduction); clue++) {
        if (ordering.progress[clue].unknown == 0 || ordering.progress[clue].passed > 0)
            continue;
        int first = seek_clue_next(deduction->grid, deduction->sums, clue, NO_TILE);
        while (seek_fact(deduction, first) != FACT_UNKNOWN)
            first = seek_clue_next(deduction->grid, deduction->sums, clue, first);
        frontier.components[frontier.component_count++] = order_component(&ordering, first);
    }
    frontier.tile_count = ordering.ordered;
    free(ordering.progress);
    return frontier;
}

void seek_frontier_free(struct seek_frontier *frontier)
{
    free(frontier->components);
    free(frontier->tiles);
}
