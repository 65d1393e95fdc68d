/* Sheep's screen: the pile, the slot, the shelf, and the panel beside them. */
#ifndef VIEW_SHEEP_DRAW_H
#define VIEW_SHEEP_DRAW_H

#include "view/table.h"

/* What the whole pile asks for. */
struct point sheep_stage_size(const struct sheep_pile *pile);

void sheep_draw(const struct scene *scene, struct area stage);

#endif
