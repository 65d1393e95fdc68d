/* For the rows that show a recorded game. If it cannot be read, the menu says so. */
#ifndef VIEW_MENUS_RECORDING_H
#define VIEW_MENUS_RECORDING_H

#include "view/menus/menu.h"

struct route open_recording(struct menu *menu, const struct path *file);

/* The game that holds the category's best time. */
struct route open_best_game(struct menu *menu, int category);

#endif
