#include "view/app.h"

#include "text/language.h"
#include "view/menus/pages.h"

#include <stdlib.h>

enum { WARNING_MS = 6000 };

static const struct {
    void (*draw)(struct app *app, struct painter painter);
    void (*obey)(struct app *app, struct command command);
} screens[] = {
    [SCREEN_MENU] = {menu_draw, menu_obey},
    [SCREEN_GAME] = {game_screen_draw, game_screen_obey},
    [SCREEN_HELP] = {help_screen_draw, help_screen_obey},
    [SCREEN_REPLAY] = {replay_screen_draw, replay_screen_obey},
    [SCREEN_NICKNAME] = {nickname_screen_draw, nickname_screen_obey},
};

struct app *app_new(struct session *session)
{
    struct app *app = allocate(1, sizeof *app);
    app->session = session;
    const struct arcade *arcade = session->player->arcade;
    if (arcade && !arcade->nickname.text[0])
        app->screen = SCREEN_NICKNAME;
    else if (session->game)
        game_screen_open(app);
    else
        menu_open_first(app, title_page);
    return app;
}

void app_free(struct app *app)
{
    game_screen_free(&app->play);
    replay_screen_free(&app->replay);
    menu_free(&app->menus);
    canvas_free(&app->canvas);
    free(app);
}

int app_setting(const struct app *app, enum setting setting)
{
    return player_setting(app->session->player, setting);
}

struct look app_look(const struct app *app)
{
    const bool ascii = player_wants_ascii(app->session->player);
    return (struct look){.theme = (enum theme)app_setting(app, SETTING_THEME),
                         .palette = app_setting(app, SETTING_COLOR) ? app->abilities.palette
                                                                    : PALETTE_NONE,
                         .deck = (enum deck)app_setting(app, SETTING_DECK),
                         .emoji = !ascii && app->abilities.emoji,
                         .boxes = !ascii && app->abilities.boxes};
}

struct area app_stage(const struct app *app)
{
    return area_centred(canvas_area(&app->canvas), STAGE_WIDTH, STAGE_HEIGHT);
}

static bool fits(const struct app *app)
{
    return app->canvas.width >= LEAST_WIDTH && app->canvas.height >= LEAST_HEIGHT;
}

static void take_stock(struct app *app)
{
    session_watch(app->session, fits(app) && app->screen == SCREEN_GAME && !app->play.paused);
    app->stale = true;
}

void app_resize(struct app *app, int width, int height)
{
    canvas_resize(&app->canvas, width, height);
    take_stock(app);
}

static void settle(struct app *app)
{
    app->stale |= app_is_animating(app);
    table_settle(&app->play.table);
    table_settle(&app->replay.table);
}

/* A click means what lies there once everything before it has come to rest. */
static struct command command_of_click(struct app *app, struct event event)
{
    settle(app);
    if (app->stale)
        app_draw(app);
    struct command command = canvas_command_at(&app->canvas, event.x, event.y);
    if (event.kind == EVENT_RIGHT_CLICK)
        command.action = command.action == ACTION_POINT ? ACTION_POINT_RIGHT : ACTION_NONE;
    return command;
}

void app_handle(struct app *app, struct event event)
{
    struct command command = {ACTION_NONE, 0};
    const bool is_text = event.kind == EVENT_KEY || event.kind == EVENT_PASTED;
    if (event.kind == EVENT_CLICK || event.kind == EVENT_RIGHT_CLICK)
        command = command_of_click(app, event);
    else if (is_text && app->screen == SCREEN_NICKNAME &&
             nickname_screen_type(&app->nickname, event))
        app->stale = true;
    else if (event.kind == EVENT_KEY)
        command = command_for_key(event.key);
    if (command.action == ACTION_NONE)
        return;

    settle(app);
    if (command.action == ACTION_REDRAW)
        app->wants_repaint = true;
    else if (fits(app))
        screens[app->screen].obey(app, command);
    else if (command.action == ACTION_BACK) /* Nothing else: no move is made blind. */
        app->quitting = true;
    take_stock(app);
}

bool app_has_work(const struct app *app)
{
    return app->play.dealing;
}

bool app_work_is_slow(const struct app *app)
{
    enum { QUICK_TILES = 1000 };
    const struct deal *deal = &app->play.next_deal;
    return deal->kind == GAME_SEEK ? seek_tile_count(deal->grid) > QUICK_TILES : deal->daily;
}

void app_work(struct app *app)
{
    game_screen_finish_dealing(app);
    take_stock(app);
}

static void draw_too_small(struct painter painter)
{
    const struct area whole = canvas_area(painter.canvas);
    struct phrase text =
        phrase(tr("Paused. The window needs to be %dx%d."), LEAST_WIDTH, LEAST_HEIGHT);
    if (text_wrapped_rows(text.text, whole.width) > whole.height)
        text = phrase("%dx%d", LEAST_WIDTH, LEAST_HEIGHT);
    struct area area =
        area_centred(whole, text_width(text.text), text_wrapped_rows(text.text, whole.width));
    flow_text(painter, &area, text.text, ROLE_STRONG);
}

static void draw_warning(struct app *app, struct painter painter)
{
    if (now_ms() >= app->warning_until)
        app->warning_until =
            player_take_warning(app->session->player, &app->warning) ? now_ms() + WARNING_MS : 0;
    if (app->warning_until != 0)
        draw_banner(painter, painter.canvas->clip, app->warning.text, ROLE_WARNING, true);
}

void app_draw(struct app *app)
{
    const struct look look = app_look(app);
    const struct painter painter = {&app->canvas, &look};
    canvas_clear(&app->canvas, look_style(&look, ROLE_PAGE));
    app->stale = false;
    if (!fits(app)) {
        draw_too_small(painter);
        return;
    }
    canvas_clip(&app->canvas, app_stage(app));
    screens[app->screen].draw(app, painter);
    draw_warning(app, painter);
    /* The look has seen to everything but other players' nicknames. */
    if (!look.emoji && !look.boxes && language_in_use() == LANGUAGE_ENGLISH)
        canvas_keep_to_ascii(&app->canvas);
}

bool app_is_animating(const struct app *app)
{
    if (!fits(app))
        return false;
    if (app->screen == SCREEN_REPLAY)
        return table_is_moving(&app->replay.table, now_ms());
    return app->screen == SCREEN_GAME && table_is_moving(&app->play.table, now_ms());
}

int64_t app_next_change(const struct app *app)
{
    const struct stopwatch *clock = &app->session->clock;
    if (!fits(app))
        return 0;
    /* Whatever else runs out can wait for the tick. */
    if (clock->running)
        return now_ms() + 1000 - stopwatch_read(clock) % 1000;
    if (app->screen == SCREEN_GAME && !app->play.paused)
        return sooner(app->warning_until, app->play.message_until);
    return sooner(app->warning_until, app->screen == SCREEN_REPLAY ? app->replay.next_step_at : 0);
}
