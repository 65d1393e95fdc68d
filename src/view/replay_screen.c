#include "view/replay_screen.h"

#include "text/language.h"
#include "view/app.h"

enum { USUAL_SPEED = 2, UNTIMED_GAP_MS = 600, LONGEST_GAP_MS = 2000 };

static const struct {
    int percent;
    const char *name;
} speeds[] = {{25, "0.25x"}, {50, "0.5x"}, {100, "1x"}, {200, "2x"}, {400, "4x"}, {800, "8x"}};

static bool has_ended(const struct replay_screen *replay)
{
    return replay->shown->move_count == replay->recording->move_count;
}

/* At the player's own pace, less the long thinks. */
static void schedule(struct replay_screen *replay)
{
    replay->next_step_at = 0;
    if (has_ended(replay))
        return;
    uint32_t gap_ms =
        replay->recording->log[replay->shown->move_count].time_ms - game_time_ms(replay->shown);
    if (gap_ms == 0)
        gap_ms = UNTIMED_GAP_MS;
    if (gap_ms > LONGEST_GAP_MS)
        gap_ms = LONGEST_GAP_MS;
    replay->next_step_at = now_ms() + (int)gap_ms * 100 / speeds[replay->speed].percent;
}

static void go_to(struct app *app, int move_count)
{
    struct replay_screen *replay = &app->replay;
    move_count = clamp(move_count, 0, replay->recording->move_count);
    const bool one_step = abs(move_count - replay->shown->move_count) == 1;
    table_settle(&replay->table);
    table_remember(&replay->table, replay->shown);
    if (move_count < replay->shown->move_count) {
        game_free(replay->shown);
        replay->shown = game_copy(replay->recording, move_count);
    }
    for (int i = replay->shown->move_count; i < move_count; i++)
        game_move(replay->shown, replay->recording->log[i]);
    if (one_step && app_setting(app, SETTING_ANIMATION))
        table_animate(&replay->table, replay->shown, now_ms());
}

void replay_screen_open(struct app *app, struct game *recording, bool quits)
{
    struct replay_screen *replay = &app->replay;
    replay->recording = recording;
    replay->shown = game_copy(recording, 0);
    replay->table.scroll = (struct point){0, 0};
    replay->speed = USUAL_SPEED;
    replay->quits = quits;
    schedule(replay);
    app->screen = SCREEN_REPLAY;
}

void replay_screen_free(struct replay_screen *replay)
{
    game_free(replay->recording);
    game_free(replay->shown);
    replay->recording = replay->shown = NULL;
}

void replay_screen_draw(struct app *app, struct painter painter)
{
    struct replay_screen *replay = &app->replay;
    if (replay->next_step_at != 0 && now_ms() >= replay->next_step_at) {
        go_to(app, replay->shown->move_count + 1);
        schedule(replay);
    }
    const struct area stage = table_stage(painter.canvas, replay->shown);
    canvas_clip(painter.canvas, stage);
    struct scene scene = {.painter = painter,
                          .table = &replay->table,
                          .game = replay->shown,
                          .aids = &(struct aids){0},
                          .status =
                              phrase(tr("Replay %d/%d at %s"), replay->shown->move_count,
                                     replay->recording->move_count, speeds[replay->speed].name),
                          .clock_ms = game_time_ms(replay->shown),
                          .cursor = game_last_target(replay->shown)};
    table_draw(&scene, now_ms());

    const struct button keys[] = {{ACTION_ACT, replay->next_step_at ? N_("pause") : N_("play")},
                                  {ACTION_LEFT, NULL},
                                  {ACTION_RIGHT, NULL},
                                  {ACTION_SLOWER, NULL},
                                  {ACTION_FASTER, NULL},
                                  {ACTION_RETRY, N_("restart")},
                                  {ACTION_BACK, replay->quits ? N_("quit") : N_("back")}};
    draw_key_bar(painter, stage, keys, COUNT_OF(keys));
}

static void toggle_pause(struct app *app)
{
    struct replay_screen *replay = &app->replay;
    if (replay->next_step_at != 0) {
        replay->next_step_at = 0;
        return;
    }
    if (has_ended(replay))
        go_to(app, 0);
    schedule(replay);
}

void replay_screen_obey(struct app *app, struct command command)
{
    struct replay_screen *replay = &app->replay;
    const enum action action = command.action;
    const struct point step = command_step(command);
    if (action == ACTION_BACK) {
        replay_screen_free(replay);
        app->screen = SCREEN_MENU;
        app->quitting = replay->quits;
    } else if (action == ACTION_ACT || action == ACTION_PAUSE) {
        toggle_pause(app);
    } else if (action == ACTION_RETRY) {
        go_to(app, 0);
        schedule(replay);
    } else if (action == ACTION_SLOWER || action == ACTION_FASTER) {
        replay->speed =
            clamp(replay->speed + (action == ACTION_FASTER ? 1 : -1), 0, COUNT_OF(speeds) - 1);
    } else if (step.x != 0 || step.y != 0) {
        replay->next_step_at = 0;
        go_to(app, replay->shown->move_count + step.x + step.y);
    }
}
