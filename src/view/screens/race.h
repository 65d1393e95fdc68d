/* A race, from its lobby to its standings. */
#ifndef VIEW_SCREENS_RACE_H
#define VIEW_SCREENS_RACE_H

#include "view/screen.h"

/* Joins the race. Returns NULL, or why not in a translated sentence, and then makes no screen. */
const char *race_screen(const struct context *context, uint64_t id, struct screen *screen);

#endif
