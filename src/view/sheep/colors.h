/* Sheep's colours, where there are 256 of them. */
#ifndef VIEW_SHEEP_COLORS_H
#define VIEW_SHEEP_COLORS_H

#include "view/look.h"

/* Inks are among the first 16 colours, which take half the bytes in every cursor step. */
enum { SHEEP_DARK_INK = 0, SHEEP_LIGHT_INK = 15 };

struct card_colors {
    int16_t top, side;
};

/* Nine of the ten first faces are yellow discs, so it is the tint that tells them apart. */
struct card_colors sheep_tint(const struct look *look, int kind);

/* A dark shade of the tint, behind a covered face. */
int16_t sheep_patch(const struct look *look, int kind);

/* Grey, and darker with `depth`, which is at least 1. */
struct card_colors sheep_grey(const struct look *look, int depth);

struct table_colors {
    struct card_colors freed, holder; /* covered cards that are marked */
    struct card_colors tray, tight_tray;
    int16_t cloth; /* under it all */
    int16_t well;  /* an empty place in the tray or on the shelf */
    int16_t cursor, hint;
};

const struct table_colors *sheep_table_colors(const struct look *look);

/* Around the card at the cursor, and never the colour of its tint. */
int16_t sheep_cursor_ring(const struct look *look, int kind);

/* A free card of this kind in any palette: dark ink on its tint. */
struct style sheep_card_style(const struct look *look, int kind);

#endif
