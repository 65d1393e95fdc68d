/* A policy says what one kind of session allows. Keys, buttons and commands all consult it. */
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
    SESSION_WATCH, /* The player watches another guest's game, or a recording. */
};

enum ability {
    CAN_ALWAYS = 0,
    CAN_MOVE = 1 << 0,
    CAN_UNDO = 1 << 1,
    CAN_HINT = 1 << 2, /* Hints and odds are allowed. */
    CAN_USE_PROP = 1 << 3,
    CAN_REVIVE = 1 << 4,
    CAN_REVIEW = 1 << 5,
    CAN_SHARE = 1 << 6,
    CAN_PAUSE = 1 << 7,
    CAN_RETRY = 1 << 8,
    CAN_DEAL = 1 << 9, /* The player may move on to another game or level. */
    CAN_GET_HELP = CAN_UNDO | CAN_HINT | CAN_USE_PROP | CAN_REVIVE,
};

struct session_policy {
    unsigned abilities;
    /* A missing ability is refused with `help_refusal` if it is in CAN_GET_HELP, or else
     * `other_refusal`. */
    enum refusal help_refusal, other_refusal;
    enum doing doing; /* The other guests are told that the player is doing this. */
    bool saved;       /* Every move is written to the session's save. */
    bool counted;     /* The result goes into the history. */
    bool forgiving;   /* A move that would lose is refused. */
};

extern const struct session_policy session_policies[];

enum refusal policy_check(const struct session_policy *policy, enum ability ability);
enum ability ability_for_move(enum move_kind kind);

#endif
