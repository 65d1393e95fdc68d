#include "view/game_pane.h"

#include "play/arcade_words.h"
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
    if (scene->player->now.ms >= pane->recount_at) {
        enum { RECOUNT_MS = 500 };
        pane->audience = company_audience(scene->player);
        pane->recount_at = scene->player->now.ms + RECOUNT_MS;
    }
    control->board.type->arrange(control->board.state, scene);
}

/* The marks are on the key bar, where no message ever covers them. */
void game_pane_draw(const struct game_pane *pane, const struct scene *scene, struct painter painter,
                    const struct button_list *keys)
{
    struct area stage = scene->stage;
    board_view_draw(&pane->control.board, scene, painter, scene->player->now.ms);
    stage.width -= pane->bar_taken;
    if (scene->game->assisted && pane->control.session->terms.counted)
        draw_key_bar_mark(painter, &stage, tr("assisted"));
    if (pane->audience > 0 && stage.width >= ROOM_FOR_FIGURES)
        draw_key_bar_mark(painter, &stage, say_audience(pane->audience).text);
    else if (pane->audience > 0)
        draw_key_bar_mark(painter, &stage,
                          phrase("%s%d", painter.look->emoji ? "👀" : "@", pane->audience).text);
    draw_key_bar(painter, stage, keys->buttons, keys->count);
}

void game_pane_list_keys(const struct game_pane *pane, const struct scene *scene,
                         struct button_list *keys)
{
    pane->control.board.type->list_keys(pane->control.board.state, scene, keys);
}

static bool wants_confirming(const struct session *session, enum action action)
{
    if (!action_has(action, ASSISTS) || !action_has(action, 1U << session->game->setup.deal.kind))
        return false;
    if (session->terms.racing)
        return action_has(action, IS_PROP);
    return (action != ACTION_UNDO || session->game->applied > 0) &&
           session_help_wants_confirming(session);
}

static void ask_again(struct game_pane *pane, enum action action)
{
    const char *question =
        pane->control.session->terms.racing
            ? tr("The standings will show that you used a prop. Press %s again.")
            : tr("Only an unassisted first try counts. Press %s again to use help.");
    control_say(&pane->control, ROLE_BAD, phrase(question, action_infos[action].key_name).text);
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

bool game_pane_think(void *state, const struct context *context)
{
    struct game_pane *pane = state;
    pane->control.context = context;
    pane->control.board.type->think(&pane->control);
    return true;
}

struct activity game_pane_activity(const void *state, const struct context *context)
{
    const struct game_pane *pane = state;
    const struct control *control = &pane->control;
    struct activity activity = {.doing = control->session->terms.judge ? DOING_LESSON : DOING_GAME,
                                .session = control->session};
    if (pane->hidden)
        return activity;
    activity.shows_game = true;
    activity.animating = board_view_is_animating(&control->board, context->player->now.ms);
    activity.change_at = control->message_until;
    activity.think_at = control->think_at;
    return activity;
}

void game_pane_release(void *state)
{
    struct game_pane *pane = state;
    board_view_close(&pane->control.board);
}
