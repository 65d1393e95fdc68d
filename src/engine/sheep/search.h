/* Looks for a win from any point of a game, with every face known and no props. */
#ifndef ENGINE_SHEEP_SEARCH_H
#define ENGINE_SHEEP_SEARCH_H

#include "engine/sheep/puzzle.h"
#include "engine/sheep/solve.h"

struct sheep_budget {
    int64_t steps; /* which the search spends */
    size_t bytes;  /* roughly the most that it may allocate */
};

/*
 * `reference` is a line that won a position near this one, to stay close to; it may be empty.
 * `line` is empty unless the verdict is winnable.
 */
enum sheep_verdict sheep_search(const struct sheep *sheep, const struct sheep_line *reference,
                                struct sheep_budget *budget, struct sheep_line *line);

/* Counts the pile, the shelf and the slot. If not, no play and no prop can win. */
bool sheep_comes_in_triples(const struct sheep *sheep);

/* The slot of a game, as the searches keep it. */
struct sheep_slot sheep_slot_of(const struct sheep *sheep);

#endif
