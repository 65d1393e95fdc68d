#include "view/screens/replay.h"

#include "text/language.h"
#include "view/board_view.h"

enum { USUAL_SPEED = 2, UNTIMED_GAP_MS = 600, LONGEST_GAP_MS = 2000 };

static const struct {
    int percent;
    const char *name;
} speeds[] = {{25, "0.25x"}, {50, "0.5x"}, {100, "1x"}, {200, "2x"}, {400, "4x"}, {800, "8x"}};

struct replay_screen {
    struct game *recording;
    struct game *shown; /* its first few moves */
    struct board_view board;
    int speed;            /* an index into `speeds` */
    int64_t next_step_at; /* NEVER while paused */
    bool alone;
};

static bool has_ended(const struct replay_screen *replay)
{
    return replay->shown->move_count == replay->recording->move_count;
}

/* At the player's own pace, less the long thinks. */
static void schedule(struct replay_screen *replay, const struct player *player)
{
    replay->next_step_at = NEVER;
    if (has_ended(replay))
        return;
    uint32_t gap_ms =
        replay->recording->log[replay->shown->move_count].time_ms - game_time_ms(replay->shown);
    if (gap_ms == 0)
        gap_ms = UNTIMED_GAP_MS;
    if (gap_ms > LONGEST_GAP_MS)
        gap_ms = LONGEST_GAP_MS;
    replay->next_step_at = player->now.ms + (int)gap_ms * 100 / speeds[replay->speed].percent;
}

static void go_to(struct replay_screen *replay, const struct player *player, int move_count)
{
    move_count = clamp(move_count, 0, replay->recording->move_count);
    const bool one_step = abs(move_count - replay->shown->move_count) == 1;
    board_view_remember(&replay->board);
    if (move_count < replay->shown->move_count) {
        game_free(replay->shown);
        replay->shown = game_copy(replay->recording, move_count);
    }
    for (int i = replay->shown->move_count; i < move_count; i++)
        game_move(replay->shown, replay->recording->log[i]);
    board_view_change(&replay->board, replay->shown,
                      one_step && player_setting(player, SETTING_ANIMATION), player->now.ms);
}

static struct scene scene_of(const struct replay_screen *replay, const struct context *context)
{
    struct scene scene = board_view_scene(&replay->board, context);
    scene.status = phrase(tr("Replay %d/%d at %s"), replay->shown->move_count,
                          replay->recording->move_count, speeds[replay->speed].name);
    scene.clock_ms = game_time_ms(replay->shown);
    scene.cursor = game_last_target(replay->shown);
    return scene;
}

static void update(void *state, const struct context *context)
{
    struct replay_screen *replay = state;
    if (replay->next_step_at != NEVER && context->player->now.ms >= replay->next_step_at) {
        go_to(replay, context->player, replay->shown->move_count + 1);
        schedule(replay, context->player);
    }
    const struct scene scene = scene_of(replay, context);
    replay->board.type->arrange(replay->board.state, &scene);
}

static void draw(const void *state, const struct context *context, struct painter painter)
{
    const struct replay_screen *replay = state;
    const struct scene scene = scene_of(replay, context);
    board_view_draw(&replay->board, &scene, painter, context->player->now.ms);
    const struct button keys[] = {
        {ACTION_ACT, replay->next_step_at != NEVER ? N_("pause") : N_("play")},
        {ACTION_LEFT, NULL},
        {ACTION_RIGHT, NULL},
        {ACTION_SLOWER, NULL},
        {ACTION_FASTER, NULL},
        {ACTION_RETRY, N_("restart")},
        {ACTION_BACK, replay->alone ? N_("quit") : N_("back")}};
    draw_key_bar(painter, scene.stage, keys, COUNT_OF(keys));
}

static struct route obey(void *state, const struct context *context, struct command command)
{
    struct replay_screen *replay = state;
    const struct player *player = context->player;
    const enum action action = command.action;
    const struct point step = command_step(command);
    const bool toggles = action == ACTION_ACT || action == ACTION_PAUSE;
    if (toggles && replay->next_step_at != NEVER) {
        replay->next_step_at = NEVER;
    } else if (toggles || action == ACTION_RETRY) {
        if (action == ACTION_RETRY || has_ended(replay))
            go_to(replay, player, 0);
        schedule(replay, player);
    } else if (action == ACTION_SLOWER || action == ACTION_FASTER) {
        replay->speed =
            clamp(replay->speed + (action == ACTION_FASTER ? 1 : -1), 0, COUNT_OF(speeds) - 1);
    } else if (step.x != 0 || step.y != 0) {
        replay->next_step_at = NEVER;
        go_to(replay, player, replay->shown->move_count + step.x + step.y);
    }
    return route_to(action == ACTION_BACK ? GO_BACK : GO_NOWHERE);
}

static void settle(void *state, const struct context *context)
{
    struct replay_screen *replay = state;
    board_view_settle(&replay->board, context->player->now.ms);
}

static struct activity activity(const void *state, const struct context *context)
{
    const struct replay_screen *replay = state;
    return (struct activity){.animating =
                                 board_view_is_animating(&replay->board, context->player->now.ms),
                             .change_at = replay->next_step_at};
}

static void release(void *state)
{
    struct replay_screen *replay = state;
    board_view_close(&replay->board);
    game_free(replay->recording);
    game_free(replay->shown);
}

struct screen replay_screen(const struct context *context, struct game *recording, bool alone)
{
    static const struct screen_type type = {.draw = draw,
                                            .obey = obey,
                                            .update = update,
                                            .settle = settle,
                                            .activity = activity,
                                            .release = release};
    struct replay_screen *replay = allocate(1, sizeof *replay);
    *replay = (struct replay_screen){.recording = recording,
                                     .shown = game_copy(recording, 0),
                                     .speed = USUAL_SPEED,
                                     .alone = alone};
    board_view_open(&replay->board, game_view_of(recording->setup.deal.kind), replay->shown);
    schedule(replay, context->player);
    return (struct screen){&type, replay};
}
