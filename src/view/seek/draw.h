/* Arranges and draws a frame of Seek, as struct game_hooks describes. */
#ifndef VIEW_SEEK_DRAW_H
#define VIEW_SEEK_DRAW_H

#include "view/scene.h"

void seek_arrange(void *view_state, const struct scene *scene);
void seek_draw(const void *view_state, const struct scene *scene, struct painter painter);

#endif
