#include "view/screens/watch.h"

#include "play/watch.h"
#include "text/language.h"
#include "view/board_view.h"

struct watch_screen {
    struct watch watch;
    struct board_view board; /* open while the watch has a game */
    bool has_board;
    int64_t poll_at;
    struct stopwatch clock; /* set by each move, and run on between them */
};

static void open_board(struct watch_screen *screen)
{
    const struct game *game = screen->watch.game;
    if (screen->has_board)
        board_view_close(&screen->board);
    screen->has_board = game;
    if (game)
        board_view_open(&screen->board, game_view_of(game->setup.deal.kind), game);
}

static bool think(void *state, const struct context *context)
{
    struct watch_screen *screen = state;
    const struct player *player = context->player;
    const enum watch_change change = watch_poll(&screen->watch);
    screen->poll_at = player->now.ms + ARCADE_POLL_MS;
    if (change == WATCH_NEW_GAME)
        open_board(screen);
    const bool has_moves = watch_has_moves(&screen->watch);
    while (watch_has_moves(&screen->watch)) {
        board_view_remember(&screen->board);
        if (watch_step(&screen->watch))
            board_view_change(&screen->board, screen->watch.game,
                              player_setting(player, SETTING_ANIMATION), player->now.ms);
    }
    const struct game *game = screen->watch.game;
    if (game && (has_moves || change == WATCH_NEW_GAME))
        screen->clock = (struct stopwatch){.banked_ms = game_time_ms(game)};
    stopwatch_run(&screen->clock,
                  screen->watch.state == WATCH_SHOWING && game_has_begun(game) &&
                      game_state(game) == STATE_PLAYING,
                  player->now.ms);
    return has_moves || change != WATCH_SAME;
}

static struct scene scene_of(const struct watch_screen *screen, const struct context *context)
{
    const struct game *game = screen->watch.game;
    struct scene scene = board_view_scene(&screen->board, context);
    scene.clock_ms = stopwatch_read(&screen->clock, context->player->now.ms);
    scene.cursor = game_focus(game);
    return scene;
}

static void update(void *state, const struct context *context)
{
    struct watch_screen *screen = state;
    if (screen->watch.state != WATCH_SHOWING)
        return;
    const struct scene scene = scene_of(screen, context);
    screen->board.type->arrange(screen->board.state, &scene);
}

static void draw(const void *state, const struct context *context, struct painter painter)
{
    static const struct button keys[] = {{ACTION_BACK, N_("back")}};
    const struct watch_screen *screen = state;
    const struct phrase title = phrase(tr("Watching %s"), screen->watch.guest.nickname.text);
    struct area window = context->window;
    if (screen->watch.state == WATCH_SHOWING) {
        const struct scene scene = scene_of(screen, context);
        board_view_draw(&screen->board, &scene, painter, context->player->now.ms);
        const bool fits = text_width(title.text) <= window.width / 2 + 4;
        draw_key_bar_mark(painter, &window, fits ? title.text : screen->watch.guest.nickname.text);
    } else {
        draw_title_bar(painter, window, title.text, "");
        draw_notice(painter, stage_body(window), watch_say_state(&screen->watch).text);
    }
    draw_key_bar(painter, window, keys, COUNT_OF(keys));
}

static struct route obey(void *state, const struct context *context, struct command command)
{
    const struct watch_screen *screen = state;
    (void)context;
    if (command.action == ACTION_HELP && screen->watch.state == WATCH_SHOWING)
        return (struct route){GO_HELP, .kind = screen->watch.game->setup.deal.kind};
    return route_to(command.action == ACTION_BACK ? GO_BACK : GO_NOWHERE);
}

static struct activity activity(const void *state, const struct context *context)
{
    const struct watch_screen *screen = state;
    const int64_t now_ms = context->player->now.ms;
    const int64_t tick_at = now_ms + 1000 - stopwatch_read(&screen->clock, now_ms) % 1000;
    return (struct activity){.doing = DOING_WATCHING,
                             .change_at = screen->clock.running ? tick_at : NEVER,
                             .animating = screen->has_board &&
                                          board_view_is_animating(&screen->board, now_ms),
                             .think_at = screen->poll_at};
}

static void release(void *state)
{
    struct watch_screen *screen = state;
    watch_end(&screen->watch);
    open_board(screen);
}

struct screen watch_screen(const struct context *context, const struct nickname *nickname)
{
    static const struct screen_type type = {.draw = draw,
                                            .obey = obey,
                                            .update = update,
                                            .think = think,
                                            .activity = activity,
                                            .release = release};
    struct watch_screen *screen = allocate(1, sizeof *screen);
    watch_begin(&screen->watch, context->player, nickname);
    think(screen, context);
    return (struct screen){&type, screen};
}
