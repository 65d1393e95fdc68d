/* Provides the rows, and the routes from them, that several pages of the menu share. */
#ifndef VIEW_MENUS_ROWS_H
#define VIEW_MENUS_ROWS_H

#include "view/menus/page.h"

/* Adds a row that deals a fresh game of the category, and shows its best time. */
struct menu_row *add_category_row(struct menu *menu, const struct category *category,
                                  const char *detail);

/* Adds a row that continues the game of that kind which is in progress, if there is one. */
void add_continue_row(struct menu *menu, enum game_kind kind);

/* Adds a row for each grade of the game's puzzles, between two gaps. */
void add_grade_rows(struct menu *menu, enum game_kind kind);

/* Adds a row with an emoji before its label. `icon` and `about` are not copied. */
struct menu_row *add_icon_row(struct menu *menu, const char *icon, const char *label,
                              const char *about, int value);

/* Returns the route to the daily's result if it is finished, and otherwise to its deal. */
struct route route_to_daily(const struct player *player, enum daily daily, uint64_t day);

void add_classic_switch(struct menu *menu, enum game_kind kind);

/* Returns the route to a replay of `file`. If the file cannot be read, the menu says so. */
struct route open_recording(struct menu *menu, const char *file);

struct route race_ghost(struct menu *menu, const char *replay, const struct nickname *nickname);

#endif
