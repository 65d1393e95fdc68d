/* The whole interface: events go in, and a canvas comes out. It knows nothing of terminals. */
#ifndef VIEW_APP_H
#define VIEW_APP_H

#include "play/session.h"
#include "view/event.h"
#include "view/game_screen.h"
#include "view/help_screen.h"
#include "view/menus/menu.h"
#include "view/nickname_screen.h"
#include "view/replay_screen.h"

enum { LEAST_WIDTH = 32, LEAST_HEIGHT = 10 };

enum screen { SCREEN_MENU, SCREEN_GAME, SCREEN_HELP, SCREEN_REPLAY, SCREEN_NICKNAME };

/* What the terminal has turned out to be able to show. */
struct abilities {
    enum palette palette;
    bool emoji, boxes;
};

struct app {
    struct session *session;
    struct abilities abilities;
    struct canvas canvas;
    bool stale; /* the canvas does not show the last event yet */

    enum screen screen;
    struct menus menus;
    struct game_screen play;
    struct help_screen help;
    struct replay_screen replay;
    struct nickname_screen nickname;

    struct phrase warning; /* shown over any screen */
    int64_t warning_until;

    bool quitting, wants_repaint;
};

/* Opens on the session's game if there is one, else on the menu. Release with app_free(). */
struct app *app_new(struct session *session);
void app_free(struct app *app);

void app_resize(struct app *app, int width, int height);
void app_handle(struct app *app, struct event event);

/* Work is put off so that a frame can announce it, if it is slow. Do it before the next event. */
bool app_has_work(const struct app *app);
bool app_work_is_slow(const struct app *app);
void app_work(struct app *app);

/* Brings the canvas up to date. */
void app_draw(struct app *app);

/* Whether another frame will soon take the place of one drawn now. */
bool app_is_animating(const struct app *app);

/* The moment when the canvas will next change by itself, animation aside. */
int64_t app_next_change(const struct app *app);

/* For the screens. */
struct look app_look(const struct app *app);
struct area app_stage(const struct app *app);
int app_setting(const struct app *app, enum setting setting);

#endif
