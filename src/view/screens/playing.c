#include "view/screens/playing.h"

#include "text/language.h"
#include "view/games.h"
#include "view/keyboard.h"
#include "words/arcade.h"
#include "words/session.h"
#include "words/stories.h"

void playing_open(struct playing *playing, struct session *session)
{
    struct game_view *view = &playing->view;
    game_view_open(view, game_hooks_of(session->game->setup.deal.kind), session);
    game_view_refresh(view);
}

void playing_update(struct playing *playing, const struct scene *scene)
{
    enum { RECOUNT_MS = 500 };
    if (scene->player->now.ms >= playing->recount_at) {
        playing->audience = guests_audience(scene->player);
        playing->recount_at = scene->player->now.ms + RECOUNT_MS;
    }
    game_view_update(&playing->view, scene);
}

void playing_list_keys(const struct playing *playing, const struct scene *scene,
                       struct button_list *keys)
{
    struct button_list all = {0};
    playing->view.hooks->list_keys(playing->view.state, scene, &all);
    for (const struct button *button = all.buttons; button < all.buttons + all.count; button++)
        if (scene_allows(scene, action_infos[button->action].needs))
            button_list_add(keys, button->action, button->label);
}

static void draw_ghost(const struct scene *scene, struct painter painter, struct area *viewport)
{
    const struct session *session = scene->session;
    draw_key_bar_mark(painter, viewport,
                      viewport->width >= ROOM_FOR_FIGURES
                          ? say_ghost(session).text
                          : phrase("%d:%d%%", game_percent_shown(scene->game),
                                   ghost_percent(&session->ghost, session_time_ms(session)))
                                .text);
}

static void draw_help_mark(const struct scene *scene, struct painter painter, struct area *viewport)
{
    const int stars = game_stars(scene->game).count;
    draw_key_bar_mark(painter, viewport,
                      stars > 0 ? say_star_marks(stars, !painter.look->boxes).text
                                : tr("assisted"));
}

/* The marks are on the key bar, where no message ever covers them. */
void playing_draw(const struct playing *playing, const struct scene *scene, struct painter painter,
                  const struct button_list *keys, int bar_width)
{
    struct area viewport = scene->viewport;
    game_view_draw(&playing->view, scene, painter);
    viewport.width = bar_width;
    canvas_clip(painter.canvas, viewport);
    if (scene->session->ghost.is_there && game_state(scene->game) == STATE_PLAYING)
        draw_ghost(scene, painter, &viewport);
    else if (scene->game->assisted && scene->session->policy->counted &&
             game_state(scene->game) != STATE_WON)
        draw_help_mark(scene, painter, &viewport);
    if (playing->audience > 0 && viewport.width >= ROOM_FOR_FIGURES)
        draw_key_bar_mark(painter, &viewport, say_audience(playing->audience).text);
    else if (playing->audience > 0)
        draw_key_bar_mark(painter, &viewport,
                          phrase("%s%d", painter.look->emoji ? "👀" : "@", playing->audience).text);
    draw_key_bar(painter, viewport, keys->buttons, keys->count);
}

void playing_ask(struct playing *playing, enum action action, const char *question)
{
    game_view_say(&playing->view, ROLE_BAD, question);
    playing->view.message.offer = ACTION_YES;
    playing->confirming = action;
}

enum action playing_take_answer(struct playing *playing, struct command command)
{
    const enum action asked = playing->confirming;
    if (asked != ACTION_NONE)
        game_view_say(&playing->view, ROLE_PAGE, "");
    playing->confirming = ACTION_NONE;
    return command.action == ACTION_YES ? asked : ACTION_NONE;
}

/* Returns the question to ask before an action that costs the player something, or else NULL. */
static const char *question_before(const struct playing *playing, enum action action)
{
    const struct session *session = playing->view.session;
    const struct game *game = session->game;
    if (!(action_infos[action].needs & CAN_GET_HELP) ||
        !action_has(action, 1U << game->setup.deal.kind))
        return NULL;
    if (session->policy->forgiving)
        return tr("The standings will show that you used a prop. Press y to use it.");
    if (action == ACTION_REDO || (action == ACTION_UNDO && game->applied == 0))
        return NULL;
    if (session_help_wants_confirming(session))
        return tr("Only an unassisted first try counts. Press y to use help.");
    return action == ACTION_UNDO && playing->is_just_back
               ? tr("Your game is back. Press y to undo a move of it too.")
               : NULL;
}

