/* Where everything goes in the window. */
#ifndef VIEW_SEEK_LAYOUT_H
#define VIEW_SEEK_LAYOUT_H

#include "engine/seek/rules/grid.h"
#include "store/settings.h"
#include "view/scene.h"

enum {
    SEEK_ROOMY_SIDEBAR = 24, /* wide enough for sentences */
    SEEK_ROW_SUM_COLUMNS = 3,
    SEEK_PATCH_COLUMNS = 7,
    EIGHTHS = 8, /* of a column, to which block characters can place an edge */
};

/*
 * Each tile has a slot of whole cells and never leaves it, even as it flips, so that every cell
 * shows just one tile. Tilting is perspective: tiles widen by the same step at each row.
 */
struct seek_layout {
    bool tilted;
    struct point shown;  /* how many tiles are in view: all, if tilted */
    struct area tiles;   /* around their slots */
    int rows;            /* in a slot */
    int pitch;           /* of the front row, in eighths */
    int step;            /* by which each row behind has less */
    struct area whole;   /* the tiles with their labels and counts */
    struct area sidebar; /* beside them; of no width, if there is no room */
    struct area below;   /* the free rows beneath them */
};

/* A board that cannot be tilted in this look and window lies flat, whatever the choice. */
struct seek_layout seek_lay_out(const struct seek_board *board, struct area viewport,
                                const struct look *look, enum view_choice choice);

/* Left to choose, lessons and fixed puzzles lie flat, since their words name tiles. */
enum view_choice seek_view_choice(const struct session *session);
/* The tiles that a scene shows or scrolls over, and their layout. */
struct seek_part seek_part_of(const struct scene *scene);
struct seek_layout seek_layout_of(const struct scene *scene);

/* Where the tile at this position among those shown begins, in eighths. */
int seek_left_edge(const struct seek_layout *layout, struct point position);

/* The cells of that tile. */
struct area seek_slot(const struct seek_layout *layout, struct point position);

#endif
