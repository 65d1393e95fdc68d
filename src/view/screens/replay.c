/* The replay screen shows a recorded game, through the same rules and animations that played it. */
#include "view/screens/screens.h"

#include "text/language.h"
#include "view/games.h"

enum { USUAL_SPEED = 2, UNTIMED_GAP_MS = 600, LONGEST_GAP_MS = 2000 };

static const struct {
    int percent;
    const char *name;
} speeds[] = {{25, "0.25x"}, {50, "0.5x"}, {100, "1x"}, {200, "2x"}, {400, "4x"}, {800, "8x"}};

struct replay_screen {
    struct game *recording;
    struct session session; /* The session's game holds the moves that have been shown so far. */
    struct game_view view;
    int speed;            /* The speed is an index into `speeds`. */
    int64_t next_step_at; /* The time is NEVER while the replay is paused. */
    struct nickname owner;
    bool is_result, alone;
};

static bool has_ended(const struct replay_screen *replay)
{
    return replay->session.game->move_count == replay->recording->move_count;
}

static bool shows_result(const struct replay_screen *replay)
{
    return replay->is_result && has_ended(replay);
}

/* Schedules the next move at the recorded pace, but cuts long pauses short. */
static void schedule(struct replay_screen *replay, const struct player *player)
{
    replay->next_step_at = NEVER;
    if (has_ended(replay))
        return;
    uint32_t gap_ms = replay->recording->log[replay->session.game->move_count].time_ms -
                      game_time_ms(replay->session.game);
    if (gap_ms == 0)
        gap_ms = UNTIMED_GAP_MS;
    if (gap_ms > LONGEST_GAP_MS)
        gap_ms = LONGEST_GAP_MS;
    replay->next_step_at = player->now.ms + (int)gap_ms * 100 / speeds[replay->speed].percent;
}

static void go_to(struct replay_screen *replay, int move_count)
{
    move_count = clamp(move_count, 0, replay->recording->move_count);
    const bool one_step = abs(move_count - replay->session.game->move_count) == 1;
    game_view_remember(&replay->view);
    if (move_count < replay->session.game->move_count) {
        game_free(replay->session.game);
        replay->session.game = game_copy(replay->recording, move_count);
    }
    for (int i = replay->session.game->move_count; i < move_count; i++)
        game_move(replay->session.game, replay->recording->log[i]);
    replay->session.cursor = game_last_target(replay->session.game);
    replay->session.clock.banked_ms = game_time_ms(replay->session.game);
    game_view_change(&replay->view, one_step);
}

static struct scene scene_of(const struct replay_screen *replay, const struct context *context)
{
    struct scene scene = game_view_scene(&replay->view, context);
    if (!shows_result(replay))
        scene.status = phrase(tr("Replay %d/%d at %s"), replay->session.game->move_count,
                              replay->recording->move_count, speeds[replay->speed].name);
    return scene;
}

static void update(void *state, const struct context *context)
{
    struct replay_screen *replay = state;
    if (replay->next_step_at != NEVER && context->player->now.ms >= replay->next_step_at) {
        go_to(replay, replay->session.game->move_count + 1);
        schedule(replay, context->player);
    }
    const struct scene scene = scene_of(replay, context);
    game_view_update(&replay->view, &scene);
}

static void draw(const void *state, const struct context *context, struct painter painter)
{
    const struct replay_screen *replay = state;
    const struct scene scene = scene_of(replay, context);
    game_view_draw(&replay->view, &scene, painter);
    const struct button keys[] = {
        {ACTION_ACT, replay->next_step_at != NEVER ? N_("pause") : N_("play")},
        {ACTION_LEFT, NULL},
        {ACTION_RIGHT, NULL},
        {ACTION_SLOWER, NULL},
        {ACTION_FASTER, NULL},
        {ACTION_RETRY, N_("restart")},
        {ACTION_BACK, replay->alone ? N_("quit") : N_("back")}};
    static const struct button result_keys[] = {{ACTION_SHARE, NULL},
                                                {ACTION_ACT, N_("replay")},
                                                {ACTION_RETRY, NULL},
                                                {ACTION_DETAILS, NULL},
                                                {ACTION_BACK, N_("back")}};
    struct area viewport = scene.viewport;
    if (replay->owner.text[0])
        draw_key_bar_mark(painter, &viewport, replay->owner.text);
    if (shows_result(replay))
        draw_key_bar(painter, viewport, result_keys, COUNT_OF(result_keys));
    else
        draw_key_bar(painter, viewport, keys, COUNT_OF(keys));
}

static struct route handle_command(void *state, const struct context *context,
                                   struct command command)
{
    struct replay_screen *replay = state;
    const struct player *player = context->player;
    const enum action action = command.action;
    const struct point step = command_step(command);
    const bool toggles = action == ACTION_ACT || action == ACTION_PAUSE;
    const struct deal *deal = &replay->recording->setup.deal;
    if (shows_result(replay) && action == ACTION_RETRY)
        return (struct route){GO_DEAL,
                              .deal = deal_of_day(daily_of(deal->kind, deal->mode), deal->seed)};
    if (shows_result(replay) && (action == ACTION_SHARE || action == ACTION_DETAILS))
        return (struct route){action == ACTION_SHARE ? GO_SHARE : GO_DETAILS,
                              .game = replay->recording};
    if (action == ACTION_HELP)
        return (struct route){GO_HELP, .kind = deal->kind};

    if (toggles && replay->next_step_at != NEVER) {
        replay->next_step_at = NEVER;
    } else if (toggles || action == ACTION_RETRY) {
        if (action == ACTION_RETRY || has_ended(replay))
            go_to(replay, 0);
        schedule(replay, player);
    } else if (action == ACTION_SLOWER || action == ACTION_FASTER) {
        replay->speed =
            clamp(replay->speed + (action == ACTION_FASTER ? 1 : -1), 0, COUNT_OF(speeds) - 1);
    } else if (step.x != 0 || step.y != 0) {
        replay->next_step_at = NEVER;
        go_to(replay, replay->session.game->move_count + step.x + step.y);
    }
    return route_to(action == ACTION_BACK ? GO_BACK : GO_NOWHERE);
}

static void settle(void *state)
{
    struct replay_screen *replay = state;
    game_view_settle(&replay->view);
}

static struct activity activity(const void *state, const struct context *context)
{
    (void)context;
    const struct replay_screen *replay = state;
    return (struct activity){.animating = game_view_is_animating(&replay->view),
                             .change_at = replay->next_step_at};
}

static void release(void *state)
{
    struct replay_screen *replay = state;
    game_view_close(&replay->view);
    game_free(replay->recording);
    game_free(replay->session.game);
}

struct screen replay_screen(const struct context *context, struct replay shown, bool alone)
{
    static const struct screen_type type = {.draw = draw,
                                            .handle_command = handle_command,
                                            .update = update,
                                            .settle = settle,
                                            .activity = activity,
                                            .release = release};
    struct game *recording = shown.recording;
    struct replay_screen *replay = allocate(1, sizeof *replay);
    *replay = (struct replay_screen){.recording = recording,
                                     .session = session_of(context->player, SESSION_WATCH),
                                     .speed = USUAL_SPEED,
                                     .owner = shown.owner,
                                     .is_result = shown.is_result,
                                     .alone = alone};
    replay->session.game = game_copy(recording, 0);
    replay->session.cursor = NO_TARGET;
    game_view_open(&replay->view, game_hooks_of(recording->setup.deal.kind), &replay->session);
    if (shown.is_result)
        go_to(replay, recording->move_count);
    schedule(replay, context->player);
    return (struct screen){&type, replay};
}
