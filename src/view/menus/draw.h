/* Draws a page of the menu, once menu_lay_out() has placed its parts. */
#ifndef VIEW_MENUS_DRAW_H
#define VIEW_MENUS_DRAW_H

#include "view/menus/page.h"

/*
 * A click on a row's arrow gives ACTION_NUDGE. The value is row * MENU_NUDGES plus an index into
 * menu_nudges, which holds the change that each arrow makes.
 */
enum { MENU_NUDGES = 4 };
extern const int menu_nudges[MENU_NUDGES];

void menu_draw(const struct menu *menu, const struct context *context, struct painter painter);

/*
 * Draws the title bar of any screen but a game's. The emblem and a guest's nickname are left out if
 * `title` needs their room.
 */
void draw_page_title(struct painter painter, const struct context *context, const char *title);

/* Works like append_text(), but centres each line. */
void append_centred(struct painter painter, struct area *area, const char *text, enum role role);

#endif
