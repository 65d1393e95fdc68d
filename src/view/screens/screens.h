/*
 * The app opens every screen through one of these functions, and owns the screen that it gets. Each
 * screen is in the file of its name, and knows of no other screen.
 */
#ifndef VIEW_SCREENS_SCREENS_H
#define VIEW_SCREENS_SCREENS_H

#include "view/menus/page.h"
#include "words/share.h"

/* The screen's state is a struct menu. No page is built until the screen is on show. */
struct screen menu_screen(menu_page *first, struct headlines headlines);

/*
 * Shows the session's game, as it stands. `is_from_key` says that Space or Enter opened it, and so
 * may still be held.
 */
struct screen game_screen(const struct context *context, bool is_from_key);
struct screen dealing_screen(struct deal deal);

/* A lesson that is `alone` leads back to where it was offered, and not on to the next lesson. */
struct screen lesson_screen(const struct context *context, int number, bool alone);

/*
 * The screen takes ownership of `shown.recording`. `alone` says that there is no menu to go back
 * to.
 */
struct screen replay_screen(const struct context *context, struct replay shown, bool alone);
struct screen watch_screen(const struct context *context, const struct nickname *nickname);

/*
 * race_screen() and field_screen() fill in `screen` and return NULL. On failure they make no
 * screen, and return the reason as a translated sentence. field_enter() explains `wants_last`.
 */
const char *race_screen(const struct context *context, uint64_t id, struct screen *screen);
const char *field_screen(const struct context *context, bool wants_last, struct screen *screen);
struct screen share_screen(const struct share *share);
struct screen details_screen(const struct game *game);

/*
 * If `route->policy` is not NULL, the help lies over a game in play, and a click on one of the
 * listed keys goes back to the game and presses that key.
 */
struct screen help_screen(const struct route *route);

/* The calendar opens with today selected. */
struct screen calendar_screen(const struct context *context);
struct screen journey_screen(const struct context *context, const struct category *selected);
struct screen chapter_screen(const struct context *context, const struct category *last);
struct screen party_screen(const struct context *context, const struct category *last);
struct screen album_screen(void);
struct screen friend_screen(void);
struct screen nickname_screen(void);

#endif
