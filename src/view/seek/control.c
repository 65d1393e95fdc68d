/* Handles keys and clicks in Seek, and fills in the game's struct game_hooks. */
#include "view/games.h"

#include "play/seek.h"
#include "text/language.h"
#include "view/menus/pages.h"
#include "view/seek/draw.h"
#include "view/seek/prompt.h"
#include "view/seek/proof.h"
#include "view/seek/state.h"
#include "view/seek/sums.h"
#include "words/games.h"

#include <stdlib.h>

static int next_hidden_tile(const struct seek *seek, int tile, int step)
{
    const int tiles = seek_tile_count(seek->board.grid);
    for (int tried = 0; tried < tiles; tried++) {
        tile = (tile + tiles + step) % tiles;
        if (seek->marks[tile] == SEEK_HIDDEN)
            break;
    }
    return tile;
}

static void refresh(struct game_view *view)
{
    struct session *session = view->session;
    struct seek_view_state *state = view->state;
    if (session->cursor == NO_TILE)
        session->cursor = seek_middle(session->game->seek.board.grid);
    /* A lesson would open on a turned blank, where the first key that it names does nothing. */
    if (session->judge && session->game->move_count == 0)
        session->cursor = next_hidden_tile(&session->game->seek, session->cursor, -1);
    state->prompt.open = false;
    state->pointed_sum = 0;
    seek_refresh_proofs(view);
    if (state->shows_odds && game_state(session->game) == STATE_PLAYING)
        state->shows_odds = game_view_allow(view, seek_ask_odds(session, state->chances));
}

static void park_cursor(struct game_view *view)
{
    const struct seek *seek = &view->session->game->seek;
    int *nearest = seek_tiles_outward(seek->board.grid, view->session->cursor);
    for (int i = 0; i < seek_tile_count(seek->board.grid); i++) {
        const enum seek_side side = seek_side_of(seek, nearest[i]);
        if (side != SIDE_HIDDEN && side != SIDE_GAP) {
            view->session->cursor = nearest[i];
            break;
        }
    }
    free(nearest);
}

static struct seek_layout layout_if(const struct game_view *view, enum view_choice choice)
{
    return seek_lay_out(&view->session->game->seek.board, view->context->window,
                        &view->context->look, choice);
}

static struct seek_layout layout_now(const struct game_view *view)
{
    return layout_if(view, seek_view_choice(view->session));
}

static void toggle_odds(struct game_view *view)
{
    struct seek_view_state *state = view->state;
    const struct seek_layout layout = layout_now(view);
    if (state->shows_odds) {
        state->shows_odds = false;
        game_view_say(view, ROLE_PAGE, "");
    } else if (game_view_allow(view, seek_ask_odds(view->session, state->chances))) {
        state->shows_odds = true;
        game_view_say(
            view, ROLE_PAGE,
            seek_slot(&layout, (struct point){0, 0}).width < 3
                ? tr("Odds: 0 is safe, .2 about 20%, ! certain. The cursor tells any tile's.")
                : tr("Chances of an operator: ! is certain."));
    }
}

static void toggle_tilt(struct game_view *view)
{
    struct player *player = view->session->player;
    if (layout_now(view).tilted)
        player_choose(player, SETTING_VIEW, VIEW_FLAT);
    else if (layout_if(view, VIEW_TILTED).tilted)
        player_choose(player, SETTING_VIEW, VIEW_TILTED);
    else if (look_has_pixels(&view->context->look))
        game_view_mention(view, ROLE_PAGE, tr("This board needs a larger window to tilt."));
    else
        game_view_mention(view, ROLE_PAGE,
                          tr("Sorry, tilting needs 256 colours and block characters."));
}

static void toggle_flag_mode(struct game_view *view)
{
    struct annotations *annotations = &view->session->game->annotations;
    annotations->flag_mode = !annotations->flag_mode;
    session_bookmark(view->session);
    game_view_mention(view, ROLE_STRONG,
                      annotations->flag_mode
                          ? tr("Flag mode is on: a click puts a flag on, or takes it off.")
                          : tr("Flag mode is off: a click turns a tile."));
}

/* Returns the tile that is `step` away, stopping at the edge of the board. */
static int tile_after(struct seek_grid grid, int tile, struct point step)
{
    return clamp(tile / grid.width + step.y, 0, grid.height - 1) * grid.width +
           clamp(tile % grid.width + step.x, 0, grid.width - 1);
}

/* Returns the next hidden tile in the direction of `step`, or else the tile at the edge. */
static int tile_after_leap(const struct seek *seek, int tile, struct point step)
{
    for (;;) {
        const int next = tile_after(seek->board.grid, tile, step);
        if (next == tile || seek->marks[next] == SEEK_HIDDEN)
            return next;
        tile = next;
    }
}

