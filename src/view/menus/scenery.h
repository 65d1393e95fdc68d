/* The pictures that make a page of the menu part of the farm. */
#ifndef VIEW_MENUS_SCENERY_H
#define VIEW_MENUS_SCENERY_H

#include "view/menus/page.h"

/* The meadow lies below the rows. The logo stands above them, and has the meadow too. */
extern const struct menu_picture menu_meadow, menu_logo;

#endif
