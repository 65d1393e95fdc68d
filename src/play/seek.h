/* Help in a session of Seek, the review of a finished game, and the judge of a lesson. */
#ifndef PLAY_SEEK_H
#define PLAY_SEEK_H

#include "engine/seek/solving/advisor.h"
#include "engine/seek/solving/judge.h"
#include "play/session.h"
#include "play/sheep.h" /* for enum search_progress */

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

/* The turns in effect that were not proved, as indexes into the game's history. */
struct seek_guesses {
    int *moves; /* for the caller to free */
    int count;
};

/* The opening turn is one only if it lost. */
struct seek_guesses seek_find_guesses(const struct game *game);

/* One of those turns, with the game as it stood just before. */
struct seek_guess {
    struct game *before;
    struct seek_sight sight;
    struct seek_judgement judgement;
};

/* Release it with seek_guess_free(), which also takes one that is all zeros. */
void seek_recall_guess(const struct game *game, int move, struct seek_guess *guess);
void seek_guess_free(struct seek_guess *guess);

/* Before a move is made. One that the rules will refuse counts as proved. Free the chain. */
struct seek_judgement seek_judge_move(const struct game *game, struct move move,
                                      struct seek_sight *sight);

/* For lessons: false for a turn or a new flag that does not follow from the numbers in sight. */
bool seek_move_is_proved(const struct game *game, struct move move);

#endif
