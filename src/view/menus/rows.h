/* Rows that several pages have. */
#ifndef VIEW_MENUS_ROWS_H
#define VIEW_MENUS_ROWS_H

#include "view/menus/page.h"

/* A row that deals a fresh game of the category, and shows its best time. */
struct menu_row *add_category_row(struct menu *menu, const struct category *category,
                                  const char *detail);

/* A row that goes on with that kind's game in progress, if there is one. */
void add_continue_row(struct menu *menu, enum game_kind kind);

/* A row for each grade of the game's puzzles, between two gaps. */
void add_grade_rows(struct menu *menu, enum game_kind kind);

/* With an emoji before it, and a line about it. */
struct menu_row *add_icon_row(struct menu *menu, const char *icon, const char *label,
                              const char *about, int value);

/* To its result if it has one, and else to play it. */
struct route route_to_daily(const struct player *player, enum daily daily, uint64_t day);

void add_classic_switch(struct menu *menu, enum game_kind kind);

/* For rows that show a recorded game. If it cannot be read, the menu says so. */
struct route open_recording(struct menu *menu, const char *file);

struct route race_ghost(struct menu *menu, const char *replay, const struct nickname *nickname);

#endif
