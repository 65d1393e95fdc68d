/* The panel beside the field: each plot's grade, who is there, and who cleared it. */
#ifndef VIEW_FIELD_MAP_H
#define VIEW_FIELD_MAP_H

#include "arcade/field_plots.h"
#include "view/field/other_guests.h"

enum { FIELD_MAP_COLUMNS = 22 };

/* A click on a plot gives ACTION_GO_TO_PLOT with its index, and so does one on a guest's name. */
void draw_field_map(const struct scene *scene, struct painter painter, struct area panel,
                    const struct plots *plots, const struct other_guests *guests);

#endif
