/* The farm's landscape. A day and a night pass along it, and each chapter has its own ground. */
#ifndef VIEW_FARM_LAND_H
#define VIEW_FARM_LAND_H

#include "view/farm/camera.h"

/* Nothing here keeps to the camera's area, so clip to that first. */
void draw_land(const struct camera *camera);

/* The colour of a path that nobody has trodden yet, this many dots from the left. */
color land_track_at(const struct camera *camera, int x);

/* Draws what stands in the plan's rows, from the sky down to `last_row`. */
void draw_scenery(const struct camera *camera, int last_row);

#endif
