/* A session of Seek gets its hints, odds and pencil marks here. */
#ifndef PLAY_SEEK_H
#define PLAY_SEEK_H

#include "engine/kinds/seek_guesses.h"
#include "engine/seek/solving/advisor.h"
#include "play/search.h"
#include "play/session.h"

/*
 * Begins the search for a hint, and marks the game as assisted. An ordinary hint is ready on
 * return. Unless the hint is refused, the caller frees `*advisor` with seek_advisor_free().
 */
enum refusal seek_begin_hint(struct session *session, int near, struct seek_advisor **advisor,
                             enum search_progress *progress);

/* Does a few more milliseconds of the search. */
enum search_progress seek_advance_hint(const struct session *session, struct seek_advisor *advisor);

/*
 * Reads the hint from a finished search, going by the flags as they are now. The caller frees
 * `advice->chain` with seek_chain_free().
 */
void seek_read_hint(const struct session *session, const struct seek_advisor *advisor,
                    struct seek_advice *advice);

/* Begins, finishes and reads a hint in one call, for a caller that can wait. */
enum refusal seek_ask_hint(struct session *session, int near, struct seek_advice *advice);

/*
 * Fills `chances` with each tile's chance of hiding an operator. Unless it is refused, it marks the
 * game as assisted.
 */
enum refusal seek_ask_odds(struct session *session, double *chances);

/* Puts a question mark on a hidden tile, or rubs it out. Neither counts as a move. */
enum refusal seek_pencil(struct session *session, int tile);

#endif
