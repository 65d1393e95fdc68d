/*
 * The app is the whole full-screen interface, apart from the terminal itself. It takes in events
 * and the time, and draws each frame on a canvas.
 */
#ifndef VIEW_APP_H
#define VIEW_APP_H

#include "arcade/invitation.h"
#include "view/double_click.h"
#include "view/screen.h"

enum { LEAST_WIDTH = 32, LEAST_HEIGHT = 10, MOST_SCREENS = 5 };

/* The terminal has been found able to show these colours and characters. */
struct terminal_features {
    enum palette palette;
    bool emoji, boxes;
};

struct app {
    struct session *session;
    struct terminal_features abilities;
    struct canvas canvas;
    bool stale; /* The canvas does not show the last event yet. */

    struct screen screens[MOST_SCREENS]; /* The screens form a stack, whose top is on show. */
    int depth;

    struct phrase warning; /* The warning is drawn at the top of whichever screen is on show. */
    int64_t warning_until;
    struct phrase notice; /* The notice covers the key bar, as when a key did nothing. */
    int64_t notice_until;
    int key_page;

    uint32_t last_key; /* The last key is 0 at the start, and after a click. */
    struct first_click first_click;

    struct invitation invitation;
    bool is_reacting;     /* The key bar is offering the reactions. */
    struct buffer shared; /* This text was last offered to the clipboard. */
    bool quitting, wants_repaint, wants_copy;
};

/*
 * Opens the title menu and follows `opening` from there, unless a guest must first give a nickname
 * or return to their race. GO_LESSON opens the list of lessons in place of the title, and GO_REPLAY
 * opens no menu. The app borrows `session`, and the caller must call app_free().
 */
struct app *app_new(struct session *session, struct route opening);
void app_free(struct app *app);

/* Tells the app the time. Call it before each batch of events, and before each frame. */
void app_tick(struct app *app, struct moment now);

void app_resize(struct app *app, int width, int height);
void app_handle(struct app *app, struct event event);

/*
 * A screen's work, such as dealing, is put off so that a frame can first announce it if it is slow.
 * Call app_work() before the next event whenever app_has_work() is true.
 */
bool app_has_work(const struct app *app);
void app_work(struct app *app);

/* Does background work once the activity's `think_at` has come. Returns whether to draw a frame. */
bool app_think(struct app *app, struct moment now);

/* Asks an idle guest to press a key. The notice shows until the time `until`. */
void app_warn_of_idleness(struct app *app, int64_t until);

/* Brings the canvas up to date, and changes nothing else. */
void app_draw(struct app *app);

struct activity app_activity(const struct app *app);
struct look app_look(const struct app *app);

#endif
