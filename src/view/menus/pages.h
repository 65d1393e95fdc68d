/* The pages of the menu. */
#ifndef VIEW_MENUS_PAGES_H
#define VIEW_MENUS_PAGES_H

#include "store/archive.h"
#include "view/menus/menu.h"

enum { MENU_NARROW = 46, MENU_WIDE = 74 };

menu_page title_page, seek_page, sheep_page, settings_page;
menu_page records_page, replays_page, leaderboards_page;

/* A game for the caller to free, or NULL. */
struct game *load_archived(const struct app *app, const struct archived *saved);

#endif
