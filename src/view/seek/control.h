/* What keys and clicks do in Seek. */
#ifndef VIEW_SEEK_CONTROL_H
#define VIEW_SEEK_CONTROL_H

#include "view/app.h"

/* Brings the view's state into line with a game that has just opened or changed. */
void seek_control_refresh(struct app *app);

void seek_control_obey(struct app *app, struct command command);
void seek_control_draw_keys(const struct app *app, struct painter painter, struct area stage);

#endif
