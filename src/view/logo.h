/* The program's name, for the screens that greet a player. */
#ifndef VIEW_LOGO_H
#define VIEW_LOGO_H

#include "view/widgets.h"

/* Takes its rows off the top of `area`. It draws nothing unless that leaves room for a menu. */
void flow_logo(struct painter painter, struct area *area);

#endif
