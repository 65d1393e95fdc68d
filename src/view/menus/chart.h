/* Draws a category's recent games as bars, the oldest first. A better game has a taller bar. */
#ifndef VIEW_MENUS_CHART_H
#define VIEW_MENUS_CHART_H

#include "view/widgets.h"
#include "words/records.h"

/* Returns how many rows of `room` the chart takes, or 0. Its last row marks wins and losses. */
int chart_rows(const struct look *look, struct area room);
void draw_chart(struct painter painter, struct area area, const struct recent_results *form,
                enum measure measure);

#endif
