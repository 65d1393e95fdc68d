/* A month of one game's dailies, each with its result, and any of them to play. */
#ifndef VIEW_SCREENS_CALENDAR_H
#define VIEW_SCREENS_CALENDAR_H

#include "view/screen.h"

/* It opens on today. */
struct screen calendar_screen(const struct context *context);

#endif
