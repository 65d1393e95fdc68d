#include "view/app.h"

#include "play/race_finder.h"
#include "text/language.h"
#include "view/keyboard.h"
#include "view/menus/pages.h"
#include "view/screens/album.h"
#include "view/screens/calendar.h"
#include "view/screens/dealing.h"
#include "view/screens/friend.h"
#include "view/screens/game.h"
#include "view/screens/help.h"
#include "view/screens/lesson.h"
#include "view/screens/nickname.h"
#include "view/screens/race.h"
#include "view/screens/replay.h"
#include "view/screens/share.h"
#include "view/screens/watch.h"

#include <stdlib.h>
#include <unictype.h>

enum { WARNING_MS = 6000, NOTICE_MS = 2000 };

struct look app_look(const struct app *app)
{
    const struct player *player = app->session->player;
    const bool ascii = player_wants_ascii(player);
    return (struct look){.theme = (enum theme)player_setting(player, SETTING_THEME),
                         .palette = player_setting(player, SETTING_COLOR) ? app->abilities.palette
                                                                          : PALETTE_NONE,
                         .deck = (enum deck)player_setting(player, SETTING_DECK),
                         .emoji = !ascii && app->abilities.emoji,
                         .boxes = !ascii && app->abilities.boxes};
}

static struct context context_of(const struct app *app)
{
    return (struct context){app->session, app->session->player, app_look(app),
                            canvas_area(&app->canvas), STROKE_TAP};
}

static struct screen top(const struct app *app)
{
    return app->screens[app->depth - 1];
}

static void push(struct app *app, struct screen screen)
{
    app->screens[app->depth++] = screen;
}

static void pop_to(struct app *app, int depth)
{
    for (; app->depth > depth; app->depth--) {
        if (top(app).type->release)
            top(app).type->release(top(app).state);
        free(top(app).state);
    }
}

static void share(struct app *app)
{
    const struct share share = say_share(app->session->game, !app_look(app).emoji);
    buffer_free(&app->shared);
    share_write(&app->shared, &share);
    app->wants_copy = true;
    push(app, share_screen(&share));
}

static void join_race(struct app *app, uint64_t id)
{
    const struct context context = context_of(app);
    struct screen screen;
    pop_to(app, 1);
    const char *objection = race_screen(&context, id, &screen);
    if (objection)
        menu_object(top(app).state, objection);
    else
        push(app, screen);
}

/* Except in app_for_replay(), the menu lies under every other screen. */
static void follow(struct app *app, struct route route)
{
    const struct context context = context_of(app);
    switch (route.to) {
    case GO_NOWHERE:
    case GO_ASK_AGAIN:
        break;
    case GO_BACK:
    case GO_BACK_TO_OBEY:
        app->quitting = app->depth == 1;
        pop_to(app, larger(app->depth - 1, 1));
        break;
    case GO_OUT:
        app->quitting = true;
        break;
    case GO_TITLE:
        pop_to(app, 1);
        menu_restart(top(app).state);
        break;
    case GO_MENU:
        pop_to(app, 1);
        menu_object(top(app).state, route.objection);
        break;
    case GO_GAME:
        pop_to(app, 1);
        push(app, game_screen(&context));
        break;
    case GO_DEAL:
        pop_to(app, 1);
        push(app, dealing_screen(route.deal));
        break;
    case GO_HELP:
        push(app, help_screen(route.kind, app_activity(app).shows_game));
        break;
    case GO_CALENDAR:
        push(app, calendar_screen(&context));
        break;
    case GO_ALBUM:
        push(app, album_screen());
        break;
    case GO_FRIEND:
        push(app, friend_screen());
        break;
    case GO_LESSON:
        push(app, lesson_screen(&context, route.lesson));
        break;
    case GO_WATCH:
        push(app, watch_screen(&context, &route.nickname));
        break;
    case GO_RACE:
        join_race(app, route.race);
        break;
    case GO_SHARE:
        share(app);
        break;
    case GO_REPLAY:
        push(app, replay_screen(&context, route.recording, app->depth == 0));
        break;
    }
}

struct app *app_new(struct session *session, const struct deal *deal)
{
    struct app *app = allocate(1, sizeof *app);
    const struct arcade *arcade = session->player->arcade;
    const uint64_t race = arcade ? race_of_own(session->player) : 0;
    app->session = session;
    push(app, menu_screen(title_page));
    if (arcade && !arcade->nickname.text[0])
        push(app, nickname_screen());
    else if (race != 0)
        join_race(app, race);
    else if (deal)
        follow(app, (struct route){GO_DEAL, .deal = *deal});
    else if (session->game)
        follow(app, route_to(GO_GAME));
    return app;
}

