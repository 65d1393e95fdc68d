/* Draws the logo, which is the program's name with its sheep, and the meadow under the menus. */
#ifndef VIEW_LOGO_H
#define VIEW_LOGO_H

#include "view/widgets.h"

/* Returns the height of the largest logo that fits in `room`, or 0 if none does. */
int logo_rows(const struct look *look, struct area room);

/* Draws the largest logo that fits, at the top of `area`. */
void draw_logo(struct painter painter, struct area area);

/* Draws hills along the bottom of `area`, if it has room for them and the look has pixels. */
void draw_meadow(struct painter painter, struct area area);

#endif
