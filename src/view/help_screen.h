/* The rules and keys of one game. */
#ifndef VIEW_HELP_SCREEN_H
#define VIEW_HELP_SCREEN_H

#include "engine/setup.h"
#include "view/widgets.h"

struct app;

struct help_screen {
    enum game_kind kind;
    bool from_game;
    int scroll;
};

void help_screen_open(struct app *app, enum game_kind kind);
void help_screen_draw(struct app *app, struct painter painter);
void help_screen_obey(struct app *app, struct command command);

#endif