static int cursor_after(const struct seek *seek, int cursor, struct command command)
{
    const struct seek_grid grid = seek->board.grid;
    switch (command.action) {
    case ACTION_HOME:
        return tile_after(grid, cursor, (struct point){-grid.width, 0});
    case ACTION_END:
        return tile_after(grid, cursor, (struct point){grid.width, 0});
    case ACTION_NEXT:
        return next_hidden_tile(seek, cursor, command.value);
    default:
        return tile_after_leap(seek, tile_after(grid, cursor, command_step(command)),
                               command_leap(command));
    }
}

static void play(struct game_view *view, enum move_kind kind)
{
    const struct seek_view_state *state = view->state;
    const int tile = view->session->cursor;
    /* A hint leaves the cursor on an operator that it proves, where habit may press Space. */
    if (kind == MOVE_TURN && state->lights[tile] == LIGHT_OPERATOR &&
        seek_side_of(&view->session->game->seek, tile) == SIDE_HIDDEN)
        game_view_mention(view, ROLE_BAD, tr("An operator is proved to be here. Flag it."));
    else
        game_view_move(view, (struct move){.kind = kind, .target = tile});
}

/* An earlier press that was never released is forgotten, unless the other button now joins it. */
static void press_tile(struct game_view *view, struct seek_press earlier, struct command command)
{
    struct seek_view_state *state = view->state;
    const enum seek_buttons button = command.action == ACTION_POINT ? BUTTONS_LEFT : BUTTONS_RIGHT;
    const bool joins = earlier.buttons != BUTTONS_NONE && earlier.buttons != button &&
                       earlier.tile == command.value;
    state->press = (struct seek_press){joins ? BUTTONS_BOTH : button, command.value};
    view->session->cursor = command.value;
}

static void release_tile(struct game_view *view, enum seek_buttons buttons)
{
    const enum seek_side side = seek_side_of(&view->session->game->seek, view->session->cursor);
    const bool flags = buttons == BUTTONS_RIGHT ||
                       (view->session->game->annotations.flag_mode && side != SIDE_NUMBER);
    /* Both buttons together act only on a number. A click on an operator only asks who it is. */
    if (side < SIDE_GAP && (buttons != BUTTONS_BOTH || side == SIDE_NUMBER))
        play(view, flags ? MOVE_FLAG : MOVE_TURN);
}

static void drag(struct game_view *view, int target, bool released)
{
    struct seek_view_state *state = view->state;
    const enum seek_buttons buttons = state->press.buttons;
    if (buttons == BUTTONS_NONE)
        return;
    state->press = (struct seek_press){released ? BUTTONS_NONE : buttons, target};
    if (target == NO_TILE)
        return;
    view->session->cursor = target;
    if (released)
        release_tile(view, buttons);
}

static bool type_key(struct game_view *view, struct event event)
{
    struct seek_view_state *state = view->state;
    state->press.buttons = BUTTONS_NONE;
    if (event.key == PRESS_ESCAPE && !state->prompt.open && seek_stop_thinking(view))
        return true;
    if (!state->review.open || event.key != PRESS_ESCAPE)
        return seek_type_in_prompt(view, event.key);
    seek_toggle_review(view);
    return true;
}

static void handle_on_board(struct game_view *view, struct seek_press earlier,
                            struct command command)
{
    struct session *session = view->session;
    switch (command.action) {
    case ACTION_ACT:
    case ACTION_FLAG:
        play(view, command.action == ACTION_ACT ? MOVE_TURN : MOVE_FLAG);
        break;
    case ACTION_POINT:
    case ACTION_POINT_RIGHT:
        press_tile(view, earlier, command);
        break;
    case ACTION_FLAG_MODE:
        toggle_flag_mode(view);
        break;
    case ACTION_PENCIL:
        game_view_allow(view, seek_pencil(session, session->cursor));
        break;
    case ACTION_PENCIL_NEXT:
        game_view_mention(view, ROLE_STRONG,
                          tr("Click a tile to put a ? on it, or to rub one out."));
        break;
    case ACTION_HINT:
        seek_give_hint(view);
        break;
    case ACTION_ODDS:
        toggle_odds(view);
        break;
    case ACTION_INSPECT:
        seek_point_at_sum(view, command);
        break;
    case ACTION_GO:
        seek_open_prompt(view);
        break;
    default:
        session->cursor = cursor_after(&session->game->seek, session->cursor, command);
    }
}

