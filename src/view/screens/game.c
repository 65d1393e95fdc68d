/* The game screen does what is alike in all games. Each game's control.c does the rest. */
#include "view/screens/screens.h"

#include "engine/seek/rules/cast.h"
#include "play/filing.h"
#include "play/next_deal.h"
#include "play/records.h"
#include "play/start.h"
#include "play/walkthrough.h"
#include "text/language.h"
#include "view/screens/playing.h"
#include "words/games.h"
#include "words/journey.h"
#include "words/session.h"
#include "words/stories.h"

static struct scene scene_of(const struct playing *playing, const struct context *context)
{
    const struct game *game = context->session->game;
    struct scene scene = game_view_scene(&playing->view, context);
    /* Another day's puzzle is of another grade, so its time is no guide. */
    if (game->setup.deal.mode != MODE_DAILY_PUZZLE)
        scene.best_ms =
            (uint32_t)records_tally(context->player, category_of(&game->setup.deal))->best_ms;
    if (game_state(game) != STATE_PLAYING) {
        const struct remarks remarks = say_remarks(context->session, scene.ending->stars);
        for (int i = 0; i < remarks.count; i++)
            scene.awards = sentences(scene.awards.text, remarks.sentences[i].text);
    }
    return scene;
}

static void update(void *state, const struct context *context)
{
    struct playing *playing = state;
    const struct scene scene = scene_of(playing, context);
    playing_update(playing, &scene);
}

static void draw_paused(const struct scene *scene, struct painter painter)
{
    static const struct button keys[] = {
        {ACTION_PAUSE, N_("play on")}, {ACTION_HELP, NULL}, {ACTION_BACK, NULL}};
    const struct area viewport = scene->viewport;
    draw_title_bar(painter, viewport, scene->title.text, scene->clock.text);
    const struct area box = area_centred(viewport_body(viewport), 30, 6);
    draw_box(painter, box, FRAME_ROUND, look_style(painter.look, ROLE_FAINT));
    draw_centred(painter, (struct area){box.x, box.y + 2, box.width, 1}, tr("Paused"), ROLE_STRONG);
    draw_centred(painter, (struct area){box.x, box.y + 3, box.width, 1}, tr("No peeking!"),
                 ROLE_FAINT);
    canvas_bind(painter.canvas, viewport_body(viewport), (struct command){ACTION_PAUSE, 1});
    draw_key_bar(painter, viewport, keys, COUNT_OF(keys));
}

static void draw(const void *state, const struct context *context, struct painter painter)
{
    static const enum action shared[] = {ACTION_UNDO,  ACTION_NEW,  ACTION_RETRY, ACTION_REDO,
                                         ACTION_PAUSE, ACTION_HELP, ACTION_BACK};
    const struct playing *playing = state;
    const struct scene scene = scene_of(playing, context);
    if (playing->paused) {
        draw_paused(&scene, painter);
        return;
    }
    struct button_list keys = {0};
    const bool is_on_journey = scene.game->setup.deal.journey_number > 0;
    const bool has_ended_puzzle =
        deal_is_puzzle(&scene.game->setup.deal) && game_state(scene.game) != STATE_PLAYING;
    playing_list_keys(playing, &scene, &keys);
    /* A win off the journey needs no such button, since Space deals another puzzle there. */
    if (has_ended_puzzle && (is_on_journey || game_state(scene.game) == STATE_LOST))
        button_list_insert(&keys, 1, ACTION_ANOTHER);
    if (playing->audience > 0)
        button_list_add(&keys, ACTION_REACT, NULL);
    for (int i = 0; i < COUNT_OF(shared); i++)
        button_list_add(&keys, shared[i], NULL);
    for (struct button *key = keys.buttons; key < keys.buttons + keys.count && is_on_journey; key++)
        key->label = key->action == ACTION_NEW    ? N_("next puzzle")
                     : key->action == ACTION_BACK ? N_("map")
                                                  : key->label;
    if (game_state(scene.game) != STATE_PLAYING)
        button_list_remove(&keys, ACTION_PAUSE);
    if (has_ended_puzzle && (!is_on_journey || game_state(scene.game) == STATE_WON))
        button_list_remove(&keys, ACTION_NEW);
    playing_draw(playing, &scene, painter, &keys, context->window.width);
}

static struct route step_level(struct playing *playing, int step)
{
    struct deal deal;
    const enum refusal refusal = adjacent_deal(playing->view.session, step, &deal);
    if (refusal == ACCEPTED)
        return (struct route){GO_DEAL, .deal = deal};
    if (refusal != REFUSED_OTHER_GAME)
        game_view_mention(&playing->view, ROLE_STRONG, tr(refusal_text(refusal)));
    return route_to(GO_NOWHERE);
}

