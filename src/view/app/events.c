/* Keys, clicks and the time, turned into commands for the screen on show. */
#include "text/language.h"
#include "view/app/routes.h"
#include "view/app/state.h"
#include "view/keyboard.h"

#include <unictype.h>

enum { NOTICE_MS = 2000 };

static void settle(struct app *app)
{
    const struct context context = app_context(app);
    app->stale |= app_activity(app).animating;
    if (app_top(app).type->settle)
        app_top(app).type->settle(app_top(app).state, &context);
}

static void obey(struct app *app, struct command command, enum stroke stroke)
{
    if (command.action == ACTION_NONE)
        return;
    settle(app);
    struct context context = app_context(app);
    struct route route = route_to(GO_NOWHERE);
    context.stroke = stroke;
    if (command.action == ACTION_REDRAW)
        app->wants_repaint = true;
    else if (!app_fits(app)) /* No move is made blind. */
        app->quitting = command.action == ACTION_BACK;
    else if (command.action != ACTION_MORE)
        route = app_top(app).type->obey(app_top(app).state, &context, command);
    if (route.to == GO_BACK_TO_OBEY) {
        app_follow(app, route);
        app_update(app);
        route = app_top(app).type->obey(app_top(app).state, &context, route.command);
    }
    if (route.to == GO_ASK_AGAIN) {
        app->put_off = command;
        app->put_off_until = context.player->now.ms + REPEAT_SLOWEST_MS;
    }
    app->all_keys = command.action == ACTION_MORE && !app->all_keys;
    app->notice_until = NEVER;
    app_follow(app, route);
    app_update(app);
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
    app_update(app);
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
    if (!app_top(app).type->drag || !app_fits(app))
        return;
    const struct context context = app_context(app);
    const struct command command = command_at(app, event);
    app_top(app).type->drag(app_top(app).state, &context,
                            command.action == ACTION_POINT ? command.value : NO_TARGET,
                            event.kind == EVENT_RELEASE);
    app_update(app);
}

static bool take_text(struct app *app, struct event event, enum stroke stroke)
{
    struct context context = app_context(app);
    context.stroke = stroke;
    if (!app_fits(app) || !app_top(app).type->type ||
        !app_top(app).type->type(app_top(app).state, &context, event))
        return false;
    app_update(app);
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
    const struct context context = app_context(app);
    const bool changed = app_top(app).type->think(app_top(app).state, &context);
    if (changed)
        app_update(app);
    return changed;
}

void app_note_slow_key(struct app *app, int64_t now_ms)
{
    repeat_note_slow_action(&app->filter.repeat, now_ms);
}

bool app_has_work(const struct app *app)
{
    return app_top(app).type->work;
}

void app_work(struct app *app)
{
    const struct context context = app_context(app);
    app_follow(app, app_top(app).type->work(app_top(app).state, &context));
    app_update(app);
}
