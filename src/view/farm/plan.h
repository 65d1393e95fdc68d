/*
 * The plan says where everything stands on the journey's farm. It is a grid of letters, joined from
 * the chapters' plans in farm_art.txt. A place is a column and a row of that grid.
 */
#ifndef VIEW_FARM_PLAN_H
#define VIEW_FARM_PLAN_H

#include "engine/category.h"
#include "view/canvas.h"

enum { PLAN_SKY_ROW, PLAN_HORIZON_ROW, PLAN_ROWS = 10 };

struct scenery {
    const char *picture;
    color typed_ink; /* The picture has this colour when it is drawn in characters. */
    bool shines;     /* The night does not dim the picture. */
};

int plan_width(void);
int plan_chapter_at(int column);

/* Returns the first column of a chapter, or the plan's width for the chapter after the last. */
int plan_chapter_start(int chapter);

/* Returns NULL if no scenery stands at `place`. */
const struct scenery *plan_scenery_at(struct point place);
struct point plan_place_of(const struct category *stop);

/*
 * Returns a stop near `from` that lies higher on the map if `down` is -1, or lower if it is 1.
 * Returns NULL if there is none.
 */
const struct category *plan_stop_toward(const struct category *from, int down);

#endif
