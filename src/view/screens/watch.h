/* Another guest's game, live. */
#ifndef VIEW_SCREENS_WATCH_H
#define VIEW_SCREENS_WATCH_H

#include "view/screen.h"

struct screen watch_screen(const struct context *context, const struct nickname *nickname);

#endif
