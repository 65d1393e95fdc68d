/* A session of Sheep gets its hints and shuffles here. Both need a search. */
#ifndef PLAY_SHEEP_H
#define PLAY_SHEEP_H

#include "play/search.h"
#include "play/session.h"

/*
 * Begins the search for a hint, or for where a lost game went wrong, and marks an unfinished game
 * as assisted. An ordinary hint is ready on return. Unless the search is refused, the caller ends
 * it with sheep_end_search().
 */
enum refusal sheep_begin_search(struct session *session, struct sheep_advisor **search,
                                enum search_progress *progress);

/* Does a few more milliseconds of the search. */
enum search_progress sheep_advance_search(const struct session *session,
                                          struct sheep_advisor *search);

/* Returns whatever has been found so far, and frees the search. */
struct sheep_hint sheep_end_search(struct session *session, struct sheep_advisor *search);

/* Begins, finishes and ends a search in one call, for a caller that can wait. */
enum refusal sheep_ask_hint(struct session *session, struct sheep_hint *hint);

/*
 * Plans a shuffle, and sets `winnable` if a win was found from it. The move that is returned points
 * into `kinds`.
 */
struct move sheep_shuffle_move(struct session *session, uint8_t kinds[SHEEP_MAX_CARDS],
                               bool *winnable);

/*
 * Judges a move in a lesson. Returns false only if the move is legal and leaves the pile provably
 * unwinnable.
 */
bool sheep_move_can_win(const struct game *game, struct move move);

#endif
