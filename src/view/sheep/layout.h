/* Where the pile, the slot, the shelf and the sidebar go, in a window of any size. */
#ifndef VIEW_SHEEP_LAYOUT_H
#define VIEW_SHEEP_LAYOUT_H

#include "view/look.h"
#include "view/sheep/motion.h"

enum {
    SHEEP_SIDEBAR_COLUMNS = 14, /* the least that holds words */
    SHEEP_COUNT_COLUMNS = 6,    /* a face, and how many of it are left */
};

struct sheep_screen_layout {
    int scale;   /* pixels to a unit of the pile */
    bool turned; /* on its side: covering is symmetrical, so the game is the same */

    /* In cells. The sidebar is beside the pile or else above it, and may be of no size. */
    struct area table, sidebar;
    struct area felt;  /* under the table, the slot and the shelf */
    struct area props; /* beside the shelf, where the sidebar has no room for them */

    /* In pixels. */
    struct area pile;        /* the whole of it as dealt, before any scrolling */
    struct point origin;     /* where a card at 0,0 would be, likewise */
    struct area slot, shelf; /* the first place of each */
    int places;              /* of the slot */
    int pitch;               /* from one place to the next */
    int rim, foot;           /* of the tray, above and below its cards */
};

/* The largest scale at which all of the pile fits. Failing that, whatever shows most of it. */
struct sheep_screen_layout sheep_screen_layout(const struct sheep *sheep, struct area viewport,
                                               const struct look *look);

/* In pixels, with the pile not scrolled. */
struct area sheep_area_of(const struct sheep_screen_layout *layout, struct sheep_card card,
                          struct sheep_spot spot);

#endif
