/* The whole interface: events and the time go in, and a canvas comes out. */
#ifndef VIEW_APP_H
#define VIEW_APP_H

#include "arcade/invitation.h"
#include "view/double_click.h"
#include "view/screen.h"

enum { LEAST_WIDTH = 32, LEAST_HEIGHT = 10, MOST_SCREENS = 5 };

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

    struct screen screens[MOST_SCREENS]; /* the last is on show */
    int depth;

    struct phrase warning; /* shown over any screen */
    int64_t warning_until;
    struct phrase notice; /* on the key bar, about a key that did nothing */
    int64_t notice_until;
    int key_page;

    uint32_t last_key; /* 0 before the first, and after a click */
    struct first_click first_click;

    struct invitation invitation;
    bool is_reacting;     /* the key bar offers the reactions */
    struct buffer shared; /* the result that was last offered to the clipboard */
    bool quitting, wants_repaint, wants_copy;
};

/*
 * Opens on the menu, and goes on from there; a guest is first asked for a nickname, or taken back
 * to their race. Instead of the title, GO_LESSON has the list of lessons, and GO_REPLAY nothing.
 */
struct app *app_new(struct session *session, struct route opening);
void app_free(struct app *app);

/* The one way in for time. Call it before each batch of events, and before each frame. */
void app_tick(struct app *app, struct moment now);

void app_resize(struct app *app, int width, int height);
void app_handle(struct app *app, struct event event);

/* Work is put off so that a frame can announce it, if it is slow. Do it before the next event. */
bool app_has_work(const struct app *app);
void app_work(struct app *app);

/* For when the activity's `think_at` has come. Returns whether a frame is wanted. */
bool app_think(struct app *app, struct moment now);

/* To a guest who will soon be let go. */
void app_warn_of_idleness(struct app *app, int64_t until);

/* Brings the canvas up to date, and changes nothing else. */
void app_draw(struct app *app);

struct activity app_activity(const struct app *app);
struct look app_look(const struct app *app);

#endif
