/* The race screen follows a race from its lobby to its standings. */
#include "view/screens/screens.h"

#include "play/next_deal.h"
#include "text/language.h"
#include "view/podium.h"
#include "view/race_board.h"
#include "view/screens/playing.h"
#include "words/arcade.h"
#include "words/games.h"
#include "words/times.h"

#include <stdlib.h>

struct race_screen {
    struct playing playing; /* The view is opened once the race's session has a game. */
    struct racing racing;
    int64_t poll_at;
    int64_t standings_at; /* A finished game stays on show until this time. */
    int selected;         /* This rank is selected in the standings. */
    const char *objection;
};

static bool shows_game(const struct race_screen *screen, const struct context *context)
{
    return screen->playing.view.state && (screen->racing.phase == PHASE_RUNNING ||
                                          context->player->now.ms < screen->standings_at);
}

static struct scene scene_of(const struct race_screen *screen, const struct context *context)
{
    const struct standings standings = racing_standings(&screen->racing);
    const struct area strip =
        race_strip_area(&standings, screen->racing.deal.kind, context->window);
    const int rows = strip.y == 0 ? strip.height : 0;
    struct scene scene = game_view_scene(&screen->playing.view, context);
    scene.viewport.y += rows;
    scene.viewport.height -= rows;
    const int64_t left_ms = screen->racing.race.ends_at - context->player->now.ms;
    if (left_ms > 0 && screen->racing.phase == PHASE_RUNNING)
        scene.clock = phrase(tr("%s left"), say_clock((uint32_t)left_ms + 999).text);
    if (screen->racing.is_cornered && !scene.moving && !scene.message.text.text[0])
        scene.message = (struct message){
            phrase("%s", deal_is_puzzle(&scene.game->setup.deal)
                             ? tr("Every card would lose. Press r to start over.")
                             : tr("Every card would lose. Use a prop, or press r to start over.")),
            ROLE_BAD, ACTION_RETRY};
    return scene;
}

static bool think(void *state, const struct context *context)
{
    enum { ADMIRING_MS = 1500 };
    struct race_screen *screen = state;
    struct game_view *view = &screen->playing.view;
    const int64_t now_ms = context->player->now.ms;
    const unsigned news = racing_poll(&screen->racing);
    if (news & RACE_NEWS_ENTERED) {
        game_view_close(view);
        screen->selected = 0;
    }
    if (news & RACE_NEWS_GAME)
        playing_open(&screen->playing, &screen->racing.session);
    if (news & RACE_NEWS_DONE || (news & RACE_NEWS_FINISH && screen->racing.phase == PHASE_DONE &&
                                  now_ms > screen->standings_at))
        screen->standings_at =
            news & RACE_NEWS_DONE && view->state && game_state(view->session->game) == STATE_WON
                ? view->rests_at + ADMIRING_MS
                : now_ms;
    if (view->state && say_race_news(&screen->racing, news).text[0])
        game_view_mention(view, ROLE_STRONG, say_race_news(&screen->racing, news).text);
    if (news != 0)
        screen->objection = NULL;
    screen->poll_at = now_ms + ARCADE_POLL_MS;
    if (screen->racing.phase == PHASE_COUNTDOWN)
        screen->poll_at = sooner(screen->poll_at, screen->racing.race.begins_at);
    return news != 0;
}

/* Polls the race, so that any input is reported to it before the frame that shows the input. */
static void update(void *state, const struct context *context)
{
    struct race_screen *screen = state;
    think(screen, context);
    if (screen->racing.phase == PHASE_RUNNING)
        session_bookmark(&screen->racing.session);
    if (shows_game(screen, context)) {
        const struct scene scene = scene_of(screen, context);
        playing_update(&screen->playing, &scene);
    }
}

static void draw_game(const struct race_screen *screen, const struct context *context,
                      struct painter painter)
{
    const struct standings standings = racing_standings(&screen->racing);
    const struct area strip =
        race_strip_area(&standings, screen->racing.deal.kind, context->window);
    const struct scene scene = scene_of(screen, context);
    struct button_list keys = {0};
    if (screen->racing.phase == PHASE_RUNNING) {
        playing_list_keys(&screen->playing, &scene, &keys);
        button_list_remove(&keys, ACTION_RETRY);
        button_list_add(&keys, ACTION_RETRY, N_("start over"));
        button_list_add(&keys, ACTION_NEW, N_("give up"));
    }
    button_list_add(&keys, ACTION_REACT, NULL);
    button_list_add(&keys, ACTION_BACK, NULL);
    playing_draw(&screen->playing, &scene, painter, &keys,
                 context->window.width - (strip.y == 0 ? 0 : strip.width));
    canvas_clip(painter.canvas, context->window);
    draw_race_strip(painter, strip, &standings);
}

static struct message note(const char *text, enum role role, enum action offer)
{
    return (struct message){phrase("%s", text), role, offer};
}

