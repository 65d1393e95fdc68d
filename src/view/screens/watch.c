/* Another guest's game, live. */
#include "view/screens/screens.h"

#include "arcade/watch.h"
#include "text/language.h"
#include "view/games.h"
#include "words/arcade.h"

struct watch_screen {
    struct watch watch;
    struct game_view view; /* open once the watch has had a game */
    int64_t poll_at;
};

static bool think(void *state, const struct context *context)
{
    struct watch_screen *screen = state;
    struct session *session = &screen->watch.session;
    const enum watch_change change = watch_poll(&screen->watch);
    screen->poll_at = context->player->now.ms + ARCADE_POLL_MS;
    if (change == WATCH_NEW_GAME && session->game)
        game_view_open(&screen->view, game_hooks_of(session->game->setup.deal.kind), session);
    const bool has_moves = watch_has_moves(&screen->watch);
    while (watch_has_moves(&screen->watch)) {
        game_view_remember(&screen->view);
        if (watch_step(&screen->watch))
            game_view_change(&screen->view, true);
    }
    /* The clock is set by each move, and runs on between them. */
    if (session->game && (has_moves || change == WATCH_NEW_GAME)) {
        session->clock = (struct stopwatch){.banked_ms = game_time_ms(session->game)};
        session->cursor = game_focus(session->game);
    }
    session_set_in_view(session, screen->watch.state == WATCH_SHOWING);
    return has_moves || change != WATCH_SAME;
}

static void update(void *state, const struct context *context)
{
    struct watch_screen *screen = state;
    if (screen->watch.state != WATCH_SHOWING)
        return;
    const struct scene scene = game_view_scene(&screen->view, context);
    game_view_update(&screen->view, &scene);
}

static void draw(const void *state, const struct context *context, struct painter painter)
{
    static const struct button keys[] = {{ACTION_BACK, N_("back")}};
    const struct watch_screen *screen = state;
    const struct phrase title = phrase(tr("Watching %s"), screen->watch.guest.nickname.text);
    struct area window = context->window;
    if (screen->watch.state == WATCH_SHOWING) {
        const struct scene scene = game_view_scene(&screen->view, context);
        game_view_draw(&screen->view, &scene, painter);
        const bool fits = text_width(title.text) <= window.width / 2 + 4;
        draw_key_bar_mark(painter, &window, fits ? title.text : screen->watch.guest.nickname.text);
    } else {
        draw_title_bar(painter, window, title.text, "");
        draw_notice(painter, stage_body(window), say_watch_state(&screen->watch).text);
    }
    draw_key_bar(painter, window, keys, COUNT_OF(keys));
}

static struct route obey(void *state, const struct context *context, struct command command)
{
    const struct watch_screen *screen = state;
    (void)context;
    if (command.action == ACTION_HELP && screen->watch.state == WATCH_SHOWING)
        return (struct route){GO_HELP, .kind = screen->watch.session.game->setup.deal.kind};
    return route_to(command.action == ACTION_BACK ? GO_BACK : GO_NOWHERE);
}

static struct activity activity(const void *state, const struct context *context)
{
    (void)context;
    const struct watch_screen *screen = state;
    return (struct activity){.session = &screen->watch.session,
                             .animating =
                                 screen->view.state && game_view_is_animating(&screen->view),
                             .think_at = screen->poll_at};
}

static void release(void *state)
{
    struct watch_screen *screen = state;
    watch_end(&screen->watch);
    game_view_close(&screen->view);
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
