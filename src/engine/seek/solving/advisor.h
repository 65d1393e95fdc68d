/* Works out a hint and its proof in slices, so that keys can be answered in between. */
#ifndef ENGINE_SEEK_SOLVING_ADVISOR_H
#define ENGINE_SEEK_SOLVING_ADVISOR_H

#include "engine/seek/solving/chain.h"

struct seek_advisor;

/* It keeps a copy of the sight. Among equal tiles it prefers the closest to `near`. */
struct seek_advisor *seek_advisor_new(const struct seek_sight *sight, int near);
void seek_advisor_free(struct seek_advisor *advisor); /* also takes NULL */

/* True once the advice is ready, which for a simple proof is at the first call. */
bool seek_advisor_advance(struct seek_advisor *advisor);

/*
 * As seek_hint() and seek_prove() would advise, but with all that `solve` can prove. It may be
 * asked again with other flags, and does not search again. Release the chain with
 * seek_chain_free().
 */
void seek_advise(const struct seek_advisor *advisor, const bool *flags, struct seek_advice *advice);

#endif
