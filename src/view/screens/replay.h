/* Watching a recorded game, through the same rules and animations that played it. */
#ifndef VIEW_SCREENS_REPLAY_H
#define VIEW_SCREENS_REPLAY_H

#include "view/screen.h"

/* Takes over `recording`. `alone` says that there is no menu to go back to. */
struct screen replay_screen(const struct context *context, struct game *recording, bool alone);

#endif
