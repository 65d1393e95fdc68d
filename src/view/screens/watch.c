/* The watch screen shows another guest's game as it is played. */
#include "view/screens/screens.h"

#include "arcade/watch.h"
#include "text/language.h"
#include "view/games.h"
#include "view/race_board.h"
#include "words/arcade.h"

struct watch_screen {
    struct watch watch;
    struct game_view view; /* The view is opened once the watch has had a game. */
    int64_t poll_at;
    unsigned polls;
};

enum { POLLS_A_LOOK = 2 };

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
    /* A move tells where the cursor is. Between moves, the cursor is looked up less often. */
    const bool is_due = has_moves || change != WATCH_SAME || ++screen->polls % POLLS_A_LOOK == 0;
    const bool has_moved =
        is_due && screen->watch.state == WATCH_SHOWING && watch_follow_cursor(&screen->watch);
    session_set_in_view(session, screen->watch.state == WATCH_SHOWING);
    return has_moves || has_moved || change != WATCH_SAME;
}

/* Returns the area for the race's standings, which is empty unless the game is part of a race. */
static struct area strip_of(const struct watch_screen *screen, const struct context *context)
{
    const struct standings standings = watch_standings(&screen->watch);
    const struct game *game = screen->watch.session.game;
    if (!game || standings.race->count == 0)
        return (struct area){0};
    return race_strip_area(&standings, game->setup.deal.kind, context->window);
}

static struct scene scene_of(const struct watch_screen *screen, const struct context *context)
{
    const struct area strip = strip_of(screen, context);
    struct scene scene = game_view_scene(&screen->view, context);
    scene.status = phrase(tr("Watching %s"), screen->watch.guest.nickname.text);
    scene.viewport.y += strip.y == 0 ? strip.height : 0;
    scene.viewport.height -= scene.viewport.y;
    return scene;
}

static void update(void *state, const struct context *context)
{
    struct watch_screen *screen = state;
    if (screen->watch.state != WATCH_SHOWING)
        return;
    const struct scene scene = scene_of(screen, context);
    game_view_update(&screen->view, &scene);
}

static void draw(const void *state, const struct context *context, struct painter painter)
{
    static const struct button keys[] = {
        {ACTION_NEXT, N_("next racer")}, {ACTION_REACT, NULL}, {ACTION_BACK, N_("back")}};
    const struct watch_screen *screen = state;
    const struct standings standings = watch_standings(&screen->watch);
    const bool is_race = standings.race->count > 0;
    const struct area strip = strip_of(screen, context);
    struct area window = context->window;
    if (screen->watch.state == WATCH_SHOWING) {
        const struct scene scene = scene_of(screen, context);
        game_view_draw(&screen->view, &scene, painter);
        canvas_clip(painter.canvas, window);
        if (is_race)
            draw_race_strip(painter, strip, &standings);
        window.width -= strip.y == 0 ? 0 : strip.width;
    } else {
        const struct phrase why = say_watch_state(&screen->watch);
        draw_title_bar(painter, window,
                       phrase(tr("Watching %s"), screen->watch.guest.nickname.text).text, "");
        if (is_race)
            draw_race_list(painter, viewport_body(window), &standings, -1,
                           (struct message){why, ROLE_STRONG, ACTION_NONE});
        else
            draw_notice(painter, viewport_body(window), why.text);
    }
    draw_key_bar(painter, window, keys + !is_race, COUNT_OF(keys) - !is_race);
}

static struct route handle_command(void *state, const struct context *context,
                                   struct command command)
{
    struct watch_screen *screen = state;
    if (command.action == ACTION_NEXT && screen->watch.race.count > 0) {
        const struct nickname next = watch_other_racer(&screen->watch, command.value);
        watch_end(&screen->watch);
        watch_begin(&screen->watch, context->player, &next);
        think(screen, context);
    }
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
                             .is_waiting = screen->watch.state == WATCH_SHOWING,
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
                                            .handle_command = handle_command,
                                            .update = update,
                                            .think = think,
                                            .activity = activity,
                                            .release = release};
    struct watch_screen *screen = allocate(1, sizeof *screen);
    watch_begin(&screen->watch, context->player, nickname);
    think(screen, context);
    return (struct screen){&type, screen};
}
