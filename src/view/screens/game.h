/* Playing: what all games do alike. Each game's control.c does the rest. */
#ifndef VIEW_SCREENS_GAME_H
#define VIEW_SCREENS_GAME_H

#include "view/screen.h"

/* Shows the session's game, as it stands. */
struct screen game_screen(const struct context *context);

#endif
