/* The rules and keys of one game. */
#ifndef VIEW_SCREENS_HELP_H
#define VIEW_SCREENS_HELP_H

#include "view/screen.h"

/* Over a game in play, a click on one of its keys goes back and presses it. */
struct screen help_screen(enum game_kind kind, bool over_game);

#endif
