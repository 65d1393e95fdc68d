/*
 * The harvest is the picture of a cleared field, in which each tile has the colour of the guest who
 * turned it.
 */
#ifndef VIEW_FIELD_HARVEST_H
#define VIEW_FIELD_HARVEST_H

#include "arcade/field_plots.h"
#include "view/widgets.h"

struct harvest {
    const struct field_log *log;
    struct share_of_work *shares; /* The owner of the harvest frees the shares. */
    int count;
};

void draw_harvest(struct painter painter, struct area area, const struct harvest *harvest);

#endif
