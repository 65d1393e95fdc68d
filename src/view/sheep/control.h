/* What keys and clicks do in Sheep. */
#ifndef VIEW_SHEEP_CONTROL_H
#define VIEW_SHEEP_CONTROL_H

#include "view/app.h"

/* Brings the view's state into line with a game that has just opened or changed. */
void sheep_control_refresh(struct app *app);

void sheep_control_obey(struct app *app, struct command command);
void sheep_control_draw_keys(const struct app *app, struct painter painter, struct area stage);

#endif
