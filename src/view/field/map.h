/*
 * Draws the panel beside the field, which shows each plot's grade, who is there and who cleared it.
 * A plot is one of the rectangles into which the field's board is divided.
 */
#ifndef VIEW_FIELD_MAP_H
#define VIEW_FIELD_MAP_H

#include "arcade/field_plots.h"
#include "view/field/other_guests.h"

enum { FIELD_MAP_COLUMNS = 22 };

/* A click on a plot, or on the name of a guest in it, gives ACTION_GO_TO_PLOT with its index. */
void draw_field_map(const struct scene *scene, struct painter painter, struct area panel,
                    const struct plots *plots, const struct other_guests *guests);

#endif
