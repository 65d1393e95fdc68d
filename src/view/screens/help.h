/* The rules and keys of one game. */
#ifndef VIEW_SCREENS_HELP_H
#define VIEW_SCREENS_HELP_H

#include "view/screen.h"

struct screen help_screen(enum game_kind kind);

#endif
