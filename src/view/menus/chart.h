/* A category's recent games as bars, the oldest first. The better the game, the taller its bar. */
#ifndef VIEW_MENUS_CHART_H
#define VIEW_MENUS_CHART_H

#include "view/widgets.h"
#include "words/records.h"

/* How many rows it takes of `room`, if any. Its last row marks each game as won or lost. */
int chart_rows(const struct look *look, struct area room);
void draw_chart(struct painter painter, struct area area, const struct form *form,
                enum measure measure);

#endif