static struct message note_of(const struct race_screen *screen)
{
    const struct race *race = &screen->racing.race;
    if (screen->objection)
        return note(screen->objection, ROLE_BAD, ACTION_NONE);
    if (race->count < RACE_FEWEST_RACERS)
        return note(tr("Waiting for a rival to join."), ROLE_STRONG, ACTION_NONE);
    if (!race->started)
        return note(tr("Space starts the race for all."), ROLE_GOOD, ACTION_ACT);
    const struct phrase rematch = say_rematch(&screen->racing);
    return race->has_rematch ? note(sentences(rematch.text, tr("Press y to join it.")).text,
                                    ROLE_GOOD, ACTION_RETRY)
                             : note(rematch.text, ROLE_STRONG, ACTION_RETRY);
}

/* A racer who is still racing has no step on the podium yet. */
static struct podium podium_of(const struct standings *standings)
{
    const struct race *race = standings->race;
    struct podium podium = {0};
    for (; podium.count < smaller(race->count, PODIUM_STEPS) && race->ends_at != 0;
         podium.count++) {
        const int index = race_at_rank(race, podium.count);
        const struct racer *racer = &race->racers[index];
        if (racer->gave_up || !racer->has_progress ||
            (!racer->finished && !race_is_over(race, standings->now_ms)))
            break;
        podium.names[podium.count] = phrase("%s", racer->nickname.text);
        podium.results[podium.count] = say_racer_result(standings, index);
    }
    return podium;
}

static bool is_festive(const struct race_screen *screen, const struct context *context)
{
    return screen->racing.phase == PHASE_DONE && screen->racing.race.ends_at != 0 &&
           podium_elapsed_ms(context->player, screen->standings_at) < PODIUM_FESTIVE_MS;
}

static void draw_standings(const struct race_screen *screen, const struct context *context,
                           struct painter painter)
{
    const struct standings standings = racing_standings(&screen->racing);
    const struct podium podium = podium_of(&standings);
    const struct message note = note_of(screen);
    const int elapsed_ms = podium_elapsed_ms(context->player, screen->standings_at);
    struct area body = viewport_body(context->window);
    append_podium(painter, &body, standings.race->count + race_note_rows(body, note.text.text),
                  &podium, context->player, elapsed_ms);
    draw_race_list(painter, body, &standings, screen->selected, note);
    if (is_festive(screen, context))
        draw_podium_confetti(painter, viewport_body(context->window), elapsed_ms);
}

static void draw(const void *state, const struct context *context, struct painter painter)
{
    const struct race_screen *screen = state;
    const struct racing *racing = &screen->racing;
    const struct standings standings = racing_standings(racing);
    const struct area body = viewport_body(context->window);
    struct button_list keys = {0};
    if (shows_game(screen, context)) {
        draw_game(screen, context, painter);
        return;
    }
    draw_title_bar(painter, context->window, say_title(&racing->deal).text,
                   racing->phase == PHASE_DONE ? tr("Standings") : tr("Race"));
    if (racing->phase == PHASE_COUNTDOWN) {
        draw_countdown(painter, body,
                       (int)(racing->race.begins_at - context->player->now.ms + 999) / 1000);
    } else if (racing->phase == PHASE_GONE) {
        draw_notice(painter, body, tr("That race has gone."));
    } else if (racing->phase == PHASE_LOBBY) {
        draw_race_list(painter, body, &standings, -1, note_of(screen));
        if (racing->race.count >= RACE_FEWEST_RACERS)
            button_list_add(&keys, ACTION_ACT, N_("start"));
        button_list_add(&keys, ACTION_NEW, N_("leave"));
        if (standings.own == 0)
            button_list_add(&keys, ACTION_BACK, N_("play meanwhile"));
    } else {
        draw_standings(screen, context, painter);
        button_list_add(&keys, ACTION_RETRY, N_("rematch"));
        button_list_add(&keys, ACTION_REACT, NULL);
        if (!racing->race.has_rematch) {
            button_list_add(&keys, ACTION_RIGHT, N_("change game"));
            button_list_add(&keys, ACTION_LEFT, N_("change back"));
        }
        button_list_add(&keys, ACTION_ENTER, N_("watch"));
    }
    button_list_add(&keys, ACTION_REACT, NULL);
    button_list_add(&keys, ACTION_BACK, NULL);
    draw_key_bar(painter, context->window, keys.buttons, keys.count);
}

/* Giving up and starting over ask first, since both throw the game away and cannot be undone. */
static struct route handle_in_game(struct race_screen *screen, const struct context *context,
                                   struct command command)
{
    struct playing *playing = &screen->playing;
    const enum action action = command.action == ACTION_YES ? playing->confirming : command.action;
    if (action != ACTION_NEW && action != ACTION_RETRY)
        return playing_handle_command(playing, context, command);
    const char *objection = NULL;
    if (playing_take_answer(playing, command) == action)
        objection = racing_carry_out(&screen->racing,
                                     action == ACTION_NEW ? ORDER_GIVE_UP : ORDER_START_OVER);
    else if (action == ACTION_NEW)
        playing_ask(playing, action, tr("Press y to give up the race."));
    else
        playing_ask(playing, action, tr("Press y to start this deal over. The clock runs on."));
    if (objection)
        game_view_mention(&screen->playing.view, ROLE_BAD, objection);
    return route_to(GO_NOWHERE);
}

