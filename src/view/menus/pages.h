/* The pages of the menu. */
#ifndef VIEW_MENUS_PAGES_H
#define VIEW_MENUS_PAGES_H

#include "view/menus/menu.h"

menu_page title_page, lessons_page, settings_page;
menu_page records_page, replays_page, leaderboards_page;

#endif
