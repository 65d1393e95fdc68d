/* Provides the pictures that make a page of the menu look like part of the farm. */
#ifndef VIEW_MENUS_SCENERY_H
#define VIEW_MENUS_SCENERY_H

#include "view/menus/page.h"

/* Both pictures draw a meadow below the rows, and menu_logo adds the logo above them. */
extern const struct menu_picture menu_meadow, menu_logo;

#endif