static struct route see_game_of(struct race_screen *screen, int rank)
{
    const struct racing *racing = &screen->racing;
    const int index = race_at_rank(&racing->race, rank);
    const struct racer *racer = &racing->race.racers[index];
    struct game *recording = racing_load_replay(racing, index);
    if (recording)
        return (struct route){GO_REPLAY, .replay = {recording, racer->nickname, false}};
    if (!racer_is_done(racer))
        return (struct route){GO_WATCH, .nickname = racer->nickname};
    screen->objection = tr("That replay is missing or damaged.");
    return route_to(GO_NOWHERE);
}

static struct route handle_in_standings(struct race_screen *screen, struct command command)
{
    const int count = larger(screen->racing.race.count, 1);
    switch (command.action) {
    case ACTION_YES:
    case ACTION_RETRY:
        screen->objection = racing_carry_out(&screen->racing, ORDER_REMATCH);
        return route_to(GO_NOWHERE);
    case ACTION_LEFT:
    case ACTION_RIGHT:
        if (!screen->racing.race.has_rematch)
            screen->racing.next = adjacent_race_deal(&screen->racing.next, command_step(command).x);
        return route_to(GO_NOWHERE);
    case ACTION_POINT:
    case ACTION_ACT:
        if (command.action == ACTION_POINT)
            screen->selected = command.value;
        return screen->selected < screen->racing.race.count ? see_game_of(screen, screen->selected)
                                                            : route_to(GO_NOWHERE);
    default:
        screen->selected = ((screen->selected + command_step(command).y) % count + count) % count;
        return route_to(GO_NOWHERE);
    }
}

static struct route handle_command(void *state, const struct context *context,
                                   struct command command)
{
    struct race_screen *screen = state;
    const enum race_phase phase = screen->racing.phase;
    screen->objection = NULL;
    if (phase == PHASE_LOBBY && command.action == ACTION_NEW)
        racing_carry_out(&screen->racing, ORDER_GIVE_UP);
    if (command.action == ACTION_BACK || (phase == PHASE_LOBBY && command.action == ACTION_NEW))
        return route_to(GO_TITLE);
    if (command.action == ACTION_HELP)
        return (struct route){GO_HELP, .kind = screen->racing.deal.kind,
                              .preface = phrase("%s", say_race_rules()),
                              .policy = &session_policies[SESSION_RACE]};
    if (phase == PHASE_RUNNING)
        return handle_in_game(screen, context, command);
    /* One tap too many must not skip the podium. */
    if (command.action == ACTION_ACT && phase == PHASE_DONE && screen->selected == 0 &&
        context->player->now.ms < screen->standings_at + CELEBRATION_MS)
        return route_to(GO_NOWHERE);
    if (phase == PHASE_DONE && !shows_game(screen, context))
        return handle_in_standings(screen, command);
    if (phase != PHASE_LOBBY || command.action != ACTION_ACT)
        return route_to(GO_NOWHERE);
    screen->objection = racing_carry_out(&screen->racing, ORDER_START);
    return route_to(GO_NOWHERE);
}

static struct activity activity(const void *state, const struct context *context)
{
    const struct race_screen *screen = state;
    const struct racing *racing = &screen->racing;
    const int64_t now_ms = context->player->now.ms;
    struct activity activity = {.session = &racing->session};
    if (shows_game(screen, context)) {
        activity = playing_activity(state, context);
        if (racing->phase == PHASE_DONE)
            activity.change_at = sooner(activity.change_at, screen->standings_at);
    } else if (racing->phase == PHASE_COUNTDOWN && now_ms < racing->race.begins_at) {
        activity.change_at = now_ms + (racing->race.begins_at - now_ms - 1) % 1000 + 1;
    }
    activity.animating |= is_festive(screen, context) && !shows_game(screen, context);
    activity.think_at = screen->poll_at;
    activity.is_asking |= racing->phase == PHASE_DONE && racing->race.has_rematch;
    activity.is_waiting = racing->phase == PHASE_LOBBY;
    return activity;
}

static void release(void *state)
{
    struct race_screen *screen = state;
    playing_release(&screen->playing);
    racing_end(&screen->racing);
}

const char *race_screen(const struct context *context, uint64_t id, struct screen *screen)
{
    static const struct screen_type type = {.draw = draw,
                                            .handle_command = handle_command,
                                            .update = update,
                                            PLAYING_INPUT,
                                            .think = think,
                                            .activity = activity,
                                            .release = release};
    struct race_screen *state = allocate(1, sizeof *state);
    const char *objection = racing_join(&state->racing, context->player, id);
    if (objection) {
        free(state);
        return objection;
    }

    think(state, context);
    *screen = (struct screen){&type, state};
    return NULL;
}
