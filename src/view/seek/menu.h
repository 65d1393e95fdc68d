/* The page of the menu that begins a game of Seek. */
#ifndef VIEW_SEEK_MENU_H
#define VIEW_SEEK_MENU_H

#include "view/menus/menu.h"

menu_page seek_page;

#endif
