/* An advisor works out a hint and its proof in slices, so that keys can be answered in between. */
#ifndef ENGINE_SEEK_SOLVING_ADVISOR_H
#define ENGINE_SEEK_SOLVING_ADVISOR_H

#include "engine/seek/solving/chain.h"

struct seek_advisor;

/*
 * Makes an advisor that keeps its own copy of `sight`. Among equally good tiles it prefers the
 * closest to `near`. Release with seek_advisor_free(), which also takes NULL.
 */
struct seek_advisor *seek_advisor_new(const struct seek_sight *sight, int near);
void seek_advisor_free(struct seek_advisor *advisor);

/*
 * Does a slice of work, and returns true once the advice is ready. A simple proof takes one call.
 */
bool seek_advisor_advance(struct seek_advisor *advisor);

/*
 * Fills in `advice` as seek_hint() and seek_prove() would, but with all that the `solve` command
 * can prove. Asking again with other flags does not repeat the search. Release the advice's chain
 * with seek_chain_free().
 */
void seek_advise(const struct seek_advisor *advisor, const bool *flags, struct seek_advice *advice);

#endif
