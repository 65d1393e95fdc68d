/*
 * A guide holds two known winning lines, the dealer's and the latest found, which often save a
 * search.
 */
#ifndef ENGINE_SHEEP_SOLVING_GUIDE_H
#define ENGINE_SHEEP_SOLVING_GUIDE_H

#include "engine/sheep/rules/rules.h"

/* Either line may be empty, stale or wrong. */
struct sheep_guide {
    struct sheep_line dealt;
    struct sheep_line latest;
};

/*
 * Returns whether the rest of either line still wins the game, and if so fills `line` with those
 * moves. `sheep` is left as it was. The work is subtracted from `steps`, in a search's units.
 */
bool sheep_guide_wins(const struct sheep_guide *guide, struct sheep *sheep, int64_t *steps,
                      struct sheep_line *line);

#endif
