/*
 * Finds a tile that can be proved by cases, when no comparison of clues proves it, and the few
 * clues that do so. The work comes in slices, since on a board with many counts it can be long.
 */
#ifndef ENGINE_SEEK_SOLVING_EVIDENCE_H
#define ENGINE_SEEK_SOLVING_EVIDENCE_H

#include "engine/seek/solving/prover.h"
#include "engine/seek/solving/quota.h"

struct seek_evidence {
    struct seek_finding proved; /* its tile is NO_TILE if nothing is */
    /* The clues, and the hidden tiles that are known already, which settle it together. */
    bool used[SEEK_MAX_CLUES];
};

struct seek_evidence_search;

/*
 * `goals` are facts about tiles that are unknown to `known`, and any one will do. Of those that it
 * proves, the search takes the one with least evidence, and then the earliest. Some board must fit
 * the sight. `known` and `sight` must outlive the search.
 */
struct seek_evidence_search *seek_evidence_search_new(const struct seek_deduction *known,
                                                      const struct seek_sight *sight,
                                                      const struct seek_finding *goals, int count,
                                                      enum budget budget);
void seek_evidence_search_free(struct seek_evidence_search *search);

/* A few milliseconds of work. True once there is no more to do. */
bool seek_evidence_search_advance(struct seek_evidence_search *search);

/* At the end. Nothing that is used could be left out, unless that was too hard to find out. */
const struct seek_evidence *seek_evidence_found(const struct seek_evidence_search *search);

#endif
