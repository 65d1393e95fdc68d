/* Headlines greet a guest on the title page. A digit or a click opens what a headline is about. */
#ifndef VIEW_MENUS_HEADLINES_H
#define VIEW_MENUS_HEADLINES_H

#include "view/menus/page.h"

void add_headlines(struct menu *menu);

#endif
