/*
 * Draws the farm's landscape. A day and a night pass along it, and each chapter has its own ground.
 * These functions may draw outside the camera's area, so clip to that area first.
 */
#ifndef VIEW_FARM_LAND_H
#define VIEW_FARM_LAND_H

#include "view/farm/camera.h"

void draw_land(const struct camera *camera);

/* Returns the colour of the untrodden path at `x` dots from the farm's left end. */
color land_track_at(const struct camera *camera, int x);

/* Draws what stands in the plan's rows, from the sky down to `last_row`. */
void draw_scenery(const struct camera *camera, int last_row);

#endif
