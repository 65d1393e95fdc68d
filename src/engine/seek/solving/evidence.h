/*
 * Finds a tile that can be proved by cases, when no comparison of clues proves it. The *evidence*
 * is the few clues and known tiles that the proof needs. The work comes in slices, since on a board
 * with many counts it can be long.
 */
#ifndef ENGINE_SEEK_SOLVING_EVIDENCE_H
#define ENGINE_SEEK_SOLVING_EVIDENCE_H

#include "engine/seek/solving/prover.h"
#include "engine/seek/solving/quota.h"

struct seek_evidence {
    struct seek_finding proved; /* The finding's tile is NO_TILE if nothing is proved. */
    /* The marked clues, and the marked hidden tiles that are known already, make up the proof. */
    bool used[SEEK_MAX_CLUES];
};

struct seek_evidence_search;

/*
 * Begins a search for a proof of any one of the `goals`, which are facts about tiles that are
 * unknown to `known`. Of the goals that it proves, the search takes the one with least evidence,
 * and then the earliest. Some board must fit the sight. `known` and `sight` must outlive the
 * search. Release with seek_evidence_search_free(), which also takes NULL.
 */
struct seek_evidence_search *seek_evidence_search_new(const struct seek_deduction *known,
                                                      const struct seek_sight *sight,
                                                      const struct seek_finding *goals, int count,
                                                      enum budget budget);
void seek_evidence_search_free(struct seek_evidence_search *search);

/* Does a few milliseconds of work. Returns true once there is no more to do. */
bool seek_evidence_search_advance(struct seek_evidence_search *search);

/*
 * Returns the evidence of a finished search, which owns it. No part of the evidence could be left
 * out, unless that was too hard to find out.
 */
const struct seek_evidence *seek_evidence_found(const struct seek_evidence_search *search);

#endif
