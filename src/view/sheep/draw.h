/* Arranges and draws a frame of Sheep, as struct game_hooks describes. */
#ifndef VIEW_SHEEP_DRAW_H
#define VIEW_SHEEP_DRAW_H

#include "view/scene.h"

void sheep_arrange(void *view_state, const struct scene *scene);
void sheep_draw(const void *view_state, const struct scene *scene, struct painter painter);

#endif
