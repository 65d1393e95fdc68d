/* A page of the menu, drawn as it has been laid out. */
#ifndef VIEW_MENUS_DRAW_H
#define VIEW_MENUS_DRAW_H

#include "view/menus/page.h"

/* A click on a row's arrow gives ACTION_NUDGE, with row * MENU_NUDGES + an index into these. */
enum { MENU_NUDGES = 4 };
extern const int menu_nudges[MENU_NUDGES];

void menu_draw(const struct menu *menu, const struct context *context, struct painter painter);

/* The title bar of any screen but a game's. The emblem and a guest's nickname give way to `title`.
 */
void draw_page_title(struct painter painter, const struct context *context, const char *title);

/* Like append_text(), with each line in the middle. */
void append_centred(struct painter painter, struct area *area, const char *text, enum role role);

#endif
