#include "play/policy.h"

const struct session_policy session_policies[] = {
    [SESSION_OWN] = {~0U, ACCEPTED, ACCEPTED, DOING_GAME, .saved = true, .counted = true},
    [SESSION_LESSON] = {CAN_MOVE | CAN_UNDO | CAN_HINT | CAN_REVIEW | CAN_SHARE | CAN_RETRY,
                        REFUSED_NO_PROPS, REFUSED_IN_LESSON, .doing = DOING_LESSON},
    [SESSION_RACE] = {CAN_MOVE | CAN_USE_PROP | CAN_RETRY, REFUSED_NO_HELP, REFUSED_IN_RACE,
                      DOING_RACE, .saved = true, .forgiving = true},
    [SESSION_BEFORE_RACE] = {CAN_ALWAYS, REFUSED_RACE_NOT_ON, REFUSED_RACE_NOT_ON, DOING_RACE,
                             .saved = true},
    [SESSION_AFTER_RACE] = {CAN_REVIEW | CAN_SHARE, REFUSED_RACE_NOT_ON, REFUSED_RACE_NOT_ON,
                            DOING_STANDINGS, .saved = true},
    [SESSION_FIELD] = {CAN_MOVE, REFUSED_NO_HELP, REFUSED_IN_FIELD, .doing = DOING_FIELD},
    [SESSION_WATCH] = {CAN_REVIEW, REFUSED_WATCHING, REFUSED_WATCHING, .doing = DOING_WATCHING},
};

enum refusal policy_check(const struct session_policy *policy, enum ability ability)
{
    if ((policy->abilities & ability) == ability)
        return ACCEPTED;
    return ability & CAN_GET_HELP ? policy->help_refusal : policy->other_refusal;
}

enum ability ability_for_move(enum move_kind kind)
{
    static const enum ability abilities[MOVE_KINDS] = {
        [MOVE_TURN] = CAN_MOVE,      [MOVE_FLAG] = CAN_MOVE,        [MOVE_TAKE] = CAN_MOVE,
        [MOVE_ASIDE] = CAN_USE_PROP, [MOVE_SHUFFLE] = CAN_USE_PROP, [MOVE_REVIVE] = CAN_REVIVE,
        [MOVE_UNDO] = CAN_UNDO,      [MOVE_REDO] = CAN_UNDO};
    return abilities[kind];
}
