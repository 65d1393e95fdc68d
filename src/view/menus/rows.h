/* Rows that several pages have. */
#ifndef VIEW_MENUS_ROWS_H
#define VIEW_MENUS_ROWS_H

#include "view/menus/page.h"

/* A row that deals a fresh game of the category, and shows its best time. */
struct menu_row *add_category_row(struct menu *menu, const struct category *category,
                                  const char *detail);

/* A row that shows today's daily and plays it. */
struct menu_row *add_daily_row(struct menu *menu, enum game_kind kind, const char *label);

void add_classic_switch(struct menu *menu, enum game_kind kind);

/* For rows that show a recorded game. If it cannot be read, the menu says so. */
struct route open_recording(struct menu *menu, const struct path *file);

#endif
