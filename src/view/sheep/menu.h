/* The page of the menu that begins a game of Sheep. */
#ifndef VIEW_SHEEP_MENU_H
#define VIEW_SHEEP_MENU_H

#include "view/menus/menu.h"

menu_page sheep_page;

#endif
