#include "view/screens/game.h"

#include "play/keeper.h"
#include "text/language.h"
#include "text/times.h"
#include "view/control.h"
#include "view/keyboard.h"

struct game_screen {
    struct control control;
    bool paused;
    bool pointed;
};

static struct scene scene_of(const struct game_screen *screen, const struct context *context)
{
    enum { COACHED_MOVES = 3 };
    const struct session *session = screen->control.session;
    const struct deal *deal = &session->game->setup.deal;
    const struct results *results = &context->player->results;
    struct scene scene = board_view_scene(&screen->control.board, context);
    scene.message = screen->control.message;
    scene.honours = session_say_honours(session);
    scene.clock_ms = session_time_ms(session);
    scene.best_ms = (uint32_t)results->counts[category_of(deal)].best_ms;
    scene.cursor = session->cursor;
    scene.pointed = screen->pointed;
    scene.interactive = true;
    scene.coaching =
        !results_has_played(results, deal->kind) && session->game->move_count <= COACHED_MOVES;
    return scene;
}

static void update(void *state, const struct context *context)
{
    struct game_screen *screen = state;
    struct control *control = &screen->control;
    if (control->message_until != NEVER && context->player->now.ms >= control->message_until)
        control_say(control, ROLE_PAGE, "");
    const struct scene scene = scene_of(screen, context);
    control->board.type->arrange(control->board.state, &scene);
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

/* The mark of an assisted game is here, where no message ever covers it. */
static void draw_keys(const struct game_screen *screen, const struct scene *scene,
                      struct painter painter)
{
    static const enum action shared[] = {ACTION_UNDO,  ACTION_NEW,  ACTION_RETRY, ACTION_REDO,
                                         ACTION_PAUSE, ACTION_HELP, ACTION_BACK};
    const struct board_view *board = &screen->control.board;
    struct button_list keys = {0};
    board->type->list_keys(board->state, scene, &keys);
    for (int i = 0; i < COUNT_OF(shared); i++)
        button_list_add(&keys, shared[i], NULL);
    struct area stage = scene->stage;
    if (scene->game->assisted) {
        const struct phrase mark = phrase(" %s ", tr("assisted"));
        stage.width -= text_width(mark.text);
        draw_text(painter, (struct point){stage.x + stage.width, stage.y + stage.height - 1},
                  text_width(mark.text), mark.text, ROLE_PROP);
    }
    draw_key_bar(painter, stage, keys.buttons, keys.count);
}

static void draw(const void *state, const struct context *context, struct painter painter)
{
    const struct game_screen *screen = state;
    const struct board_view *board = &screen->control.board;
    const struct scene scene = scene_of(screen, context);
    if (screen->paused) {
        draw_paused(&scene, painter);
        return;
    }
    board_view_draw(board, &scene, painter, context->player->now.ms);
    draw_keys(screen, &scene, painter);
}

static struct route obey(void *state, const struct context *context, struct command command)
{
    struct game_screen *screen = state;
    struct control *control = &screen->control;
    struct session *session = context->session;
    const enum action action = command.action;
    control->context = context;
    screen->pointed = action == ACTION_POINT || action == ACTION_POINT_RIGHT;
    if (action == ACTION_BACK) {
        if (game_is_over(session->game))
            keeper_close(session, true);
        return route_to(GO_TITLE);
    }
    if (action == ACTION_HELP)
        return (struct route){GO_HELP, .kind = session->game->setup.deal.kind};
    if (screen->paused || action == ACTION_PAUSE) {
        screen->paused ^= action == ACTION_PAUSE || action == ACTION_ACT;
        return route_to(GO_NOWHERE);
    }
    if (action == ACTION_ACT && context->stroke == STROKE_DOUBTFUL &&
        game_state(session->game) != STATE_PLAYING)
        return route_to(GO_ASK_AGAIN);
    switch (action) {
    case ACTION_UNDO:
    case ACTION_REDO:
        control_move(control, (struct move){.kind = action == ACTION_UNDO ? MOVE_UNDO : MOVE_REDO});
        return route_to(GO_NOWHERE);
    case ACTION_NEW:
        return (struct route){GO_DEAL, .deal = keeper_next_deal(session)};
    case ACTION_RETRY:
        keeper_retry(session);
        return route_to(GO_GAME);
    default:
        return control->board.type->obey(control, command);
    }
}

static bool type_key(void *state, const struct context *context, struct event event)
{
    struct game_screen *screen = state;
    struct control *control = &screen->control;
    control->context = context;
    screen->pointed = false;
    return !screen->paused && event.kind == EVENT_KEY && control->board.type->type &&
           control->board.type->type(control, keyboard_meaning(event.key));
}

static void drag(void *state, const struct context *context, int target, bool released)
{
    struct game_screen *screen = state;
    struct control *control = &screen->control;
    control->context = context;
    if (!screen->paused && control->board.type->drag)
        control->board.type->drag(control, target, released);
}

static void settle(void *state, const struct context *context)
{
    struct game_screen *screen = state;
    board_view_settle(&screen->control.board, context->player->now.ms);
}

static struct activity activity(const void *state, const struct context *context)
{
    const struct game_screen *screen = state;
    const struct control *control = &screen->control;
    return (struct activity){.shows_game = !screen->paused,
                             .animating =
                                 board_view_is_animating(&control->board, context->player->now.ms),
                             .change_at = screen->paused ? NEVER : control->message_until};
}

static void release(void *state)
{
    struct game_screen *screen = state;
    board_view_close(&screen->control.board);
}

struct screen game_screen(const struct context *context)
{
    static const struct screen_type type = {.draw = draw,
                                            .obey = obey,
                                            .update = update,
                                            .type = type_key,
                                            .drag = drag,
                                            .settle = settle,
                                            .activity = activity,
                                            .release = release};
    struct game_screen *screen = allocate(1, sizeof *screen);
    struct control *control = &screen->control;
    const struct game *game = context->session->game;
    control->session = context->session;
    board_view_open(&control->board, game_view_of(game->setup.deal.kind), game);
    control->board.type->refresh(control);
    if (game_state(game) == STATE_PLAYING)
        control->board.type->greet(control);
    return (struct screen){&type, screen};
}
