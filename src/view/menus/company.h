/* The title's rows about the other guests of an arcade, and the pages behind them. */
#ifndef VIEW_MENUS_COMPANY_H
#define VIEW_MENUS_COMPANY_H

#include "view/menus/menu.h"

/* Each takes the same lines whoever comes and goes, so that no row moves from under a click. */
void company_add_rows(struct menu *menu);
void company_add_news(struct menu *menu);

#endif
