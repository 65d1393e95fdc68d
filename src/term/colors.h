/*
 * This module turns the canvas's colours into the terminal's. A description is a terminfo entry,
 * and one for 24-bit colour is built in. ncurses must have loaded a description before colours are
 * asked about or started.
 */
#ifndef TERM_COLORS_H
#define TERM_COLORS_H

#include "store/settings.h"
#include "view/look.h"

/* Returns whether the built-in description should replace the loaded one, called `name`. */
bool colors_want_rgb(enum rgb_choice choice, const char *name);

/* Calls `load` with the built-in description's name, at a moment when ncurses can find it. */
bool colors_with_rgb_description(bool (*load)(const char *name));

enum palette colors_start(void);

/* Returns the number of an ncurses pair with the style's two colours. */
int colors_pair(struct style style);

#endif
