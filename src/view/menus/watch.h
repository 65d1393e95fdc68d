/* For the rows that show a recorded game. If it cannot be read, the menu says so. */
#ifndef VIEW_MENUS_WATCH_H
#define VIEW_MENUS_WATCH_H

#include "view/menus/menu.h"

struct route watch_file(struct menu *menu, const struct path *file);

/* The game that holds the category's best time. */
struct route watch_record(struct menu *menu, int category);

#endif
