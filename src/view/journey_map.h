/* The journey's map: a band of the farm for each chapter, and a path that winds through them. */
#ifndef VIEW_JOURNEY_MAP_H
#define VIEW_JOURNEY_MAP_H

#include "play/player.h"
#include "view/widgets.h"

/* A click on a stop gives ACTION_POINT with its number. */
void draw_journey_map(struct painter painter, struct area area, const struct player *player,
                      const struct category *selected);

/* The stop that lies that way on the map. A single step off a band's end follows the path. */
const struct category *journey_map_step(const struct category *from, struct point step);

#endif
