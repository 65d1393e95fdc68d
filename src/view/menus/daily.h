/* Today's daily, for the title and the games' own pages. */
#ifndef VIEW_MENUS_DAILY_H
#define VIEW_MENUS_DAILY_H

#include "view/menus/menu.h"

/* A row that shows today's daily and plays it. */
struct menu_row *daily_add_row(struct menu *menu, enum game_kind kind, const char *label);

#endif
