/* The canvas's colours as the terminal takes them. Each needs a description to be loaded. */
#ifndef TERM_COLORS_H
#define TERM_COLORS_H

#include "store/settings.h"
#include "view/look.h"

/* Whether the built-in description should take the place of the one of this name. */
bool colors_want_rgb(enum rgb_choice choice, const char *name);

/* Calls `load` with that description's name, at a moment when ncurses can find it. */
bool colors_with_rgb_description(bool (*load)(const char *name));

enum palette colors_start(void);

/* The number of a pair with the style's two colours. */
int colors_pair(struct style style);

#endif
