/* The title's rows about the other guests of an arcade, and the pages behind them. */
#ifndef VIEW_MENUS_COMPANY_H
#define VIEW_MENUS_COMPANY_H

#include "view/menus/menu.h"

void company_add_rows(struct menu *menu);
void company_add_news(struct menu *menu);

#endif
