#include "view/sheep/control.h"

#include "play/keeper.h"
#include "play/sheep.h"
#include "text/games.h"
#include "text/language.h"
#include "text/sheep.h"
#include "view/sheep/cursor.h"
#include "view/sheep/panel.h"
#include "view/sheep/state.h"

void sheep_control_greet(struct control *control)
{
    if (control->session->game->setup.deal.classic)
        control_mention(control, ROLE_BAD, say_classic(GAME_SHEEP));
}

void sheep_control_refresh(struct control *control)
{
    struct sheep_view_state *state = control->board.state;
    state->hinted = NO_CARD;
    state->undos_to_winnable = 0;
    struct session *session = control->session;
    session->cursor = sheep_cursor_near(&session->game->sheep, session->cursor);
}

static void give_hint(struct control *control)
{
    struct session *session = control->session;
    struct sheep_view_state *state = control->board.state;
    struct sheep_hint hint;
    if (!control_allow(control, sheep_ask_hint(session, &hint)))
        return;
    state->hinted = hint.card;
    state->undos_to_winnable = hint.undos;
    if (hint.card != NO_CARD) {
        session->cursor = hint.card;
        control_say(control, ROLE_STRONG, tr("The marked card is the next of a winning line."));
    } else if (hint.undos > 0) {
        control_say(control, ROLE_STRONG,
                    phrase(tr("%s Press b to undo %d and be able to win."), say_sheep_stuck(&hint),
                           hint.undos)
                        .text);
        control->message.offer = ACTION_REWIND;
    } else {
        control_say(control, ROLE_STRONG, say_sheep_stuck(&hint));
    }
}

static void rewind_to_winnable(struct control *control)
{
    const struct sheep_view_state *state = control->board.state;
    if (state->undos_to_winnable == 0)
        give_hint(control);
    const int undos = state->undos_to_winnable;
    for (int i = 0; i < undos; i++)
        control_move(control, (struct move){.kind = MOVE_UNDO});
    if (undos > 0)
        control_mention(control, ROLE_GOOD, tr("From here it can be won."));
}

static struct route change_level(struct control *control, int step)
{
    const int level = control->session->game->setup.deal.sheep.level;
    struct deal deal = keeper_next_deal(control->session);
    deal.sheep.level += level == SHEEP_NO_LEVEL ? 0 : step;
    if (deal.sheep.level >= 1 && deal.sheep.level <= SHEEP_LEVELS)
        return (struct route){GO_DEAL, .deal = deal};
    control_mention(control, ROLE_STRONG,
                    step < 0 ? tr("This is the first level.") : tr("This is the last level."));
    return route_to(GO_NOWHERE);
}

/* After a full slot, the way on is worth more than the news that the game is over. */
static bool play(struct control *control, struct move move)
{
    if (sheep_check_prop(&control->session->game->sheep, SHEEP_REVIVE) != ACCEPTED)
        return control_move(control, move);
    control_mention(control, ROLE_BAD, tr("The slot is full. Press v to revive, or u to undo."));
    return false;
}

static void take(struct control *control, int card)
{
    play(control, (struct move){.kind = MOVE_TAKE, .target = card});
}

static void shuffle(struct control *control)
{
    uint8_t kinds[SHEEP_MAX_CARDS] = {0};
    bool winnable;
    if (play(control, sheep_shuffle_move(control->session, kinds, &winnable)))
        control_mention(control, ROLE_STRONG, say_shuffled(winnable));
}

struct route sheep_control_obey(struct control *control, struct command command)
{
    struct session *session = control->session;
    const struct sheep *sheep = &session->game->sheep;
    switch (command.action) {
    case ACTION_ACT:
        /* One tap too many at the last triple must not skip the victory. */
        if (sheep->state != STATE_WON)
            take(control, session->cursor);
        else if (control_was_at_rest(control))
            return change_level(control, session->game->setup.deal.sheep.level < SHEEP_LEVELS);
        break;
    case ACTION_POINT:
        take(control, command.value);
        break;
    case ACTION_ASIDE:
        play(control, (struct move){.kind = MOVE_ASIDE});
        break;
    case ACTION_SHUFFLE:
        shuffle(control);
        break;
    case ACTION_REVIVE:
        control_move(control, (struct move){.kind = MOVE_REVIVE});
        break;
    case ACTION_HINT:
        give_hint(control);
        break;
    case ACTION_REWIND:
        rewind_to_winnable(control);
        break;
    case ACTION_PREVIOUS_LEVEL:
    case ACTION_NEXT_LEVEL:
        return change_level(control, command.action == ACTION_NEXT_LEVEL ? 1 : -1);
    case ACTION_NEXT:
        session->cursor = sheep_cursor_next(sheep, session->cursor, command.value);
        break;
    default:
        session->cursor = sheep_cursor_toward(sheep, session->cursor, command_step(command));
    }
    return route_to(GO_NOWHERE);
}

void sheep_list_keys(const void *view_state, const struct scene *scene, struct button_list *keys)
{
    (void)view_state;
    const enum state state = game_state(scene->game);
    if (state == STATE_WON) {
        button_list_add(keys, ACTION_ACT, N_("play on"));
    } else if (state == STATE_LOST) {
        button_list_add(keys, ACTION_REVIVE, NULL);
        button_list_add(keys, ACTION_REWIND, NULL);
    } else {
        button_list_add(keys, ACTION_ACT, N_("take"));
        button_list_add(keys, ACTION_HINT, NULL);
    }
}
