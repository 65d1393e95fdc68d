/* Help in a session of Seek. */
#ifndef PLAY_SEEK_H
#define PLAY_SEEK_H

#include "engine/kinds/seek_guesses.h"
#include "engine/seek/solving/advisor.h"
#include "play/search.h"
#include "play/session.h"

/*
 * Begins the search for a hint, and makes the game assisted. An ordinary hint is ready on return.
 * Unless refused, release the advisor with seek_advisor_free().
 */
enum refusal seek_begin_hint(struct session *session, int near, struct seek_advisor **advisor,
                             enum search_progress *progress);

/* A few milliseconds of work. */
enum search_progress seek_advance_hint(const struct session *session, struct seek_advisor *advisor);

/* Once the search is done, for the flags as they are now. Release it with seek_chain_free(). */
void seek_read_hint(const struct session *session, const struct seek_advisor *advisor,
                    struct seek_advice *advice);

/* All three, for a caller that can wait. */
enum refusal seek_ask_hint(struct session *session, int near, struct seek_advice *advice);

/* A chance for each tile. It makes the game assisted, unless it is refused. */
enum refusal seek_ask_odds(struct session *session, double *chances);

/* Puts a question mark on a hidden tile, or rubs it out. It is no move. */
enum refusal seek_pencil(struct session *session, int tile);

#endif
