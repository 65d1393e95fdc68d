#include "view/game_view.h"

#include "play/next_deal.h"
#include "play/progress.h"
#include "play/walkthrough.h"
#include "text/language.h"
#include "view/mascot.h"
#include "words/games.h"
#include "words/session.h"
#include "words/stories.h"
#include "words/times.h"

#include <stdlib.h>

enum { MENTION_MS = 4000 };

static int64_t now_of(const struct game_view *view)
{
    return view->session->player->now.ms;
}

void game_view_open(struct game_view *view, const struct game_hooks *hooks, struct session *session)
{
    game_view_close(view);
    *view = (struct game_view){hooks, allocate(1, hooks->state_size), .session = session};
    game_view_change(view, false);
    view->rests_at = 0;
}

void game_view_close(struct game_view *view)
{
    if (view->state && view->hooks->release)
        view->hooks->release(view->state);
    free(view->state);
    view->state = NULL;
}

void game_view_remember(struct game_view *view)
{
    view->hooks->remember(view->state, view->session->game);
}

void game_view_change(struct game_view *view, bool animated)
{
    const struct game *game = view->session->game;
    animated = animated && player_setting(view->session->player, SETTING_ANIMATION);
    view->moved_at = now_of(view);
    view->rests_at = now_of(view) + (animated ? view->hooks->plan(view->state, game) : 0);
    view->cheering = animated && game_state(game) == STATE_WON;
    if (game_state(game) != STATE_PLAYING)
        view->ending = say_ending(game, &view->session->ghost);
}

void game_view_refresh(struct game_view *view)
{
    const struct walk_step *step = walk_step(view->session);
    struct move move;
    view->hooks->refresh(view);
    if (step && walk_move(view->session->game, step, &move))
        view->hooks->point_out(view, move);
}

bool game_view_move(struct game_view *view, struct move move)
{
    game_view_remember(view);
    const enum refusal refusal = session_move(view->session, move);
    if (refusal == REFUSED_OVER) {
        game_view_mention(view, ROLE_BAD,
                          tr("The game is over. Press u to undo, r to retry or n for a new deal."));
        return false;
    }
    if (!game_view_allow(view, refusal))
        return false;
    game_view_change(view, true);
    game_view_say(view, ROLE_PAGE, "");
    game_view_refresh(view);
    return true;
}

void game_view_settle(struct game_view *view)
{
    if (view->rests_at > now_of(view))
        view->rests_at = now_of(view);
    view->cheering = false;
}

bool game_view_is_animating(const struct game_view *view)
{
    return now_of(view) < view->rests_at + (view->cheering ? CELEBRATION_MS : 0);
}

bool game_view_was_at_rest(const struct game_view *view)
{
    return now_of(view) > view->rests_at;
}

const char *way_on_label(const struct session *session)
{
    if (session->player->awards.finale)
        return N_("to the party!");
    if (session->game->setup.deal.journey_number)
        return N_("go on");
    if (deal_is_puzzle(&session->game->setup.deal))
        return N_("another like this");
    return has_next_level(session) ? N_("next level") : N_("new deal");
}

/* The journey pauses for a scene between chapters, and at its map when it has a lesson to offer. */
struct route game_view_go_on(const struct game_view *view)
{
    const struct player *player = view->session->player;
    const struct deal deal = deal_after_win(view->session);
    const struct category *next = category_of(&deal);
    if (!game_view_was_at_rest(view))
        return route_to(GO_NOWHERE);
    if (player->awards.chapter)
        return (struct route){GO_CHAPTER,
                              .category = category_of(&view->session->game->setup.deal)};
    if (player->awards.finale)
        return (struct route){GO_PARTY, .category = category_of(&view->session->game->setup.deal)};
    if (next->puzzle && (!has_next_level(view->session) || journey_lesson(player, next) >= 0))
        return (struct route){GO_JOURNEY, .category = next};
    return (struct route){GO_DEAL, .deal = deal};
}

void game_view_say(struct game_view *view, enum role role, const char *text)
{
    view->message = (struct message){phrase("%s", text), role, ACTION_NONE};
    view->message_until = NEVER;
}

void game_view_mention(struct game_view *view, enum role role, const char *text)
{
    game_view_say(view, role, text);
    view->message_until = now_of(view) + MENTION_MS;
}

