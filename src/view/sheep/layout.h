/*
 * Works out where the parts of Sheep go in a window of any size. The pile lies on the table. Taken
 * cards go to the slot, which sits in a wooden tray, and cards set aside wait on the shelf.
 */
#ifndef VIEW_SHEEP_LAYOUT_H
#define VIEW_SHEEP_LAYOUT_H

#include "view/look.h"
#include "view/sheep/motion.h"

enum {
    SHEEP_SIDEBAR_COLUMNS = 14, /* A narrower sidebar cannot hold words. */
    SHEEP_COUNT_COLUMNS = 6,    /* A count shows a face, and how many cards of it are left. */
};

struct sheep_screen_layout {
    int scale;   /* A unit of the pile is this many pixels long. */
    bool turned; /* The pile lies on its side. Covering is symmetrical, so the game is the same. */
    bool slim;   /* The pile's cards have one column on each side of the face, and not two. */

    /* These areas are in cells. The sidebar is beside the pile or above it, and may be empty. */
    struct area table, sidebar;
    struct area felt; /* The felt lies under the table, the slot and the shelf. */
    /* The props go here, beside the shelf, if the sidebar has no room for them. */
    struct area props;

    /* The positions and lengths below are in pixels, before any scrolling. */
    struct area pile;        /* This area holds the whole pile as it was dealt. */
    struct point origin;     /* A card at 0,0 would lie here. */
    struct area slot, shelf; /* Each area covers only the first place. */
    int places;              /* The slot has this many places. */
    int pitch;               /* Each place begins this far after the one before. */
    int rim, foot;           /* The tray shows a rim above its cards and a foot below them. */
};

/*
 * Returns the layout with the largest scale at which the whole pile fits, or failing that the
 * layout that shows most of the pile.
 */
struct sheep_screen_layout sheep_screen_layout(const struct sheep *sheep, struct area viewport,
                                               const struct look *look);

/* Returns the pixels that a card covers at `spot`, with the pile not scrolled. */
struct area sheep_area_of(const struct sheep_screen_layout *layout, struct sheep_card card,
                          struct sheep_spot spot);

#endif
