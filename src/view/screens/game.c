#include "view/screens/game.h"

#include "play/keeper.h"
#include "text/language.h"
#include "text/times.h"
#include "view/game_pane.h"

struct game_screen {
    struct game_pane pane;
    bool has_had_tap; /* until then, u may be the very key that brought this game back */
};

static struct scene scene_of(const struct game_screen *screen, const struct context *context)
{
    enum { COACHED_MOVES = 3 };
    const struct game *game = context->session->game;
    const struct results *results = &context->player->results;
    struct scene scene = game_pane_scene(&screen->pane, context);
    scene.honours = session_say_honours(context->session);
    scene.best_ms = (uint32_t)results->counts[category_of(&game->setup.deal)].best_ms;
    scene.coaching =
        !results_has_played(results, game->setup.deal.kind) && game->move_count <= COACHED_MOVES;
    return scene;
}

static void update(void *state, const struct context *context)
{
    struct game_screen *screen = state;
    const struct scene scene = scene_of(screen, context);
    game_pane_update(&screen->pane, &scene);
}

static void draw_paused(const struct scene *scene, struct painter painter)
{
    static const struct button keys[] = {
        {ACTION_PAUSE, N_("play on")}, {ACTION_HELP, NULL}, {ACTION_BACK, NULL}};
    const struct area stage = scene->stage;
    draw_title_bar(painter, stage, scene->title.text, say_clock(scene->clock_ms).text);
    const struct area box = area_centred(stage_body(stage), 30, 6);
    draw_box(painter, box, FRAME_ROUND, look_style(painter.look, ROLE_FAINT));
    draw_centred(painter, (struct area){box.x, box.y + 2, box.width, 1}, tr("Paused"), ROLE_STRONG);
    draw_centred(painter, (struct area){box.x, box.y + 3, box.width, 1}, tr("No peeking!"),
                 ROLE_FAINT);
    canvas_bind(painter.canvas, stage_body(stage), (struct command){ACTION_PAUSE, 1});
    draw_key_bar(painter, stage, keys, COUNT_OF(keys));
}

static void draw(const void *state, const struct context *context, struct painter painter)
{
    static const enum action shared[] = {ACTION_UNDO,  ACTION_NEW,  ACTION_RETRY, ACTION_REDO,
                                         ACTION_PAUSE, ACTION_HELP, ACTION_BACK};
    const struct game_screen *screen = state;
    const struct scene scene = scene_of(screen, context);
    if (screen->pane.hidden) {
        draw_paused(&scene, painter);
        return;
    }
    struct button_list keys = {0};
    game_pane_list_keys(&screen->pane, &scene, &keys);
    if (game_state(scene.game) != STATE_PLAYING)
        button_list_add(&keys, ACTION_SHARE, NULL);
    for (int i = 0; i < COUNT_OF(shared); i++)
        button_list_add(&keys, shared[i], NULL);
    if (game_state(scene.game) != STATE_PLAYING)
        button_list_remove(&keys, ACTION_PAUSE);
    game_pane_draw(&screen->pane, &scene, painter, &keys);
}

static struct route undo(struct game_screen *screen, const struct context *context,
                         struct command command)
{
    if (!screen->has_had_tap)
        return route_to(context->stroke == STROKE_DOUBTFUL ? GO_ASK_AGAIN : GO_NOWHERE);
    if (keeper_can_return(context->session) && keeper_return(context->session))
        return route_to(GO_GAME);
    return game_pane_obey(&screen->pane, context, command);
}

static struct route obey(void *state, const struct context *context, struct command command)
{
    struct game_screen *screen = state;
    struct session *session = context->session;
    const enum action action = command.action;
    screen->has_had_tap |= context->stroke == STROKE_TAP;
    if (action == ACTION_BACK) {
        if (game_is_over(session->game))
            keeper_close(session, true);
        return route_to(GO_TITLE);
    }
    if (action == ACTION_HELP)
        return (struct route){GO_HELP, .kind = session->game->setup.deal.kind};
    if (screen->pane.hidden || action == ACTION_PAUSE) {
        screen->pane.hidden ^= action == ACTION_PAUSE || action == ACTION_ACT;
        return route_to(GO_NOWHERE);
    }
    switch (action) {
    case ACTION_UNDO:
        return undo(screen, context, command);
    case ACTION_NEW:
        return (struct route){GO_DEAL, .deal = keeper_next_deal(session)};
    case ACTION_RETRY:
        keeper_retry(session);
        return route_to(GO_GAME);
    case ACTION_SHARE:
        if (game_state(session->game) != STATE_PLAYING)
            return route_to(GO_SHARE);
        control_mention(&screen->pane.control, ROLE_BAD, tr("Finish the game, and then share it."));
        return route_to(GO_NOWHERE);
    default:
        return game_pane_obey(&screen->pane, context, command);
    }
}

static void greet(struct control *control)
{
    const struct game *displaced = keeper_displaced(control->session);
    if (displaced && displaced->move_count > 0 && !game_is_over(displaced)) {
        control_mention(control, ROLE_STRONG,
                        tr("Your last game is kept in Replays. Press u to bring it back."));
        control->message.offer = ACTION_UNDO;
    } else if (game_state(control->session->game) == STATE_PLAYING) {
        control->board.type->greet(control);
    }
}

struct screen game_screen(const struct context *context)
{
    static const struct screen_type type = {.draw = draw,
                                            .obey = obey,
                                            .update = update,
                                            .type = game_pane_type,
                                            .drag = game_pane_drag,
                                            .settle = game_pane_settle,
                                            .think = game_pane_think,
                                            .activity = game_pane_activity,
                                            .release = game_pane_release};
    struct game_screen *screen = allocate(1, sizeof *screen);
    game_pane_open(&screen->pane, context->session);
    greet(&screen->pane.control);
    return (struct screen){&type, screen};
}