/* A puzzle's story leaves the screen at the first move, so the help repeats it. */
static struct route route_to_help(const struct playing *playing)
{
    const struct session *session = playing->view.session;
    const struct category *category = category_of(&session->game->setup.deal);
    return (struct route){GO_HELP, .kind = category->kind,
                          .preface = phrase("%s", category->puzzle ? say_story(category) : ""),
                          .policy = playing->paused ? NULL : session->policy};
}

struct route playing_handle_command(struct playing *playing, const struct context *context,
                                    struct command command)
{
    struct game_view *view = &playing->view;
    const struct game *game = view->session->game;
    const enum action confirmed = playing_take_answer(playing, command);
    if (confirmed != ACTION_NONE)
        command.action = confirmed;
    const enum action action = command.action;
    const enum refusal refusal = session_check(view->session, action_infos[action].needs);
    const char *question = question_before(playing, action);
    view->context = context;
    view->pointed = action == ACTION_POINT || action == ACTION_POINT_RIGHT;
    if (question && refusal == ACCEPTED && confirmed == ACTION_NONE) {
        playing_ask(playing, action, question);
        return route_to(GO_NOWHERE);
    }
    playing->is_just_back = false;
    if (!game_view_allow(view, refusal))
        return route_to(GO_NOWHERE);

    const char *idea = action == ACTION_HINT ? session_first_hint(view->session) : NULL;
    if (idea) {
        session_note_help(view->session);
        game_view_say(view, ROLE_GOOD, tr(idea));
        return route_to(GO_NOWHERE);
    }

    switch (action) {
    case ACTION_HELP:
        return route_to_help(playing);
    case ACTION_SHARE:
    case ACTION_DETAILS:
        if (game_state(game) != STATE_PLAYING)
            return (struct route){action == ACTION_SHARE ? GO_SHARE : GO_DETAILS, .game = game};
        game_view_mention(view, ROLE_BAD, tr("That has to wait until the game has ended."));
        return route_to(GO_NOWHERE);
    case ACTION_UNDO:
    case ACTION_REDO:
        game_view_move(view, (struct move){.kind = action == ACTION_UNDO ? MOVE_UNDO : MOVE_REDO});
        return route_to(GO_NOWHERE);
    default:
        return view->hooks->handle_command(view, command);
    }
}

static bool takes_input(const struct playing *playing)
{
    return playing->view.state && !playing->paused &&
           session_check(playing->view.session, CAN_MOVE) == ACCEPTED;
}

bool playing_type(void *state, const struct context *context, struct event event)
{
    struct playing *playing = state;
    struct game_view *view = &playing->view;
    view->context = context;
    event.key = keyboard_meaning(event.key);
    if (!takes_input(playing) || event.kind != EVENT_KEY || !view->hooks->type(view, event))
        return false;
    view->pointed = false;
    playing->confirming = ACTION_NONE;
    playing->is_just_back = false;
    return true;
}

void playing_drag(void *state, const struct context *context, int target, bool released)
{
    struct playing *playing = state;
    playing->view.context = context;
    if (takes_input(playing) && playing->view.hooks->drag)
        playing->view.hooks->drag(&playing->view, target, released);
}

void playing_settle(void *state)
{
    struct playing *playing = state;
    if (playing->view.state)
        game_view_settle(&playing->view);
}

bool playing_think(void *state, const struct context *context)
{
    struct playing *playing = state;
    if (playing->view.think_at == NEVER || context->player->now.ms < playing->view.think_at)
        return false;
    playing->view.context = context;
    playing->view.hooks->think(&playing->view);
    return true;
}

struct activity playing_activity(const void *state, const struct context *context)
{
    const struct playing *playing = state;
    const struct game_view *view = &playing->view;
    if (playing->paused)
        return (struct activity){.session = view->session};
    /* A penalty is counted down in seconds. */
    const int64_t wait_ms = view->session->waits_until - context->player->now.ms;
    const int64_t tick_at =
        wait_ms > 0 ? context->player->now.ms + (wait_ms - 1) % 1000 + 1 : NEVER;
    return (struct activity){.session = view->session,
                             .shows_game = true,
                             .animating = game_view_is_animating(view),
                             .is_asking = view->message.offer == ACTION_YES,
                             .change_at = sooner(view->message_until, tick_at),
                             .think_at = view->think_at};
}

void playing_release(void *state)
{
    struct playing *playing = state;
    game_view_close(&playing->view);
}
