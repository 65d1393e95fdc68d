/* Winning lines that are already known, which often spare a search. */
#ifndef ENGINE_SHEEP_SOLVING_GUIDE_H
#define ENGINE_SHEEP_SOLVING_GUIDE_H

#include "engine/sheep/rules/rules.h"

/* Either line may be empty, stale or wrong. */
struct sheep_guide {
    struct sheep_line dealt;
    struct sheep_line latest;
};

/*
 * Whether what remains of a line of the guide wins the game, which is left as it was. If so, that
 * is `line`. Subtracts its work from `steps`, in the steps of a search.
 */
bool sheep_guide_wins(const struct sheep_guide *guide, struct sheep *sheep, int64_t *steps,
                      struct sheep_line *line);

#endif
