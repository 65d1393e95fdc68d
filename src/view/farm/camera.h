/*
 * The part of the farm that a screen shows. The farm is measured in dots from its top left corner.
 * A dot is a square of pixels, or a whole cell where the farm is typed in characters.
 */
#ifndef VIEW_FARM_CAMERA_H
#define VIEW_FARM_CAMERA_H

#include "view/art.h"

struct camera {
    struct painter painter;
    struct area area; /* in cells */
    int scale;        /* the pixels along a dot's side, or 0 if the farm is typed */
    int column_width; /* the dots in a column of the plan */
    struct area seen; /* in dots */
    int horizon;
};

/* The farm brings its own ground, so its wool must not be shaded as it is on a light page. */
struct look look_outdoors(const struct look *look);

/* It is centred on that column of the plan, as far as the farm's ends allow. */
struct camera camera_at(struct painter painter, struct area area, int column);

/* The dot on which something at that place of the plan stands. */
struct point camera_foot(const struct camera *camera, struct point place);
struct point camera_cell(const struct camera *camera, struct point dot);

/* The dots that a picture covers when it stands on `foot`. */
struct area sprite_standing(struct sprite sprite, struct point foot);

/* These three are only for a camera that has a scale. */
struct area camera_pixels(const struct camera *camera, struct area dots);
void camera_fill(const struct camera *camera, struct area dots, color paint);
void camera_draw(const struct camera *camera, struct sprite sprite, struct point foot, color tint,
                 int percent);

/* Draws the typed form of the picture of that name, if it has one. */
void camera_type(const struct camera *camera, const char *name, struct point foot, color ink);

#endif
