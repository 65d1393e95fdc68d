/* Declares the menu's pages, so that a row of one page can open another. */
#ifndef VIEW_MENUS_PAGES_H
#define VIEW_MENUS_PAGES_H

#include "view/menus/page.h"

menu_page seek_page, sheep_page;
menu_page title_page, today_page, lessons_page, settings_page;
menu_page records_page, replays_page, friends_page, leaderboards_page;

#endif
