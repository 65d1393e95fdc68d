/* Draws the journey's map: a path across the farm, with a stop on it for each puzzle. */
#ifndef VIEW_FARM_MAP_H
#define VIEW_FARM_MAP_H

#include "play/player.h"
#include "view/farm/camera.h"

struct map {
    const struct category *selected;
    bool is_begun[MOST_CATEGORIES]; /* The index is the stop's number. */
};

/* A prize is the operator or the crop that appears at a stop once its puzzle is won. */
struct prize {
    struct sprite sprite;
    struct phrase emoji;
};

struct prize prize_of(const struct category *stop);

/*
 * A click on a stop gives ACTION_POINT with its number, and one on an arrow at the edge gives
 * ACTION_HOME or ACTION_END. Clip to the camera's area first.
 */
void draw_map(const struct camera *camera, const struct player *player, const struct map *map);

#endif
