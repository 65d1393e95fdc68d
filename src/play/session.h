/*
 * A game being played: its moves, clock and result. The screen and plain mode both drive one, and
 * so cannot differ in what they allow. Which game it is, and where it goes after, is in keeper.h.
 */
#ifndef PLAY_SESSION_H
#define PLAY_SESSION_H

#include "play/player.h"
#include "store/save.h"

/* Whether a move may be made. If not, it says why. */
typedef bool move_judge(const struct game *game, struct move move, struct phrase *objection);

struct session_terms {
    bool saved;   /* every move goes to the session's save */
    bool counted; /* the result goes into the records */
    bool helped;  /* hints, odds, props and undo may be used */

    move_judge *judge; /* in a lesson; else NULL */
};

/* Begin with only `player` set. */
struct session {
    struct player *player;
    struct game *game; /* NULL between games */
    struct session_terms terms;
    struct save save; /* open while the terms say `saved` */
    struct stopwatch clock;
    int cursor; /* a target, or NO_TARGET */
    struct honours honours;
    struct phrase objection; /* the judge's last */
};

/* Takes over `game`. No game may be open, and `save` must be if the terms ask for one. */
void session_start(struct session *session, struct game *game, struct session_terms terms,
                   struct bookmark bookmark);

/* Frees the game, if there is one, and closes its save. */
void session_end(struct session *session, enum save_fate fate);

/* The session gives the move its time. */
enum refusal session_move(struct session *session, struct move move);

/* Translated, and in the judge's own words if it was the judge who refused. */
const char *session_say_refusal(const struct session *session, enum refusal refusal);

/* Whether a hint or the odds may be given now. */
enum refusal session_check_help(const struct session *session);

/* Marks an unfinished game as assisted. */
void session_note_help(struct session *session);

/* The clock runs only while the player can see a game that has begun and not ended. */
void session_watch(struct session *session, bool in_view);
uint32_t session_time_ms(const struct session *session);

/* Stores the cursor and the clock. */
void session_bookmark(struct session *session);

/* What the finished game earned, or why it could earn nothing. May be empty. */
struct phrase session_say_honours(const struct session *session);

#endif
