/* What each kind of session allows. Keys, buttons and commands all ask this table. */
#ifndef PLAY_POLICY_H
#define PLAY_POLICY_H

#include "engine/game.h"
#include "store/arcade/presence.h"

enum session_kind {
    SESSION_OWN,
    SESSION_LESSON,
    SESSION_RACE,
    SESSION_BEFORE_RACE,
    SESSION_AFTER_RACE,
    SESSION_FIELD,
    SESSION_WATCH, /* another's game, or a recording */
};

enum ability {
    CAN_ALWAYS = 0,
    CAN_MOVE = 1 << 0,
    CAN_UNDO = 1 << 1,
    CAN_HINT = 1 << 2, /* and have the odds */
    CAN_USE_PROP = 1 << 3,
    CAN_REVIVE = 1 << 4,
    CAN_REVIEW = 1 << 5,
    CAN_SHARE = 1 << 6,
    CAN_PAUSE = 1 << 7,
    CAN_RETRY = 1 << 8,
    CAN_DEAL = 1 << 9, /* another game or level */
    CAN_GET_HELP = CAN_UNDO | CAN_HINT | CAN_USE_PROP | CAN_REVIVE,
};

struct session_policy {
    unsigned abilities;
    enum refusal no_help, no_other; /* for the abilities that it lacks */
    enum doing doing;               /* as the other guests are told */
    bool saved;                     /* every move goes to the session's save */
    bool counted;                   /* the result goes into the history */
    bool forgiving;                 /* a move that would lose is refused */
};

extern const struct session_policy session_policies[];

enum refusal policy_check(const struct session_policy *policy, enum ability ability);
enum ability ability_for_move(enum move_kind kind);

#endif
