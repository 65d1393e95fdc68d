#include "view/control.h"

#include "text/language.h"

enum { MENTION_MS = 4000 };

static int64_t now_of(const struct control *control)
{
    return control->session->player->now.ms;
}

void control_say(struct control *control, enum role role, const char *text)
{
    control->message = (struct message){phrase("%s", text), role, ACTION_NONE};
    control->message_until = NEVER;
}

void control_mention(struct control *control, enum role role, const char *text)
{
    control_say(control, role, text);
    control->message_until = now_of(control) + MENTION_MS;
}

bool control_allow(struct control *control, enum refusal refusal)
{
    /* A judge's explanation takes longer to read than a mention lasts. */
    if (refusal != ACCEPTED)
        (refusal == REFUSED_BY_JUDGE ? control_say : control_mention)(
            control, ROLE_BAD, session_say_refusal(control->session, refusal));
    return refusal == ACCEPTED;
}

bool control_move(struct control *control, struct move move)
{
    struct session *session = control->session;
    board_view_remember(&control->board);
    const enum refusal refusal = session_move(session, move);
    if (refusal == REFUSED_OVER) {
        control_mention(control, ROLE_BAD,
                        tr("The game is over. Press u to undo, r to retry or n for a new deal."));
        return false;
    }
    if (!control_allow(control, refusal))
        return false;
    board_view_change(&control->board, session->game,
                      player_setting(session->player, SETTING_ANIMATION), now_of(control));
    control_say(control, ROLE_PAGE, "");
    control->board.type->refresh(control);
    return true;
}

bool control_was_at_rest(const struct control *control)
{
    return now_of(control) > control->board.rests_at;
}