static struct route handle_command(struct game_view *view, struct command command)
{
    struct seek_view_state *state = view->state;
    const struct seek_press earlier = state->press;
    state->press.buttons = BUTTONS_NONE;
    state->prompt = (struct seek_prompt){0};
    if (seek_turn_sum(view, command)) {
        state->pencil_next = false;
        return route_to(GO_NOWHERE);
    }
    if (command.action != ACTION_INSPECT && command_step(command).x + command_step(command).y == 0)
        state->pointed_sum = 0;
    if (state->pencil_next && command.action == ACTION_POINT) {
        view->session->cursor = command.value;
        command.action = ACTION_PENCIL;
    }
    state->pencil_next = command.action == ACTION_PENCIL_NEXT;
    if (command.action == ACTION_TILT)
        toggle_tilt(view);
    else if (command.action == ACTION_REVIEW)
        seek_toggle_review(view);
    else if (state->review.open)
        seek_handle_in_review(view, command);
    else if (command.action == ACTION_ACT && game_state(view->session->game) == STATE_WON)
        return game_view_go_on(view);
    else
        handle_on_board(view, earlier, command);
    return route_to(GO_NOWHERE);
}

static void list_keys(const void *view_state, const struct scene *scene, struct button_list *keys)
{
    const struct seek_view_state *state = view_state;
    const struct seek_review *review = &state->review;
    if (review->open) {
        button_list_add(keys, ACTION_ACT, review->step < review->steps ? N_("why") : N_("go on"));
        button_list_add(keys, ACTION_LEFT, N_("previous guess"));
        button_list_add(keys, ACTION_RIGHT, N_("next guess"));
        button_list_add(keys, ACTION_REVIEW, N_("done"));
    } else if (game_state(scene->game) != STATE_PLAYING) {
        if (game_state(scene->game) == STATE_WON)
            button_list_add(keys, ACTION_ACT, way_on_label(scene->session));
        /* A lost puzzle is there to be solved, so no new game is offered. */
        else if (!deal_is_puzzle(&scene->game->setup.deal))
            button_list_add(keys, ACTION_NEW, NULL);
        button_list_add(keys, ACTION_RETRY, NULL);
        if (game_state(scene->game) == STATE_LOST)
            button_list_add(keys, ACTION_UNDO, NULL);
        button_list_add(keys, ACTION_REVIEW, NULL);
        button_list_add(keys, ACTION_SHARE, NULL);
        button_list_add(keys, ACTION_DETAILS, NULL);
        button_list_add(keys, ACTION_UNDO, NULL);
    } else {
        /*
         * The bar has room for only one of these two buttons. A player who has reached a board with
         * counts already knows how to turn a tile.
         */
        if (scene->game->seek.board.sums.count > 0)
            button_list_add(keys, ACTION_INSPECT, N_("counts"));
        else
            button_list_add(keys, ACTION_ACT, N_("turn"));
        button_list_add(keys, ACTION_FLAG,
                        scene->game->annotations.flag_mode ? N_("FLAGGING") : NULL);
        button_list_add(keys, ACTION_HINT, NULL);
        button_list_add(keys, ACTION_UNDO, NULL);
        button_list_add(keys, ACTION_HELP, NULL);
        button_list_add(keys, ACTION_ACT, N_("turn"));
        button_list_add(keys, ACTION_ODDS, NULL);
        button_list_add(keys, ACTION_PENCIL, NULL);
        button_list_add(keys, ACTION_GO, NULL);
    }
    button_list_add(keys, ACTION_TILT, seek_layout_of(scene).tilted ? N_("lay flat") : NULL);
}

static void remember(void *view_state, const struct game *game)
{
    struct seek_view_state *state = view_state;
    seek_flip_remember(&state->flip, &game->seek);
}

static int plan(void *view_state, const struct game *game)
{
    struct seek_view_state *state = view_state;
    return seek_flip_plan(&state->flip, &game->seek, game_last_target(game));
}

static void release(void *view_state)
{
    struct seek_view_state *state = view_state;
    seek_advisor_free(state->hint.advisor);
}

const struct game_hooks seek_hooks = {
    .emblem = "🚩",
    .about = N_("A minesweeper that never needs a guess."),
    .key_helps = {[ACTION_ACT] = N_("turn a tile (click)"),
                  [ACTION_PREVIOUS_LEVEL] = N_("previous puzzle"),
                  [ACTION_NEXT_LEVEL] = N_("next puzzle"),
                  [ACTION_INSPECT] = N_("light a count's tiles"),
                  [ACTION_NEXT] = N_("next hidden tile"),
                  [ACTION_GO] = N_("go to a tile by name")},
    .marks = {N_("~ is shy: safe, with no number. A count in the margin is of a line or patch.")},
    .page = seek_page,
    .state_size = sizeof(struct seek_view_state),
    .remember = remember,
    .plan = plan,
    .arrange = seek_arrange,
    .draw = seek_draw,
    .list_keys = list_keys,
    .refresh = refresh,
    .park_cursor = park_cursor,
    .point_out = seek_point_out,
    .handle_command = handle_command,
    .type = type_key,
    .drag = drag,
    .think = seek_think_of_hint,
    .release = release,
};
