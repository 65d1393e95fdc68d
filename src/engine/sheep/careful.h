/*
 * The careful player, who must win a pile before it is dealt as fair. It plans a few triples
 * ahead among the faces that show. It is handed nothing but sights, and leaves nothing to chance.
 */
#ifndef ENGINE_SHEEP_CAREFUL_H
#define ENGINE_SHEEP_CAREFUL_H

#include "engine/sheep/beam.h"
#include "engine/sheep/sight.h"

struct sheep_careful {
    struct sheep_puzzle puzzle;
    struct sheep_position position;
    struct sheep_heuristic heuristic;
    struct sheep_line plan;
    int followed; /* cards of the plan taken so far */
};

/* `sight` is of a game that has not begun. */
void sheep_careful_init(struct sheep_careful *player, const struct sheep_sight *sight);

/* A free card, which the caller must take before asking again. */
int sheep_careful_choose(struct sheep_careful *player, const struct sheep_sight *sight);

#endif
