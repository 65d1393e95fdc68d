/* The menus, with a home in the test's folder and a calendar that the test moves on. */
#ifndef TESTS_UNIT_VIEW_MENUS_BROWSING_H
#define TESTS_UNIT_VIEW_MENUS_BROWSING_H

#include "unit/in_scratch.h"
#include "unit/view/playing.h"
#include "view/menus/page.h"

enum { TODAY = 20812 /* Friday 2026-12-25 */, NOON = SECONDS_A_DAY / 2 };

/* At noon today, in English. `arcade` may be NULL. */
static inline struct app *visit(struct arcade *arcade)
{
    setenv("XDG_STATE_HOME", folder.text, 1);
    setenv("XDG_CONFIG_HOME", folder.text, 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    unsetenv("LANGUAGE");
    unsetenv("NO_COLOR");
    for (int i = 0; i < SETTING_COUNT; i++)
        unsetenv(setting_variable((enum setting)i).text);
    struct settings options = settings_unchosen();
    options.choices[SETTING_ANIMATION] = false;
    struct session *session = allocate(1, sizeof *session);
    *session = session_of(allocate(1, sizeof *session->player), SESSION_OWN);
    player_open(session->player, &options, arcade,
                (struct moment){1000, (uint64_t)TODAY * SECONDS_A_DAY + NOON});
    struct app *app = app_new(session, route_to(session->game ? GO_GAME : GO_NOWHERE));
    app->abilities = (struct terminal_features){PALETTE_256, true, true};
    resize(app, STANDARD_WIDTH, STANDARD_HEIGHT);
    return app;
}

static inline struct app *visit_arcade(struct arcade *arcade, const char *id)
{
    struct fault fault;
    /* A secret made at random would give each run other dailies. */
    scratch_write(folder.text, "limits", "dailies = public\n");
    assert_int_equal(arcade_enter(arcade, folder.text, id, TODAY, &fault), ARCADE_ADMITTED);
    return visit(arcade);
}

static inline struct menu *menu_of(const struct app *app)
{
    return app->screens[0].state;
}

static inline const char *selected_label(const struct app *app)
{
    return menu_of(app)->rows[menu_selected(menu_of(app))].label;
}

static inline void set_clock(struct app *app, int day, int second)
{
    app->session->player->now.seconds = (uint64_t)day * SECONDS_A_DAY + (uint64_t)second;
    wait_ms(app, PAUSE_MS);
}

/* Turns safe tiles, a second each, until the game is won; or an operator's second, to lose it. */
static inline void finish_seek(struct app *app, struct deal deal, bool win)
{
    struct session *session = app->session;
    assert_int_equal(start_deal(session, deal), ACCEPTED);
    if (!session->game->setup.dealt)
        session_move(session, (struct move){.kind = MOVE_TURN, .target = 0});
    const bool *hides = session->game->setup.seek.board.hides;
    for (int tile = 0; game_state(session->game) == STATE_PLAYING; tile++) {
        session_set_in_view(session, true);
        session->player->now.ms += PAUSE_MS;
        session->player->now.seconds++;
        if (hides[tile] != win)
            session_move(session, (struct move){.kind = MOVE_TURN, .target = tile});
    }
    filing_close(session, true);
    results_store_now(session->player);
    menu_restart(menu_of(app));
    wait_ms(app, PAUSE_MS);
}

static inline void paste(struct app *app, const char *text)
{
    for (struct span rest = span_of(text); rest.length > 0;) {
        const bool is_break = rest.start[0] == '\n';
        const uint32_t character = text_next(&rest);
        send_at_once(
            app, (struct event){.kind = EVENT_PASTED, .key = is_break ? PRESS_ENTER : character});
    }
}

#endif
