/* Finds the few numbers that prove a tile by cases, when no comparison of numbers does. */
#ifndef ENGINE_SEEK_SOLVING_EVIDENCE_H
#define ENGINE_SEEK_SOLVING_EVIDENCE_H

#include "engine/seek/solving/deduction.h"

/*
 * `tile` is unknown to `known`. Sets `used` for the clues, and for the hidden tiles proved in
 * `known`, that settle it together. None of them could be left out, unless BUDGET_PLAY ran out
 * while trying. Returns FACT_UNKNOWN, with nothing used, if the numbers do not settle it.
 */
enum seek_fact seek_find_evidence(const struct seek_deduction *known,
                                  const struct seek_sight *sight, int tile, bool *used);

#endif
