/* An arcade's dailies: the secret that they may come from, and a folder for each day. */
#ifndef STORE_ARCADE_DAILIES_H
#define STORE_ARCADE_DAILIES_H

#include "engine/setup.h"
#include "store/disk.h"

enum { DAILIES_DAYS_KEPT = 7 }; /* before today's */

/* Whether a secret has been made, in which case the dailies come from it unless the host objects.
 */
bool dailies_have_secret(const char *arcade);

/* Makes the secret if there is none yet. It is never 0. */
bool dailies_read_secret(const char *arcade, uint64_t *secret, struct fault *fault);

/*
 * Like setup_deal() for a daily, which with a `secret` of 0 is the same as everyone's. If today's
 * is slow to deal, it is kept for those who come later.
 */
void dailies_deal(const char *arcade, uint64_t secret, const struct deal *deal, uint64_t today,
                  struct setup *setup);

/* Removes old days, but never the latest few, so that a wrong clock cannot take them all. */
void dailies_sweep(const char *arcade, uint64_t today);

#endif
