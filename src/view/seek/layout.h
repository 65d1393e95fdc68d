/* Works out where Seek's board and sidebar go in the window. */
#ifndef VIEW_SEEK_LAYOUT_H
#define VIEW_SEEK_LAYOUT_H

#include "engine/seek/rules/grid.h"
#include "store/settings.h"
#include "view/scene.h"

enum {
    SEEK_ROOMY_SIDEBAR = 24, /* A sidebar this wide has room for sentences. */
    SEEK_ROW_SUM_COLUMNS = 3,
    SEEK_PATCH_COLUMNS = 7,
    EIGHTHS = 8, /* Block characters can place an edge to an eighth of a column. */
};

/*
 * Each tile has a slot of whole cells and never leaves it, even as it flips, so that every cell
 * shows just one tile. Tilting is perspective: tiles widen by the same step at each row.
 */
struct seek_layout {
    bool tilted;
    struct point shown;  /* This many tiles are in view. A tilted board shows them all. */
    struct area tiles;   /* This area encloses the tiles' slots. */
    int rows;            /* Each slot is this many rows high. */
    int pitch;           /* A slot in the front row is this many eighths of a column wide. */
    int step;            /* Slots are this many eighths narrower with each row further back. */
    struct area whole;   /* This area holds the tiles with their labels and counts. */
    struct area sidebar; /* The sidebar has no width if there is no room for it. */
    struct area below;   /* These rows beneath the board are free. */
};

/* A board that cannot be tilted in this look and window lies flat, whatever the choice. */
struct seek_layout seek_lay_out(const struct seek_board *board, struct area viewport,
                                const struct look *look, enum view_choice choice);

/*
 * Returns the player's choice of view. On the automatic setting, lessons and fixed puzzles lie
 * flat, since their text refers to tiles by name.
 */
enum view_choice seek_view_choice(const struct session *session);
/* Returns the rectangle of tiles that a scene shows or scrolls over. */
struct seek_part seek_part_of(const struct scene *scene);
struct seek_layout seek_layout_of(const struct scene *scene);

/* Returns where a tile begins, in eighths of a column. `position` counts only tiles in view. */
int seek_left_edge(const struct seek_layout *layout, struct point position);

/* Returns the cells of a tile. `position` counts only tiles in view. */
struct area seek_slot(const struct seek_layout *layout, struct point position);

#endif