static struct route leave(const struct session *session)
{
    const struct category *category = category_of(&session->game->setup.deal);
    if (session->player->awards.chapter)
        return (struct route){GO_CHAPTER, .category = category};
    if (session->player->awards.finale)
        return (struct route){GO_PARTY, .category = category};
    return (struct route){category->puzzle ? GO_JOURNEY : GO_TITLE, .category = category};
}

/*
 * Returns whether the game is fresh and untouched. Another deal would then look the same, and a
 * held key would queue up slow deals of a large board.
 */
static bool is_unseen(const struct game *game)
{
    return !game->setup.dealt && game->setup.deal.origin == ORIGIN_FRESH && game_is_untouched(game);
}

static struct route route_for(void *state, const struct context *context, struct command command)
{
    struct playing *playing = state;
    struct session *session = context->session;
    const bool is_after_puzzle =
        deal_is_puzzle(&session->game->setup.deal) && game_state(session->game) != STATE_PLAYING;
    const enum action action =
        command.action == ACTION_ASIDE && is_after_puzzle ? ACTION_ANOTHER : command.action;
    if (action == ACTION_YES && playing->confirming == ACTION_NONE && walk_on_offer(session))
        return (struct route){GO_DEAL, .deal = category_deal(walk_on_offer(session))};
    if (action == ACTION_BACK || (action == ACTION_NEW && context->player->awards.finale))
        return leave(session);
    if (action != ACTION_HELP && (playing->paused || action == ACTION_PAUSE)) {
        playing->paused ^= action == ACTION_PAUSE;
        return route_to(GO_NOWHERE);
    }
    switch (action) {
    case ACTION_UNDO:
        if (!filing_return(session))
            return playing_handle_command(playing, context, command);
        playing_open(playing, session);
        playing->is_just_back = true;
        return route_to(GO_NOWHERE);
    case ACTION_NEW:
    case ACTION_ANOTHER:
        if (is_unseen(session->game))
            return route_to(GO_NOWHERE);
        return (struct route){GO_DEAL, .deal = action == ACTION_NEW ? deal_for_new_game(session)
                                                                    : similar_deal(session)};
    case ACTION_RETRY:
        start_retry(session);
        return route_to(GO_GAME);
    case ACTION_PREVIOUS_LEVEL:
    case ACTION_NEXT_LEVEL:
        return step_level(playing, action == ACTION_NEXT_LEVEL ? 1 : -1);
    default:
        return playing_handle_command(playing, context, command);
    }
}

static struct route handle_command(void *state, const struct context *context,
                                   struct command command)
{
    const struct route route = route_for(state, context, command);
    const bool is_left = route.to == GO_TITLE || route.to == GO_JOURNEY || route.to == GO_CHAPTER ||
                         route.to == GO_PARTY;
    if (is_left && game_is_over(context->session->game))
        filing_close(context->session, true);
    return route;
}

static void greet(struct game_view *view)
{
    const struct game *displaced = walk_step(view->session) ? NULL : view->session->displaced.game;
    const struct category *category = category_of(&view->session->game->setup.deal);
    /*
     * A displaced game of the other kind needs no mention, since the title still offers it. Nor
     * does another puzzle, since the map keeps the puzzles that are begun.
     */
    if (displaced && displaced->move_count > 0 && !game_is_over(displaced) &&
        displaced->setup.deal.kind == category->kind &&
        (!category->puzzle || category == category_of(&displaced->setup.deal))) {
        game_view_mention(view, ROLE_STRONG,
                          tr("Your last game is kept in Replays. Press u to bring it back."));
        view->message.offer = ACTION_UNDO;
    } else if (walk_on_offer(view->session)) {
        const struct phrase offer = say_walk_offer(walk_on_offer(view->session));
        game_view_say(view, ROLE_GOOD, sentences(offer.text, tr("Press y to go there.")).text);
        view->message.offer = ACTION_YES;
    } else if (deal_modes[view->session->game->setup.deal.mode].is_unfair &&
               game_state(view->session->game) == STATE_PLAYING) {
        game_view_say(view, ROLE_BAD, tr(words_of(category->kind)->classic));
    }
}

struct screen game_screen(const struct context *context, bool is_from_key)
{
    static const struct screen_type type = {.draw = draw,
                                            .handle_command = handle_command,
                                            .update = update,
                                            PLAYING_INPUT,
                                            .think = playing_think,
                                            .activity = playing_activity,
                                            .release = playing_release};
    struct playing *playing = allocate(1, sizeof *playing);
    playing_open(playing, context->session);
    if (is_from_key && !walk_step(context->session))
        playing->view.hooks->park_cursor(&playing->view);
    greet(&playing->view);
    return (struct screen){&type, playing};
}
