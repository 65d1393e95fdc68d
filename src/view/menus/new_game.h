/* The rows that the games' own pages are made of. */
#ifndef VIEW_MENUS_NEW_GAME_H
#define VIEW_MENUS_NEW_GAME_H

#include "view/menus/menu.h"

/* A row that deals a fresh game of the category, and shows its best time. */
struct menu_row *add_category_row(struct menu *menu, enum category category, const char *detail);
void add_daily_row(struct menu *menu, enum game_kind kind);
void add_classic_switch(struct menu *menu, enum game_kind kind);

#endif
