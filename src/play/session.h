/*
 * A game being played: its moves, clock and result. The screen and plain mode both drive one, and
 * so cannot differ in what they allow. Which game it is, and where it goes after, is in filing.h.
 */
#ifndef PLAY_SESSION_H
#define PLAY_SESSION_H

#include "play/ghost.h"
#include "play/policy.h"
#include "play/results.h"
#include "store/save.h"

/* A game that has just been closed, with all that it takes to open it again. */
struct displaced {
    struct game *game; /* NULL if there is none */
    struct save save;
};

/* Begin with session_of(). */
struct session {
    struct player *player;
    struct game *game; /* NULL between games */
    const struct session_policy *policy;
    struct save save; /* open while the terms say `saved` */
    struct stopwatch clock;
    int cursor;          /* a target, or NO_TARGET */
    int wasted_on;       /* the target of the last click, if the rules refused it */
    int fatal_moves;     /* refused in a race */
    int64_t waits_until; /* after the last of these */
    uint64_t place;      /* the id of the game to come, by which its players meet */
    struct ghost ghost;
    bool flag_mode;             /* of the game before */
    struct displaced displaced; /* see filing.h; it goes when the game ends */

    /* In the field, where a move is logged and then made by everyone. */
    enum refusal (*relay)(struct session *session, struct move move);

    /* In a lesson. */
    int lesson;
    bool (*judge)(const struct game *game, struct move move); /* whether the move may be made */
    struct move judged;                                       /* the last that it refused */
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

/* Takes over `game`. No game may be open, and `save` must be set if the terms ask for one. */
void session_start(struct session *session, struct game *game, struct bookmark bookmark);

/* Frees the game, if there is one, and closes its save. */
void session_end(struct session *session, enum save_fate fate);

/* Like session_end() for a saved game, which then becomes the caller's to free. */
struct displaced session_hand_over(struct session *session, enum save_fate fate);

/* The session gives the move its time. */
enum refusal session_move(struct session *session, struct move move);

/* Whether the game, if it ended now, would count towards streaks, best times and leaderboards. */
bool session_is_clean(const struct session *session);

/* Whether a hint or the odds may be given now. */
enum refusal session_check_help(const struct session *session);

/* Whether help would spoil what comes only once: an unassisted first try at a daily. */
bool session_help_wants_confirming(const struct session *session);

/* Marks an unfinished game as assisted. */
void session_note_help(struct session *session);

/* The idea of a journey's puzzle, in English, if a hint now would be the first. Otherwise NULL. */
const char *session_first_hint(const struct session *session);

/* The clock runs only while the player can see a game that has begun and not ended. */
void session_set_in_view(struct session *session, bool in_view);
uint32_t session_time_ms(const struct session *session);

/* When the clock will next show another second, or NEVER. */
int64_t session_next_second(const struct session *session);

/* Stores the cursor and the clock. */
void session_bookmark(struct session *session);

#endif