struct app *app_for_replay(struct session *session, struct game *recording)
{
    struct app *app = allocate(1, sizeof *app);
    app->session = session;
    follow(app, (struct route){GO_REPLAY, .recording = recording});
    return app;
}

struct app *app_for_lessons(struct session *session)
{
    struct app *app = allocate(1, sizeof *app);
    app->session = session;
    push(app, menu_screen(lessons_page));
    return app;
}

void app_free(struct app *app)
{
    pop_to(app, 0);
    canvas_free(&app->canvas);
    buffer_free(&app->shared);
    free(app);
}

static bool fits(const struct app *app)
{
    return app->canvas.width >= LEAST_WIDTH && app->canvas.height >= LEAST_HEIGHT;
}

struct activity app_activity(const struct app *app)
{
    const struct context context = context_of(app);
    struct activity activity = {0};
    if (!fits(app))
        return activity;
    if (top(app).type->activity)
        activity = top(app).type->activity(top(app).state, &context);
    /* While the clock runs, whatever else runs out can wait for its next second. */
    if (app->session->clock.running)
        activity.change_at = session_next_second(app->session);
    else
        activity.change_at =
            sooner(activity.change_at, sooner(app->warning_until, app->notice_until));
    activity.change_at = sooner(activity.change_at, app->put_off_until);
    return activity;
}

static void update(struct app *app)
{
    const struct context context = context_of(app);
    const int64_t now_ms = context.player->now.ms;
    if (fits(app) && top(app).type->update)
        top(app).type->update(top(app).state, &context);
    if (fits(app) && now_ms >= app->warning_until)
        app->warning_until =
            player_take_warning(context.player, &app->warning) ? now_ms + WARNING_MS : NEVER;
    if (now_ms >= app->notice_until)
        app->notice_until = NEVER;
    const struct activity activity = app_activity(app);
    session_watch(app->session, activity.shows_game && activity.session == app->session);
    company_tell(context.player, activity.doing, activity.session, activity.shows_game);
    app->stale = true;
}

void app_resize(struct app *app, int width, int height)
{
    canvas_resize(&app->canvas, width, height);
    update(app);
}

static void settle(struct app *app)
{
    const struct context context = context_of(app);
    app->stale |= app_activity(app).animating;
    if (top(app).type->settle)
        top(app).type->settle(top(app).state, &context);
}

static void obey(struct app *app, struct command command, enum stroke stroke)
{
    if (command.action == ACTION_NONE)
        return;
    settle(app);
    struct context context = context_of(app);
    struct route route = route_to(GO_NOWHERE);
    context.stroke = stroke;
    if (command.action == ACTION_REDRAW)
        app->wants_repaint = true;
    else if (!fits(app)) /* No move is made blind. */
        app->quitting = command.action == ACTION_BACK;
    else if (command.action != ACTION_MORE)
        route = top(app).type->obey(top(app).state, &context, command);
    if (route.to == GO_BACK_TO_OBEY) {
        follow(app, route);
        update(app);
        route = top(app).type->obey(top(app).state, &context, route.command);
    }
    if (route.to == GO_ASK_AGAIN) {
        app->put_off = command;
        app->put_off_until = context.player->now.ms + REPEAT_SLOWEST_MS;
    }
    app->all_keys = command.action == ACTION_MORE && !app->all_keys;
    app->notice_until = NEVER;
    follow(app, route);
    update(app);
}

/* What follows a doubtful stroke tells whether it was a tap. */
static void resolve_put_off(struct app *app, bool was_tap)
{
    if (app->put_off_until == NEVER)
        return;
    app->put_off_until = NEVER;
    if (was_tap)
        obey(app, app->put_off, STROKE_TAP);
}

void app_tick(struct app *app, struct moment now)
{
    app->session->player->now = now;
    if (now.ms >= app->put_off_until)
        resolve_put_off(app, true);
    update(app);
}

static struct command command_at(struct app *app, struct event event)
{
    if (app->stale)
        app_draw(app);
    return canvas_command_at(&app->canvas, event.x, event.y);
}

static void take_click(struct app *app, struct event event)
{
    if (event.kind == EVENT_CLICK && input_is_double_click(&app->filter, event))
        return;
    /* A click means what lies there once everything before it has come to rest. */
    settle(app);
    struct command command = command_at(app, event);
    if (event.kind == EVENT_RIGHT_CLICK)
        command.action = command.action == ACTION_POINT ? ACTION_POINT_RIGHT : ACTION_NONE;
    else
        input_note_click(&app->filter, event, &app->canvas);
    obey(app, command, STROKE_TAP);
}

