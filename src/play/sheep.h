/* The help in a session of Sheep that needs a search. */
#ifndef PLAY_SHEEP_H
#define PLAY_SHEEP_H

#include "play/search.h"
#include "play/session.h"

/*
 * Begins the search for a hint, or for where a lost game went wrong, and makes an unfinished game
 * assisted. An ordinary hint is ready on return. Unless refused, end it with sheep_end_search().
 */
enum refusal sheep_begin_search(struct session *session, struct sheep_advisor **search,
                                enum search_progress *progress);

/* A few milliseconds of work. */
enum search_progress sheep_advance_search(const struct session *session,
                                          struct sheep_advisor *search);

/* Gives whatever has been found so far, and frees the search. */
struct sheep_hint sheep_end_search(struct session *session, struct sheep_advisor *search);

/* All three, for a caller that can wait. */
enum refusal sheep_ask_hint(struct session *session, struct sheep_hint *hint);

/* The move that shuffles the pile, if the prop can be used. It borrows `kinds`. */
struct move sheep_shuffle_move(struct session *session, uint8_t kinds[SHEEP_MAX_CARDS],
                               bool *winnable);

/* For lessons: whether the pile could still be won after the move. One that will be refused passes.
 */
bool sheep_move_can_win(const struct game *game, struct move move);

#endif
