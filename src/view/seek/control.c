#include "view/seek/control.h"

#include "play/seek.h"
#include "text/games.h"
#include "text/language.h"
#include "text/seek_hints.h"
#include "view/seek/state.h"

void seek_control_greet(struct control *control)
{
    const struct game *game = control->session->game;
    if (game->setup.deal.classic)
        control_say(control, ROLE_BAD, say_classic(GAME_SEEK));
    else if (game->setup.deal.origin != ORIGIN_FILE && game->move_count == 0)
        control_say(control, ROLE_FAINT, tr("This board can be cleared without a guess."));
}

void seek_control_refresh(struct control *control)
{
    struct session *session = control->session;
    struct seek_view_state *state = control->board.state;
    if (session->cursor == NO_TILE)
        session->cursor = seek_middle(session->game->seek.board.grid);
    state->hinting = false;
    if (state->shows_odds && game_state(session->game) == STATE_PLAYING)
        state->shows_odds = control_allow(control, seek_ask_odds(session, state->chances));
}

static void toggle_odds(struct control *control)
{
    struct seek_view_state *state = control->board.state;
    if (state->shows_odds) {
        state->shows_odds = false;
        control_say(control, ROLE_PAGE, "");
    } else if (control_allow(control, seek_ask_odds(control->session, state->chances))) {
        state->shows_odds = true;
        control_say(control, ROLE_PAGE,
                    tr("Each hidden tile shows its chance of an operator, in percent. !! is 100."));
    }
}

static void give_hint(struct control *control)
{
    struct session *session = control->session;
    struct seek_view_state *state = control->board.state;
    /* The second press must explain the first, wherever the cursor has gone since. */
    const bool again = state->hinting;
    if (!again)
        state->asked_at = session->cursor;
    struct seek_advice advice;
    if (!control_allow(control, seek_ask_hint(session, state->asked_at, &advice)))
        return;
    const struct seek_hint hint = advice.hint;
    seek_chain_free(&advice.chain);
    const bool tell_all = again || !seek_hint_has_nudge(&hint);
    state->hinting = true;
    state->lit[0] = hint.numbers[0];
    state->lit[1] = hint.numbers[1];
    state->hinted = tell_all && hint.reason != SEEK_BEST_GUESS ? hint.tile : NO_TILE;
    const int focus = tell_all ? hint.tile : hint.numbers[0];
    if (focus != NO_TILE)
        session->cursor = focus;
    control_say(control, ROLE_STRONG,
                (tell_all ? say_seek_hint : say_seek_nudge)(&advice.sight, &hint).text);
}

static void step_cursor(struct session *session, struct point step)
{
    const struct seek_grid grid = session->game->seek.board.grid;
    session->cursor =
        clamp(session->cursor / grid.width + step.y, 0, grid.height - 1) * grid.width +
        clamp(session->cursor % grid.width + step.x, 0, grid.width - 1);
}

static void next_hidden_tile(struct session *session, int step)
{
    const int tiles = seek_tile_count(session->game->seek.board.grid);
    for (int tried = 0; tried < tiles; tried++) {
        session->cursor = (session->cursor + tiles + step) % tiles;
        if (session->game->seek.marks[session->cursor] == SEEK_HIDDEN)
            return;
    }
}

static void play_at(struct control *control, enum move_kind kind, int tile)
{
    control->session->cursor = tile;
    control_move(control, (struct move){.kind = kind, .target = tile});
}

struct route seek_control_obey(struct control *control, struct command command)
{
    struct session *session = control->session;
    const struct seek *seek = &session->game->seek;
    struct seek_view_state *state = control->board.state;
    switch (command.action) {
    case ACTION_ACT:
        play_at(control, MOVE_TURN, session->cursor);
        break;
    case ACTION_FLAG:
        play_at(control, MOVE_FLAG, session->cursor);
        break;
    case ACTION_POINT:
        play_at(control,
                state->flag_mode && seek->marks[command.value] != SEEK_TURNED ? MOVE_FLAG
                                                                              : MOVE_TURN,
                command.value);
        break;
    case ACTION_POINT_RIGHT:
        play_at(control, MOVE_FLAG, command.value);
        break;
    case ACTION_FLAG_MODE:
        state->flag_mode = !state->flag_mode;
        control_mention(control, ROLE_STRONG,
                        state->flag_mode
                            ? tr("Flag mode is on: a click puts a flag on, or takes it off.")
                            : tr("Flag mode is off: a click turns a tile."));
        break;
    case ACTION_HINT:
        give_hint(control);
        break;
    case ACTION_ODDS:
        toggle_odds(control);
        break;
    case ACTION_NEXT:
        next_hidden_tile(session, command.value);
        break;
    default:
        step_cursor(session, command_step(command));
    }
    return route_to(GO_NOWHERE);
}

void seek_list_keys(const void *view_state, const struct scene *scene, struct button_list *keys)
{
    const struct seek_view_state *state = view_state;
    if (game_state(scene->game) != STATE_PLAYING) {
        button_list_add(keys, ACTION_NEW, NULL);
        button_list_add(keys, ACTION_RETRY, NULL);
        return;
    }
    button_list_add(keys, ACTION_ACT, N_("turn"));
    button_list_add(keys, ACTION_FLAG, state->flag_mode ? N_("FLAGGING") : NULL);
    button_list_add(keys, ACTION_HINT, NULL);
    button_list_add(keys, ACTION_ODDS, NULL);
}