static void take_drag(struct app *app, struct event event)
{
    if (!top(app).type->drag || !fits(app))
        return;
    const struct context context = context_of(app);
    const struct command command = command_at(app, event);
    top(app).type->drag(top(app).state, &context,
                        command.action == ACTION_POINT ? command.value : NO_TARGET,
                        event.kind == EVENT_RELEASE);
    update(app);
}

static bool take_text(struct app *app, struct event event, enum stroke stroke)
{
    struct context context = context_of(app);
    context.stroke = stroke;
    if (!fits(app) || !top(app).type->type || !top(app).type->type(top(app).state, &context, event))
        return false;
    update(app);
    return true;
}

static void take_key(struct app *app, struct event event, enum stroke stroke)
{
    if (take_text(app, event, stroke))
        return;
    const bool closes_drawer = event.key == PRESS_ESCAPE && app->all_keys;
    const struct command command = closes_drawer ? (struct command){ACTION_MORE, 1}
                                                 : command_for_key(keyboard_meaning(event.key));
    if (command.action == ACTION_NONE && event.key < PRESS_LEFT && uc_is_alpha(event.key)) {
        app->notice =
            phrase(tr("%s does nothing. Press ? for the keys."), text_of_character(event.key).text);
        app->notice_until = app->session->player->now.ms + NOTICE_MS;
        app->stale = true;
    } else if (input_allows(stroke, command)) {
        obey(app, command, stroke);
    }
}

void app_handle(struct app *app, struct event event)
{
    const enum stroke stroke = event.kind == EVENT_KEY
                                   ? repeat_judge(&app->filter.repeat, event.key, event.at_ms)
                                   : STROKE_TAP;
    resolve_put_off(app, stroke == STROKE_TAP);
    if (app_has_work(app))
        app_work(app);
    if (event.kind == EVENT_KEY)
        take_key(app, event, stroke);
    else if (event.kind == EVENT_PASTED)
        take_text(app, event, stroke);
    else if (event.kind == EVENT_CLICK || event.kind == EVENT_RIGHT_CLICK)
        take_click(app, event);
    else
        take_drag(app, event);
}

/* A watcher thinks many times a second, so this is no tick unless there is news. */
bool app_think(struct app *app, struct moment now)
{
    app->session->player->now = now;
    const struct context context = context_of(app);
    const bool changed = top(app).type->think(top(app).state, &context);
    if (changed)
        update(app);
    return changed;
}

void app_note_slow_key(struct app *app, int64_t now_ms)
{
    repeat_note_slow_action(&app->filter.repeat, now_ms);
}

bool app_has_work(const struct app *app)
{
    return top(app).type->work;
}

void app_work(struct app *app)
{
    const struct context context = context_of(app);
    follow(app, top(app).type->work(top(app).state, &context));
    update(app);
}

static void draw_too_small(struct painter painter)
{
    const struct area whole = canvas_area(painter.canvas);
    struct phrase text =
        phrase(tr("Paused. The window needs at least %dx%d."), LEAST_WIDTH, LEAST_HEIGHT);
    if (text_wrapped_rows(text.text, whole.width) > whole.height)
        text = phrase("%dx%d", LEAST_WIDTH, LEAST_HEIGHT);
    draw_notice(painter, whole, text.text);
}

void app_draw(struct app *app)
{
    const struct context context = context_of(app);
    const struct look *look = &context.look;
    const struct painter painter = {&app->canvas, look, app->all_keys};
    canvas_clear(&app->canvas, look_style(look, ROLE_PAGE));
    app->stale = false;
    if (!fits(app)) {
        draw_too_small(painter);
        return;
    }
    top(app).type->draw(top(app).state, &context, painter);
    canvas_clip(&app->canvas, context.window);
    if (app->notice_until != NEVER)
        draw_banner(painter, context.window, app->notice.text, ROLE_BAR_STRONG, false);
    if (app->warning_until != NEVER)
        draw_banner(painter, context.window, app->warning.text, ROLE_WARNING, true);
    /* Other players' nicknames are the only text that the look has not kept to ASCII. */
    if (!look->emoji && !look->boxes && language_in_use() == LANGUAGE_ENGLISH)
        canvas_keep_to_ascii(&app->canvas);
}
