/* Where a guest of an arcade picks a nickname, on the first visit. */
#ifndef VIEW_NICKNAME_SCREEN_H
#define VIEW_NICKNAME_SCREEN_H

#include "text/nickname.h"
#include "view/event.h"
#include "view/widgets.h"

struct app;

struct nickname_screen {
    struct nickname typed;
    const char *objection;
};

/* Returns whether the key was taken as text, and so is no command. */
bool nickname_screen_type(struct nickname_screen *screen, struct event event);

void nickname_screen_draw(struct app *app, struct painter painter);
void nickname_screen_obey(struct app *app, struct command command);

#endif
