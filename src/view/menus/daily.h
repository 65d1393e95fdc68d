/* How the dailies stand, for the title, the games' own pages and the calendar. */
#ifndef VIEW_MENUS_DAILY_H
#define VIEW_MENUS_DAILY_H

#include "play/daily.h"
#include "view/menus/menu.h"

/* The time of a win, or how far a loss got. Empty if there is neither. */
struct phrase daily_say_figure(const struct daily_status *status);

/* "not begun", "won in 1:07" */
struct phrase daily_say_status(const struct daily_status *status);

/* "3 days in a row". Empty if there is no streak. */
struct phrase daily_say_streak(const struct player *player, enum game_kind kind);

/* A row that shows today's daily and plays it. */
struct menu_row *daily_add_row(struct menu *menu, enum game_kind kind, const char *label);

#endif
