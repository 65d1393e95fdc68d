/* Where the parts of a page go. Nothing is ever cut: it wraps, scrolls, or is a column left out. */
#ifndef VIEW_MENUS_LAYOUT_H
#define VIEW_MENUS_LAYOUT_H

#include "view/menus/page.h"

enum { MENU_COLUMN_GAP = 2, MENU_ARROW_COLUMNS = 3 };

/* The parts of a row, from the top left of its bounds. The detail may have lines of its own. */
struct row_layout {
    struct area label, columns, detail;
};

/* Fills in the menu's layout and the bounds of each row. */
void menu_lay_out(struct menu *menu);
void menu_scroll_to_selection(struct menu *menu);

struct row_layout menu_lay_out_row(const struct menu *menu, const struct menu_row *row);

/* A list that scrolls stops at text too, so that all of it can be brought into view. */
bool menu_can_select(const struct menu *menu, int index);

#endif
