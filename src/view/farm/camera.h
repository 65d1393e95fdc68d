/*
 * A camera is the part of the farm that a screen shows. The farm is measured in dots from its top
 * left corner. A dot is a square of pixels, or a whole cell where the farm is "typed", which means
 * drawn in characters. A picture's foot is the middle of its bottom edge.
 */
#ifndef VIEW_FARM_CAMERA_H
#define VIEW_FARM_CAMERA_H

#include "view/art.h"

struct camera {
    struct painter painter;
    struct area area; /* The camera draws in these cells. */
    int scale;        /* A dot is this many pixels wide. The scale is 0 if the farm is typed. */
    int column_width; /* A column of the plan is this many dots wide. */
    struct area seen; /* These dots are in view. */
    int horizon;
};

/*
 * Returns `look` with a dark theme in place of a rich light one. The farm brings its own ground, so
 * wool must not be shaded there as it is on a light page.
 */
struct look look_outdoors(const struct look *look);

/* Returns a camera that is centred on a column of the plan, as far as the farm's ends allow. */
struct camera camera_at(struct painter painter, struct area area, int column);

/* Returns the dot on which the thing at `place` in the plan stands. */
struct point camera_foot(const struct camera *camera, struct point place);
struct point camera_cell(const struct camera *camera, struct point dot);

/* Returns the dots that a picture covers when it stands on `foot`. */
struct area sprite_standing(struct sprite sprite, struct point foot);

/* Call camera_pixels(), camera_fill() and camera_draw() only if the camera's scale is not 0. */
struct area camera_pixels(const struct camera *camera, struct area dots);
void camera_fill(const struct camera *camera, struct area dots, color paint);
void camera_draw(const struct camera *camera, struct sprite sprite, struct point foot, color tint,
                 int percent);

/* Draws the typed form of the picture of that name, if it has one. */
void camera_type(const struct camera *camera, const char *name, struct point foot, color ink);

#endif
