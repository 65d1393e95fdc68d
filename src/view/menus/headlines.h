/* The lines that greet a guest on the title. A digit or a click leads to what each tells of. */
#ifndef VIEW_MENUS_HEADLINES_H
#define VIEW_MENUS_HEADLINES_H

#include "view/menus/page.h"

void add_headlines(struct menu *menu);

#endif
