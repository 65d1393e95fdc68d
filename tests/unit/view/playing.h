/* The whole interface, driven by events, with no terminal, no home and a clock of its own. */
#ifndef TESTS_UNIT_VIEW_PLAYING_H
#define TESTS_UNIT_VIEW_PLAYING_H

#include "engine/dealer.h"
#include "engine/file/read.h"
#include "play/filing.h"
#include "play/start.h"
#include "text/language.h"
#include "unit/view/reading.h"
#include "view/app.h"

enum { FRAME_MS = 33, PAUSE_MS = 1000 };

/* In English and without animation, unless `setting` says otherwise. An empty `home` is none. */
static inline struct app *open_app_in(const char *home, enum setting setting, int choice)
{
    setenv("HOME", home, 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    unsetenv("XDG_STATE_HOME");
    unsetenv("XDG_CONFIG_HOME");
    struct settings settings;
    for (int i = 0; i < SETTING_COUNT; i++)
        settings.choices[i] = setting_infos[i].usual;
    settings.choices[SETTING_LANG] = LANGUAGE_ENGLISH;
    settings.choices[SETTING_ANIMATION] = false;
    settings.choices[setting] = choice;

    struct session *session = allocate(1, sizeof *session);
    *session = session_of(allocate(1, sizeof *session->player), SESSION_OWN);
    player_open(session->player, &settings, NULL, (struct moment){1000, 20812ULL * SECONDS_A_DAY});
    session->player->warned_of_disk = true;
    struct app *app = app_new(session, route_to(session->game ? GO_GAME : GO_NOWHERE));
    app->abilities = (struct terminal_features){PALETTE_256, true, true};
    app_resize(app, STANDARD_WIDTH, STANDARD_HEIGHT);
    app_draw(app);
    return app;
}

static inline struct app *open_app(enum setting setting, int choice)
{
    return open_app_in("", setting, choice);
}

static inline void close_app(struct app *app)
{
    struct session *session = app->session;
    app_free(app);
    filing_close(session, true);
    player_close(session->player);
    free(session->player);
    free(session);
}

static inline void *top_state(const struct app *app)
{
    return app->screens[app->depth - 1].state;
}

static inline void wait_ms(struct app *app, int ms)
{
    struct moment now = app->session->player->now;
    now.ms += ms;
    app_tick(app, now);
    app_draw(app);
}

static inline void resize(struct app *app, int width, int height)
{
    app_resize(app, width, height);
    app_draw(app);
}

/* At this very moment, as over a link that delivers several events in one read. */
static inline void send_at_once(struct app *app, struct event event)
{
    event.at_ms = app->session->player->now.ms;
    app_handle(app, event);
    if (app_has_work(app)) {
        app_draw(app);
        /* A fresh deal would take its seed from the system. */
        struct deal *deal = top_state(app);
        if (!deal_modes[deal->mode].is_dated)
            deal->origin = ORIGIN_SEED;
        app_work(app);
    }
    app_draw(app);
}

/* After a pause for thought. */
static inline void send(struct app *app, struct event event)
{
    wait_ms(app, PAUSE_MS);
    send_at_once(app, event);
}

static inline void press(struct app *app, uint32_t key)
{
    send(app, (struct event){.kind = EVENT_KEY, .key = key});
}

static inline void type(struct app *app, const char *keys)
{
    for (struct span rest = span_of(keys); rest.length > 0; rest.start++, rest.length--)
        press(app, (uint32_t)rest.start[0]);
}

static inline void click_at(struct app *app, struct point at)
{
    send(app, (struct event){.kind = EVENT_CLICK, .x = at.x, .y = at.y});
    send_at_once(app, (struct event){.kind = EVENT_RELEASE, .x = at.x, .y = at.y});
}

static inline void click_on(struct app *app, const char *text)
{
    assert_shows(&app->canvas, text);
    click_at(app, picture_find(&app->canvas, text));
}

/* The middle one, in reading order, of the cells where a click gives this command. */
static inline struct point find_command(const struct app *app, struct command command)
{
    const struct canvas *canvas = &app->canvas;
    int count = 0;
    for (int i = 0; i < canvas->width * canvas->height; i++)
        count +=
            canvas->cells[i].action == command.action && canvas->cells[i].value == command.value;
    for (int i = 0, seen = 0; i < canvas->width * canvas->height; i++)
        if (canvas->cells[i].action == command.action && canvas->cells[i].value == command.value &&
            seen++ == count / 2)
            return (struct point){i % canvas->width, i / canvas->width};
    return (struct point){-1, -1};
}

/* A tile or a card. */
static inline void click_target(struct app *app, int target)
{
    const struct point at = find_command(app, (struct command){ACTION_POINT, target});
    assert_true(at.x >= 0);
    click_at(app, at);
}

/* Starts the app again, on the session's game. */
static inline void reopen(struct app *app)
{
    struct app *again = app_new(app->session, route_to(app->session->game ? GO_GAME : GO_NOWHERE));
    again->abilities = app->abilities;
    app_resize(again, app->canvas.width, app->canvas.height);
    const struct app before = *app;
    *app = *again;
    *again = before;
    app_free(again);
    app_draw(app);
}

/* It takes the game over. */
static inline void play_game(struct app *app, struct game *game)
{
    assert_non_null(game);
    start_from_file(app->session, game);
    reopen(app);
}

static inline void play_file(struct app *app, const char *text)
{
    struct fault fault;
    play_game(app, read_game(span_of(text), &fault));
}

static inline void play_deal(struct app *app, struct deal deal)
{
    if (deal.journey_number > 0) {
        assert_int_equal(start_deal(app->session, deal), ACCEPTED);
        reopen(app);
        return;
    }
    struct setup setup;
    assert_int_equal(setup_deal(&setup, &deal), ACCEPTED);
    play_game(app, game_new(&setup));
}

#endif
