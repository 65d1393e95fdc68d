#include "view/game_pane.h"

#include "text/language.h"
#include "view/keyboard.h"

void game_pane_open(struct game_pane *pane, struct session *session)
{
    struct control *control = &pane->control;
    *pane = (struct game_pane){.control.session = session};
    board_view_open(&control->board, game_view_of(session->game->setup.deal.kind), session->game);
    control->board.type->refresh(control);
}

struct scene game_pane_scene(const struct game_pane *pane, const struct context *context)
{
    const struct session *session = pane->control.session;
    struct scene scene = board_view_scene(&pane->control.board, context);
    scene.message = pane->control.message;
    scene.clock_ms = session_time_ms(session);
    scene.cursor = session->cursor;
    scene.pointed = pane->pointed;
    scene.interactive = true;
    return scene;
}

void game_pane_update(struct game_pane *pane, const struct scene *scene)
{
    struct control *control = &pane->control;
    if (control->message_until != NEVER && scene->player->now.ms >= control->message_until)
        control_say(control, ROLE_PAGE, "");
    control->board.type->arrange(control->board.state, scene);
}

/* The mark of an assisted game is on the key bar, where no message ever covers it. */
void game_pane_draw(const struct game_pane *pane, const struct scene *scene, struct painter painter,
                    const struct button_list *keys)
{
    struct area stage = scene->stage;
    board_view_draw(&pane->control.board, scene, painter, scene->player->now.ms);
    if (scene->game->assisted && pane->control.session->terms.counted) {
        const struct phrase mark = phrase(" %s ", tr("assisted"));
        stage.width -= text_width(mark.text);
        draw_text(painter, (struct point){stage.x + stage.width, stage.y + stage.height - 1},
                  text_width(mark.text), mark.text, ROLE_PROP);
    }
    draw_key_bar(painter, stage, keys->buttons, keys->count);
}

void game_pane_list_keys(const struct game_pane *pane, const struct scene *scene,
                         struct button_list *keys)
{
    pane->control.board.type->list_keys(pane->control.board.state, scene, keys);
}

static bool wants_confirming(const struct session *session, enum action action)
{
    return action_has(action, ASSISTS) &&
           action_has(action, 1U << session->game->setup.deal.kind) &&
           (action != ACTION_UNDO || session->game->applied > 0) &&
           session_help_wants_confirming(session);
}

static void ask_again(struct game_pane *pane, enum action action)
{
    control_say(&pane->control, ROLE_BAD,
                phrase(tr("Only an unassisted first try counts. Press %s again to use help."),
                       action_infos[action].key_name)
                    .text);
    pane->control.message.offer = pane->confirming = action;
}

struct route game_pane_obey(struct game_pane *pane, const struct context *context,
                            struct command command)
{
    struct control *control = &pane->control;
    const enum action action = command.action;
    const bool needs_second = wants_confirming(control->session, action);
    const bool is_second = needs_second && action == pane->confirming;
    /* A key that is being held must neither dismiss a result nor give its own second press. */
    const bool needs_tap =
        is_second || (action == ACTION_ACT && game_state(control->session->game) != STATE_PLAYING);
    if (needs_tap && context->stroke != STROKE_TAP)
        return route_to(context->stroke == STROKE_DOUBTFUL ? GO_ASK_AGAIN : GO_NOWHERE);

    control->context = context;
    pane->pointed = action == ACTION_POINT || action == ACTION_POINT_RIGHT;
    if (pane->confirming != ACTION_NONE)
        control_say(control, ROLE_PAGE, "");
    pane->confirming = ACTION_NONE;
    if (needs_second && !is_second)
        ask_again(pane, action);
    else if (action == ACTION_UNDO || action == ACTION_REDO)
        control_move(control, (struct move){.kind = action == ACTION_UNDO ? MOVE_UNDO : MOVE_REDO});
    else
        return control->board.type->obey(control, command);
    return route_to(GO_NOWHERE);
}

bool game_pane_type(void *state, const struct context *context, struct event event)
{
    struct game_pane *pane = state;
    struct control *control = &pane->control;
    control->context = context;
    if (pane->hidden || event.kind != EVENT_KEY || !control->board.type->type ||
        !control->board.type->type(control, keyboard_meaning(event.key)))
        return false;
    pane->pointed = false;
    pane->confirming = ACTION_NONE;
    return true;
}

void game_pane_drag(void *state, const struct context *context, int target, bool released)
{
    struct game_pane *pane = state;
    pane->control.context = context;
    if (!pane->hidden && pane->control.board.type->drag)
        pane->control.board.type->drag(&pane->control, target, released);
}

void game_pane_settle(void *state, const struct context *context)
{
    struct game_pane *pane = state;
    board_view_settle(&pane->control.board, context->player->now.ms);
}

void game_pane_think(void *state, const struct context *context)
{
    struct game_pane *pane = state;
    pane->control.context = context;
    pane->control.board.type->think(&pane->control);
}

struct activity game_pane_activity(const void *state, const struct context *context)
{
    const struct game_pane *pane = state;
    const struct control *control = &pane->control;
    if (pane->hidden)
        return (struct activity){0};
    return (struct activity){.shows_game = control->session == context->session,
                             .animating =
                                 board_view_is_animating(&control->board, context->player->now.ms),
                             .change_at = control->message_until,
                             .think_at = control->think_at};
}

void game_pane_release(void *state)
{
    struct game_pane *pane = state;
    board_view_close(&pane->control.board);
}
