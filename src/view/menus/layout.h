/*
 * Places the parts of a menu page. What does not fit is never cut short: text wraps, the list
 * scrolls, and a column is left out whole.
 */
#ifndef VIEW_MENUS_LAYOUT_H
#define VIEW_MENUS_LAYOUT_H

#include "view/menus/page.h"

enum { MENU_COLUMN_GAP = 2, MENU_ARROW_COLUMNS = 3 };

/* A row's parts are placed from the top left of its bounds. The detail may lie under the label. */
struct row_layout {
    struct area label, columns, detail;
};

/* Fills in the menu's layout and the bounds of each row. */
void menu_lay_out(struct menu *menu);
void menu_scroll_to_selection(struct menu *menu);

struct row_layout menu_lay_out_row(const struct menu *menu, const struct menu_row *row);

/*
 * Returns whether a row can be selected. In a list that scrolls, even a row of plain text can be,
 * so that the whole list can be brought into view.
 */
bool menu_can_select(const struct menu *menu, int index);

#endif
