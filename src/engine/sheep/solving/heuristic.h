/*
 * This module supplies the heuristics with which a search looks for a win. No heuristic suits every
 * pile, so successive attempts use them in turn.
 */
#ifndef ENGINE_SHEEP_SOLVING_HEURISTIC_H
#define ENGINE_SHEEP_SOLVING_HEURISTIC_H

#include "engine/sheep/solving/beam.h"

/* `attempt` counts from 0. `reference` is a line to stay close to, and may be empty. */
void sheep_choose_heuristic(const struct sheep_problem *problem, const struct sheep_line *reference,
                            int attempt, struct sheep_heuristic *heuristic);

#endif
