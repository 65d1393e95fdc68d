/*
 * A game being played: its moves, clock and result. The screen and plain mode both drive one, and
 * so cannot differ in what they allow. Which game it is, and where it goes after, is in keeper.h.
 */
#ifndef PLAY_SESSION_H
#define PLAY_SESSION_H

#include "play/ledger.h"
#include "store/save.h"

/* Whether a move may be made. If not, it says why. */
typedef bool move_judge(const struct game *game, struct move move, struct phrase *objection);

struct session_terms {
    bool saved;   /* every move goes to the session's save */
    bool counted; /* the result goes into the records */
    bool helped;  /* hints, odds, props and undo may be used */
    bool racing;  /* props may be used even so, and a move that would lose is refused */

    move_judge *judge; /* in a lesson; else NULL */
};

/* A game that has just been closed, with all that it takes to open it again. */
struct displaced {
    struct game *game; /* NULL if there is none */
    struct path stem;
    struct bookmark bookmark;
    struct timing timing;
};

/* Begin with only `player` set. */
struct session {
    struct player *player;
    struct game *game; /* NULL between games */
    struct session_terms terms;
    struct save save; /* open while the terms say `saved` */
    struct stopwatch clock;
    bool unseen; /* the board has not been shown yet, so real time has not begun */
    int cursor;  /* a target, or NO_TARGET */
    struct honours honours;
    int fatal_moves;            /* refused in a race */
    int fatal_target;           /* of the last of these, until a move is made; else NO_TARGET */
    int64_t sync_at;            /* when the save will have lain idle for long enough, or NEVER */
    struct displaced displaced; /* the keeper's; it goes when the game ends */
    struct phrase objection;    /* the judge's last */
};

/* Takes over `game`. No game may be open, and `save` must be if the terms ask for one. */
void session_start(struct session *session, struct game *game, struct session_terms terms,
                   struct bookmark bookmark);

/* Frees the game, if there is one, and closes its save. */
void session_end(struct session *session, enum save_fate fate);

/* Like session_end() for a saved game, which then becomes the caller's to free. */
struct displaced session_hand_over(struct session *session, enum save_fate fate);

/* The session gives the move its time. */
enum refusal session_move(struct session *session, struct move move);

/* Translated, and in the judge's own words if it was the judge who refused. */
const char *session_say_refusal(const struct session *session, enum refusal refusal);

/* Whether a hint or the odds may be given now. */
enum refusal session_check_help(const struct session *session);

/* Whether help would spoil what comes only once: an unassisted first try at a daily. */
bool session_help_wants_confirming(const struct session *session);

/* Marks an unfinished game as assisted. */
void session_note_help(struct session *session);

/* The clock runs only while the player can see a game that has begun and not ended. */
void session_set_in_view(struct session *session, bool in_view);
uint32_t session_time_ms(const struct session *session);

/* When the clock will next show another second, or NEVER. */
int64_t session_next_second(const struct session *session);

/* Stores the cursor and the clock. */
void session_bookmark(struct session *session);

/*
 * Housekeeping: stores results and settings, tries again what has failed, and syncs a save that
 * lies idle. It waits for the disk, so call it after a frame, never before. It waits for no lock.
 * Returns whether there is something new to show. There need be no game.
 */
bool session_tend(struct session *session);

/* When session_tend() next has something to do, or NEVER. */
int64_t session_tend_at(const struct session *session);

/* Stores a result now, if it can be, so that its honours are known and a reply can tell them. */
void session_settle(struct session *session);

/* What the finished game earned, or why it could earn nothing. May be empty. */
struct phrase session_say_honours(const struct session *session);

#endif
