/* A face is what a tile shows, whatever the tile's size and shape: its colours and its label. */
#ifndef VIEW_SEEK_FACE_H
#define VIEW_SEEK_FACE_H

#include "engine/seek/rules/cast.h"
#include "view/seek/state.h"

struct seek_face {
    struct style style;
    uint32_t fill;
    char label[8];
    const char *portrait; /* The portrait is an operator's English name, or NULL. */
    int number;           /* The label shows this number, unless it is 0. */
    bool flagged;         /* The label is a flag. */
    bool raised;
    bool has_cursor;
    bool bracketed; /* Brackets mark the cursor, because the colour does not. */
};

struct seek_tile {
    int index;
    struct area slot;
    /* The tile begins at `left` and the next tile at `right`, both in eighths of a column. */
    int left, right;
    /* This operator is under the tile, or would be if the tile hid anyone. */
    const struct seek_operator *hider;
};

/* The smallest tiles have no room for a gap between them. */
static inline bool seek_is_gapless(const struct seek_layout *layout, struct area slot)
{
    return !layout->tilted && slot.width < 4;
}

struct seek_face seek_face_of(const struct seek_drawing *drawing, const struct seek_tile *tile,
                              enum seek_side side);

/* Draws the label in the middle of `row` if it fits, and the cursor's brackets if they fit too. */
void seek_draw_label(struct canvas *canvas, struct area row, const struct seek_face *face);

/* Returns the operator's emoji, or an @ and an initial. Either is two columns wide. */
struct phrase seek_operator_glyph(const struct look *look, const struct seek_operator *hider);

#endif
