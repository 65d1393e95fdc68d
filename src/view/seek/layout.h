/* Where everything goes in the window. */
#ifndef VIEW_SEEK_LAYOUT_H
#define VIEW_SEEK_LAYOUT_H

#include "engine/seek/rules/grid.h"
#include "store/settings.h"
#include "view/scene.h"

enum {
    SEEK_RIM = 4,            /* columns of table on either side of a tilted board */
    SEEK_ROOMY_SIDEBAR = 24, /* wide enough for sentences */
};

/*
 * Each tile has a slot of whole cells and never leaves it, even as it flips, so that every cell
 * shows just one tile. Tilting is perspective: slots grow from the back row to the front.
 */
struct seek_layout {
    bool tilted;
    struct point shown;  /* how many tiles are in view: all, if tilted */
    struct area tiles;   /* around their slots */
    int rows;            /* in a slot */
    int taller_rows;     /* how many rows of slots, at the front, have one more */
    int taper;           /* the sides of a tilted board draw in by a column in this many rows */
    struct area whole;   /* the tiles with their labels or table */
    struct area sidebar; /* beside them; of no width, if there is no room */
    struct area below;   /* the free rows beneath them */
};

/* A board that cannot be tilted in this look and window lies flat, whatever the choice. */
struct seek_layout seek_lay_out(struct seek_grid grid, struct area stage, const struct look *look,
                                enum view_choice choice);
struct seek_layout seek_layout_of(const struct scene *scene);

/* How far the tiles stand in from either side of `tiles` at this row of the window. */
int seek_inset(const struct seek_layout *layout, int y);

/* Of the tile at this position among those shown. */
struct area seek_slot(const struct seek_layout *layout, struct point position);

#endif
