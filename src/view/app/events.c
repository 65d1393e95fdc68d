/* Turns keys, clicks and the passing of time into calls to the screen on show. */
#include "arcade/guests.h"
#include "text/language.h"
#include "view/app/state.h"
#include "view/keyboard.h"

#include <unictype.h>

enum { NOTICE_MS = 3000 };

static void settle(struct app *app)
{
    app->stale |= app_activity(app).animating;
    if (app_top(app).type->settle)
        app_top(app).type->settle(app_top(app).state);
}

static void notify(struct app *app, struct phrase notice)
{
    app->notice = notice;
    app->notice_until = app->session->player->now.ms + NOTICE_MS;
    app->stale = true;
}

/*
 * Opens, uses or closes the choice of reactions. Returns whether that used the command up. Any
 * unrelated command closes the choice, and still has to be handled.
 */
static bool react(struct app *app, struct command command)
{
    const struct session *session = app_activity(app).session;
    const bool was_reacting = app->is_reacting;
    app->is_reacting =
        !was_reacting && command.action == ACTION_REACT && session && session->player->arcade;
    app->stale = true;
    if (!was_reacting || command.action != ACTION_DIGIT || command.value < 1 ||
        command.value > REACTIONS)
        return app->is_reacting || (was_reacting && command.action == ACTION_BACK);
    const char *objection = guests_react(session, (enum reaction)(command.value - 1));
    if (objection)
        notify(app, phrase("%s", tr(objection)));
    guests_listen(app->session->player, session);
    return true;
}

static void handle_command(struct app *app, struct command command)
{
    app->notice_until = NEVER;
    if (command.action == ACTION_NONE || react(app, command))
        return;
    settle(app);
    const struct context context = app_context(app);
    struct route route = route_to(GO_NOWHERE);
    if (command.action == ACTION_REDRAW)
        app->wants_repaint = true;
    /* In a window too small to show the game, the player can only quit. */
    else if (!app_fits(app))
        app->quitting = command.action == ACTION_BACK;
    else if (command.action == ACTION_YES && !app_activity(app).is_asking)
        route = app_is_invited(app) ? (struct route){GO_RACE, .race = app->invitation.id} : route;
    else if (command.action != ACTION_MORE)
        route = app_top(app).type->handle_command(app_top(app).state, &context, command);
    if (route.to == GO_BACK_WITH_COMMAND) {
        app_follow(app, route);
        app_update(app);
        route = app_top(app).type->handle_command(app_top(app).state, &context, route.command);
    }
    app->key_page = command.action == ACTION_MORE ? app->key_page + 1 : 0;
    app_follow(app, route);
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
    if (event.kind == EVENT_CLICK && double_click_is_second(&app->first_click, event))
        return;
    /* A click applies to what is drawn there once every earlier move has come to rest. */
    settle(app);
    app->last_key = 0;
    struct command command = command_at(app, event);
    if (event.kind == EVENT_RIGHT_CLICK)
        command.action = command.action == ACTION_POINT ? ACTION_POINT_RIGHT : ACTION_NONE;
    else
        double_click_note_first(&app->first_click, event, &app->canvas);
    handle_command(app, command);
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

static bool take_text(struct app *app, struct event event)
{
    const struct context context = app_context(app);
    if (!app_fits(app) || !app_top(app).type->type ||
        !app_top(app).type->type(app_top(app).state, &context, event))
        return false;
    app_update(app);
    return true;
}

static bool is_costly(const struct app *app, enum action action)
{
    return app_activity(app).shows_game &&
           (action == ACTION_BACK || action == ACTION_YES ||
            action_infos[action].needs & (CAN_GET_HELP | CAN_DEAL | CAN_RETRY));
}

static void take_key(struct app *app, struct event event)
{
    if (!app->is_reacting && take_text(app, event))
        return;
    if (event.key == PRESS_ESCAPE && app->key_page > 0) {
        app->key_page = 0;
        app->stale = true;
        return;
    }
    const struct command command = command_for_key(keyboard_meaning(event.key));
    const bool is_again = event.key == app->last_key;
    app->last_key = event.key;
    if (command.action == ACTION_NONE && event.key < PRESS_LEFT && uc_is_alpha(event.key))
        notify(app, phrase(tr("%s does nothing. Press ? for the keys."),
                           text_of_character(event.key).text));
    else if (!is_again && keyboard_is_guess(event.key) && is_costly(app, command.action))
        notify(app, phrase(tr("Press %s again for: %s"), text_of_character(event.key).text,
                           tr(action_infos[command.action].label)));
    else
        handle_command(app, command);
}

void app_tick(struct app *app, struct moment now)
{
    app->session->player->now = now;
    app_update(app);
}

void app_handle(struct app *app, struct event event)
{
    if (app_has_work(app))
        app_work(app);
    if (event.kind == EVENT_KEY)
        take_key(app, event);
    else if (event.kind == EVENT_PASTED)
        take_text(app, event);
    else if (event.kind == EVENT_CLICK || event.kind == EVENT_RIGHT_CLICK)
        take_click(app, event);
    else
        take_drag(app, event);
}

/* A watcher thinks many times a second, so the app is updated only if something has changed. */
bool app_think(struct app *app, struct moment now)
{
    app->session->player->now = now;
    const struct context context = app_context(app);
    const bool was_waiting =
        app_is_invited(app) && app->invitation.is_own && !app->invitation.race.started;
    bool changed = invitation_poll(&app->invitation, context.player);
    context.player->wants_bell |= changed && app->invitation.is_new && app_is_invited(app);
    changed |= guests_listen(context.player, app_activity(app).session) > 0;
    /* A guest who played something else while waiting is taken to their race when it starts. */
    if (was_waiting && app_is_invited(app) && app->invitation.is_own &&
        app->invitation.race.started)
        app_follow(app, (struct route){GO_RACE, .race = app->invitation.id});
    else if (app_top(app).type->think)
        changed |= app_top(app).type->think(app_top(app).state, &context);
    if (changed)
        app_update(app);
    return changed;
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
