/* The files of the app share these functions. Nothing outside this folder needs them. */
#ifndef VIEW_APP_STATE_H
#define VIEW_APP_STATE_H

#include "view/app.h"

struct context app_context(const struct app *app);

/* Returns the screen on show. */
struct screen app_top(const struct app *app);

/* Returns whether the window is large enough to play in. */
bool app_fits(const struct app *app);

/* Returns whether to offer a race: there is one, and the guest is neither racing nor typing. */
bool app_is_invited(const struct app *app);

/* Brings the screen on show, the clock and the warnings up to date after any change. */
void app_update(struct app *app);

/* Opens and closes screens as the route asks. Only this function's file knows all the screens. */
void app_follow(struct app *app, struct route route);

#endif
