/*
 * An arcade keeps a folder for each day's dailies. It may deal them from a secret of its own, so
 * that nobody can see them at home.
 */
#ifndef STORE_ARCADE_DAILIES_H
#define STORE_ARCADE_DAILIES_H

#include "engine/setup.h"
#include "store/disk.h"

enum { DAILIES_DAYS_KEPT = 7 }; /* This many days are kept besides today. */

/* Returns whether a secret exists. The dailies then use it, unless the host's limits say not. */
bool dailies_have_secret(const char *arcade);

/* Reads the secret, which is never 0, and makes it first if there is none. */
bool dailies_read_secret(const char *arcade, uint64_t *secret, struct fault *fault);

/*
 * Deals a daily as setup_deal() does. A `secret` of 0 gives the public daily. If today's daily is
 * slow to deal, it is stored for those who come later.
 */
void dailies_deal(const char *arcade, uint64_t secret, const struct deal *deal, uint64_t today,
                  struct setup *setup);

/* Removes old days, but never the latest few, so that a wrong clock cannot take them all. */
void dailies_sweep(const char *arcade, uint64_t today);

#endif
