/* The title's rows about the other guests of an arcade, and the pages behind them. */
#ifndef VIEW_MENUS_GUESTS_H
#define VIEW_MENUS_GUESTS_H

#include "view/menus/page.h"

/* Each takes the same lines whoever comes and goes, so that no row moves from under a click. */
void guests_add_row(struct menu *menu);
void guests_add_news(struct menu *menu);

#endif
