/* Where everything is on the journey's farm, in the columns and rows of farm_art.txt's plans. */
#ifndef VIEW_FARM_PLAN_H
#define VIEW_FARM_PLAN_H

#include "engine/category.h"
#include "view/canvas.h"

enum { PLAN_SKY_ROW, PLAN_HORIZON_ROW, PLAN_ROWS = 10 };

struct scenery {
    const char *picture;
    color typed_ink; /* for its picture in characters, if it has one */
    bool shines;     /* The night does not dim it. */
};

int plan_width(void);
int plan_chapter_at(int column);

/* The first column of a chapter. For the one after the last, it is the plan's width. */
int plan_chapter_start(int chapter);

/* NULL if no scenery stands there. */
const struct scenery *plan_scenery_at(struct point place);
struct point plan_place_of(const struct category *stop);

/* A near stop that lies higher on the map for -1 or lower for 1. NULL if there is none. */
const struct category *plan_stop_toward(const struct category *from, int down);

#endif