bool game_view_allow(struct game_view *view, enum refusal refusal)
{
    /* A judge's explanation takes longer to read than a mention lasts. */
    if (refusal != ACCEPTED)
        (refusal == REFUSED_BY_JUDGE ? game_view_say : game_view_mention)(
            view, ROLE_BAD, say_refusal(view->session, refusal).text);
    return refusal == ACCEPTED;
}

/* A narrow window drops the game's name from the title, since the board shows which game it is. */
static struct phrase title_of(const struct game_view *view, const struct context *context)
{
    enum { CLOCK_COLUMNS = 8, STATUS_COLUMNS = 28 };
    const struct deal *deal = &view->session->game->setup.deal;
    const struct phrase emblem = phrase("%s ", view->hooks->emblem);
    const char *start = context->look.emoji ? emblem.text : "";
    const struct phrase whole =
        deal->journey_number
            ? phrase("%s%s", start, say_deal(deal).text)
            : phrase("%s%s   %s", start, say_game(deal->kind), say_deal(deal).text);
    return text_width(whole.text) +
                       (deal->journey_number || context->window.width < ROOM_FOR_FIGURES
                            ? STATUS_COLUMNS
                            : CLOCK_COLUMNS) <=
                   context->window.width
               ? whole
               : phrase("%s%s", start, say_deal(deal).text);
}

static struct message message_of_step(const struct session *session, const struct walk_step *step)
{
    static const char *const keys[] = {[MOVE_TURN] = N_("Click it, or press Space."),
                                       [MOVE_FLAG] = N_("To flag it, right-click or press f."),
                                       [MOVE_TAKE] = N_("Click the marked card, or press Space.")};
    struct move move;
    const bool has_move = walk_move(session->game, step, &move);
    return (struct message){sentences(tr(step->words), has_move ? tr(keys[move.kind]) : ""),
                            ROLE_GOOD, ACTION_NONE};
}

static struct message message_of(const struct game_view *view)
{
    const struct walk_step *step = walk_step(view->session);
    if (step && !view->message.text.text[0])
        return message_of_step(view->session, step);
    const int64_t wait_ms = view->session->waits_until - now_of(view);
    if (wait_ms <= 0 || session_check(view->session, CAN_MOVE) != ACCEPTED)
        return view->message;
    return (struct message){phrase(view->session->policy->forgiving
                                       ? tr("That move loses, so it is taken back. Wait %d s.")
                                       : tr("You woke an operator. Wait %d s."),
                                   (int)(wait_ms + 999) / 1000),
                            ROLE_BAD, ACTION_NONE};
}

struct scene game_view_scene(const struct game_view *view, const struct context *context)
{
    const struct session *session = view->session;
    const bool moving = now_of(view) < view->rests_at;
    const bool shows_clock = player_setting(context->player, SETTING_CLOCK) ||
                             game_state(session->game) != STATE_PLAYING;
    return (struct scene){
        .session = session,
        .game = session->game,
        .player = context->player,
        .look = &context->look,
        .ending = &view->ending,
        .viewport = context->window,
        .title = title_of(view, context),
        .introduction = say_introduction(session),
        .message = message_of(view),
        .clock = shows_clock ? say_clock(session_time_ms(session)) : phrase("%s", ""),
        .cursor = session->cursor,
        .pointed = view->pointed,
        .moving = moving,
        .celebrated_ms =
            !moving && game_view_is_animating(view) ? (int)(now_of(view) - view->rests_at) : 0,
        .elapsed_ms = moving ? (int)(now_of(view) - view->moved_at) : 0};
}

void game_view_update(struct game_view *view, const struct scene *scene)
{
    if (view->message_until != NEVER && now_of(view) >= view->message_until)
        game_view_say(view, ROLE_PAGE, "");
    view->hooks->arrange(view->state, scene);
}

void game_view_draw(const struct game_view *view, const struct scene *scene, struct painter painter)
{
    view->hooks->draw(view->state, scene, painter);
    canvas_clip(painter.canvas, scene->viewport);
    if (scene->celebrated_ms > 0)
        draw_confetti(painter, viewport_body(scene->viewport), ROLE_FELT, scene->celebrated_ms);
}
