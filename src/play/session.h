/*
 * A session is a game being played, with its clock and its save. The screen and plain mode both
 * drive a session, and so cannot differ in what they allow. filing.h opens and closes the player's
 * own games.
 */
#ifndef PLAY_SESSION_H
#define PLAY_SESSION_H

#include "play/ghost.h"
#include "play/policy.h"
#include "play/results.h"
#include "store/save.h"

/* A displaced game has just been closed, and keeps all that is needed to open it again. */
struct displaced {
    struct game *game; /* `game` is NULL if no game was displaced. */
    struct save save;
};

/* Make a session with session_of(). */
struct session {
    struct player *player;
    struct game *game; /* `game` is NULL between games. */
    const struct session_policy *policy;
    struct save save; /* The save is open only if the policy says `saved`. */
    struct stopwatch clock;
    int cursor; /* The cursor is on a target, or is NO_TARGET. */
    /* `wasted_on` is the last click's target if the rules refused that click, or else NO_TARGET. */
    int wasted_on;
    int fatal_moves;     /* A race has refused this many losing moves. */
    int64_t waits_until; /* A losing move bars further moves until this moment. */
    /* Racers meet under the id of the coming game, so they can send reactions in the lobby. */
    uint64_t place;
    struct ghost ghost;
    bool flag_mode; /* The next game inherits the last game's flag mode. */
    /* filing_return() can go back to this game until the session's next move or end. */
    struct displaced displaced;

    /* The field sets `relay`, which logs each move so that every guest then makes it. */
    enum refusal (*relay)(struct session *session, struct move move);

    /* Only a lesson sets `lesson`, `judge` and `judged`. */
    int lesson;
    /* The judge returns whether the move may be made. */
    bool (*judge)(const struct game *game, struct move move);
    struct move judged; /* The judge refused this move last. */
};

static inline struct session session_of(struct player *player, enum session_kind kind)
{
    return (struct session){.player = player, .policy = &session_policies[kind]};
}

static inline enum refusal session_check(const struct session *session, enum ability ability)
{
    const bool is_puzzle = session->game && deal_is_puzzle(&session->game->setup.deal);
    return is_puzzle && ability & (CAN_USE_PROP | CAN_REVIVE)
               ? REFUSED_NO_PROPS
               : policy_check(session->policy, ability);
}

/*
 * Starts `game`, which the session then owns. No game may be open, and `session->save` must be set
 * if the policy says `saved`.
 */
void session_start(struct session *session, struct game *game, struct bookmark bookmark);

/* Frees the game, if there is one, and closes its save. */
void session_end(struct session *session, enum save_fate fate);

/* Closes the game's save as session_end() does, but returns the game for the caller to free. */
struct displaced session_hand_over(struct session *session, enum save_fate fate);

/* Makes a move if the policy and the rules allow it. The session sets the move's time. */
enum refusal session_move(struct session *session, struct move move);

/* Returns whether the game, if it ended now, would count for streaks, best times and ranks. */
bool session_is_clean(const struct session *session);

/* Returns ACCEPTED if a hint or the odds may be given now. */
enum refusal session_check_help(const struct session *session);

/* Returns whether help would spoil an unassisted first try at a daily, which comes only once. */
bool session_help_wants_confirming(const struct session *session);

/* Marks an unfinished game as assisted. */
void session_note_help(struct session *session);

/*
 * Returns a journey puzzle's written hint, in English, if the player may have a hint now and has
 * had none yet. Otherwise it returns NULL.
 */
const char *session_first_hint(const struct session *session);

/* The clock runs only while the player can see a game that has begun and not ended. */
void session_set_in_view(struct session *session, bool in_view);
uint32_t session_time_ms(const struct session *session);

/* Returns the moment at which the clock will show another second, or NEVER if it is stopped. */
int64_t session_next_second(const struct session *session);

/* Stores the cursor and the clock. */
void session_bookmark(struct session *session);

#endif
