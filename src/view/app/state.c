#include "view/app/state.h"

#include "arcade/guests.h"
#include "text/language.h"
#include "view/reactions.h"
#include "words/arcade.h"
#include "words/session.h"

enum { WARNING_MS = 6000 };

struct look app_look(const struct app *app)
{
    const struct player *player = app->session->player;
    const enum theme theme = (enum theme)player_setting(player, SETTING_THEME);
    const bool ascii = player_wants_ascii(player);
    return (struct look){
        .theme = theme,
        .palette = player_setting(player, SETTING_COLOR) ? app->abilities.palette : PALETTE_NONE,
        .deck = deck_chosen(player_setting(player, SETTING_DECK), theme == THEME_COLORBLIND),
        .emoji = !ascii && app->abilities.emoji,
        .boxes = !ascii && app->abilities.boxes};
}

struct context app_context(const struct app *app)
{
    return (struct context){app->session, app->session->player, app_look(app),
                            canvas_area(&app->canvas)};
}

struct screen app_top(const struct app *app)
{
    return app->screens[app->depth - 1];
}

bool app_fits(const struct app *app)
{
    return app->canvas.width >= LEAST_WIDTH && app->canvas.height >= LEAST_HEIGHT;
}

struct activity app_activity(const struct app *app)
{
    const struct context context = app_context(app);
    struct activity activity = {0};
    if (!app_fits(app))
        return activity;
    if (app_top(app).type->activity)
        activity = app_top(app).type->activity(app_top(app).state, &context);
    /*
     * While the clock runs, its next second brings a frame soon enough for anything that expires.
     */
    if (app->session->clock.running)
        activity.change_at = session_next_second(app->session);
    else
        activity.change_at =
            sooner(sooner(activity.change_at,
                          activity.session ? session_next_second(activity.session) : NEVER),
                   sooner(app->warning_until, app->notice_until));
    const int64_t heard_until = context.player->reactions.heard[0].at_ms + REACTION_SHOWN_MS;
    if (context.player->reactions.heard[0].nickname.text[0] && context.player->now.ms < heard_until)
        activity.change_at = sooner(activity.change_at, heard_until);
    if (app->session->player->arcade)
        activity.think_at = sooner(activity.think_at, app->invitation.next_poll_at + 1);
    return activity;
}

bool app_is_invited(const struct app *app)
{
    const struct session *session = app_activity(app).session;
    return app->invitation.id != 0 && !app_top(app).type->is_for_text &&
           !(session && session->policy->doing == DOING_RACE);
}

void app_warn_of_idleness(struct app *app, int64_t until)
{
    app->notice = phrase("%s", tr("Still there? Press a key to stay."));
    app->notice_until = until;
}

static void show_next_warning(struct app *app)
{
    struct player *player = app->session->player;
    struct warning warning;
    app->warning_until = NEVER;
    if (player_take_warning(player, &warning)) {
        app->warning = say_warning(player, &warning);
        app->warning_until = player->now.ms + WARNING_MS;
    }
}

void app_update(struct app *app)
{
    const struct context context = app_context(app);
    const int64_t now_ms = context.player->now.ms;
    if (app_fits(app) && app_top(app).type->update)
        app_top(app).type->update(app_top(app).state, &context);
    if (app_fits(app) && now_ms >= app->warning_until)
        show_next_warning(app);
    if (now_ms >= app->notice_until)
        app->notice_until = NEVER;
    const struct activity activity = app_activity(app);
    session_set_in_view(app->session, activity.shows_game && activity.session == app->session);
    guests_tell(context.player, activity.session, activity.shows_game);
    app->stale = true;
}

void app_resize(struct app *app, int width, int height)
{
    canvas_resize(&app->canvas, width, height);
    app_update(app);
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
    const struct context context = app_context(app);
    const struct look *look = &context.look;
    const struct phrase invitation = say_invitation(&app->invitation);
    const struct painter painter = {&app->canvas, look, app->key_page,
                                    app_is_invited(app) ? invitation.text : NULL};
    canvas_clear(&app->canvas, look_style(look, ROLE_PAGE));
    app->stale = false;
    if (!app_fits(app)) {
        draw_too_small(painter);
        return;
    }
    app_top(app).type->draw(app_top(app).state, &context, painter);
    canvas_clip(&app->canvas, context.window);
    draw_reactions(painter, context.window, &context.player->reactions, context.player->now.ms);
    if (app->is_reacting)
        draw_reaction_choices(painter, context.window);
    if (app->notice_until != NEVER)
        draw_banner(painter, context.window, app->notice.text, ROLE_BAR_STRONG, false);
    if (app->warning_until != NEVER)
        draw_banner(painter, context.window, app->warning.text, ROLE_WARNING, true);
    /* Other players' nicknames are the only text that the look has not kept to ASCII. */
    if (!look->emoji && !look->boxes && language_in_use() == LANGUAGE_ENGLISH)
        canvas_keep_to_ascii(&app->canvas);
}
