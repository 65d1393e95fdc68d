/* What the parts of the app ask of it. Nothing outside this folder needs these. */
#ifndef VIEW_APP_STATE_H
#define VIEW_APP_STATE_H

#include "view/app.h"

struct context app_context(const struct app *app);

/* The screen on show. */
struct screen app_top(const struct app *app);

/* Whether the window is large enough to play in. */
bool app_fits(const struct app *app);

/* Whether there is a race to join or return to, and the guest is not at one. */
bool app_is_invited(const struct app *app);

/* Brings the screen on show, the clock and the warnings up to date after any change. */
void app_update(struct app *app);

/* In routes.c, which alone knows all the screens, so that none has to know another. */
void app_follow(struct app *app, struct route route);

#endif
