/* The stack of screens. It alone knows them all, so that none has to know another. */
#ifndef VIEW_APP_ROUTES_H
#define VIEW_APP_ROUTES_H

#include "view/app.h"

void app_follow(struct app *app, struct route route);

#endif
